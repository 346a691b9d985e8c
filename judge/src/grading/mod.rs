//! Runs cases in parallel, and gives their results in case order.

mod ledger;
mod queue;
mod report;
mod worker;

use std::io;
use std::sync::Mutex;

pub use report::{CaseResult, Evidence, Report, Status};

use crate::error::Error;
use crate::problem::{Case, Problem};
use crate::runner::RunnerError;
use crate::toolchain::Program;
use queue::Queue;

/// One program, and the cases that it is to run.
pub struct Job<'p, 'a> {
    pub problem: &'p Problem,
    pub program: &'p Program,
    pub cases: &'a [Case],
    /// Keeps everything that each case printed, not only what explains a failure.
    pub keep_prints: bool,
}

/// The results of each job. `on_result` hears of each as soon as those before it are known.
pub fn run<'a>(
    jobs: &[Job<'_, 'a>],
    workers: usize,
    on_result: impl FnMut(&CaseResult<'a>) + Send,
) -> Result<Vec<Result<Vec<CaseResult<'a>>, Error>>, RunnerError> {
    let queue = Queue::new(jobs);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(workers.min(queue.len()).max(1));
    let pool = pool.build().map_err(io::Error::other)?;
    let on_result = Mutex::new(on_result);
    pool.broadcast(|_| {
        worker::work(&queue, |task, result| {
            queue.record(task, result, |settled| on_result.lock().unwrap()(settled));
        });
    });
    Ok(queue.finish())
}
