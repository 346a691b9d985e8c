//! The one trait through which grading reaches the outside.

use std::time::Duration;

use super::executor::{Executor, run_case};
use super::ordered_results::OrderedResults;
use super::report::{EarlierRuns, Prints, Status};
use crate::submission::SourcePlace;
use crate::{Case, CaseResult, CompileError, Evidence, Invocation, Limits, Submission, Terms};

/// Something that builds and runs programs: this machine, a browser, or a test's canned programs.
pub trait Host: Sync {
    /// A fault of the machine or of the judge. It never becomes a verdict.
    type Error;
    /// A submission that has been built.
    type Program: Sync;
    type Executor: Executor<Error = Self::Error>;

    /// The outer error is the host's fault, and the inner one is the student's.
    fn build(
        &self,
        submission: &Submission,
        terms: &Terms,
    ) -> Result<Result<Self::Program, CompileError>, Self::Error>;

    /// Prepares to run `program` on one input after another.
    fn executor(&self, program: &Self::Program) -> Self::Executor;

    /// Gives a result for each of the job's cases, in order. If the job is cancelled, it gives
    /// those that were settled by then. A host with several workers runs the cases side by side.
    fn run_cases<'c>(
        &self,
        program: &Self::Program,
        job: Job<'_, 'c>,
    ) -> Result<Vec<CaseResult<'c>>, Self::Error> {
        run_in_turn(&mut self.executor(program), job)
    }

    /// The time since any fixed moment. Only a hunt asks for it.
    fn now(&self) -> Duration;

    /// Finds the line at which a compiled program crashes on this input, if the host has a way to.
    fn locate_crash(&self, _: &Submission, _: &Terms, _: &Invocation) -> Option<SourcePlace> {
        None
    }

    /// Whether the user has stopped the judge.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// An interrupt can break a run a moment before the judge hears of it. This is called before an
    /// error is passed over, and fails if an interrupt follows.
    fn rule_out_an_interrupt(&self) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// Some cases for one program to run.
pub struct Job<'j, 'c> {
    pub terms: &'j Terms,
    pub cases: &'c [Case],
    /// These cases are not run again.
    pub known: EarlierRuns,
    /// This replaces the program's own limit on time.
    pub cpu_limit: Option<Duration>,
    /// Whether the evidence keeps all that a case printed, and not only what explains a failure.
    pub prints: Prints,
    /// It hears of each run as soon as that ends, in any order.
    pub on_run: &'j (dyn Fn(&Case, &Evidence) + Sync),
    /// It hears of each case that was not known, in order, once those before it are settled.
    pub on_result: OnResult<'j>,
    pub is_cancelled: &'j (dyn Fn() -> bool + Sync),
}

pub type OnResult<'j> = Box<dyn FnMut(&CaseResult) + Send + 'j>;

impl<'j, 'c> Job<'j, 'c> {
    /// A job that runs every case, and that nobody watches.
    pub fn new(terms: &'j Terms, cases: &'c [Case]) -> Self {
        Self {
            terms,
            cases,
            known: EarlierRuns::new(),
            cpu_limit: None,
            prints: Prints::Dropped,
            on_run: &|_, _| {},
            on_result: Box::new(|_| {}),
            is_cancelled: &|| false,
        }
    }

    /// The limits for each case, given the program's own.
    pub fn limits(&self, own: Limits) -> Limits {
        Limits {
            cpu: self.cpu_limit.unwrap_or(own.cpu),
            ..own
        }
    }
}

fn run_in_turn<'c, E: Executor>(
    executor: &mut E,
    mut job: Job<'_, 'c>,
) -> Result<Vec<CaseResult<'c>>, E::Error> {
    let terms = job.terms;
    let limits = job.limits(executor.limits());
    let mut ordered =
        OrderedResults::resumed(job.cases, terms.limits.stop_after_timeouts, job.known);
    for index in ordered.unknown() {
        let case = &job.cases[index];
        if (job.is_cancelled)() {
            break;
        }
        if !ordered.wants(case) {
            continue;
        }
        let judged = run_case(executor, &terms.rules, &terms.convention, case, limits)?;
        let evidence = Evidence::new(judged, job.prints);
        (job.on_run)(case, &evidence);
        ordered.record(
            index,
            Ok(Status::Ran(Box::new(evidence))),
            &mut job.on_result,
        );
    }
    ordered.finish()
}
