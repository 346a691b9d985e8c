//! One thing that is wrong or weak in a problem.

use std::time::Duration;

use npuzzle_core::problem::ProblemError;
use npuzzle_core::puzzle::space::Bug;
use npuzzle_core::submission::SubmissionError;
use npuzzle_core::{Lang, Verdict};
use npuzzle_runner::RunnerError;
use npuzzle_solver::Board;

pub struct Finding {
    pub severity: Severity,
    pub file: String,
    pub line: Option<usize>,
    pub kind: FindingKind,
}

/// A finding as a check first makes it, before its severity is settled.
pub(super) struct RawFinding {
    /// The file is named from the problem's root.
    pub file: String,
    pub kind: FindingKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Notice,
}

#[derive(Clone, Copy)]
pub enum Strictness {
    Usual,
    /// What would be a warning is an error.
    Strict,
}

/// A text that was worded before it was known who would read it.
#[derive(Default)]
pub struct InEachLang(Vec<(Lang, String)>);

pub enum FindingKind {
    Flaw(ProblemError),
    SolversDisagree(Board),
    WrongVerdict {
        expected: Verdict,
        found: Verdict,
        case: Option<String>,
        why: InEachLang,
    },
    UnknownVerdict,
    /// The problem has a convention of its own, and no accepted example has been through it.
    ConventionUntried,
    /// The convention is untried, and the judge could not write an answer that its patterns find.
    PatternsFindNoAnswer,
    /// Each case may have its own goal, but all that are worth points have the same.
    OneGoal,
    MisplacedExample,
    GroupWithoutPoints(String),
    /// An easy case is worth a tenth of the mark, or more.
    HeavyCase {
        points: f64,
        max: f64,
    },
    NoProgram(SubmissionError),
    NotRun(RunnerError),
    Duplicate {
        board: Board,
        first: String,
    },
    SecretIsSample {
        board: Board,
        sample: String,
    },
    Shallow {
        deepest_case: usize,
        deepest_board: usize,
    },
    /// A faulty solver passes every case that is worth points.
    Survivor {
        bug: Bug,
        /// This many variants of the bug survive.
        variants: usize,
        /// These boards would catch them.
        boards: Vec<String>,
        /// This is given if cases beyond this depth were not tried.
        to_depth: Option<usize>,
    },
    NearLimit {
        case: String,
        cpu: Duration,
        limit: Duration,
    },
}

impl FindingKind {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Flaw(error) => error.flaw.code(),
            Self::SolversDisagree(_) => "solvers-disagree",
            Self::WrongVerdict { .. } => "wrong-verdict",
            Self::ConventionUntried => "convention-untried",
            Self::PatternsFindNoAnswer => "patterns-find-no-answer",
            Self::UnknownVerdict => "unknown-verdict",
            Self::MisplacedExample => "misplaced-example",
            Self::GroupWithoutPoints(_) => "group-without-points",
            Self::OneGoal => "one-goal",
            Self::HeavyCase { .. } => "heavy-case",
            Self::NoProgram(_) | Self::NotRun(_) => "example-not-run",
            Self::Duplicate { .. } => "duplicate-board",
            Self::SecretIsSample { .. } => "secret-is-sample",
            Self::Shallow { .. } => "shallow-coverage",
            Self::Survivor { .. } => "faulty-solver-survives",
            Self::NearLimit { .. } => "near-time-limit",
        }
    }

    pub(super) fn severity(&self, strictness: Strictness) -> Severity {
        match self {
            Self::NearLimit { .. } | Self::ConventionUntried => Severity::Notice,
            Self::Duplicate { .. }
            | Self::PatternsFindNoAnswer
            | Self::SecretIsSample { .. }
            | Self::GroupWithoutPoints(_)
            | Self::HeavyCase { .. }
            | Self::OneGoal
            | Self::Shallow { .. }
            | Self::Survivor { .. } => match strictness {
                Strictness::Usual => Severity::Warning,
                Strictness::Strict => Severity::Error,
            },
            _ => Severity::Error,
        }
    }
}

impl Finding {
    /// Whether the machine is at fault, and not the problem.
    pub fn is_the_judges(&self) -> bool {
        match &self.kind {
            FindingKind::NotRun(RunnerError::ProblemAtFault(_)) => false,
            FindingKind::NotRun(_) => true,
            _ => false,
        }
    }
}

impl RawFinding {
    pub fn new(file: impl Into<String>, kind: FindingKind) -> Self {
        let file = file.into();
        Self { file, kind }
    }
}

impl InEachLang {
    pub(super) fn new(say: impl Fn(Lang) -> String) -> Self {
        Self(Lang::all().map(|lang| (lang, say(lang))).collect())
    }

    /// It is empty if there was nothing to say.
    pub fn get(&self, wanted: Lang) -> &str {
        match self.0.iter().find(|(lang, _)| *lang == wanted) {
            Some((_, text)) => text,
            None => "",
        }
    }
}
