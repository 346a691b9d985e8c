//! Everything that is wrong or weak in a problem, in one run.

mod cases;
mod convention;
mod examples;
mod search;

use std::path::{Path, PathBuf};
use std::time::Duration;

use npuzzle_core::Verdict;
use npuzzle_core::problem::ProblemError;
use npuzzle_core::puzzle::space::Bug;
use npuzzle_core::submission::SubmissionError;
use npuzzle_runner::RunnerError;
use npuzzle_solver::Board;

pub use examples::ExampleRunner;
pub use search::problems_under;

use crate::{Error, problems};

pub struct Validation {
    pub path: PathBuf,
    pub findings: Vec<Finding>,
}

pub struct Finding {
    pub level: Level,
    pub file: String,
    pub line: Option<usize>,
    pub kind: FindingKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
    Notice,
}

pub enum FindingKind {
    Flaw(ProblemError),
    SolversDisagree(Board),
    WrongVerdict {
        expected: Verdict,
        found: Verdict,
        case: Option<String>,
        /// In each language in turn.
        why: Vec<String>,
    },
    UnknownVerdict,
    /// It has a convention of its own, and no accepted example has been through it.
    ConventionUntried,
    /// Nor could the judge write an answer that its patterns find.
    PatternsFindNoAnswer,
    MisplacedExample,
    GroupWithoutPoints(String),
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
    /// With the number of its variants that survive, and boards that catch them.
    Survivor {
        bug: Bug,
        variants: usize,
        boards: Vec<Board>,
        /// Where deeper cases were not tried.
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
            Self::NoProgram(_) | Self::NotRun(_) => "example-not-run",
            Self::Duplicate { .. } => "duplicate-board",
            Self::SecretIsSample { .. } => "secret-is-sample",
            Self::Shallow { .. } => "shallow-coverage",
            Self::Survivor { .. } => "faulty-solver-survives",
            Self::NearLimit { .. } => "near-time-limit",
        }
    }

    fn level(&self, is_strict: bool) -> Level {
        match self {
            Self::NearLimit { .. } | Self::ConventionUntried => Level::Notice,
            Self::Duplicate { .. }
            | Self::PatternsFindNoAnswer
            | Self::SecretIsSample { .. }
            | Self::GroupWithoutPoints(_)
            | Self::Shallow { .. }
            | Self::Survivor { .. }
                if !is_strict =>
            {
                Level::Warning
            }
            _ => Level::Error,
        }
    }
}

impl Finding {
    /// The machine is at fault, and not the problem.
    pub fn is_the_judges(&self) -> bool {
        matches!(&self.kind, FindingKind::NotRun(error) if !matches!(error, RunnerError::ProblemAtFault(_)))
    }
}

impl Validation {
    pub fn is_valid(&self) -> bool {
        self.findings
            .iter()
            .all(|finding| finding.level != Level::Error)
    }
}

pub fn validate(path: &Path, is_strict: bool, runner: &ExampleRunner) -> Result<Validation, Error> {
    let (problem, flaws) = problems::open_what_is_sound(path);
    let mut found: Vec<(String, FindingKind)> = flaws
        .into_iter()
        .map(|error| (error.file.clone(), FindingKind::Flaw(error)))
        .collect();
    if let Some(problem) = problem.filter(|problem| !problem.main_set.cases.is_empty()) {
        let root = problem.path().unwrap_or(path);
        let of_files = cases::examine(&problem)
            .into_iter()
            .chain(convention::examine(&problem))
            .chain(examples::examine(&problem, root, runner)?);
        found.extend(of_files.map(|(file, kind)| (root.join(file).display().to_string(), kind)));
    }
    let finding = |(file, kind): (String, FindingKind)| {
        let line = if let FindingKind::Flaw(error) = &kind {
            error.line
        } else {
            None
        };
        Finding {
            level: kind.level(is_strict),
            file,
            line,
            kind,
        }
    };
    Ok(Validation {
        path: path.to_owned(),
        findings: found.into_iter().map(finding).collect(),
    })
}
