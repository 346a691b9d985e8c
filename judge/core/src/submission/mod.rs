//! What a student handed in, in memory, with its sources decoded and its entry point found.
//!
//! [`Files`] collects what was sent. [`Candidates`] finds the programs among those files, and each
//! of these is a [`Submission`].

mod ambiguity;
pub mod archive;
mod assembly;
mod candidates;
pub mod clutter;
mod entry;
mod error;
mod file_kinds;
mod files;
mod hidden_module;
mod layout;
mod limits;
pub mod names;
mod nested;
pub mod notebook;
pub mod pasted;
mod place;
pub mod purpose;
pub mod references;
mod unwrapping;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use candidates::Candidates;
pub use error::{Obstacle, Showing, SubmissionError, Unopened};
pub use file_kinds::{
    is_a_text_report, is_document, is_executable, is_named_as_a_report, is_picture, is_source,
};
pub use files::{Files, Spool};
pub use layout::WorkingCopyLayout;
pub use limits::{
    MAX_ALL_SOURCE_BYTES, MAX_DEPTH, MAX_FILES, MAX_SOURCE_BYTES, MAX_SOURCES, MAX_TOTAL_BYTES,
};
pub use nested::{MAX_NESTING, MAX_PACKED_BYTES};
pub use place::SourcePlace;

use crate::base::recorder::Recorder;
use crate::language::{FactsMemo, SourceFacts};
use crate::{Convention, Digest, Language};

/// One program among a student's files. Files are named from the root, with `/` between folders.
#[derive(Clone, Debug)]
pub struct Submission {
    pub language: Language,
    pub entry: String,
    /// The entry point and the sources that it uses, directly or not.
    pub used: Vec<String>,
    /// Sources in its language that it does not name, but that are not programs of their own.
    pub companions: Vec<String>,
    /// Whether one file was asked for, and not a folder or an archive.
    pub is_lone_file: bool,
    pub sources: BTreeMap<String, String>,
    pub data: BTreeMap<String, Arc<Vec<u8>>>,
    pub layout: WorkingCopyLayout,
    /// The expression that is run, in its language, in place of a `main`.
    pub call: Option<String>,
    /// Those of its files that are the course's own.
    pub provided: Vec<String>,
    /// The names of the files that were sent or lie beside it, and that the program does not get.
    pub other_names: Vec<String>,
    /// It is there in a working copy that is built to be watched.
    pub recorder: Option<Recorder>,
    /// It is true in a working copy whose search is called, in place of its being run.
    pub has_its_search_called: bool,
    memo: FactsMemo,
}

impl Submission {
    /// The program that starts at `entry`, which is the entry point of one of the [`Candidates`].
    pub fn of_entry(files: Files, entry: &str, convention: &Convention) -> Result<Self, Obstacle> {
        let files = files.with_provided(convention)?;
        Ok(assembly::assemble(files, entry.into(), convention))
    }

    /// The program in the file `name`, which is the one of `files` that was asked for.
    pub fn of_lone_file(
        files: Files,
        name: &String,
        convention: &Convention,
    ) -> Result<Self, Obstacle> {
        let files = files.with_provided(convention)?;
        let entry = entry::of_lone_file(&files, name, convention)?;
        Ok(Self {
            is_lone_file: true,
            ..assembly::assemble(files, entry, convention)
        })
    }

    /// The same program, to be built with its language's recorder.
    pub fn watched_by(&self, recorder: Recorder) -> Self {
        let mut watched = self.clone();
        watched.recorder = Some(recorder);
        watched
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
            layout: WorkingCopyLayout::default(),
            call: None,
            provided: Vec::new(),
            other_names: Vec::new(),
            recorder: None,
            has_its_search_called: false,
            memo: FactsMemo::default(),
        }
    }

    /// The student's own sources that it runs, the entry point first.
    pub fn own_files(&self) -> Vec<String> {
        let mut names = self.used.clone();
        // The course's driver may run any of them.
        if self.provided.contains(&self.entry) {
            let unused = self.sources.keys().filter(|name| !self.used.contains(name));
            names.extend(unused.cloned());
        }
        names.retain(|name| !self.provided.contains(name));
        names
    }

    /// The name and the text of each source that it uses.
    pub fn used_sources(&self) -> Vec<(String, String)> {
        self.used
            .iter()
            .filter_map(|name| self.sources.get_key_value(name))
            .map(|(name, text)| (name.clone(), text.clone()))
            .collect()
    }

    /// Every file that a run finds, by name. An executable is not among them.
    pub fn files(&self) -> impl Iterator<Item = (&String, &[u8])> {
        let mut files = Vec::new();
        for (name, source) in &self.sources {
            files.push((name, source.as_bytes()));
        }
        for (name, bytes) in &self.data {
            if *name != self.entry {
                files.push((name, bytes.as_slice()));
            }
        }
        for (alias, name) in &self.layout.aliases {
            files.push((alias, self.data[name].as_slice()));
        }
        files.into_iter()
    }

    /// A digest of everything in it that can affect a build or a run.
    pub fn digest(&self) -> Digest {
        let data: BTreeMap<_, _> = self
            .data
            .iter()
            .map(|(name, bytes)| (name, Digest::of_bytes(bytes)))
            .collect();
        Digest::of(&(
            &self.entry,
            &self.used,
            &self.companions,
            &self.sources,
            data,
            &self.layout,
            &self.call,
            self.recorder.is_some(),
            self.has_its_search_called,
        ))
    }

    /// What is known of one of its sources. `None` for a file that is no source.
    pub fn facts(&self, name: &str) -> Option<Arc<SourceFacts>> {
        let source = self.sources.get(name)?;
        Some(self.memo.facts(name, source))
    }

    /// What is known of each source that it uses, the entry point first.
    pub fn facts_of_used(&self) -> impl Iterator<Item = Arc<SourceFacts>> {
        self.used.iter().filter_map(|name| self.facts(name))
    }

    pub fn is_python_2(&self) -> bool {
        self.facts_of_used().any(|facts| facts.outline.is_python_2)
    }

    pub fn mentions_a_heuristic(&self) -> bool {
        self.facts_of_used().any(|facts| facts.mentions_a_heuristic)
    }

    /// The library with which the student's own code opens a window, if it opens one.
    pub fn window(&self) -> Option<&'static str> {
        self.window_in(self.own_files().iter())
    }

    /// The same for all that was sent, since a search may lie beside the window that uses it.
    pub fn window_in_any_file(&self) -> Option<&'static str> {
        let names = self.sources.keys();
        self.window_in(names.filter(|name| !self.provided.contains(name)))
    }

    fn window_in<'n>(&self, names: impl Iterator<Item = &'n String>) -> Option<&'static str> {
        let mut opened = Vec::new();
        for facts in names.filter_map(|name| self.facts(name)) {
            opened.extend_from_slice(&facts.windows);
        }
        let libraries = self.language.row().windows.iter();
        libraries
            .map(|library| library.name)
            .find(|name| opened.contains(name))
    }

    /// The first line of its code, outside strings and comments, that has a Chinese keyboard's
    /// punctuation.
    pub fn wide_punctuation(&self) -> Option<SourcePlace> {
        self.used.iter().find_map(|name| {
            let offset = self.facts(name)?.wide_punctuation?;
            Some(SourcePlace::at(name, &self.sources[name], offset))
        })
    }
}
