//! Files to be written together, as a new folder or a new zip.

use std::collections::BTreeMap;
use std::fs;
use std::io::{
    Write, {self},
};
use std::path::Path;

use npuzzle_core::submission::archive;
use npuzzle_core::{Case, Problem, Terms};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{AuthoringError, AuthoringFlaw};
use crate::Error;

#[derive(Default)]
pub struct Package {
    /// Each with whether it is a program.
    files: BTreeMap<String, (Vec<u8>, bool)>,
    /// Whether a zip holds one folder, of its own name, with the files in that.
    pub unzips_to_a_folder: bool,
}

impl Package {
    pub fn add(&mut self, name: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.files.insert(name.into(), (contents.into(), false));
    }

    pub fn add_program(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        self.files.insert(name.into(), (contents.into(), true));
    }

    /// `stem` is the path without its extension.
    pub fn add_case(&mut self, stem: &str, terms: &Terms, case: &Case) {
        self.add(
            format!("{stem}.in"),
            terms.convention.case_file(case.boards()),
        );
        self.add(
            format!("{stem}.ans"),
            terms.rules.expected_lines(&case.puzzles) + "\n",
        );
    }

    /// Those of the problem's own files and folders that it has.
    pub fn copy(&mut self, problem: &Problem, names: &[&str], into: &str) -> Result<(), Error> {
        for name in names {
            for (file, bytes) in problem.files(name).map_err(|error| vec![error])? {
                self.add(format!("{into}{file}"), bytes);
            }
        }
        Ok(())
    }

    /// What the problem's own folder has and this has not, beyond its cases.
    pub fn left_out_of(&self, problem: &Problem) -> Vec<String> {
        let is_here = |name: &String| {
            self.files
                .keys()
                .any(|file| file.split('/').next() == Some(name))
        };
        let mut names = problem.top_level();
        names.retain(|name| {
            !name.starts_with('.') && !["sample", "secret"].contains(&&**name) && !is_here(name)
        });
        names.sort();
        names
    }

    pub fn files(&self) -> impl Iterator<Item = (&String, &[u8])> {
        self.files
            .iter()
            .map(|(name, (bytes, _))| (name, &bytes[..]))
    }

    pub fn has_files_under(&self, folder: &str) -> bool {
        self.files.keys().any(|name| name.starts_with(folder))
    }

    /// Before any work is done.
    pub fn check_is_free(path: &Path) -> Result<(), AuthoringError> {
        let is_empty_folder = path
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_none());
        match path.symlink_metadata().is_err() || is_empty_folder {
            true => Ok(()),
            false => Err(AuthoringError::new(path, AuthoringFlaw::Exists)),
        }
    }

    pub fn write(&self, path: &Path) -> Result<(), AuthoringError> {
        Self::put_in_place(path, |draft| {
            match archive::is_zip(&path.to_string_lossy()) {
                true => self.write_zip(
                    draft,
                    &path.file_stem().unwrap_or_default().to_string_lossy(),
                ),
                false => self.write_folder(draft),
            }
        })
    }

    /// All of what `write` makes appears, or none.
    pub fn put_in_place(
        path: &Path,
        write: impl Fn(&Path) -> io::Result<()>,
    ) -> Result<(), AuthoringError> {
        Self::check_is_free(path)?;
        let write = || {
            let path = std::path::absolute(path)?;
            let parent = path.parent().unwrap_or(&path);
            fs::create_dir_all(parent)?;
            let stage = tempfile::tempdir_in(parent)?;
            let draft = stage.path().join("draft");
            write(&draft)?;
            if !path.is_dir() {
                return fs::rename(draft, path);
            }
            // The folder may be someone's working folder, so it is filled and not replaced.
            draft
                .read_dir()?
                .flatten()
                .try_for_each(|entry| fs::rename(entry.path(), path.join(entry.file_name())))
        };
        write().map_err(AuthoringError::io(path))
    }

    fn write_folder(&self, root: &Path) -> io::Result<()> {
        for (name, (bytes, is_program)) in &self.files {
            let path = root.join(name);
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            fs::write(&path, bytes)?;
            if *is_program {
                #[cfg(unix)]
                fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
        }
        Ok(())
    }

    fn write_zip(&self, path: &Path, stem: &str) -> io::Result<()> {
        let folder = if self.unzips_to_a_folder {
            format!("{stem}/")
        } else {
            String::new()
        };
        let mut zip = ZipWriter::new(io::BufWriter::new(fs::File::create(path)?));
        for (name, (bytes, is_program)) in &self.files {
            let mode = if *is_program { 0o755 } else { 0o644 };
            zip.start_file(
                format!("{folder}{name}"),
                SimpleFileOptions::DEFAULT.unix_permissions(mode),
            )?;
            zip.write_all(bytes)?;
        }
        zip.finish()?.flush()
    }
}
