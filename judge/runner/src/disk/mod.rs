//! Reads a submission from disk: a folder, a zip or a lone file.

pub mod folder;
mod lone_file;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use npuzzle_core::submission::{Files, SubmissionError, archive, entry};
use npuzzle_core::{Convention, Obstacle, Submission};

const KEPT_IN_MEMORY_BYTES: usize = 4 << 20;

pub fn open(
    path: &Path,
    convention: &Convention,
    entry_globs: &[globset::Glob],
) -> Result<Submission, SubmissionError> {
    let open = || {
        let metadata = path.metadata()?;
        let files = if metadata.is_dir() {
            folder::read(path)?
        } else if !metadata.is_file() {
            return Err(Obstacle::NotAFile);
        } else if archive::is_zip(&path.to_string_lossy()) {
            let mut files = no_files_yet();
            archive::read(&mut files, "", BufReader::new(File::open(path)?))?;
            files
        } else {
            let (files, entry) = lone_file::read(path)?;
            return Ok(entry::assemble(files, entry, true));
        };
        Submission::of_files(files.unwrapped(), convention, entry_globs)
    };
    open().map_err(|obstacle| SubmissionError { path: path.to_owned(), obstacle })
}

/// A large zip among them goes through a temporary file.
pub fn no_files_yet() -> Files {
    Files::spooling_to(|| Box::new(tempfile::spooled_tempfile(KEPT_IN_MEMORY_BYTES)))
}
