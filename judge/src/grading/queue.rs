//! The one ordered queue from which all workers draw. In order, because deep cases must not start
//! before the shallow ones have shown whether they are worth running.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, RwLock};

use super::ledger::Ledger;
use super::{CaseResult, Job, Status};
use crate::error::Error;

#[derive(Clone, Copy)]
pub struct Task {
    pub job: usize,
    pub case: usize,
}

pub struct Queue<'q, 'a> {
    pub jobs: &'q [Job<'q, 'a>],
    tasks: Vec<Task>,
    next: AtomicUsize,
    ledgers: Vec<Mutex<Ledger<'a>>>,
    /// Held for reading by every ordinary run, and for writing by a run alone.
    machine: RwLock<()>,
    /// Held by a run alone while it waits, so that no new run gets ahead of it.
    turnstile: Mutex<()>,
}

impl<'q, 'a> Queue<'q, 'a> {
    pub fn new(jobs: &'q [Job<'q, 'a>]) -> Self {
        let tasks = (jobs.iter().enumerate())
            .flat_map(|(job, Job { cases, .. })| {
                (0..cases.len()).map(move |case| Task { job, case })
            })
            .collect();
        let ledger =
            |job: &Job<'q, 'a>| Ledger::new(job.cases, job.problem.limits.stop_after_timeouts);
        let ledgers = jobs.iter().map(ledger).map(Mutex::new).collect();
        let (next, machine, turnstile) = Default::default();
        Self { jobs, tasks, next, ledgers, machine, turnstile }
    }

    pub fn len(&self) -> usize {
        self.tasks.len()
    }

    pub fn pop(&self) -> Option<Task> {
        std::iter::from_fn(|| self.tasks.get(self.next.fetch_add(1, Ordering::Relaxed)).copied())
            .find(|&task| self.is_wanted(task))
    }

    /// Can turn false while the task runs, and never turns back.
    pub fn is_wanted(&self, task: Task) -> bool {
        self.ledgers[task.job]
            .lock()
            .unwrap()
            .demand()
            .includes(&self.jobs[task.job].cases[task.case])
    }

    /// `on_settled` runs under the job's lock, so that it hears of the results in case order.
    pub fn record(
        &self,
        task: Task,
        result: Result<Status, Error>,
        on_settled: impl FnMut(&CaseResult<'a>),
    ) {
        self.ledgers[task.job]
            .lock()
            .unwrap()
            .record(task.case, result)
            .iter()
            .for_each(on_settled);
    }

    pub fn finish(self) -> Vec<Result<Vec<CaseResult<'a>>, Error>> {
        self.ledgers.into_iter().map(|ledger| ledger.into_inner().unwrap().finish()).collect()
    }

    pub fn beside_others<T>(&self, run: impl FnOnce() -> T) -> T {
        drop(self.turnstile.lock().unwrap());
        let _shared = self.machine.read().unwrap();
        run()
    }

    /// Pauses the queue, and waits for the runs in progress to end.
    pub fn alone<T>(&self, run: impl FnOnce() -> T) -> T {
        let _closed = self.turnstile.lock().unwrap();
        let _exclusive = self.machine.write().unwrap();
        run()
    }
}
