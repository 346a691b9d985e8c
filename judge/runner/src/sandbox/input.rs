//! What one run is given, and the file that it may leave.

use std::fs::{
    File, {self},
};
use std::io::{
    Read, {self},
};
use std::path::Path;

use npuzzle_core::Limits;
use serde::{Deserialize, Serialize};

use super::folder::{Size, set_mode};
use super::raw_output::Captured;

const MAX_NAMES_LISTED: usize = 20;

/// Files are named from the working folder, and stay within it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Input {
    pub stdin: Vec<u8>,
    /// After the launch's own.
    pub args: Vec<String>,
    pub files: Vec<(String, String)>,
    pub output_file: Option<String>,
}

impl Input {
    /// At most, with the folders that they may need.
    pub(super) fn size(&self) -> Size {
        let names = self
            .files
            .iter()
            .map(|(name, _)| name)
            .chain(&self.output_file);
        let bytes = self.files.iter().map(|(_, text)| text.len() as u64).sum();
        Size {
            bytes,
            files: names.map(|name| name.split('/').count() as u64).sum(),
        }
    }

    /// In place of any that the student handed in, as they do old outputs.
    pub(super) fn place_files(&self, working_folder: &Path) -> io::Result<()> {
        let files = self.files.iter().map(|(name, text)| (name, Some(text)));
        for (name, text) in files.chain(self.output_file.iter().map(|name| (name, None))) {
            for (at, _) in name.match_indices('/') {
                let folder = working_folder.join(&name[..at]);
                let _ = fs::remove_file(&folder);
                // The case may be another user.
                fs::create_dir_all(&folder).and_then(|()| set_mode(&folder, 0o777))?;
            }
            let path = working_folder.join(name);
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
            if let Some(text) = text {
                fs::write(&path, text).and_then(|()| set_mode(&path, 0o666))?;
            }
        }
        Ok(())
    }

    /// Or else the names that there are. Every process of the case must have ended, so that what
    /// is seen here to be no link and no pipe stays so.
    pub(super) fn read_output(
        &self,
        scratch: &Path,
        working_dir: &Path,
        limits: Limits,
    ) -> Option<Result<Captured, Vec<String>>> {
        let name = working_dir.join(self.output_file.as_ref()?);
        let kind = |name: &Path| {
            scratch
                .join(name)
                .components()
                .as_path()
                .symlink_metadata()
                .map(|found| found.file_type())
        };
        let is_a_folder = |name: &Path| {
            name.ancestors()
                .all(|each| kind(each).is_ok_and(|kind| kind.is_dir()))
        };
        let read = || {
            (is_a_folder(name.parent()?) && kind(&name).ok()?.is_file()).then_some(())?;
            let mut bytes = Vec::new();
            File::open(scratch.join(&name))
                .ok()?
                .take(limits.output_bytes + 1)
                .read_to_end(&mut bytes)
                .ok()?;
            Some(Captured::of_answer(&bytes, limits))
        };
        let listing = || {
            let entries =
                is_a_folder(working_dir).then(|| scratch.join(working_dir).read_dir().ok());
            let names = entries
                .flatten()
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.file_name().display().to_string());
            let mut names: Vec<_> = names.filter(|name| name != "__pycache__").collect();
            names.sort();
            names.truncate(MAX_NAMES_LISTED);
            names
        };
        Some(read().ok_or_else(listing))
    }
}
