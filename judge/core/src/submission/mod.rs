//! What a student handed in, in memory, with its sources decoded and its entry point found.

mod ambiguity;
pub mod archive;
pub mod clutter;
mod code;
pub mod entry;
mod error;
mod files;
mod layout;
pub mod names;
mod nested;
pub mod purpose;
mod python_reach;
pub mod references;

use std::collections::BTreeMap;

pub use code::code_only;
pub use error::{Obstacle, SubmissionError, Unopened};
pub use files::{
    Files, MAX_DEPTH, MAX_FILES, MAX_SOURCE_BYTES, MAX_TOTAL_BYTES, Spool, is_executable, is_source,
};
pub use layout::Layout;
pub use nested::{MAX_NESTING, MAX_PACKED_BYTES};
pub use references::{INCLUDE, python_imports};

use crate::{Convention, Digest, Language};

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
    /// `entry_globs` choose among the programs.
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
