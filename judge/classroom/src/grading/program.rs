//! The programs among a student's stored files.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use globset::Glob;
use npuzzle_core::assess::choice::{Candidate, Shortlist};
use npuzzle_core::problem::ForPart;
use npuzzle_core::submission::{Candidates, SubmissionError};
use npuzzle_core::{Digest, Language, Obstacle, Part, Problem, Submission};

use crate::facts::file_list::FileList;
use crate::folder::store::Store;
use crate::students::work::Age;
use crate::{ClassError, ClassFlaw, ClassroomError};

/// For each part of the problem, a student's candidates or why they have none.
pub type Shortlists<'a> = Vec<ForPart<'a, Shortlist<StoredProgram<'a>>>>;

/// What is kept in memory of a submission. Its files are read from the store when it has to run.
pub struct StoredProgram<'a> {
    pub part: &'a Part,
    pub language: Language,
    /// The student's own files that it runs, with the entry point first.
    pub used: Vec<String>,
    /// Two programs with the same digest do the same, so only one of them is run.
    pub digest: Digest,
    /// A digest of the text of its sources, whatever their names.
    pub text_digest: Digest,
    entry: String,
    mentions_a_heuristic: bool,
    window: Option<&'static str>,
    files: Arc<FileList>,
}

/// `path` is what a message calls the files, and `ages` has the age of each source by its contents.
pub fn shortlists<'a>(
    store: &Store,
    problem: &'a Problem,
    path: &str,
    files: &Arc<FileList>,
    entry_globs: &[Glob],
    ages: &HashMap<Digest, Age>,
) -> Result<Shortlists<'a>, ClassroomError> {
    let outline = store.outline(files).ok_or_else(|| damaged(store))?;
    let is_utf8 = |name: &str| {
        store
            .files(files)
            .is_none_or(|whole| str::from_utf8(&whole.data[name]).is_ok())
    };
    let shortlist_for = |part: &'a Part| {
        let mut candidates = Candidates::of_files(
            outline.clone(),
            &part.terms.convention,
            entry_globs,
            is_utf8,
        )?;
        if entry_globs.is_empty() {
            put_the_newest_first(&mut candidates, ages);
        }
        Ok(Shortlist::new(candidates, |submission| {
            StoredProgram::of(&submission, part, files)
        }))
    };
    problem
        .for_each_part(shortlist_for)
        .map_err(|obstacle| needs_attention(path, obstacle))
}

impl<'a> StoredProgram<'a> {
    fn of(submission: &Submission, part: &'a Part, files: &Arc<FileList>) -> Self {
        let used = submission.own_files();
        let mut own: BTreeSet<&String> = used.iter().chain(&submission.companions).collect();
        own.retain(|name| !submission.provided.contains(name));
        let texts = own
            .into_iter()
            .filter_map(|name| submission.sources.get(name));
        Self {
            part,
            language: submission.language,
            digest: Digest::of(&(&part.name, submission.digest())),
            text_digest: text_digest(texts),
            used,
            entry: submission.entry.clone(),
            mentions_a_heuristic: submission.mentions_a_heuristic(),
            window: submission.window(),
            files: files.clone(),
        }
    }

    /// Reads its files from the store.
    pub fn submission(&self, store: &Store) -> Result<Submission, ClassError> {
        let files = store.files(&self.files).ok_or_else(|| damaged(store))?;
        Submission::of_entry(files, &self.entry, &self.part.terms.convention)
            .map_err(|_| damaged(store))
    }
}

impl Candidate for StoredProgram<'_> {
    fn entry(&self) -> &str {
        &self.entry
    }

    fn mentions_a_heuristic(&self) -> bool {
        self.mentions_a_heuristic
    }

    fn window(&self) -> Option<&'static str> {
        self.window
    }
}

/// Of the programs that may be the answer, a newer one is the likelier. A script that was passed
/// over for reading no input stays behind them, however new it is.
fn put_the_newest_first(candidates: &mut Candidates, ages: &HashMap<Digest, Age>) {
    let Some(Obstacle::SeveralPrograms(rivals)) = &candidates.doubt else {
        return;
    };
    let age_of = |program: &Submission| {
        if !rivals.contains(&program.entry) {
            return None;
        }
        let source = program.sources.get(&program.entry)?;
        ages.get(&Digest::of_bytes(source.as_bytes())).copied()
    };
    candidates
        .programs
        .sort_by_cached_key(|program| Reverse(age_of(program)));
}

pub fn needs_attention(path: &str, obstacle: Obstacle) -> ClassroomError {
    SubmissionError {
        path: path.into(),
        obstacle,
    }
    .into()
}

/// A digest of some sources, whatever their order and the space around each.
pub fn text_digest<'a>(sources: impl Iterator<Item = &'a String>) -> Digest {
    let mut texts: Vec<&str> = sources.map(|text| text.trim()).collect();
    texts.sort_unstable();
    Digest::of(&texts)
}

fn damaged(store: &Store) -> ClassError {
    ClassError::new(&store.record_folder(), ClassFlaw::StoredCopyDamaged)
}
