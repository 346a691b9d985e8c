//! One graded student, as plain data for any renderer.

use std::collections::BTreeMap;
use std::sync::Arc;

use npuzzle_core::examine::hunt::Summary;
use npuzzle_core::{Digest, Explain, Language, Part, Verdict, View, Viewer};

use super::graded_program::{self, GradedPart, GradedProgram};
use super::mark::Mark;
use crate::facts::file_list::FileList;
use crate::folder::store::Store;
use crate::students::work::Work;
use crate::{ClassroomError, Student};

pub struct Graded<'a> {
    pub student: Student,
    /// What their feedback file and their folders are called in the results folder.
    pub file_stem: String,
    pub work: Work,
    /// It changes when they send new work.
    pub fingerprint: Digest,
    /// The names of what was graded, in the downloads or in an override.
    pub sent: Vec<String>,
    /// Nothing of theirs is in this command's download.
    pub is_kept: bool,
    /// They have sent new work since a mark or an override that still counts.
    pub has_resubmitted: bool,
    pub files: Option<Arc<FileList>>,
    pub program: Option<GradedProgram>,
    /// Their result on each part, or why they have none.
    pub outcome: Result<Vec<GradedPart<'a>>, Arc<ClassroomError>>,
    pub mark: Mark<'a>,
    pub likeness: Option<Likeness>,
}

/// What a student's program has the same text as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// It is the same as those of the others who have this number. The numbers start at 1.
    Group(usize),
    /// It is one of the problem's starter files.
    Starter,
}

impl<'a> Graded<'a> {
    /// This is empty if their program could not be graded.
    pub fn parts(&self) -> &[GradedPart<'a>] {
        self.outcome.as_deref().unwrap_or_default()
    }

    /// Their result on one part of the problem.
    pub fn result_on(&self, part: &Part) -> Option<&GradedPart<'a>> {
        self.parts().iter().find(|graded| graded.part == part)
    }

    /// Why their program could not be graded.
    pub fn error(&self) -> Option<&ClassroomError> {
        match &self.outcome {
            Ok(_) => None,
            Err(error) => Some(error),
        }
    }

    /// `viewer` is [`Viewer::in_full`] or [`Viewer::student`].
    pub fn view<'v>(&'v self, viewer: fn(&'v Part, Language) -> Viewer<'v>) -> Option<View<'v>> {
        let parts = self.outcome.as_ref().ok()?;
        Some(graded_program::view(parts, viewer))
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Ok(parts) => graded_program::view(parts, Viewer::in_full).verdict(),
            Err(error) => error.verdict(),
        }
    }

    pub fn score(&self) -> Option<f64> {
        self.mark.score
    }

    /// What the program scores once it is adapted, if an adaptation was found.
    pub fn adapted_score(&self) -> Option<f64> {
        let adapted = self.view(Viewer::in_full)?.adapted()?;
        Some(adapted.score)
    }

    /// The number that they share with the others who sent the same text.
    pub fn identical_set(&self) -> Option<usize> {
        match self.likeness {
            Some(Likeness::Group(number)) => Some(number),
            Some(Likeness::Starter) | None => None,
        }
    }

    pub fn hunts(&self) -> impl Iterator<Item = &Summary> {
        self.parts()
            .iter()
            .filter_map(|part| part.assessment.hunt.as_ref())
    }

    /// Every source that they sent, by name.
    pub fn sources(&self, store: &Store) -> BTreeMap<String, String> {
        match &self.files {
            Some(files) => store.outline(files).unwrap_or_default().sources,
            None => BTreeMap::new(),
        }
    }
}
