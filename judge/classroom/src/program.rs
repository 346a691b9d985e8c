//! From a student's stored files to the one program that is graded.

use std::sync::Arc;

use globset::Glob;
use npuzzle_core::submission::SubmissionError;
use npuzzle_core::{Assessment, Digest, Language, Obstacle, Problem, Submission, Verdict};

use crate::store::Store;
use crate::{ClassError, ClassFlaw, ClassroomError, Student};

/// Shared by the students who sent the same files.
pub type GradeResult<'a> = Result<Arc<Assessment<'a>>, Arc<ClassroomError>>;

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
    /// What else may be the student's answer.
    pub ambiguity: Option<Obstacle>,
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
    ) -> Result<Self, ClassroomError> {
        let outline = store.outline(files).ok_or_else(|| damaged(files))?;
        let is_utf8 = |name: &str| {
            store.files(files).is_none_or(|whole| str::from_utf8(&whole.data[name]).is_ok())
        };
        let opened = Submission::with_ambiguity(outline, &problem.convention, entry_globs, is_utf8);
        let (submission, ambiguity) =
            opened.map_err(|obstacle| needs_attention(student, obstacle))?;
        let Submission { language, used, companions, sources, .. } = &submission;
        Ok(Self {
            language: *language,
            used: used.clone(),
            digest: submission.digest(),
            text_digest: text_digest(
                used.iter().chain(companions).filter_map(|name| sources.get(name)),
            ),
            ambiguity,
            files: files.clone(),
            entry_globs: entry_globs.to_vec(),
        })
    }

    pub fn submission(
        &self,
        store: &Store,
        problem: &Problem,
    ) -> Result<Submission, ClassroomError> {
        let files = store.files(&self.files).ok_or_else(|| damaged(&self.files))?;
        let submission = Submission::of_files(files, &problem.convention, &self.entry_globs);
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
