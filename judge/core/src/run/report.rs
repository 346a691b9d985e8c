//! How one program did on each case, and the score that this makes.

use std::collections::BTreeMap;
use std::time::Duration;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::base::text::shorten;
use crate::problem::total_points;
use crate::puzzle::rules::WrongAnswer;
use crate::run::executor::Judged;
use crate::{Answer, Case, Fault, Limit, Obstacle, Puzzle, Verdict};

/// A report holds every case, so what it keeps of each is bounded.
const MAX_ACTUAL_BYTES: usize = 4 << 10;
const MAX_CRASH_REPORT_BYTES: usize = 2 << 10;

#[derive(Clone)]
pub struct Report<'a> {
    pub results: Vec<CaseResult<'a>>,
    pub compile_error: Option<CompileError>,
}

#[derive(Clone)]
pub struct CaseResult<'a> {
    pub case: &'a Case,
    pub status: Status,
}

#[derive(Clone)]
pub enum Status {
    Ran(Box<Evidence>),
    Skipped,
    NotBuilt,
}

/// Earlier runs, by the index of their case.
pub type EarlierRuns = BTreeMap<usize, Evidence>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Evidence {
    pub fault: Option<Fault>,
    /// In the program's words.
    pub actual: String,
    /// The same as the rules take it, where that differs.
    pub meant: Option<String>,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    /// The traceback of a crash, or the like.
    pub crash_report: String,
    pub failed_at_import: bool,
    /// Standard output and standard error, where the job keeps them.
    pub prints: Option<(String, String)>,
}

impl<'a> Report<'a> {
    /// That of the first case not accepted.
    pub fn verdict(&self) -> Verdict {
        let mut verdicts = self.results.iter().map(CaseResult::verdict);
        verdicts
            .find(|&verdict| verdict != Verdict::Accepted)
            .unwrap_or(Verdict::Accepted)
    }

    /// The score and the maximum, of one group or of all.
    pub fn score(&self, group: Option<&str>) -> (f64, f64) {
        let counts = |result: &&CaseResult| group.is_none_or(|group| result.case.group() == group);
        score(self.results.iter().filter(counts))
    }
}

/// The score and the maximum.
pub fn score<'r>(results: impl Iterator<Item = &'r CaseResult<'r>> + Clone) -> (f64, f64) {
    let passed = results
        .clone()
        .filter(|result| result.verdict() == Verdict::Accepted);
    let points = |result: &CaseResult| result.case.points;
    (
        total_points(passed.map(points)),
        total_points(results.map(points)),
    )
}

impl<'a> CaseResult<'a> {
    /// The one board of the case that is at fault, if it can be told.
    pub fn puzzle_at_fault(&self) -> Option<&'a Puzzle> {
        match (&self.case.puzzles[..], self.evidence()?.wrong_answer()) {
            ([only], _) => Some(only),
            (puzzles, wrong) => puzzles.get(wrong?.index),
        }
    }

    /// The board to quote for a failure: the one at fault, or else the first.
    pub fn board_to_quote(&self) -> Board {
        self.puzzle_at_fault()
            .unwrap_or(&self.case.puzzles[0])
            .board
    }

    pub fn verdict(&self) -> Verdict {
        match &self.status {
            Status::Ran(run) => run.fault.as_ref().map_or(Verdict::Accepted, Fault::verdict),
            Status::Skipped => Verdict::Skipped,
            Status::NotBuilt => Verdict::CompileError,
        }
    }

    pub fn evidence(&self) -> Option<&Evidence> {
        match &self.status {
            Status::Ran(evidence) => Some(evidence),
            _ => None,
        }
    }
}

impl Evidence {
    pub fn cpu_ms(&self) -> f64 {
        (self.cpu.as_secs_f64() * 1e4).round() / 10.0
    }

    pub fn meant(&self) -> &str {
        self.meant.as_ref().unwrap_or(&self.actual)
    }

    pub fn wrong_answer(&self) -> Option<&WrongAnswer> {
        match &self.fault {
            Some(Fault::Wrong(wrong)) => Some(wrong),
            _ => None,
        }
    }

    pub fn new(
        Judged {
            output: run,
            answer,
            fault,
        }: Judged,
        keep_prints: bool,
    ) -> Self {
        let actual = match &answer {
            Answer::Text(text) | Answer::WrongType { shown: text, .. } => text.as_str(),
            Answer::Read(reading) => &reading.said,
            _ => "",
        };
        let crashed = fault.as_ref().is_some_and(|fault| {
            matches!(
                fault.verdict(),
                Verdict::RuntimeError | Verdict::MemoryLimitExceeded
            )
        });
        let crash_report = if crashed {
            run.crash_report.trim_end()
        } else {
            ""
        };
        Self {
            fault,
            actual: shorten(actual.trim_ascii_end(), MAX_ACTUAL_BYTES),
            meant: answer
                .meant()
                .filter(|meant| *meant != actual)
                .map(|meant| shorten(meant, MAX_ACTUAL_BYTES)),
            cpu: run.cpu,
            peak_memory_bytes: run.peak_memory_bytes,
            crash_report: shorten(crash_report, MAX_CRASH_REPORT_BYTES),
            failed_at_import: run.failed_at_import,
            prints: keep_prints.then_some((run.stdout, run.stderr)),
        }
    }
}

/// The student's own fault.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CompileError {
    /// With the compiler's words.
    Refused(String),
    Stopped(Limit),
    NoMainMethod,
    /// For one part of a problem, while another has its program.
    NoEntry(Obstacle),
}

impl CompileError {
    /// For a class, whose reports are all held at once.
    pub fn shortened(self) -> Self {
        match self {
            Self::Refused(output) => Self::Refused(crate::base::text::shorten(&output, 16 << 10)),
            other => other,
        }
    }

    pub fn lacks_main(&self) -> bool {
        let signs = ["undefined reference to `main'", "error[E0601]"];
        match self {
            Self::Refused(output) => signs.iter().any(|sign| output.contains(sign)),
            other => matches!(other, Self::NoMainMethod),
        }
    }

    pub fn may_lack_a_file(&self) -> bool {
        let Self::Refused(output) = self else {
            return matches!(self, Self::NoEntry(_));
        };
        let signs = [
            "undefined reference",
            "symbol:   class",
            "does not exist",
            "E0583",
        ];
        // A header in angle brackets, such as `graphics.h`, is no file of the student's.
        let lacks_a_header = output.contains("No such file") && !output.contains("#include <");
        !self.lacks_main() && (lacks_a_header || signs.iter().any(|sign| output.contains(sign)))
    }
}
