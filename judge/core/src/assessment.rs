//! All that is known of one program: its report, and the advice that sits beside it.

use crate::adapt::{self, Discovery};
use crate::diagnosis::{
    self, Cause, Change, Diagnosis, EntryPoint, Example, Findings, Shown, Suspect,
};
use crate::method::Search;
use crate::report::Status;
use crate::{Case, CaseResult, CompileError, Evidence, Problem, Report, Verdict, hunt};

pub struct Assessment<'a> {
    pub report: Report<'a>,
    /// Where it works in another form than the problem's.
    pub adapted: Option<Adapted<'a>>,
    pub diagnoses: Vec<Diagnosis>,
    pub findings: Findings,
    /// Where the method was examined.
    pub search: Option<Search>,
    /// Where `grade` looked beyond the cases.
    pub hunt: Option<hunt::Summary>,
}

pub struct Adapted<'a> {
    /// Of the same cases.
    pub report: Report<'a>,
    pub changes: Vec<Change>,
}

impl<'a> Assessment<'a> {
    pub fn new(problem: &Problem, results: Vec<CaseResult<'a>>, findings: Findings) -> Self {
        let diagnoses = diagnosis::diagnose(problem, &results, &findings);
        let report = Report { results, compile_error: None };
        Self { report, adapted: None, diagnoses, findings, search: None, hunt: None }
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
        Self {
            report,
            adapted: None,
            diagnoses,
            findings: Findings::default(),
            search: None,
            hunt: None,
        }
    }

    /// For a program that did not build.
    pub fn with_findings(mut self, findings: Findings) -> Self {
        self.diagnoses.extend(diagnosis::of_the_source(&findings));
        Self { findings, ..self }
    }

    pub fn is_worth_adapting(&self) -> bool {
        adapt::is_worth_trying(&self.report.results, &self.diagnoses)
    }

    /// `results` are of the cases in the form that was found, if one was. What adapting shows takes
    /// the place of what was guessed from runs in which the program was not understood.
    pub fn adapt(
        &mut self,
        problem: &Problem,
        discovery: &Discovery,
        results: Vec<CaseResult<'a>>,
    ) {
        let mut shown = match *discovery {
            Discovery::Nothing => return,
            Discovery::OtherGoal(goal) => {
                vec![Diagnosis::without_example(Cause::WrongGoal {
                    goal: Some(goal),
                    is_public: true,
                })]
            }
            Discovery::TooLong { board, depth, moves, ref changes } => {
                let example =
                    Example { board, is_secret: false, shown: Shown::Path { depth, moves } };
                let cause = Cause::NotShortest(if moves > 2 * depth {
                    Suspect::Order
                } else {
                    Suspect::Either
                });
                let of_the_form = changes.iter().cloned().map(Diagnosis::of_form);
                let of_the_search =
                    Diagnosis { cause, examples: vec![example], explains_all: false };
                [of_the_search].into_iter().chain(of_the_form).collect()
            }
            Discovery::Form(ref form) => {
                let mut changes = form.changes.clone();
                let is_in_other_words = |result: &CaseResult| {
                    adapt::has_its_own_words_for_no_solution(result)
                        && result
                            .evidence()
                            .is_some_and(|run| !problem.rules.says_unsolvable(&run.actual))
                };
                let mut both = self.report.results.iter().zip(&results);
                let gains_by_its_words = both.any(|(strict, adapted)| {
                    adapted.verdict() == Verdict::Accepted
                        && (is_in_other_words(strict) || is_in_other_words(adapted))
                });
                changes.extend(gains_by_its_words.then_some(Change::NoSolution));
                if changes.is_empty() {
                    return;
                }
                let mut of_the_search = diagnosis::diagnose(
                    problem,
                    &results,
                    &Findings { audit: self.findings.audit.clone(), ..Findings::default() },
                );
                of_the_search.retain(|found| {
                    !found.cause.is_from_the_audit() && !found.cause.is_of_input_or_output()
                });
                let of_the_form = changes.iter().cloned().map(Diagnosis::of_form);
                let shown = of_the_form.chain(of_the_search).collect();
                self.adapted =
                    Some(Adapted { report: Report { results, compile_error: None }, changes });
                shown
            }
        };
        // The cases themselves may have an example of it.
        for new in &mut shown {
            let is_the_same = |old: &&Diagnosis| matches!((&old.cause, &new.cause), (Cause::Form(old), Cause::Form(new)) if old == new);
            let same = self.diagnoses.iter().find(is_the_same);
            new.examples.extend(same.into_iter().flat_map(|old| old.examples.clone()));
        }
        // What waits for input as it loads is more than a pause.
        let is_at_import = |found: &Diagnosis| matches!(found.cause, Cause::RunsAtImport(_));
        if self.diagnoses.iter().any(is_at_import) {
            shown.retain(|new| !matches!(new.cause, Cause::Form(Change::Pause)));
        }
        self.diagnoses.retain(|found| found.cause.is_from_the_audit() || is_at_import(found));
        self.diagnoses.splice(..0, shown);
    }

    /// In the form in which it does best.
    pub fn best_report(&self) -> &Report<'a> {
        self.adapted.as_ref().map_or(&self.report, |adapted| &adapted.report)
    }

    /// The strict score, or what the problem gives for the adapted one if that is more.
    pub fn earned(&self, problem: &Problem) -> f64 {
        let credit = self.best_report().score(None).0 * problem.marking.adapted / 100.0;
        self.report.score(None).0.max(credit)
    }
}
