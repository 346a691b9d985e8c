//! The one ordered queue from which all workers draw. In order, because deep cases must not start
//! before the shallow ones have shown whether they are worth running.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, RwLock};

use super::Job;
use super::ledger::Demand;

#[derive(Clone, Copy)]
pub struct Task {
    pub job: usize,
    pub case: usize,
}

pub struct Queue<'a> {
    pub jobs: &'a [Job<'a, 'a>],
    tasks: Vec<Task>,
    next: AtomicUsize,
    demands: Vec<Mutex<Demand>>,
    /// Held for reading by every ordinary run, and for writing by a run alone.
    machine: RwLock<()>,
    /// Held by a run alone while it waits, so that no new run gets ahead of it.
    turnstile: Mutex<()>,
}

impl<'a> Queue<'a> {
    pub fn new(jobs: &'a [Job<'a, 'a>]) -> Self {
        let tasks = (jobs.iter().enumerate())
            .flat_map(|(job, Job { cases, .. })| {
                (0..cases.len()).map(move |case| Task { job, case })
            })
            .collect();
        let demands = jobs.iter().map(|_| Mutex::new(Demand::All)).collect();
        let (next, machine, turnstile) = Default::default();
        Self { jobs, tasks, next, demands, machine, turnstile }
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
        self.demands[task.job].lock().unwrap().includes(&self.jobs[task.job].cases[task.case])
    }

    pub fn set_demand(&self, job: usize, demand: Demand) {
        *self.demands[job].lock().unwrap() = demand;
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
