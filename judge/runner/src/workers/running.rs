//! A job that has started. Its cases are handed out in order, because deep ones must not start
//! before the shallow ones have shown whether they are worth running.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use npuzzle_core::CaseResult;
use npuzzle_core::run::ordered_results::OrderedResults;
use npuzzle_core::run::report::{EarlierRuns, Status};

use super::{Batch, Job};
use crate::RunnerError;

pub struct Running<'a> {
    pub number: usize,
    pub job: Job<'a>,
    /// The indices of the cases that are not known, in order.
    unknown: Vec<usize>,
    next: AtomicUsize,
    /// Gone once the job is finished.
    ordered: Mutex<Option<OrderedResults<'a, RunnerError>>>,
}

impl<'a> Running<'a> {
    pub fn new(number: usize, job: Job<'a>, known: EarlierRuns) -> Self {
        let unknown = (0..job.cases.len())
            .filter(|index| !known.contains_key(index))
            .collect();
        let ordered =
            OrderedResults::resumed(job.cases, job.terms.limits.stop_after_timeouts, known);
        Self {
            number,
            job,
            unknown,
            next: AtomicUsize::new(0),
            ordered: Some(ordered).into(),
        }
    }

    pub fn next_case(&self) -> Option<usize> {
        let next = || {
            self.unknown
                .get(self.next.fetch_add(1, Ordering::Relaxed))
                .copied()
        };
        std::iter::from_fn(next).find(|&index| self.wants(index))
    }

    pub fn cases_left(&self) -> usize {
        self.unknown
            .len()
            .saturating_sub(self.next.load(Ordering::Relaxed))
    }

    /// Can turn false while the case runs, and never turns back.
    pub fn wants(&self, index: usize) -> bool {
        let ordered = self.ordered.lock().unwrap();
        ordered
            .as_ref()
            .is_some_and(|ordered| ordered.demand().includes(&self.job.cases[index]))
    }

    /// The batch is told under the job's lock, so that it hears of the results in case order.
    pub fn record(&self, index: usize, result: Result<Status, RunnerError>, batch: &dyn Batch<'a>) {
        if let Some(ordered) = self.ordered.lock().unwrap().as_mut() {
            let is_new = |(index, _): &(usize, _)| self.unknown.binary_search(index).is_ok();
            let settled = ordered.record(index, result).filter(is_new);
            settled.for_each(|(_, result)| batch.settled(result));
        }
    }

    /// Gives the results to one caller only.
    pub fn take_if_finished(&self) -> Option<Result<Vec<CaseResult<'a>>, RunnerError>> {
        self.ordered
            .lock()
            .unwrap()
            .take_if(|ordered| ordered.is_finished())
            .map(OrderedResults::finish)
    }
}
