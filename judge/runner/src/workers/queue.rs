//! The one queue from which all workers draw. A worker stays with one job, whose sandbox it has
//! warm, and then starts the next. When none is left to start, it helps with another's.

use std::sync::{Arc, Condvar, Mutex, Weak};

use super::running::Running;
use super::{Batch, turns};

pub struct Queue<'q, 'a> {
    pub batch: &'q dyn Batch<'a>,
    jobs: Mutex<Jobs<'a>>,
    job_started: Condvar,
}

#[derive(Default)]
struct Jobs<'a> {
    next: usize,
    starting: usize,
    /// The workers own them, so that a program's files go when its last case ends.
    running: Vec<Weak<Running<'a>>>,
}

/// Counts a job as starting until it is dropped, so that a panic leaves no worker waiting.
struct Starting<'s, 'q, 'a>(&'s Queue<'q, 'a>);

impl<'q, 'a> Queue<'q, 'a> {
    pub fn new(batch: &'q dyn Batch<'a>) -> Self {
        Self {
            batch,
            jobs: Mutex::default(),
            job_started: Condvar::new(),
        }
    }

    pub fn next_job(&self) -> Option<Arc<Running<'a>>> {
        std::iter::from_fn(|| self.claim())
            .find_map(|(number, _starting)| self.start(number))
            .or_else(|| self.job_in_need_of_help())
    }

    fn claim(&self) -> Option<(usize, Starting<'_, 'q, 'a>)> {
        let mut jobs = self.jobs.lock().unwrap();
        (jobs.next < self.batch.count()).then(|| {
            jobs.next += 1;
            jobs.starting += 1;
            (jobs.next - 1, Starting(self))
        })
    }

    fn start(&self, number: usize) -> Option<Arc<Running<'a>>> {
        let (job, known) = turns::beside_others(|| self.batch.start(number))?;
        let running = Arc::new(Running::new(number, job, known));
        let mut jobs = self.jobs.lock().unwrap();
        jobs.running.retain(|job| job.strong_count() > 0);
        jobs.running.push(Arc::downgrade(&running));
        Some(running)
    }

    fn job_in_need_of_help(&self) -> Option<Arc<Running<'a>>> {
        let mut jobs = self.jobs.lock().unwrap();
        loop {
            let running = jobs.running.iter().filter_map(Weak::upgrade);
            match running
                .filter(|job| job.cases_left() > 0)
                .max_by_key(|job| job.cases_left())
            {
                None if jobs.starting > 0 => jobs = self.job_started.wait(jobs).unwrap(),
                found => return found,
            }
        }
    }
}

impl Drop for Starting<'_, '_, '_> {
    fn drop(&mut self) {
        self.0.jobs.lock().unwrap().starting -= 1;
        self.0.job_started.notify_all();
    }
}
