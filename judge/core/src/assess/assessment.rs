//! All that is known of one program: its report, and the advice that sits beside it.

use crate::adapt::{self, Discovery};
use crate::assess::advice::Advice;
use crate::examine::diagnosis::{self, Cause, Change, Diagnosis, EntryPoint, Findings};
use crate::examine::hunt;
use crate::examine::method::MethodFinding;
use crate::examine::stand_ins::StandInRuns;
use crate::run::report::Status;
use crate::{Case, CaseResult, CompileError, Evidence, Obstacle, Part, Report, Terms, Verdict};

#[derive(Clone)]
pub struct Assessment<'a> {
    pub report: Report<'a>,
    /// The same cases in another convention than the problem's, if the program works in one.
    pub adapted: Option<Report<'a>>,
    /// This is drawn from every run, secret ones too. A student gets
    /// [`crate::assess::public::PublicRuns::advice`].
    pub advice: Advice,
    pub findings: Findings,
    pub discovery: Discovery,
    /// These are made only for a reader from whom the secret cases are hidden.
    pub stand_ins: StandInRuns,
    /// It is `None` unless the method was examined.
    pub search: Option<MethodFinding>,
    /// It is `None` unless `grade` looked beyond the cases.
    pub hunt: Option<hunt::Summary>,
}

impl<'a> Assessment<'a> {
    pub fn new(terms: &Terms, results: Vec<CaseResult<'a>>, findings: Findings) -> Self {
        let advice = Advice::new(terms, &results, &findings);
        let report = Report {
            results,
            compile_error: None,
        };
        Self::of(report, advice, findings)
    }

    fn of(report: Report<'a>, advice: Advice, findings: Findings) -> Self {
        Self {
            report,
            adapted: None,
            advice,
            findings,
            discovery: Discovery::Nothing,
            stand_ins: StandInRuns::default(),
            search: None,
            hunt: None,
        }
    }

    /// `runs` are of the first cases, and the rest count as skipped.
    pub fn cut_off(part: &Part, cases: &'a [Case], runs: Vec<Option<Evidence>>) -> Self {
        let mut runs = runs.into_iter();
        let mut results = Vec::new();
        for case in cases {
            let status = match runs.next().flatten() {
                Some(run) => Status::Ran(Box::new(run)),
                None => Status::Skipped,
            };
            results.push(CaseResult { case, status });
        }
        Self::new(&part.terms, results, Findings::default())
    }

    pub fn not_built(cases: &'a [Case], error: CompileError, findings: Findings) -> Self {
        let mut advice = Advice::default();
        if error.lacks_main() {
            let cause = Cause::MissingEntryPoint(EntryPoint::Main);
            advice.diagnoses.push(Diagnosis::explaining_all(cause));
        }
        advice.diagnoses.extend(diagnosis::of_the_source(&findings));
        let results = cases.iter().map(|case| CaseResult {
            case,
            status: Status::NotBuilt,
        });
        let report = Report {
            results: results.collect(),
            compile_error: Some(error),
        };
        Self::of(report, advice, findings)
    }

    /// Assesses a part that has no program, while another part has one.
    pub fn without_a_program(cases: &'a [Case], why: &Obstacle) -> Self {
        let error = CompileError::NoEntry(why.clone());
        Self::not_built(cases, error, Findings::default())
    }

    pub fn is_worth_adapting(&self) -> bool {
        adapt::is_worth_trying(&self.report.results, &self.advice.diagnoses)
    }

    /// `results` are of the cases in the adaptation, if one was found.
    pub fn adapt(&mut self, part: &Part, discovery: Discovery, results: Vec<CaseResult<'a>>) {
        self.advice.adapt(
            &part.terms,
            &discovery,
            &self.report.results,
            &results,
            &self.findings,
        );
        self.discovery = discovery;
        if !self.advice.changes.is_empty() {
            self.adapted = Some(Report {
                results,
                compile_error: None,
            });
        }
    }

    /// Whether it is right on some boards and wrong or slow on others, or its paths are too long.
    pub fn fails_by_its_search(&self) -> bool {
        let results = &self.best_report().results;
        let has_failed_in_searching = |result: &CaseResult| {
            let verdict = result.verdict();
            result.case.depth().is_some_and(|depth| depth > 0)
                && matches!(
                    verdict,
                    Verdict::WrongAnswer
                        | Verdict::TimeLimitExceeded
                        | Verdict::MemoryLimitExceeded
                )
        };
        let is_sometimes_right = results
            .iter()
            .any(|result| result.verdict() == Verdict::Accepted);
        let is_too_long = |diagnosis: &Diagnosis| matches!(diagnosis.cause, Cause::NotShortest(_));
        (is_sometimes_right && results.iter().any(has_failed_in_searching))
            || self.advice.diagnoses.iter().any(is_too_long)
    }

    pub fn add_the_method(&mut self, finding: MethodFinding) {
        self.advice.add_what_was_watched(&finding.watched);
        self.search = Some(finding);
    }

    /// The report in the convention in which the program does best.
    pub fn best_report(&self) -> &Report<'a> {
        self.adapted.as_ref().unwrap_or(&self.report)
    }

    /// Whether its search was called, since it gave no answer when it was run from its start.
    pub fn had_its_search_called(&self) -> bool {
        let mut changes = self.advice.changes.iter();
        changes.any(|change| matches!(change, Change::SearchCalled(_)))
    }

    /// The library of a window that leaves the program with no mark until a person gives one. The
    /// strict score of such a program says nothing, so it has a mark only if an adapted score counts.
    pub fn window_that_withholds_the_mark(&self, part: &Part) -> Option<&str> {
        if self.adapted.is_some() && part.adapted_credit > 0.0 {
            return None;
        }
        for change in self.discovery.changes() {
            if let Change::Window(library) = change {
                return Some(library);
            }
        }
        None
    }

    /// The strict score, or what the problem gives for the adapted one if that is more. The points
    /// of the void cases are given in full, to any program.
    pub fn earned(&self, part: &Part) -> f64 {
        if matches!(self.report.compile_error, Some(CompileError::NoEntry(_))) {
            return 0.0;
        }
        let strict = points_of(&self.report, has_passed_and_counts);
        let void = points_of(&self.report, |result| result.case.is_void);
        strict + void + self.adapted_credit(part)
    }

    /// The points that adapting adds to the strict score.
    pub fn adapted_credit(&self, part: &Part) -> f64 {
        let strict = points_of(&self.report, has_passed_and_counts);
        let best = points_of(self.best_report(), has_passed_and_counts);
        (best * (part.adapted_credit / 100.0) - strict).max(0.0)
    }
}

fn has_passed_and_counts(result: &CaseResult) -> bool {
    result.verdict() == Verdict::Accepted && !result.case.is_void
}

/// The sum is not rounded, so that a whole problem's is rounded only once.
fn points_of(report: &Report, counts: fn(&CaseResult) -> bool) -> f64 {
    let counted = report.results.iter().filter(|result| counts(result));
    counted.fold(0.0, |sum, result| sum + result.case.points)
}
