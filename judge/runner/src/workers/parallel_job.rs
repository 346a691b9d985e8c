//! One program's cases, run by several workers at once. The cases are handed out in order, because
//! deep ones must not start before the shallow ones have shown whether they are worth running.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use npuzzle_core::run::executor::run_case;
use npuzzle_core::run::host::{Job, OnResult};
use npuzzle_core::run::ordered_results::OrderedResults;
use npuzzle_core::run::report::{Prints, Status};
use npuzzle_core::{Case, CaseResult, Evidence, Limits, Terms};

use super::pool::Pool;
use super::sandboxed::Sandboxed;
use crate::RunnerError;
use crate::sandbox::SandboxError;
use crate::toolchain::Program;

/// What the workers on one job share.
struct ParallelJob<'j, 'c> {
    program: &'j Arc<Program>,
    terms: &'j Terms,
    limits: Limits,
    cases: &'c [Case],
    prints: Prints,
    on_run: &'j (dyn Fn(&Case, &Evidence) + Sync),
    is_cancelled: &'j (dyn Fn() -> bool + Sync),
    /// The indices of the cases to run, and how many of them have been handed out.
    unknown: Vec<usize>,
    handed_out: AtomicUsize,
    results: Mutex<Results<'j, 'c>>,
}

/// These are under one lock, so that the listener hears of the results in order.
struct Results<'j, 'c> {
    ordered: OrderedResults<'c, RunnerError>,
    on_result: OnResult<'j>,
}

pub fn run<'c>(
    pool: &Pool,
    program: &Arc<Program>,
    job: Job<'_, 'c>,
) -> Result<Vec<CaseResult<'c>>, RunnerError> {
    let limits = job.limits(program.limits);
    let ordered =
        OrderedResults::resumed(job.cases, job.terms.limits.stop_after_timeouts, job.known);
    let shared = ParallelJob {
        program,
        terms: job.terms,
        limits,
        cases: job.cases,
        prints: job.prints,
        on_run: job.on_run,
        is_cancelled: job.is_cancelled,
        unknown: ordered.unknown(),
        handed_out: AtomicUsize::new(0),
        results: Mutex::new(Results {
            ordered,
            on_result: job.on_result,
        }),
    };
    let helpers_wanted = shared.unknown.len().saturating_sub(1);
    pool.share(helpers_wanted, &|| shared.work());
    shared.results.into_inner().unwrap().ordered.finish()
}

impl ParallelJob<'_, '_> {
    /// One worker's share. It keeps its sandbox from case to case.
    fn work(&self) {
        let current = Cell::new(0);
        // A run is stopped as soon as an earlier result makes it a skip.
        let is_cancelled = || !self.wants(current.get()) || (self.is_cancelled)();
        let mut executor = Sandboxed::until(self.program, &is_cancelled);
        while let Some(index) = self.next_case() {
            current.set(index);
            let result = self.run_one(&mut executor, &self.cases[index]);
            if matches!(result, Err(RunnerError::Sandbox(SandboxError::Cancelled))) {
                continue;
            }
            let Results { ordered, on_result } = &mut *self.results.lock().unwrap();
            ordered.record(index, result, on_result);
        }
    }

    fn run_one(&self, executor: &mut Sandboxed, case: &Case) -> Result<Status, RunnerError> {
        let Terms {
            rules, convention, ..
        } = self.terms;
        let judged = match run_case(executor, rules, convention, case, self.limits) {
            Ok(judged) => judged,
            Err(error) if case.is_secret() => return Err(error.on_a_secret_board()),
            Err(error) => return Err(error),
        };
        let evidence = Evidence::new(judged, self.prints);
        (self.on_run)(case, &evidence);
        Ok(Status::Ran(Box::new(evidence)))
    }

    fn next_case(&self) -> Option<usize> {
        while !(self.is_cancelled)() {
            let index = *self
                .unknown
                .get(self.handed_out.fetch_add(1, Ordering::Relaxed))?;
            if self.wants(index) {
                return Some(index);
            }
        }
        None
    }

    fn wants(&self, index: usize) -> bool {
        self.results
            .lock()
            .unwrap()
            .ordered
            .wants(&self.cases[index])
    }
}
