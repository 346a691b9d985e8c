//! Puts one job's results back in case order, and decides skips in that order. A result that ran
//! ahead of a skip is discarded, so the verdicts are those of a run with one worker.

use std::collections::HashMap;

use super::{CaseResult, Status};
use crate::error::Error;
use crate::problem::Case;
use crate::verdict::Verdict;

/// Which of the cases not yet settled still have to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    All,
    Unskippable,
    Nothing,
}

impl Demand {
    pub fn includes(self, case: &Case) -> bool {
        match self {
            Self::All => true,
            Self::Unskippable => !case.is_in_depth_order(),
            Self::Nothing => false,
        }
    }
}

pub struct Ledger<'a> {
    cases: &'a [Case],
    stop_after_timeouts: usize,
    timeouts_in_a_row: usize,
    ahead: HashMap<usize, Result<Status, Error>>,
    settled: Vec<CaseResult<'a>>,
    error: Option<Error>,
}

impl<'a> Ledger<'a> {
    pub fn new(cases: &'a [Case], stop_after_timeouts: usize) -> Self {
        let (timeouts_in_a_row, ahead, settled, error) = Default::default();
        Self { cases, stop_after_timeouts, timeouts_in_a_row, ahead, settled, error }
    }

    pub fn demand(&self) -> Demand {
        if self.error.is_some() {
            Demand::Nothing
        } else if (1..=self.timeouts_in_a_row).contains(&self.stop_after_timeouts) {
            Demand::Unskippable
        } else {
            Demand::All
        }
    }

    /// The results that this one settles.
    pub fn record(&mut self, index: usize, result: Result<Status, Error>) -> &[CaseResult<'a>] {
        let already_settled = self.settled.len();
        self.ahead.insert(index, result);
        while self.error.is_none()
            && let Some(case) = self.cases.get(self.settled.len())
        {
            match (self.demand().includes(case), self.ahead.remove(&self.settled.len())) {
                (false, _) => self.settled.push(CaseResult { case, status: Status::Skipped }),
                (true, Some(Ok(status))) => self.settle(CaseResult { case, status }),
                (true, Some(Err(error))) => self.error = Some(error),
                (true, None) => break,
            }
        }
        &self.settled[already_settled..]
    }

    pub fn finish(self) -> Result<Vec<CaseResult<'a>>, Error> {
        assert!(self.error.is_some() || self.settled.len() == self.cases.len());
        self.error.map_or(Ok(self.settled), Err)
    }

    fn settle(&mut self, result: CaseResult<'a>) {
        if result.case.is_in_depth_order() {
            let timed_out = result.verdict() == Verdict::TimeLimitExceeded;
            self.timeouts_in_a_row = if timed_out { self.timeouts_in_a_row + 1 } else { 0 };
        }
        self.settled.push(result);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::grading::Evidence;
    use crate::problem::Puzzle;
    use crate::verdict::Fault;

    /// In `plan`, `s` is a sample and `u` an unsolvable board, and both time out; `t` is an
    /// ordinary case that times out, and `a` one that passes. `-` comes back for a skip.
    fn verdicts(plan: &str, stop_after: usize, finishing_order: &[usize]) -> String {
        let case = |kind| Case {
            name: if kind == 's' { "sample/1" } else { "secret/1" }.into(),
            puzzles: vec![Puzzle {
                board: "0123".parse().unwrap(),
                shortest: (kind != 'u').then(Default::default),
            }],
            points: 1.0,
        };
        let cases: Vec<Case> = plan.chars().map(case).collect();
        let mut ledger = Ledger::new(&cases, stop_after);
        for &index in finishing_order {
            let slow = Fault::TooSlow { limit: Duration::ZERO };
            let fault = (plan.as_bytes()[index] != b'a').then_some(slow);
            ledger
                .record(index, Ok(Status::Ran(Box::new(Evidence { fault, ..Default::default() }))));
        }
        let letter = |result: &CaseResult| match result.verdict() {
            Verdict::Accepted => 'a',
            Verdict::Skipped => '-',
            _ => 't',
        };
        ledger.finish().unwrap().iter().map(letter).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..Default::default() })]

        #[test]
        fn skips_do_not_depend_on_which_case_finishes_first(
            order in Just((0..12).collect::<Vec<usize>>()).prop_shuffle()
        ) {
            prop_assert_eq!(verdicts("ssttatuttatu", 3, &order), "ttttatttt--t");
            prop_assert_eq!(verdicts("ssttatuttatu", 0, &order), "ttttattttatt");
        }
    }
}
