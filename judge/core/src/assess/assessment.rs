//! All that is known of one program: its report, and the advice that sits beside it.

use crate::Obstacle;
use crate::Terms;
use crate::adapt::{
    Discovery, {self},
};
use crate::assess::advice::Advice;
use crate::examine::diagnosis::{
    Cause, Diagnosis, EntryPoint, Findings, {self},
};
use crate::examine::hunt;
use crate::examine::method::Search;
use crate::examine::stand_ins::StandInRuns;
use crate::run::report::Status;
use crate::{Case, CaseResult, CompileError, Evidence, Part, Report};

#[derive(Clone)]
pub struct Assessment<'a> {
    pub report: Report<'a>,
    /// The same cases in another form than the problem's, if it works in one.
    pub adapted: Option<Report<'a>>,
    /// This is drawn from every run, secret ones too. A student gets [`crate::assess::public::PublicRuns::advice`].
    pub advice: Advice,
    pub findings: Findings,
    pub discovery: Discovery,
    /// These are made only for a reader from whom the secret cases are hidden.
    pub stand_ins: StandInRuns,
    /// Where the method was examined.
    pub search: Option<Search>,
    /// Where `grade` looked beyond the cases.
    pub hunt: Option<hunt::Summary>,
}

impl<'a> Assessment<'a> {
    pub fn new(terms: &Terms, results: Vec<CaseResult<'a>>, findings: Findings) -> Self {
        let advice = Advice::new(terms, &results, &findings);
        Self::of(
            Report {
                results,
                compile_error: None,
            },
            advice,
            findings,
        )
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
        let runs = runs.into_iter().chain(std::iter::repeat(None));
        let status =
            |run: Option<Evidence>| run.map_or(Status::Skipped, |run| Status::Ran(run.into()));
        let results = cases.iter().zip(runs).map(|(case, run)| CaseResult {
            case,
            status: status(run),
        });
        Self::new(&part.terms, results.collect(), Findings::default())
    }

    pub fn not_built(cases: &'a [Case], error: CompileError, findings: Findings) -> Self {
        let mut advice = Advice::default();
        if error.lacks_main() {
            advice
                .diagnoses
                .push(Diagnosis::without_example(Cause::MissingEntryPoint(
                    EntryPoint::Main,
                )));
        }
        advice.diagnoses.extend(diagnosis::of_the_source(&findings));
        let results = cases.iter().map(|case| CaseResult {
            case,
            status: Status::NotBuilt,
        });
        Self::of(
            Report {
                results: results.collect(),
                compile_error: Some(error),
            },
            advice,
            findings,
        )
    }

    /// For a part that has no program, while another part has one.
    pub fn without_a_program(cases: &'a [Case], why: &Obstacle) -> Self {
        Self::not_built(
            cases,
            CompileError::NoEntry(why.clone()),
            Findings::default(),
        )
    }

    pub fn is_worth_adapting(&self) -> bool {
        adapt::is_worth_trying(&self.report.results, &self.advice.diagnoses)
    }

    /// `results` are of the cases in the form that was found, if one was.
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

    /// In the form in which it does best.
    pub fn best_report(&self) -> &Report<'a> {
        self.adapted.as_ref().unwrap_or(&self.report)
    }

    /// The strict score, or what the problem gives for the adapted one if that is more.
    pub fn earned(&self, part: &Part) -> f64 {
        let credit = self.best_report().score(None).0 * part.adapted_credit / 100.0;
        self.report.score(None).0.max(credit)
    }
}
