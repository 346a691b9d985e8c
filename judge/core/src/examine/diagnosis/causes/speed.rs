//! A search that is right, but too slow.

use std::time::Duration;

use super::{Found, Seen, those};
use crate::Terms;
use crate::examine::diagnosis::Cause;
use crate::examine::diagnosis::observation::Observation;

/// A time-out on a shallower board is an endless loop.
const MIN_DEPTH: usize = 6;
const TIMES_SHOWN: usize = 4;

pub fn find<'s>(terms: &Terms, all: &Seen<'s>) -> Found<'s> {
    let right = those(all, |seen| seen.is_right && seen.depth() > 0);
    let others = those(all, |seen| {
        !seen.is_right && !seen.timed_out() && seen.depth() > 0
    });
    let slow = those(all, |seen| {
        seen.timed_out() && seen.puzzle.depth() != Some(0)
    });
    let first = slow
        .first()
        .filter(|_| right.len() >= 3 && others.is_empty())?;
    if !first.is_solvable() {
        return Some((Cause::NoParityTest, slow));
    }
    let times = rising_times(&right);
    let (least, most) = (times.first()?.1, times.last()?.1);
    // Without growth, the time-outs are rather a loop that only some boards enter.
    let grows = most >= 3 * least && most >= least + Duration::from_millis(10);
    let times = if terms.rules.many { Vec::new() } else { times };
    (first.depth() >= MIN_DEPTH && grows).then_some((Cause::SlowSearch { times }, slow))
}

/// The quickest, and the last few depths that were slower than any before.
fn rising_times(right: &[&Observation]) -> Vec<(usize, Duration)> {
    let quickest = right.iter().take(5).min_by_key(|seen| seen.run.cpu);
    let mut times = Vec::from_iter(quickest.map(|seen| (seen.depth(), seen.run.cpu)));
    for layer in right.chunk_by(|a, b| a.depth() == b.depth()) {
        let slowest = layer
            .iter()
            .map(|seen| seen.run.cpu)
            .max()
            .unwrap_or_default();
        if times
            .last()
            .is_some_and(|&(depth, time)| layer[0].depth() > depth && slowest > 2 * time)
        {
            times.push((layer[0].depth(), slowest));
        }
    }
    times.drain(1..times.len().saturating_sub(TIMES_SHOWN - 1).max(1));
    times
}
