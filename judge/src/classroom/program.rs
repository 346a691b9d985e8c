//! From a student's stored files to the one program that is graded.

use globset::Glob;

use super::marking::Outcome;
use super::store::{Digest, Store};
use super::{ClassError, ClassFlaw, Student};
use crate::error::Error;
use crate::language::Language;
use crate::problem::Problem;
use crate::submission::{Obstacle, Submission, SubmissionError, Unopened};
use crate::verdict::Verdict;

/// What is kept in memory of a submission. Its files are read again when they are needed.
#[derive(Clone)]
pub struct Chosen {
    pub language: Language,
    /// The entry point first.
    pub used: Vec<String>,
    /// Of everything that can affect a run.
    pub digest: Digest,
    /// Of the text of the sources that it uses, whatever their names.
    pub text_digest: Digest,
    /// An archive that could have held another program, where nobody has said which to run.
    unopened: Option<Unopened>,
    files: Digest,
    entry_globs: Vec<Glob>,
}

impl Chosen {
    pub fn find(
        store: &Store,
        problem: &Problem,
        student: &Student,
        files: &Digest,
        entry_globs: &[Glob],
    ) -> Result<Self, Error> {
        let opened = open(store, problem, files, entry_globs)?;
        // Someone has mistyped their id as a classmate's, or named two files alike.
        let may_be_two_students = student.has_rival_names && entry_globs.is_empty();
        let shared_id = || needs_attention(student, Obstacle::SharedId(student.sent.clone()));
        let (submission, unopened) = opened.map_err(|obstacle| match obstacle {
            Obstacle::SeveralPrograms(_) if may_be_two_students => shared_id(),
            obstacle => needs_attention(student, obstacle),
        })?;
        let Submission { language, entry, used, companions, sources, data, .. } = &submission;
        if may_be_two_students && sources.keys().any(|name| !used.contains(name)) {
            return Err(shared_id());
        }
        Ok(Self {
            language: *language,
            used: used.clone(),
            digest: Digest::of(&(entry, used, companions, sources, data)),
            text_digest: text_digest(used.iter().chain(companions).map(|name| &sources[name])),
            unopened: unopened.filter(|_| entry_globs.is_empty()),
            files: files.clone(),
            entry_globs: entry_globs.to_vec(),
        })
    }

    pub fn submission(&self, store: &Store, problem: &Problem) -> Result<Submission, Error> {
        let opened = open(store, problem, &self.files, &self.entry_globs)?;
        Ok(opened.expect("the same files gave a program before").0)
    }

    /// A failing program may not be the student's real work, if an archive beside it is unread.
    pub fn outcome_for<'a>(&self, student: &Student, outcome: &Outcome<'a>) -> Outcome<'a> {
        match (outcome, &self.unopened) {
            (Ok(report), Some(unopened)) if report.verdict() != Verdict::Accepted => {
                Err(needs_attention(student, Obstacle::Unopened(unopened.clone().into())).into())
            }
            _ => outcome.clone(),
        }
    }
}

pub fn needs_attention(student: &Student, obstacle: Obstacle) -> Error {
    SubmissionError { path: student.sent.first().unwrap_or(&student.id).into(), obstacle }.into()
}

pub fn text_digest<'a>(sources: impl Iterator<Item = &'a String>) -> Digest {
    let mut texts: Vec<&str> = sources.map(|text| text.trim()).collect();
    texts.sort_unstable();
    Digest::of(&texts)
}

fn open(
    store: &Store,
    problem: &Problem,
    files: &Digest,
    entry_globs: &[Glob],
) -> Result<Result<(Submission, Option<Unopened>), Obstacle>, ClassError> {
    let damaged = || ClassError::new(files.as_str().as_ref(), ClassFlaw::StoredCopyDamaged);
    let files = store.files(files).ok_or_else(damaged)?;
    let unopened = files.unopened.first().cloned();
    Ok(Submission::of_files(files, problem.interface, entry_globs).map(|found| (found, unopened)))
}
