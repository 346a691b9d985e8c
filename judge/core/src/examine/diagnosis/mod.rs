//! Why a program is wrong, from what it did. It is advice: it changes no
//! verdict and no score, and says nothing where the evidence is thin.

mod cause;
mod causes;
mod change;
mod observation;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

pub use cause::{Cause, EntryPoint, GivesUp, ImportFailure, Suspect};
pub use causes::common_goals;
pub use change::{Change, FormHint, Layout};

use crate::examine::audit::{Audit, Excess};
use crate::submission::{SourcePlace, notebook};
use crate::{CaseResult, CompileError, Submission, Terms};
use observation::Observation;

/// What further runs have shown.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    pub audit: Audit,
    pub crash_site: Option<SourcePlace>,
    pub is_python_2: bool,
    pub file_hiding_a_module: Option<String>,
    pub wide_punctuation: Option<SourcePlace>,
    /// The name of a notebook's cell that does not build, and that its author never ran.
    pub unrun_cell: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub cause: Cause,
    /// The shallowest board that shows it.
    pub example: Option<Example>,
    /// Whether it accounts for every failure.
    pub explains_all: bool,
}

#[derive(Clone, Debug)]
pub struct Example {
    pub board: Board,
    pub shown: Shown,
}

/// What the program did on the board.
#[derive(Clone, Debug)]
pub enum Shown {
    Answer {
        depth: Option<usize>,
        text: String,
    },
    /// A legal one, in whatever form.
    Path {
        depth: usize,
        moves: usize,
    },
    /// Of the classes or methods that there are.
    Names(Vec<String>),
    Heuristic(Excess),
    Move(crate::examine::audit::WrongMove),
    /// The board is named, and nothing that the program said of it.
    Board,
    Nothing,
}

impl Findings {
    pub fn of_a_failed_build(submission: &Submission, error: &CompileError) -> Self {
        Self {
            is_python_2: submission.is_python_2(),
            wide_punctuation: submission.wide_punctuation(),
            unrun_cell: unrun_cell(submission, error),
            ..Self::default()
        }
    }
}

fn unrun_cell(submission: &Submission, error: &CompileError) -> Option<String> {
    let CompileError::Refused(words) = error else {
        return None;
    };
    let cells = notebook::cells_of(submission.sources.get(&submission.entry)?);
    let mut names = cells
        .iter()
        .filter(|cell| cell.was_never_run())
        .filter_map(notebook::Cell::name);
    names.find(|name| words.contains(name))
}

impl Diagnosis {
    /// `examples` go from shallow to deep.
    pub fn new(cause: Cause, examples: impl IntoIterator<Item = Example>) -> Self {
        Self {
            cause,
            example: examples.into_iter().next(),
            explains_all: false,
        }
    }

    /// One of several that together account for the failures.
    pub fn of_form(change: Change) -> Self {
        Self::new(Cause::Form(change), [])
    }

    pub fn without_example(cause: Cause) -> Self {
        Self {
            explains_all: true,
            ..Self::new(cause, [])
        }
    }
}

pub fn diagnose(terms: &Terms, results: &[CaseResult], findings: &Findings) -> Vec<Diagnosis> {
    let observations = observation::all(terms, results);
    let failures = observations.iter().filter(|seen| !seen.is_right).count();
    let of_cases = causes::find(terms, &observations, findings)
        .into_iter()
        .map(|(cause, shown_by)| {
            let diagnosis =
                Diagnosis::new(cause, shown_by.iter().copied().map(Observation::example));
            Diagnosis {
                explains_all: shown_by.len() == failures,
                ..diagnosis
            }
        });
    of_the_source(findings)
        .chain(of_cases)
        .chain(of_audit(terms, findings))
        .collect()
}

pub fn of_the_source(findings: &Findings) -> impl Iterator<Item = Diagnosis> {
    let causes = [
        findings.is_python_2.then_some(Cause::Python2),
        findings
            .file_hiding_a_module
            .clone()
            .map(Cause::HiddenModule),
        findings
            .wide_punctuation
            .clone()
            .map(Cause::WidePunctuation),
        findings.unrun_cell.clone().map(Cause::UnrunCell),
        findings.crash_site.clone().map(Cause::Crash),
    ];
    causes
        .into_iter()
        .flatten()
        .map(|cause| Diagnosis::new(cause, []))
}

fn of_audit(terms: &Terms, findings: &Findings) -> Vec<Diagnosis> {
    let example = |board, shown| Example { board, shown };
    let mut diagnoses = Vec::new();
    if let Some(Ok(audit)) = &findings.audit.heuristic {
        // An overestimate is an inconsistency too, and is the one to mend.
        if audit.overestimates > 0 {
            let cause = Cause::Inadmissible {
                boards: audit.overestimates,
                known: audit.known,
            };
            let examples = audit.smallest_overestimates.iter();
            let examples =
                examples.map(|found| example(found.board, Shown::Heuristic(found.clone())));
            diagnoses.push(Diagnosis::new(cause, examples));
        } else if audit.inconsistencies > 0 {
            let examples = audit.smallest_inconsistencies.iter();
            let examples = examples.map(|e| example(e.board, Shown::Heuristic(e.clone())));
            diagnoses.push(Diagnosis::new(
                Cause::Inconsistent {
                    boards: audit.inconsistencies,
                },
                examples,
            ));
        }
    }
    let (moves, swap) = (
        &findings.audit.wrong_moves,
        terms.convention.class.unwrap_or_default().swap,
    );
    let examples = moves
        .iter()
        .map(|m| example(m.board, Shown::Move(m.clone())));
    diagnoses.extend((!moves.is_empty()).then(|| Diagnosis::new(Cause::WrongSwap(swap), examples)));
    diagnoses
}
