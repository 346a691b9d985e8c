//! Puts one job's results back in case order, and decides skips in that order. A result that ran
//! ahead of a skip is discarded, so the verdicts are those of a run with one worker.

use std::collections::HashMap;

use crate::run::report::{EarlierRuns, Status};
use crate::{Case, CaseResult, Verdict};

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

/// `E` is a fault of the machine, which ends the job.
pub struct OrderedResults<'a, E> {
    cases: &'a [Case],
    stop_after_timeouts: usize,
    timeouts_in_a_row: usize,
    ahead: HashMap<usize, Result<Status, E>>,
    settled: Vec<CaseResult<'a>>,
    error: Option<E>,
}

/// The results if `known` leaves nothing to run, or else how many cases may have to.
pub fn settle(
    cases: &[Case],
    stop_after_timeouts: usize,
    known: EarlierRuns,
) -> Result<Vec<CaseResult<'_>>, usize> {
    let ordered = OrderedResults::<()>::resumed(cases, stop_after_timeouts, known);
    match ordered.is_finished() {
        true => Ok(ordered.settled),
        false => Err(cases.len() - ordered.settled.len() - ordered.ahead.len()),
    }
}

impl<'a, E> OrderedResults<'a, E> {
    pub fn resumed(cases: &'a [Case], stop_after_timeouts: usize, known: EarlierRuns) -> Self {
        let (timeouts_in_a_row, settled, error) = Default::default();
        let ahead = known
            .into_iter()
            .map(|(index, run)| (index, Ok(Status::Ran(Box::new(run)))));
        let ahead = ahead.collect();
        let mut ordered = Self {
            cases,
            stop_after_timeouts,
            timeouts_in_a_row,
            ahead,
            settled,
            error,
        };
        ordered.catch_up();
        ordered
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

    /// The results that this one settles, with their indices.
    pub fn record(
        &mut self,
        index: usize,
        result: Result<Status, E>,
    ) -> impl Iterator<Item = (usize, &CaseResult<'a>)> {
        let already_settled = self.settled.len();
        self.ahead.insert(index, result);
        self.catch_up();
        (already_settled..).zip(&self.settled[already_settled..])
    }

    pub fn is_finished(&self) -> bool {
        self.error.is_some() || self.settled.len() == self.cases.len()
    }

    pub fn finish(self) -> Result<Vec<CaseResult<'a>>, E> {
        assert!(self.is_finished());
        self.error.map_or(Ok(self.settled), Err)
    }

    fn catch_up(&mut self) {
        while self.error.is_none()
            && let Some(case) = self.cases.get(self.settled.len())
        {
            match (
                self.demand().includes(case),
                self.ahead.remove(&self.settled.len()),
            ) {
                (false, _) => self.settled.push(CaseResult {
                    case,
                    status: Status::Skipped,
                }),
                (true, Some(Ok(status))) => self.settle(CaseResult { case, status }),
                (true, Some(Err(error))) => self.error = Some(error),
                (true, None) => break,
            }
        }
    }

    fn settle(&mut self, result: CaseResult<'a>) {
        if result.case.is_in_depth_order() {
            let timed_out = result.verdict() == Verdict::TimeLimitExceeded;
            self.timeouts_in_a_row = if timed_out {
                self.timeouts_in_a_row + 1
            } else {
                0
            };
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
    use crate::Puzzle;
    use crate::run::report::Evidence;
    use crate::run::verdict::Fault;

    /// In `plan`, `s` is a sample and `u` an unsolvable board, and both time out; `t` is an
    /// ordinary case that times out, and `a` one that passes. `-` comes back for a skip.
    fn verdicts(plan: &str, stop_after: usize, finishing_order: &[usize]) -> String {
        let case = |kind| Case {
            name: if kind == 's' { "sample/1" } else { "secret/1" }.into(),
            puzzles: vec![Puzzle {
                board: "0123".parse().unwrap(),
                goal: "0123".parse().unwrap(),
                shortest: (kind != 'u').then(Default::default),
            }],
            points: 1.0,
        };
        let cases: Vec<Case> = plan.chars().map(case).collect();
        let mut ordered = OrderedResults::<()>::resumed(&cases, stop_after, EarlierRuns::new());
        for &index in finishing_order {
            let slow = Fault::TooSlow {
                limit: Duration::ZERO,
            };
            let fault = (plan.as_bytes()[index] != b'a').then_some(slow);
            let run = Box::new(Evidence {
                fault,
                ..Default::default()
            });
            let _ = ordered.record(index, Ok(Status::Ran(run)));
        }
        let letter = |result: &CaseResult| match result.verdict() {
            Verdict::Accepted => 'a',
            Verdict::Skipped => '-',
            _ => 't',
        };
        ordered.finish().unwrap().iter().map(letter).collect()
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
