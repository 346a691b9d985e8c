//! The result of grading one submission: plain data, for any renderer.

use std::time::Duration;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::diagnosis::{self, Cause, Diagnosis, EntryPoint, Findings};
use crate::hunt;
use crate::method::Search;
use crate::problem::{Case, Problem, total_points};
use crate::rules::{Puzzle, WrongAnswer};
use crate::text::shorten;
use crate::convention::Answer;
use crate::toolchain::CompileError;
use crate::verdict::{Fault, Verdict};
use crate::executor::Judged;

/// A report holds every case, so what it keeps of each is bounded.
const MAX_ACTUAL_BYTES: usize = 4 << 10;
const MAX_CRASH_REPORT_BYTES: usize = 2 << 10;

pub struct Report<'a> {
    pub results: Vec<CaseResult<'a>>,
    pub compile_error: Option<CompileError>,
    pub diagnoses: Vec<Diagnosis>,
    pub findings: Findings,
    /// Where the method was examined.
    pub search: Option<Search>,
    /// Where `grade` looked beyond the cases.
    pub hunt: Option<hunt::Summary>,
}

pub struct CaseResult<'a> {
    pub case: &'a Case,
    pub status: Status,
}

pub enum Status {
    Ran(Box<Evidence>),
    Skipped,
    NotBuilt,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Evidence {
    pub fault: Option<Fault>,
    pub actual: String,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    /// The traceback of a crash, or the like.
    pub crash_report: String,
    pub failed_at_import: bool,
    /// Standard output and standard error, where the job keeps them.
    pub prints: Option<(String, String)>,
}

impl<'a> Report<'a> {
    pub fn new(
        problem: &Problem,
        results: Vec<CaseResult<'a>>,
        findings: Findings,
        search: Option<Search>,
    ) -> Self {
        let diagnoses = diagnosis::diagnose(problem, &results, &findings);
        Self { results, compile_error: None, diagnoses, findings, search, hunt: None }
    }

    /// `runs` are of the first cases, and the rest count as skipped.
    pub fn cut_off(problem: &Problem, cases: &'a [Case], runs: Vec<Option<Evidence>>) -> Self {
        let runs = runs.into_iter().chain(std::iter::repeat(None));
        let status =
            |run: Option<Evidence>| run.map_or(Status::Skipped, |run| Status::Ran(run.into()));
        let results =
            cases.iter().zip(runs).map(|(case, run)| CaseResult { case, status: status(run) });
        Self::new(problem, results.collect(), Findings::default(), None)
    }

    pub fn not_built(cases: &'a [Case], error: CompileError) -> Self {
        let results = cases.iter().map(|case| CaseResult { case, status: Status::NotBuilt });
        let no_main = Diagnosis::without_example(Cause::MissingEntryPoint(EntryPoint::Main));
        Self {
            results: results.collect(),
            diagnoses: Vec::from_iter(error.lacks_main().then_some(no_main)),
            compile_error: Some(error),
            findings: Findings::default(),
            search: None,
            hunt: None,
        }
    }

    /// That of the first case not accepted.
    pub fn verdict(&self) -> Verdict {
        let mut verdicts = self.results.iter().map(CaseResult::verdict);
        verdicts.find(|&verdict| verdict != Verdict::Accepted).unwrap_or(Verdict::Accepted)
    }

    pub fn passed(&self) -> usize {
        self.results.iter().filter(|result| result.verdict() == Verdict::Accepted).count()
    }

    /// The score and the maximum, over the cases that `counts` picks.
    pub fn score(&self, counts: impl Fn(&Case) -> bool) -> (f64, f64) {
        let results = self.results.iter().filter(|result| counts(result.case));
        let passed = results.clone().filter(|result| result.verdict() == Verdict::Accepted);
        let points = |result: &CaseResult| result.case.points;
        (total_points(passed.map(points)), total_points(results.map(points)))
    }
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
        self.puzzle_at_fault().unwrap_or(&self.case.puzzles[0]).board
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

    pub fn wrong_answer(&self) -> Option<&WrongAnswer> {
        match &self.fault {
            Some(Fault::Wrong(wrong)) => Some(wrong),
            _ => None,
        }
    }

    pub fn new(Judged { output: run, answer, fault }: Judged, keep_prints: bool) -> Self {
        let actual = match &answer {
            Answer::Text(text) | Answer::WrongType { shown: text, .. } => text.as_str(),
            _ => "",
        };
        let crashed = fault.as_ref().is_some_and(|fault| {
            matches!(fault.verdict(), Verdict::RuntimeError | Verdict::MemoryLimitExceeded)
        });
        let crash_report = if crashed { run.crash_report.trim_end() } else { "" };
        Self {
            fault,
            actual: shorten(actual.trim_ascii_end(), MAX_ACTUAL_BYTES),
            cpu: run.cpu,
            peak_memory_bytes: run.peak_memory_bytes,
            crash_report: shorten(crash_report, MAX_CRASH_REPORT_BYTES),
            failed_at_import: run.failed_at_import,
            prints: keep_prints.then_some((run.stdout, run.stderr)),
        }
    }
}
