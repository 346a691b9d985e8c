//! Puts one job's results back in case order, and decides skips in that order. A result that ran
//! ahead of a skip is discarded, so the verdicts are those of a run with one worker.

use std::collections::{BTreeSet, HashMap};

use crate::run::report::{EarlierRuns, Status};
use crate::{Case, CaseResult, Verdict};

/// The results of one job so far. `E` is a fault of the machine, which ends the job.
pub struct OrderedResults<'a, E> {
    cases: &'a [Case],
    stop_after_timeouts: usize,
    timeouts_in_a_row: usize,
    /// The indices of the cases that had been run before the job began.
    known: BTreeSet<usize>,
    /// These results wait for those of earlier cases.
    ahead: HashMap<usize, Result<Status, E>>,
    settled: Vec<CaseResult<'a>>,
    error: Option<E>,
}

impl<'a, E> OrderedResults<'a, E> {
    /// Starts a job from the runs that are `known` already.
    pub fn resumed(cases: &'a [Case], stop_after_timeouts: usize, known: EarlierRuns) -> Self {
        let mut ordered = Self {
            cases,
            stop_after_timeouts,
            timeouts_in_a_row: 0,
            known: known.keys().copied().collect(),
            ahead: HashMap::new(),
            settled: Vec::new(),
            error: None,
        };
        for (index, run) in known {
            ordered.ahead.insert(index, Ok(Status::Ran(Box::new(run))));
        }
        ordered.catch_up();
        ordered
    }

    /// The indices of the cases that are neither settled nor known, in order.
    pub fn unknown(&self) -> Vec<usize> {
        let unsettled = self.settled.len()..self.cases.len();
        unsettled
            .filter(|index| !self.known.contains(index))
            .collect()
    }

    /// Whether a case that is not yet settled still has to run. Once false, it stays false.
    pub fn wants(&self, case: &Case) -> bool {
        if self.error.is_some() {
            return false;
        }
        let has_given_up =
            self.stop_after_timeouts > 0 && self.timeouts_in_a_row >= self.stop_after_timeouts;
        !(has_given_up && case.is_in_depth_order())
    }

    /// `on_result` hears of each result that this one settles, unless it was known.
    pub fn record(
        &mut self,
        index: usize,
        result: Result<Status, E>,
        on_result: &mut dyn FnMut(&CaseResult),
    ) {
        let already_settled = self.settled.len();
        self.ahead.insert(index, result);
        self.catch_up();
        for index in already_settled..self.settled.len() {
            if !self.known.contains(&index) {
                on_result(&self.settled[index]);
            }
        }
    }

    /// The results that are settled. That is all of them, unless some case was left unrun.
    pub fn finish(self) -> Result<Vec<CaseResult<'a>>, E> {
        match self.error {
            Some(error) => Err(error),
            None => Ok(self.settled),
        }
    }

    /// Settles each case in turn, until it comes to one whose result is still awaited.
    fn catch_up(&mut self) {
        while self.error.is_none()
            && let Some(case) = self.cases.get(self.settled.len())
        {
            let result = self.ahead.remove(&self.settled.len());
            if !self.wants(case) {
                self.settled.push(CaseResult {
                    case,
                    status: Status::Skipped,
                });
                continue;
            }
            match result {
                Some(Ok(status)) => self.settle(CaseResult { case, status }),
                Some(Err(error)) => self.error = Some(error),
                None => return,
            }
        }
    }

    fn settle(&mut self, result: CaseResult<'a>) {
        // A void case may be too hard for anyone, so its time-out must not cost the later cases.
        if result.case.is_in_depth_order() && !result.case.is_void {
            if self.counts_as_a_timeout(result.verdict()) {
                self.timeouts_in_a_row += 1;
            } else {
                self.timeouts_in_a_row = 0;
            }
        }
        self.settled.push(result);
    }

    /// A loop that prints comes to the limit of output first. But a program that has passed a case
    /// may only be printing a long trace, which on the next board could be shorter.
    fn counts_as_a_timeout(&self, verdict: Verdict) -> bool {
        let has_passed = |result: &CaseResult| result.verdict() == Verdict::Accepted;
        match verdict {
            Verdict::TimeLimitExceeded => true,
            Verdict::OutputLimitExceeded => !self.settled.iter().any(has_passed),
            _ => false,
        }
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
    /// ordinary case that times out, `v` a void one that does, `o` one that prints too much, and `a` one that passes. `-`
    /// comes back for a skip, and `t` for any failure.
    fn verdicts(plan: &str, stop_after: usize, finishing_order: &[usize]) -> String {
        let puzzle = |kind| {
            let mut puzzle = Puzzle::solved("0123".parse().unwrap());
            if kind == 'u' {
                puzzle.shortest = None;
            }
            puzzle
        };
        let case = |kind| Case {
            name: if kind == 's' { "sample/1" } else { "secret/1" }.into(),
            puzzles: vec![puzzle(kind)],
            points: 1.0,
            is_void: kind == 'v',
        };
        let cases: Vec<Case> = plan.chars().map(case).collect();
        let mut ordered = OrderedResults::<()>::resumed(&cases, stop_after, EarlierRuns::new());
        for &index in finishing_order {
            let slow = Fault::TooSlow {
                limit: Duration::ZERO,
            };
            let fault = match plan.as_bytes()[index] {
                b'a' => None,
                b'o' => Some(Fault::TooMuchOutput),
                _ => Some(slow),
            };
            let run = Box::new(Evidence {
                fault,
                ..Default::default()
            });
            ordered.record(index, Ok(Status::Ran(run)), &mut |_| {});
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
            prop_assert_eq!(verdicts("svvvvattvtaa", 3, &order), "tttttatttt--");
            prop_assert_eq!(verdicts("sotooooooooa", 3, &order), "tttt--------");
            prop_assert_eq!(verdicts("saoooooooooa", 3, &order), "tattttttttta");
        }
    }
}
