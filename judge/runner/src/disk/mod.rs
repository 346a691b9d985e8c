//! Reads a submission from disk: a folder, an archive or a lone file.

pub mod folder;
mod lone_file;

use std::fs::File;
use std::path::Path;

use npuzzle_core::submission::{self, Candidates, Files, SubmissionError, archive};
use npuzzle_core::{Obstacle, Problem, Submission};

const KEPT_IN_MEMORY_BYTES: usize = 4 << 20;

/// For each part of the problem, its programs or why it has none.
pub fn candidates(
    path: &Path,
    problem: &Problem,
    entry_globs: &[globset::Glob],
) -> Result<Vec<Result<Candidates, Obstacle>>, SubmissionError> {
    let open = |Problem { convention, .. }: &Problem| {
        let metadata = path.metadata()?;
        let files = if metadata.is_dir() {
            folder::read(path)?
        } else if !metadata.is_file() {
            return Err(Obstacle::NotAFile);
        } else if archive::is_archive(&path.to_string_lossy()) {
            let mut files = no_files_yet();
            files.add_archive(&path.to_string_lossy(), "", Box::new(File::open(path)?))?;
            files
        } else {
            let (files, entry) = lone_file::read(path, convention)?;
            return Submission::of_lone_file(files, &entry, convention).map(Candidates::of_one);
        };
        Candidates::of_files(files.unwrapped(), convention, entry_globs, |_| true)
    };
    submission::for_each_part(problem.parts().iter().map(open).collect())
        .map_err(|obstacle| SubmissionError { path: path.to_owned(), obstacle })
}

/// The same where no program is to be run to choose it.
pub fn open(
    path: &Path,
    problem: &Problem,
) -> Result<Vec<Result<Submission, Obstacle>>, SubmissionError> {
    let favourites = candidates(path, problem, &[])?.into_iter().map(|all| all?.favourite());
    submission::for_each_part(favourites.collect())
        .map_err(|obstacle| SubmissionError { path: path.to_owned(), obstacle })
}

/// A large archive among them goes through a temporary file.
pub fn no_files_yet() -> Files {
    Files::spooling_to(|| Box::new(tempfile::spooled_tempfile(KEPT_IN_MEMORY_BYTES)))
}
