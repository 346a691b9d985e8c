//! Files to be written together, as a new folder or a new zip.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::problem::InMemory;
use npuzzle_core::submission::archive;
use npuzzle_core::{Case, CaseSet, Problem};
use npuzzle_runner::cache::Paths;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{AuthoringError, AuthoringFlaw};
use crate::Error;

const FILE_MODE: u32 = 0o644;
const PROGRAM_MODE: u32 = 0o755;

#[derive(Default)]
pub struct Package {
    files: BTreeMap<String, PackedFile>,
    pub zip_layout: ZipLayout,
}

/// Where the files lie, if the package is written as a zip.
#[derive(Clone, Copy, Default)]
pub enum ZipLayout {
    #[default]
    AtTheRoot,
    /// The zip holds one folder, which has the zip's own name.
    InOneFolder,
}

struct PackedFile {
    bytes: Vec<u8>,
    /// These are its permissions on Unix.
    mode: u32,
}

impl Package {
    pub fn add(&mut self, name: impl Into<String>, contents: impl Into<Vec<u8>>) {
        let file = PackedFile {
            bytes: contents.into(),
            mode: FILE_MODE,
        };
        self.files.insert(name.into(), file);
    }

    pub fn add_program(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        let file = PackedFile {
            bytes: contents.into(),
            mode: PROGRAM_MODE,
        };
        self.files.insert(name.into(), file);
    }

    /// Adds the input and the answer of each case, in the folder of `set`.
    pub fn add_cases(&mut self, set: &CaseSet, cases: &[Case]) {
        let folder = set.folder();
        for case in cases {
            let input = set.case_file(&case.questions());
            self.add(format!("{folder}{}.in", case.name), input);
            let answer = set.terms.rules.expected_lines(&case.puzzles);
            self.add(format!("{folder}{}.ans", case.name), answer + "\n");
        }
    }

    /// Copies those of the named files and folders that the problem has.
    pub fn copy(&mut self, problem: &Problem, names: &[&str]) -> Result<(), Error> {
        self.copy_into("", problem, names)
    }

    /// `folder` is empty or ends with a `/`.
    pub fn copy_into(
        &mut self,
        folder: &str,
        problem: &Problem,
        names: &[&str],
    ) -> Result<(), Error> {
        for name in names {
            for (file, bytes) in problem.files(name).map_err(|error| vec![error])? {
                self.add(format!("{folder}{file}"), bytes);
            }
        }
        Ok(())
    }

    pub fn copy_samples(&mut self, problem: &Problem, set: &CaseSet) -> Result<(), Error> {
        self.copy(problem, &[&format!("{}sample", set.folder())])
    }

    /// Names what the problem's own folder has and this package has not, beyond its cases.
    pub fn left_out_of(&self, problem: &Problem) -> Vec<String> {
        let mut left_out = Vec::new();
        for name in problem.top_level() {
            let holds_cases = name == "sample" || name == "secret";
            if !name.starts_with('.') && !holds_cases && !self.has_at_the_top(&name) {
                left_out.push(name);
            }
        }
        left_out.sort();
        left_out
    }

    fn has_at_the_top(&self, name: &str) -> bool {
        let mut paths = self.files.keys();
        paths.any(|path| path.split('/').next() == Some(name))
    }

    pub fn files(&self) -> impl Iterator<Item = (&String, &[u8])> {
        self.files
            .iter()
            .map(|(name, file)| (name, file.bytes.as_slice()))
    }

    /// Reads its files as a problem of this name, as if they had been written.
    pub fn as_a_problem(&self, name: &str) -> Result<Problem, Error> {
        let mut folder = InMemory {
            name: name.to_owned(),
            files: BTreeMap::new(),
        };
        for (file, bytes) in self.files() {
            folder.files.insert(file.clone(), bytes.to_vec().into());
        }
        Ok(Problem::load(Arc::new(folder), &Paths)?)
    }

    pub fn has_files_under(&self, folder: &str) -> bool {
        self.files.keys().any(|name| name.starts_with(folder))
    }

    /// Fails if anything but an empty folder is at `path`. A command asks before it does any work.
    pub fn check_is_free(path: &Path) -> Result<(), AuthoringError> {
        let exists = path.symlink_metadata().is_ok();
        if exists && !is_an_empty_folder(path) {
            return Err(AuthoringError::new(path, AuthoringFlaw::Exists));
        }
        Ok(())
    }

    /// Fails if `path` is named like a zip. A command asks if only a folder will do.
    pub fn check_is_a_folder_name(path: &Path) -> Result<(), AuthoringError> {
        if archive::is_zip(&path.to_string_lossy()) {
            return Err(AuthoringError::new(path, AuthoringFlaw::NotAFolderName));
        }
        Ok(())
    }

    /// Writes a zip if `path` is named like one, and otherwise a folder.
    pub fn write(&self, path: &Path) -> Result<(), AuthoringError> {
        if archive::is_zip(&path.to_string_lossy()) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            Self::put_in_place(path, |draft| self.write_zip(draft, &stem))
        } else {
            Self::put_in_place(path, |draft| self.write_folder(draft))
        }
    }

    /// Has `write` make a draft, and moves that to `path`. So all of it appears, or none.
    pub fn put_in_place(
        path: &Path,
        write: impl Fn(&Path) -> io::Result<()>,
    ) -> Result<(), AuthoringError> {
        Self::check_is_free(path)?;
        write_by_way_of_a_draft(path, write).map_err(AuthoringError::io(path))
    }

    fn write_folder(&self, root: &Path) -> io::Result<()> {
        for (name, file) in &self.files {
            let path = root.join(name);
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            fs::write(&path, &file.bytes)?;
            #[cfg(unix)]
            if file.mode == PROGRAM_MODE {
                use std::os::unix::fs::PermissionsExt;
                fs::set_permissions(path, fs::Permissions::from_mode(PROGRAM_MODE))?;
            }
        }
        Ok(())
    }

    fn write_zip(&self, path: &Path, stem: &str) -> io::Result<()> {
        let folder = match self.zip_layout {
            ZipLayout::AtTheRoot => String::new(),
            ZipLayout::InOneFolder => format!("{stem}/"),
        };
        let mut zip = ZipWriter::new(io::BufWriter::new(fs::File::create(path)?));
        for (name, file) in &self.files {
            let options = SimpleFileOptions::DEFAULT.unix_permissions(file.mode);
            zip.start_file(format!("{folder}{name}"), options)?;
            zip.write_all(&file.bytes)?;
        }
        zip.finish()?.flush()
    }
}

fn is_an_empty_folder(path: &Path) -> bool {
    path.read_dir()
        .is_ok_and(|mut entries| entries.next().is_none())
}

fn write_by_way_of_a_draft(path: &Path, write: impl Fn(&Path) -> io::Result<()>) -> io::Result<()> {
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
    for entry in draft.read_dir()?.flatten() {
        fs::rename(entry.path(), path.join(entry.file_name()))?;
    }
    Ok(())
}
