//! Reads from disk a submission, which is a folder, an archive or a lone file, and a problem.

pub mod folder;
mod lone_file;
pub mod problem;

use std::fs::File;
use std::path::Path;

use globset::Glob;
use npuzzle_core::problem::ForPart;
use npuzzle_core::submission::{Candidates, SubmissionError, archive};
use npuzzle_core::{Convention, Obstacle, Problem, Submission};

pub use folder::no_files_yet;

/// What becomes of compiled programs and libraries in a folder or an archive.
#[derive(Clone, Copy, PartialEq)]
pub enum Binaries {
    Kept,
    /// As in `grade`, where a mark is for source that a person can read.
    Dropped,
}

/// For each part of the problem, its programs or why it has none.
pub fn candidates<'a>(
    path: &Path,
    problem: &'a Problem,
    entry_globs: &[Glob],
    binaries: Binaries,
) -> Result<Vec<ForPart<'a, Candidates>>, SubmissionError> {
    let all =
        problem.for_each_part(|part| read(path, &part.terms.convention, entry_globs, binaries));
    all.map_err(|obstacle| SubmissionError {
        path: path.to_owned(),
        obstacle,
    })
}

/// For each part of the problem, its likeliest program. None is run to choose it.
pub fn favourites<'a>(
    path: &Path,
    problem: &'a Problem,
) -> Result<Vec<ForPart<'a, Submission>>, SubmissionError> {
    let all = problem
        .for_each_part(|part| read(path, &part.terms.convention, &[], Binaries::Kept)?.favourite());
    all.map_err(|obstacle| SubmissionError {
        path: path.to_owned(),
        obstacle,
    })
}

fn read(
    path: &Path,
    convention: &Convention,
    entry_globs: &[Glob],
    binaries: Binaries,
) -> Result<Candidates, Obstacle> {
    let metadata = path.metadata()?;
    let name = path.to_string_lossy();
    let mut files = if metadata.is_dir() {
        folder::read(path)?
    } else if !metadata.is_file() {
        return Err(Obstacle::NotAFile);
    } else if archive::is_archive(&name) {
        let mut files = no_files_yet();
        files.add_archive(&name, "", Box::new(File::open(path)?))?;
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
}
