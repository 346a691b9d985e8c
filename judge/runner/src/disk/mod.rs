//! Reads a submission from disk: a folder, an archive or a lone file.

pub mod folder;
mod lone_file;

use std::fs::File;
use std::path::Path;

use npuzzle_core::submission::{
    Candidates, SubmissionError, archive, {self},
};
use npuzzle_core::{Obstacle, Part, Problem, Submission};

pub use folder::no_files_yet;

/// What becomes of compiled programs and libraries in a folder or an archive.
#[derive(Clone, Copy, PartialEq)]
pub enum Binaries {
    Kept,
    /// As in `grade`, where a mark is for source that a person can read.
    Dropped,
}

/// For each part of the problem, its programs or why it has none.
pub fn candidates(
    path: &Path,
    problem: &Problem,
    entry_globs: &[globset::Glob],
    binaries: Binaries,
) -> Result<Vec<Result<Candidates, Obstacle>>, SubmissionError> {
    let open = |part: &Part| {
        let convention = &part.terms.convention;
        let metadata = path.metadata()?;
        let mut files = if metadata.is_dir() {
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
        if binaries == Binaries::Dropped {
            files = files.without_binaries();
        }
        let files = files.unwrapped();
        let data = files.data.clone();
        let is_utf8 = |name: &str| {
            data.get(name)
                .is_none_or(|bytes| str::from_utf8(bytes).is_ok())
        };
        Candidates::of_files(files, convention, entry_globs, is_utf8)
    };
    submission::for_each_part(problem.parts().iter().map(open).collect()).map_err(|obstacle| {
        SubmissionError {
            path: path.to_owned(),
            obstacle,
        }
    })
}

/// The same where no program is to be run to choose it.
pub fn open(
    path: &Path,
    problem: &Problem,
) -> Result<Vec<Result<Submission, Obstacle>>, SubmissionError> {
    let favourites = candidates(path, problem, &[], Binaries::Kept)?
        .into_iter()
        .map(|all| all?.favourite());
    submission::for_each_part(favourites.collect()).map_err(|obstacle| SubmissionError {
        path: path.to_owned(),
        obstacle,
    })
}
