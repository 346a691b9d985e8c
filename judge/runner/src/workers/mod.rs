//! Runs cases in parallel, and gives their results in case order.

mod key;
mod queue;
mod rebuilding;
mod running;
mod sandboxed;
mod single;
mod turns;
mod worker;

use std::io;
use std::sync::Arc;

use npuzzle_core::run::report::EarlierRuns;
use npuzzle_core::{Case, CaseResult, Evidence, Limits, Terms};

pub use key::run_key;
pub use rebuilding::{InForm, Rebuilder};
pub use sandboxed::Sandboxed;
pub use single::{Pool, run_one};

use crate::RunnerError;
use crate::sandbox::SandboxError;
use crate::toolchain::Program;
use queue::Queue;

/// One program, and the cases that it is to run.
#[derive(Clone)]
pub struct Job<'a> {
    pub terms: &'a Terms,
    pub program: Arc<Program>,
    pub limits: Limits,
    pub cases: &'a [Case],
    /// Keeps everything that each case printed, not only what explains a failure.
    pub keep_prints: bool,
}

impl<'a> Job<'a> {
    pub fn new(terms: &'a Terms, program: &Arc<Program>, cases: &'a [Case]) -> Self {
        Self {
            terms,
            program: program.clone(),
            limits: program.limits,
            cases,
            keep_prints: false,
        }
    }
}

/// Numbered jobs, each made only when a worker is free for it. Workers call these side by side.
pub trait Batch<'a>: Sync {
    fn count(&self) -> usize;

    /// `None` if there is nothing to run after all. Then nothing more is heard of the job.
    fn start(&self, number: usize) -> Option<(Job<'a>, EarlierRuns)>;

    /// Ends every job, in the middle of its cases.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// Hears of each run at once.
    fn ran(&self, _number: usize, _: &Case, _: &Evidence) {}

    /// Hears of each case that was not known, as soon as those before it are settled.
    fn settled(&self, result: &CaseResult<'a>);

    fn finish(
        &self,
        number: usize,
        job: &Job<'a>,
        results: Result<Vec<CaseResult<'a>>, RunnerError>,
    );
}

pub fn run<'a>(batch: &dyn Batch<'a>, workers: usize) -> Result<(), SandboxError> {
    let queue = Queue::new(batch);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(workers.max(1));
    pool.build()
        .map_err(io::Error::other)?
        .broadcast(|_| worker::work(&queue));
    Ok(())
}
