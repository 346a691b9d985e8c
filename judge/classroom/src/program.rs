//! From a student's stored files to the one program that is graded.

use std::collections::BTreeSet;
use std::sync::Arc;

use globset::Glob;
use npuzzle_core::submission::{self, SubmissionError};
use npuzzle_core::{Assessment, Digest, Language, Obstacle, Problem, Submission, Verdict};

use crate::store::Store;
use crate::{ClassError, ClassFlaw, ClassroomError, Student};

/// Shared by the students who sent the same files.
pub type GradeResult<'a> = Result<Arc<Assessment<'a>>, Arc<ClassroomError>>;

/// What is kept in memory of a submission. Its files are read again when they are needed.
#[derive(Clone)]
pub struct Chosen {
    /// Its place among the problem's parts.
    pub part: usize,
    pub language: Language,
    /// The entry point first.
    pub used: Vec<String>,
    /// Of everything that can affect a run.
    pub digest: Digest,
    /// Of the text of the sources that it uses, whatever their names.
    pub text_digest: Digest,
    /// What else may be the student's answer.
    pub ambiguity: Option<Obstacle>,
    files: Digest,
    entry_globs: Vec<Glob>,
}

impl Chosen {
    /// For each part of the problem, its program or why it has none.
    pub fn for_each_part(
        store: &Store,
        problem: &Problem,
        student: &Student,
        files: &Digest,
        entry_globs: &[Glob],
    ) -> Result<Vec<Result<Self, Obstacle>>, ClassroomError> {
        let is_utf8 = |name: &str| {
            store.files(files).is_none_or(|whole| str::from_utf8(&whole.data[name]).is_ok())
        };
        let mut found = Vec::new();
        for (part, Problem { convention, part: name, .. }) in problem.parts().iter().enumerate() {
            let outline = store.outline(files).ok_or_else(|| damaged(files))?;
            let opened = Submission::with_ambiguity(outline, convention, entry_globs, is_utf8);
            found.push(opened.map(|(submission, ambiguity)| {
                let Submission { language, companions, sources, provided, .. } = &submission;
                let used = submission.own_files();
                let own: BTreeSet<_> =
                    used.iter().chain(companions).filter(|name| !provided.contains(name)).collect();
                Self {
                    part,
                    language: *language,
                    digest: Digest::of(&(name, submission.digest())),
                    text_digest: text_digest(own.into_iter().filter_map(|name| sources.get(name))),
                    used,
                    ambiguity,
                    files: files.clone(),
                    entry_globs: entry_globs.to_vec(),
                }
            }));
        }
        submission::for_each_part(found).map_err(|obstacle| needs_attention(student, obstacle))
    }

    /// One that stands for the programs of all a student's parts, in what is said of them.
    pub fn joined<'c>(mut parts: impl Iterator<Item = &'c Self>) -> Option<Self> {
        let mut whole = parts.next()?.clone();
        let mut texts = BTreeSet::from([whole.text_digest.clone()]);
        for part in parts {
            let more: Vec<_> =
                part.used.iter().filter(|name| !whole.used.contains(name)).cloned().collect();
            whole.used.extend(more);
            whole.ambiguity = whole.ambiguity.or(part.ambiguity.clone());
            texts.insert(part.text_digest.clone());
        }
        Some(if texts.len() > 1 {
            Self { text_digest: Digest::of(&texts), ..whole }
        } else {
            whole
        })
    }

    pub fn submission(
        &self,
        store: &Store,
        problem: &Problem,
    ) -> Result<Submission, ClassroomError> {
        let files = store.files(&self.files).ok_or_else(|| damaged(&self.files))?;
        let submission =
            Submission::of_files(files, &problem.parts()[self.part].convention, &self.entry_globs);
        submission.map_err(|_| damaged(&self.files).into())
    }

    /// Nothing could better an accepted program. A failing one may be the wrong one.
    pub fn outcome_for<'a>(&self, student: &Student, outcome: &GradeResult<'a>) -> GradeResult<'a> {
        match (outcome, &self.ambiguity) {
            (Ok(found), Some(ambiguity)) if found.report.verdict() != Verdict::Accepted => {
                Err(needs_attention(student, ambiguity.clone()).into())
            }
            _ => outcome.clone(),
        }
    }
}

pub fn needs_attention(student: &Student, obstacle: Obstacle) -> ClassroomError {
    SubmissionError { path: student.sent.first().unwrap_or(&student.id).into(), obstacle }.into()
}

pub fn text_digest<'a>(sources: impl Iterator<Item = &'a String>) -> Digest {
    let mut texts: Vec<&str> = sources.map(|text| text.trim()).collect();
    texts.sort_unstable();
    Digest::of(&texts)
}

fn damaged(files: &Digest) -> ClassError {
    ClassError::new(files.0.as_ref(), ClassFlaw::StoredCopyDamaged)
}
