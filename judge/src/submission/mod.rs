//! A file, a folder or a zip, read into memory with its sources decoded and its entry point found.

mod ambiguity;
pub mod archive;
mod clutter;
mod code;
mod entry;
mod error;
mod files;
pub mod folder;
mod layout;
mod lone_file;
pub mod names;
mod nested;
mod purpose;
mod python_reach;
pub mod references;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

pub use code::code_only;
pub use error::{Obstacle, SubmissionError, Unopened};
pub use files::{Files, MAX_DEPTH, MAX_FILES, MAX_SOURCE_BYTES, MAX_TOTAL_BYTES, is_source};
pub use layout::Layout;
pub use nested::{MAX_NESTING, MAX_PACKED_BYTES};
pub use references::{INCLUDE, python_imports};

use crate::digest::Digest;
use crate::language::Language;
use crate::convention::Convention;

/// Files are named from the submission's root, with `/` between folders.
#[derive(Debug)]
pub struct Submission {
    pub language: Language,
    pub entry: String,
    /// The entry point and the sources that it uses, directly or not.
    pub used: Vec<String>,
    /// Sources in its language that it does not name, but that are not programs of their own.
    pub companions: Vec<String>,
    pub is_lone_file: bool,
    pub sources: BTreeMap<String, String>,
    pub data: BTreeMap<String, Vec<u8>>,
    pub layout: Layout,
    /// Of the files that were sent or lie beside it, and that the program does not get.
    pub other_names: Vec<String>,
}

impl Submission {
    /// `entry_globs` choose among the programs in a folder or a zip.
    pub fn open(
        path: &Path,
        convention: &Convention,
        entry_globs: &[globset::Glob],
    ) -> Result<Self, SubmissionError> {
        let open = || {
            let metadata = path.metadata()?;
            let files = if metadata.is_dir() {
                folder::read(path)?
            } else if !metadata.is_file() {
                return Err(Obstacle::NotAFile);
            } else if archive::is_zip(&path.to_string_lossy()) {
                let mut files = Files::default();
                archive::read(&mut files, "", BufReader::new(File::open(path)?))?;
                files
            } else {
                let (files, entry) = lone_file::read(path)?;
                return Ok(entry::assemble(files, entry, true));
            };
            Self::of_files(files.unwrapped(), convention, entry_globs)
        };
        open().map_err(|obstacle| SubmissionError { path: path.to_owned(), obstacle })
    }

    pub fn of_files(
        files: Files,
        convention: &Convention,
        entry_globs: &[globset::Glob],
    ) -> Result<Self, Obstacle> {
        files.check_names()?;
        let entry = entry::choose(&files, convention, entry_globs)?;
        Ok(entry::assemble(files, entry, false))
    }

    /// Of everything in it that can affect a build or a run.
    pub fn digest(&self) -> Digest {
        let Self { entry, used, companions, sources, data, layout, .. } = self;
        Digest::of(&(entry, used, companions, sources, data, layout))
    }

    pub fn of_one_source(language: Language, name: &str, source: &str) -> Self {
        Self {
            language,
            entry: name.to_owned(),
            used: vec![name.to_owned()],
            companions: Vec::new(),
            is_lone_file: true,
            sources: BTreeMap::from([(name.to_owned(), source.to_owned())]),
            data: BTreeMap::new(),
            layout: Layout::default(),
            other_names: Vec::new(),
        }
    }
}
