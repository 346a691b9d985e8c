//! A batch of one program, which is built already.

use std::sync::{Mutex, Arc};
use std::time::{Instant, Duration};

use super::{Batch, CaseResult, EarlierRuns, Evidence, Job};
use crate::error::Error;
use crate::problem::{Case, Problem};
use crate::toolchain::Program;
use crate::runner::RunnerError;
use crate::hunt::Workers;

struct Single<'s, 'a, F> {
    job: Job<'a>,
    is_cancelled: &'s (dyn Fn() -> bool + Sync),
    on_result: Mutex<F>,
    results: Mutex<Result<Vec<CaseResult<'a>>, Error>>,
}

/// `on_result` hears of each result as soon as those before it are known.
pub fn run_one<'a>(
    job: Job<'a>,
    workers: usize,
    is_cancelled: &(dyn Fn() -> bool + Sync),
    on_result: impl FnMut(&CaseResult<'a>) + Send,
) -> Result<Vec<CaseResult<'a>>, Error> {
    let workers = workers.min(job.cases.len());
    let single =
        Single { job, is_cancelled, on_result: on_result.into(), results: Ok(Vec::new()).into() };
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

    fn ran(&self, _: usize, _: &Case, _: &Evidence) -> Result<(), Error> {
        Ok(())
    }

    fn settled(&self, result: &CaseResult<'a>) {
        self.on_result.lock().unwrap()(result);
    }

    fn finish(&self, _: usize, _: &Job<'a>, results: Result<Vec<CaseResult<'a>>, Error>) {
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
        Self { program: program.clone(), workers, made: Instant::now() }
    }
}

impl Workers for Pool {
    type Error = Error;

    fn now(&self) -> Duration {
        self.made.elapsed()
    }

    fn run(
        &self,
        problem: &Problem,
        cases: &[Case],
        is_cancelled: &(dyn Fn() -> bool + Sync),
        on_result: &mut (dyn FnMut(&CaseResult) + Send),
    ) -> Result<bool, Error> {
        match run_one(
            Job::new(problem, &self.program, cases),
            self.workers,
            is_cancelled,
            on_result,
        ) {
            Err(Error::Runner(RunnerError::Cancelled)) => Ok(false),
            results => results.map(|_| true),
        }
    }
}
