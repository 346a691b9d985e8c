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

use crate::audit::{Audit, Excess};
use crate::report::CrashSite;
use crate::{CaseResult, Problem, Submission};
use observation::Observation;

/// What further runs have shown.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    pub audit: Audit,
    pub crash_site: Option<CrashSite>,
    pub is_python_2: bool,
    pub file_hiding_a_module: Option<String>,
    /// A file and a line.
    pub wide_punctuation: Option<(String, usize)>,
}

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub cause: Cause,
    /// The shallowest that shows it, and the shallowest that is no secret, if that is another.
    pub examples: Vec<Example>,
    /// Whether it accounts for every failure.
    pub explains_all: bool,
}

#[derive(Clone, Debug)]
pub struct Example {
    pub board: Board,
    pub is_secret: bool,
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
    Move(crate::audit::WrongMove),
    Nothing,
}

impl Findings {
    pub fn of_a_failed_build(submission: &Submission) -> Self {
        Self {
            is_python_2: submission.is_python_2(),
            wide_punctuation: submission.wide_punctuation(),
            ..Self::default()
        }
    }
}

impl Diagnosis {
    /// `examples` go from shallow to deep.
    fn new(cause: Cause, examples: impl IntoIterator<Item = Example>) -> Self {
        let mut examples = examples.into_iter();
        let first = examples.next();
        let public = first
            .as_ref()
            .filter(|first| first.is_secret)
            .and_then(|_| examples.find(|e| !e.is_secret));
        Self { cause, examples: first.into_iter().chain(public).collect(), explains_all: false }
    }

    /// One of several that together account for the failures.
    pub fn of_form(change: Change) -> Self {
        Self::new(Cause::Form(change), [])
    }

    pub fn without_example(cause: Cause) -> Self {
        Self { explains_all: true, ..Self::new(cause, []) }
    }
}

pub fn diagnose(problem: &Problem, results: &[CaseResult], findings: &Findings) -> Vec<Diagnosis> {
    let observations = observation::all(problem, results);
    let failures = observations.iter().filter(|seen| !seen.is_right).count();
    let of_cases =
        causes::find(problem, &observations, findings).into_iter().map(|(cause, shown_by)| {
            let diagnosis =
                Diagnosis::new(cause, shown_by.iter().copied().map(Observation::example));
            Diagnosis { explains_all: shown_by.len() == failures, ..diagnosis }
        });
    of_the_source(findings).chain(of_cases).chain(of_audit(problem, findings)).collect()
}

pub fn of_the_source(findings: &Findings) -> impl Iterator<Item = Diagnosis> {
    let causes = [
        findings.is_python_2.then_some(Cause::Python2),
        findings.file_hiding_a_module.clone().map(Cause::HiddenModule),
        findings.wide_punctuation.clone().map(|(file, line)| Cause::WidePunctuation { file, line }),
        findings.crash_site.clone().map(Cause::Crash),
    ];
    causes.into_iter().flatten().map(|cause| Diagnosis::new(cause, []))
}

fn of_audit(problem: &Problem, findings: &Findings) -> Vec<Diagnosis> {
    let example = |boards: &[Board], shown| Example {
        board: boards[0],
        is_secret: boards.iter().any(|&b| problem.is_secret(b)),
        shown,
    };
    let mut diagnoses = Vec::new();
    if let Some(Ok(audit)) = &findings.audit.heuristic {
        // An overestimate is an inconsistency too, and is the one to mend.
        if audit.overestimates > 0 {
            let cause = Cause::Inadmissible { boards: audit.overestimates, known: audit.known };
            let examples = audit.smallest_overestimates.iter();
            let examples =
                examples.map(|found| example(&[found.board], Shown::Heuristic(found.clone())));
            diagnoses.push(Diagnosis::new(cause, examples));
        } else if audit.inconsistencies > 0 {
            let examples = audit.smallest_inconsistencies.iter();
            let examples =
                examples.map(|e| example(&[e.board, e.next], Shown::Heuristic(e.clone())));
            diagnoses.push(Diagnosis::new(
                Cause::Inconsistent { boards: audit.inconsistencies },
                examples,
            ));
        }
    }
    let (moves, swap) =
        (&findings.audit.wrong_moves, problem.convention.class.unwrap_or_default().swap);
    let examples = moves.iter().map(|m| example(&[m.board, m.expected], Shown::Move(m.clone())));
    diagnoses.extend((!moves.is_empty()).then(|| Diagnosis::new(Cause::WrongSwap(swap), examples)));
    diagnoses
}
