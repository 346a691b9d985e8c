//! What a student handed in, in memory, with its sources decoded and its entry point found.

mod ambiguity;
pub mod archive;
mod assembly;
mod candidates;
pub mod clutter;
mod code;
mod entry;
mod error;
mod files;
mod hidden_module;
mod layout;
mod limits;
pub mod names;
mod nested;
pub mod notebook;
mod place;
pub mod purpose;
pub mod python_2;
mod python_reach;
pub mod references;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use candidates::Candidates;
pub use code::code_only;
pub use error::{Obstacle, Showing, SubmissionError, Unopened};
pub use files::{
    Files, Spool, is_a_text_report, is_document, is_executable, is_picture, is_source,
};
pub use layout::Layout;
pub use limits::{
    MAX_ALL_SOURCE_BYTES, MAX_DEPTH, MAX_FILES, MAX_SOURCE_BYTES, MAX_SOURCES, MAX_TOTAL_BYTES,
};
pub use nested::{MAX_NESTING, MAX_PACKED_BYTES};
pub use place::SourcePlace;
pub use references::{INCLUDE, python_imports};

use crate::{Convention, Digest, Language};

/// Files are named from the submission's root, with `/` between folders.
#[derive(Clone, Debug)]
pub struct Submission {
    pub language: Language,
    pub entry: String,
    /// The entry point and the sources that it uses, directly or not.
    pub used: Vec<String>,
    /// Sources in its language that it does not name, but that are not programs of their own.
    pub companions: Vec<String>,
    pub is_lone_file: bool,
    pub sources: BTreeMap<String, String>,
    pub data: BTreeMap<String, Arc<Vec<u8>>>,
    pub layout: Layout,
    /// The expression that is run, in its language, in place of a `main`.
    pub call: Option<String>,
    /// Those of its files that are the course's own.
    pub provided: Vec<String>,
    /// Of the files that were sent or lie beside it, and that the program does not get.
    pub other_names: Vec<String>,
}

impl Submission {
    /// `entry` is that of one of the [`Candidates`].
    pub fn of_entry(files: Files, entry: &str, convention: &Convention) -> Result<Self, Obstacle> {
        Ok(assembly::assemble(
            files.with_provided(convention)?,
            entry.into(),
            convention,
            false,
        ))
    }

    /// `name` is the one of `files` that was asked for.
    pub fn of_lone_file(
        files: Files,
        name: &String,
        convention: &Convention,
    ) -> Result<Self, Obstacle> {
        let files = files.with_provided(convention)?;
        let entry = entry::of_lone_file(&files, name, convention)?;
        Ok(assembly::assemble(files, entry, convention, true))
    }

    /// The student's own sources that it runs, the entry point first.
    pub fn own_files(&self) -> Vec<String> {
        let behind_a_driver = self
            .sources
            .keys()
            .filter(|name| self.provided.contains(&self.entry) && !self.used.contains(name));
        self.used
            .iter()
            .chain(behind_a_driver)
            .filter(|name| !self.provided.contains(name))
            .cloned()
            .collect()
    }

    /// The name and the text of each source that it uses.
    pub fn used_sources(&self) -> Vec<(String, String)> {
        let sources = self
            .used
            .iter()
            .filter_map(|name| self.sources.get_key_value(name));
        sources
            .map(|(name, text)| (name.clone(), text.clone()))
            .collect()
    }

    /// Every file that a run finds, by name. An executable is not among them.
    pub fn files(&self) -> impl Iterator<Item = (&String, &[u8])> {
        let sources = self
            .sources
            .iter()
            .map(|(name, source)| (name, source.as_bytes()));
        let data = self.data.iter().filter(|(name, _)| **name != self.entry);
        let aliases = self
            .layout
            .aliases
            .iter()
            .map(|(alias, name)| (alias, &self.data[name]));
        sources.chain(data.chain(aliases).map(|(name, bytes)| (name, &bytes[..])))
    }

    pub fn is_python_2(&self) -> bool {
        let mut sources = self.used.iter().filter_map(|name| self.sources.get(name));
        self.language == Language::Python && sources.any(|source| python_2::is_python_2(source))
    }

    /// The first line of its code, outside strings and comments, that has a Chinese keyboard's punctuation.
    pub fn wide_punctuation(&self) -> Option<SourcePlace> {
        self.used.iter().find_map(|name| {
            let source = self.sources.get(name)?;
            let code = code_only(self.language, source);
            let at = code.find(|c| {
                "（）［］｛｝【】，：；“”‘’！＝".contains(c)
                    || c == '\u{3000}' && !self.language.is_c_family()
            })?;
            Some(SourcePlace::at(name, source, at))
        })
    }

    /// Of everything in it that can affect a build or a run.
    pub fn digest(&self) -> Digest {
        let Self {
            entry,
            used,
            companions,
            sources,
            data,
            layout,
            call,
            ..
        } = self;
        let data: BTreeMap<_, _> = data
            .iter()
            .map(|(name, bytes)| (name, Digest::of_bytes(bytes)))
            .collect();
        Digest::of(&(entry, used, companions, sources, data, layout, call))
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
            call: None,
            provided: Vec::new(),
            other_names: Vec::new(),
        }
    }
}

/// A part that has no program costs only its own points, so long as another has one. Any other
/// obstacle is for a person to look at.
pub fn for_each_part<T>(
    found: Vec<Result<T, Obstacle>>,
) -> Result<Vec<Result<T, Obstacle>>, Obstacle> {
    let obstacles = || found.iter().filter_map(|part| part.as_ref().err());
    let is_absence = |obstacle: &&Obstacle| {
        matches!(
            obstacle,
            Obstacle::NoEntryOfTheProblem { .. } | Obstacle::NothingToCall(_)
        )
    };
    let of_all = obstacles()
        .next()
        .filter(|_| obstacles().count() == found.len());
    match obstacles()
        .find(|obstacle| !is_absence(obstacle))
        .or(of_all)
    {
        Some(obstacle) => Err(obstacle.clone()),
        None => Ok(found),
    }
}
