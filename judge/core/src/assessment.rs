//! All that is known of one program: its report, and the advice that sits beside it.

use crate::diagnosis::{self, Cause, Diagnosis, EntryPoint, Findings};
use crate::method::Search;
use crate::report::Status;
use crate::{Case, CaseResult, CompileError, Evidence, Problem, Report, hunt};

pub struct Assessment<'a> {
    pub report: Report<'a>,
    pub diagnoses: Vec<Diagnosis>,
    pub findings: Findings,
    /// Where the method was examined.
    pub search: Option<Search>,
    /// Where `grade` looked beyond the cases.
    pub hunt: Option<hunt::Summary>,
}

impl<'a> Assessment<'a> {
    pub fn new(problem: &Problem, results: Vec<CaseResult<'a>>, findings: Findings) -> Self {
        let diagnoses = diagnosis::diagnose(problem, &results, &findings);
        let report = Report { results, compile_error: None };
        Self { report, diagnoses, findings, search: None, hunt: None }
    }

    /// `runs` are of the first cases, and the rest count as skipped.
    pub fn cut_off(problem: &Problem, cases: &'a [Case], runs: Vec<Option<Evidence>>) -> Self {
        let runs = runs.into_iter().chain(std::iter::repeat(None));
        let status =
            |run: Option<Evidence>| run.map_or(Status::Skipped, |run| Status::Ran(run.into()));
        let results =
            cases.iter().zip(runs).map(|(case, run)| CaseResult { case, status: status(run) });
        Self::new(problem, results.collect(), Findings::default())
    }

    pub fn not_built(cases: &'a [Case], error: CompileError) -> Self {
        let results = cases.iter().map(|case| CaseResult { case, status: Status::NotBuilt });
        let no_main = Diagnosis::without_example(Cause::MissingEntryPoint(EntryPoint::Main));
        let diagnoses = Vec::from_iter(error.lacks_main().then_some(no_main));
        let report = Report { results: results.collect(), compile_error: Some(error) };
        Self { report, diagnoses, findings: Findings::default(), search: None, hunt: None }
    }
}
