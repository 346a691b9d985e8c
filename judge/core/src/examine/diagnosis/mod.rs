//! Why a program is wrong, from what it did. It is advice: it changes no verdict and no score, and
//! says nothing where the evidence is thin.
//!
//! [`diagnose`] draws on three things: the [`Findings`] about the source, the answers to the cases
//! (in `causes/`), and the audit.

mod cause;
mod causes;
mod change;
mod example;
mod findings;
mod observation;

pub use cause::{Cause, CauseKind, EntryPoint, GivesUp, ImportFailure, Suspect, TimeAtDepth};
pub use change::{Change, ChangeHint, Layout};
pub use example::{Behaviour, HintExample};
pub use findings::Findings;

use crate::examine::audit::{Audit, Excess, HeuristicAudit};
use crate::examine::watch::{SearchHint, Watched};
use crate::{CaseResult, Terms};

/// A cause, with the evidence for it.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub cause: Cause,
    /// The shallowest board that shows it.
    pub example: Option<HintExample>,
    /// Whether it accounts for every failure.
    pub explains_all: bool,
}

impl Diagnosis {
    pub fn new(cause: Cause, example: Option<HintExample>) -> Self {
        Self {
            cause,
            example,
            explains_all: false,
        }
    }

    /// A change is one of several that together account for the failures.
    pub fn of_change(change: Change) -> Self {
        Self::new(Cause::Convention(change), None)
    }

    /// One for each flaw that watching has seen.
    pub fn all_of_a_search(watched: &Watched) -> Vec<Self> {
        let hints = SearchHint::all_of(watched).into_iter();
        hints
            .map(|hint| Self::new(Cause::Search(Box::new(hint)), None))
            .collect()
    }

    /// The cause accounts for every failure, and needs no example.
    pub fn explaining_all(cause: Cause) -> Self {
        Self {
            cause,
            example: None,
            explains_all: true,
        }
    }
}

/// Gives the diagnoses in the order in which they are shown.
pub fn diagnose(terms: &Terms, results: &[CaseResult], findings: &Findings) -> Vec<Diagnosis> {
    let mut diagnoses = of_the_source(findings);
    diagnoses.extend(of_the_cases(terms, results, findings));
    if let Some(Ok(heuristic)) = &findings.audit.heuristic {
        diagnoses.extend(of_the_heuristic(heuristic));
    }
    diagnoses.extend(of_the_swap(terms, &findings.audit));
    diagnoses
}

/// The diagnoses that point at the source, and need no board to show them.
pub fn of_the_source(findings: &Findings) -> Vec<Diagnosis> {
    let mut causes = Vec::new();
    if findings.is_python_2 {
        causes.push(Cause::Python2);
    }
    if let Some(file) = &findings.file_hiding_a_module {
        causes.push(Cause::HiddenModule(file.clone()));
    }
    if let Some(place) = &findings.wide_punctuation {
        causes.push(Cause::WidePunctuation(place.clone()));
    }
    if let Some(cell) = &findings.unrun_cell {
        causes.push(Cause::UnrunCell(cell.clone()));
    }
    if let Some(place) = &findings.crash_site {
        causes.push(Cause::Crash(place.clone()));
    }
    causes
        .into_iter()
        .map(|cause| Diagnosis::new(cause, None))
        .collect()
}

fn of_the_cases(terms: &Terms, results: &[CaseResult], findings: &Findings) -> Vec<Diagnosis> {
    let observations = observation::all(terms, results);
    let failures = observations.iter().filter(|seen| !seen.is_right).count();
    let mut diagnoses = Vec::new();
    for found in causes::find(terms, &observations, findings) {
        diagnoses.push(Diagnosis {
            cause: found.cause,
            example: found.failures.first().map(|seen| seen.example()),
            explains_all: found.failures.len() == failures,
        });
    }
    diagnoses
}

fn of_the_heuristic(audit: &HeuristicAudit) -> Option<Diagnosis> {
    // An overestimate is an inconsistency too, and is the one to mend.
    if audit.overestimates > 0 {
        let cause = Cause::Inadmissible {
            boards: audit.overestimates,
            known: audit.known,
        };
        let example = audit.smallest_overestimates.first().map(example_of_excess);
        return Some(Diagnosis::new(cause, example));
    }
    if audit.inconsistencies > 0 {
        let cause = Cause::Inconsistent {
            boards: audit.inconsistencies,
        };
        let smallest = audit.smallest_inconsistencies.first();
        return Some(Diagnosis::new(cause, smallest.map(example_of_excess)));
    }
    None
}

fn example_of_excess(excess: &Excess) -> HintExample {
    HintExample::on(excess.board, Behaviour::Heuristic(excess.clone()))
}

fn of_the_swap(terms: &Terms, audit: &Audit) -> Option<Diagnosis> {
    let wrong_move = audit.wrong_moves.first()?;
    let method = terms.convention.class.unwrap_or_default().swap;
    let example = HintExample::on(wrong_move.board, Behaviour::Move(wrong_move.clone()));
    Some(Diagnosis::new(Cause::WrongSwap(method), Some(example)))
}
