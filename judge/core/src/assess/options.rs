//! How a command steers an assessment, and how it hears of one.

use std::time::Duration;

use serde::Serialize;

use crate::examine::audit::AuditScope;
use crate::{Assessment, CaseResult, Part};

/// What is done for a program beyond running its cases.
#[derive(Clone, Copy)]
pub struct Options {
    pub look: Look,
    /// Whether a program that fails is tried in other conventions.
    pub adapts: bool,
    /// Whether it is run on boards that are no secret, so that a student can be given hints.
    pub makes_public_hints: bool,
    pub method: MethodScope,
    /// For how long a program that passes is hunted.
    pub hunt: Option<Duration>,
    /// Whether the cases that were run before an interrupt still give a result. Gradescope stops a
    /// slow run that way, and the marks earned so far must not be lost.
    pub survives_an_interrupt: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// The usual assessment.
    Thorough,
    /// A student is debugging on one board. All that the program prints is kept, and its heuristic
    /// is not audited.
    OneBoard,
}

/// When further runs ask what a program's search is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum MethodScope {
    Never,
    /// It is watched if the problem names a method, or if its failure looks like the search's.
    WatchIfCalledFor,
    /// The same, but a program that cannot be watched is timed where the problem names a method.
    WatchOrTimeIfCalledFor,
    Always,
}

impl MethodScope {
    /// Whether a program that cannot be watched is timed on this part.
    pub(super) fn times(self, part: &Part) -> bool {
        match self {
            Self::Never | Self::WatchIfCalledFor => false,
            Self::WatchOrTimeIfCalledFor => part.method.is_some(),
            Self::Always => true,
        }
    }

    /// Whether the user or the problem has asked what the search is. They are told even if that
    /// cannot be found.
    pub(super) fn is_asked_for(self, part: &Part) -> bool {
        let has_a_count = part.terms.convention.output.expanded.is_some();
        self == Self::Always || part.method.is_some() || has_a_count
    }

    pub(super) fn covers(self, part: &Part, assessment: &Assessment) -> bool {
        if self == Self::Never || !part.terms.rules.answer.takes_a_search() {
            return false;
        }
        // A person must judge a search that had to be called, and will want to know what it is.
        self.is_asked_for(part)
            || assessment.fails_by_its_search()
            || assessment.had_its_search_called()
    }
}

impl Look {
    pub(super) fn audit_scope(self) -> AuditScope {
        match self {
            Self::Thorough => AuditScope::SwapAndHeuristic,
            Self::OneBoard => AuditScope::SwapOnly,
        }
    }
}

impl Default for Options {
    /// As for a plain `judge check`.
    fn default() -> Self {
        Self {
            look: Look::Thorough,
            adapts: true,
            makes_public_hints: false,
            method: MethodScope::WatchIfCalledFor,
            hunt: None,
            survives_an_interrupt: false,
        }
    }
}

/// Hears how an assessment goes, to show its progress. It hears only of the cases as the problem
/// puts them, and not of those that a memo knows.
pub trait Observer: Sync {
    /// The program has been built.
    fn built(&self) {}

    /// A case has been run. It may yet be discarded, if an earlier one turns out to skip it.
    fn ran(&self) {}

    /// A case has its result. These come in the order of the cases.
    fn settled(&self, _: &CaseResult) {}

    /// The cases are over, and the further runs begin.
    fn examining(&self) {}
}

/// Nobody is listening.
impl Observer for () {}
