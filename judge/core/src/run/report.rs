//! How one program did on each case, and the score that this makes.

use std::collections::BTreeMap;
use std::time::Duration;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::base::text::shorten;
use crate::problem::total_points;
use crate::puzzle::rules::WrongAnswer;
use crate::run::executor::Judged;
use crate::{Answer, Case, CompileError, Fault, Puzzle, Verdict};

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

/// The runs that were made earlier, by the index of their case.
pub type EarlierRuns = BTreeMap<usize, Evidence>;

/// What is kept of one run.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Evidence {
    pub fault: Option<Fault>,
    /// The answer in the program's words.
    pub actual: String,
    /// The answer as the rules take it, where that differs.
    pub meant: Option<String>,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    /// The traceback of a crash, or the like.
    pub crash_report: String,
    pub failed_at_import: bool,
    /// It passed a limit only after its answer, which an adaptation has excused.
    #[serde(default)]
    pub went_on: bool,
    /// Standard output and standard error, where the job keeps them.
    pub prints: Option<(String, String)>,
}

/// Whether [`Evidence`] keeps all that a run has printed.
#[derive(Clone, Copy)]
pub enum Prints {
    Kept,
    Dropped,
}

impl<'a> Report<'a> {
    /// The verdict of the first case that was not accepted, if there is one.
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
        let evidence = self.evidence()?;
        let puzzles = &self.case.puzzles;
        if puzzles.len() == 1 {
            return puzzles.first();
        }
        puzzles.get(evidence.wrong_answer()?.index)
    }

    /// The board to quote for a failure: the one at fault, or else the first.
    pub fn board_to_quote(&self) -> Board {
        self.puzzle_at_fault()
            .unwrap_or(&self.case.puzzles[0])
            .board
    }

    pub fn verdict(&self) -> Verdict {
        match &self.status {
            Status::Ran(run) => match &run.fault {
                Some(fault) => fault.verdict(),
                None => Verdict::Accepted,
            },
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
    /// The time in milliseconds, rounded to one decimal place.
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

    pub fn new(judged: Judged, prints: Prints) -> Self {
        let Judged {
            output,
            answer,
            fault,
        } = judged;
        let actual = match &answer {
            Answer::Text(text) | Answer::WrongType { shown: text, .. } => text.as_str(),
            Answer::Read(read) => &read.said,
            Answer::Missing(_) | Answer::NeverReturned => "",
        };
        let meant = answer.meant().filter(|&meant| meant != actual);
        let crash_report = match fault.as_ref().map(Fault::verdict) {
            Some(Verdict::RuntimeError | Verdict::MemoryLimitExceeded) => {
                shorten(output.crash_report.trim_end(), MAX_CRASH_REPORT_BYTES)
            }
            _ => String::new(),
        };
        let prints = match prints {
            Prints::Kept => Some((output.stdout, output.stderr)),
            Prints::Dropped => None,
        };
        Self {
            fault,
            actual: shorten(actual.trim_ascii_end(), MAX_ACTUAL_BYTES),
            meant: meant.map(|meant| shorten(meant, MAX_ACTUAL_BYTES)),
            cpu: output.cpu,
            peak_memory_bytes: output.peak_memory_bytes,
            crash_report,
            failed_at_import: output.failed_at_import,
            went_on: output.went_on,
            prints,
        }
    }
}
