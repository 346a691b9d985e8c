//! Runs cases in parallel, and gives their results in case order.

mod ledger;
mod queue;
mod report;
mod worker;

use std::io;
use std::sync::mpsc;

pub use report::{CaseResult, Evidence, Report, Status};

use crate::error::Error;
use crate::problem::{Case, Problem};
use crate::runner::RunnerError;
use crate::toolchain::Program;
use ledger::Ledger;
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
    mut on_result: impl FnMut(&CaseResult<'a>),
) -> Result<Vec<Result<Vec<CaseResult<'a>>, Error>>, RunnerError> {
    let queue = Queue::new(jobs);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(workers.min(queue.len()).max(1));
    let pool = pool.build().map_err(io::Error::other)?;
    let mut ledgers: Vec<Ledger> = (jobs.iter())
        .map(|job| Ledger::new(job.cases, job.problem.limits.stop_after_timeouts))
        .collect();

    let (sender, finished) = mpsc::channel();
    pool.in_place_scope(|scope| {
        let queue = &queue;
        scope.spawn_broadcast(move |_, _| worker::work(queue, &sender));
        for (task, result) in finished {
            let ledger = &mut ledgers[task.job];
            ledger.record(task.case, result).iter().for_each(&mut on_result);
            queue.set_demand(task.job, ledger.demand());
        }
    });
    Ok(ledgers.into_iter().map(Ledger::finish).collect())
}
