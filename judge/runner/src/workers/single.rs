//! A batch of one program, which is built already.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use npuzzle_core::examine::hunt::Workers;
use npuzzle_core::run::report::EarlierRuns;
use npuzzle_core::{Case, CaseResult, Terms};

use super::{Batch, Job};
use crate::RunnerError;
use crate::sandbox::SandboxError;
use crate::toolchain::Program;

struct Single<'s, 'a, F> {
    job: Job<'a>,
    is_cancelled: &'s (dyn Fn() -> bool + Sync),
    on_result: Mutex<F>,
    results: Mutex<Result<Vec<CaseResult<'a>>, RunnerError>>,
}

/// `on_result` hears of each result as soon as those before it are known.
pub fn run_one<'a>(
    job: Job<'a>,
    workers: usize,
    is_cancelled: &(dyn Fn() -> bool + Sync),
    on_result: impl FnMut(&CaseResult<'a>) + Send,
) -> Result<Vec<CaseResult<'a>>, RunnerError> {
    let workers = workers.min(job.cases.len());
    let single = Single {
        job,
        is_cancelled,
        on_result: on_result.into(),
        results: Ok(Vec::new()).into(),
    };
    super::run(&single, workers)?;
    single.results.into_inner().unwrap()
}

impl<'a, F: FnMut(&CaseResult<'a>) + Send> Batch<'a> for Single<'_, 'a, F> {
    fn count(&self) -> usize {
        1
    }

    fn start(&self, _: usize) -> Option<(Job<'a>, EarlierRuns)> {
        Some((self.job.clone(), EarlierRuns::new()))
    }

    fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }

    fn settled(&self, result: &CaseResult<'a>) {
        self.on_result.lock().unwrap()(result);
    }

    fn finish(&self, _: usize, _: &Job<'a>, results: Result<Vec<CaseResult<'a>>, RunnerError>) {
        *self.results.lock().unwrap() = results;
    }
}

/// One program on several workers, for a hunt.
pub struct Pool {
    program: Arc<Program>,
    workers: usize,
    made: Instant,
}

impl Pool {
    pub fn new(program: &Arc<Program>, workers: usize) -> Self {
        Self {
            program: program.clone(),
            workers,
            made: Instant::now(),
        }
    }
}

impl Workers for Pool {
    type Error = RunnerError;

    fn now(&self) -> Duration {
        self.made.elapsed()
    }

    fn run(
        &self,
        terms: &Terms,
        cases: &[Case],
        is_cancelled: &(dyn Fn() -> bool + Sync),
        on_result: &mut (dyn FnMut(&CaseResult) + Send),
    ) -> Result<bool, RunnerError> {
        match run_one(
            Job::new(terms, &self.program, cases),
            self.workers,
            is_cancelled,
            on_result,
        ) {
            Err(RunnerError::Sandbox(SandboxError::Cancelled)) => Ok(false),
            results => results.map(|_| true),
        }
    }
}
