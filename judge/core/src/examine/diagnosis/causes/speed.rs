//! A search that is right, but too slow.

use std::time::Duration;

use super::found_cause::{FoundCause, Observations, select};
use crate::Terms;
use crate::examine::diagnosis::{Cause, TimeAtDepth};

/// A time-out on a shallower board is an endless loop.
const MIN_DEPTH: usize = 6;
const MIN_RIGHT_ANSWERS: usize = 3;
/// A smaller rise in time may be noise.
const MIN_RISE: Duration = Duration::from_millis(10);
/// The first time that is shown is the least of this many shallow boards.
const SHALLOW_BOARDS: usize = 5;
const TIMES_SHOWN: usize = 4;

pub fn find<'s>(terms: &Terms, all: &Observations<'s>) -> Option<FoundCause<'s>> {
    let with_moves = select(all, |seen| seen.depth() > 0);
    let right = select(&with_moves, |seen| seen.is_right);
    let fails_otherwise = with_moves
        .iter()
        .any(|seen| !seen.is_right && !seen.timed_out());
    if right.len() < MIN_RIGHT_ANSWERS || fails_otherwise {
        return None;
    }
    let slow = select(all, |seen| seen.timed_out() && !seen.is_solved_already());
    let shallowest = slow.first()?;
    if !shallowest.is_solvable() {
        return Some(FoundCause::new(Cause::NoParityTest, slow));
    }

    let mut times = rising_times(&right);
    let least = times.first()?.time;
    let most = times.last()?.time;
    // Without growth, the time-outs are rather a loop that only some boards enter.
    let grows = most >= 3 * least && most >= least + MIN_RISE;
    if shallowest.depth() < MIN_DEPTH || !grows {
        return None;
    }
    // The time of a run of many boards is not that of any one depth.
    if terms.rules.many {
        times.clear();
    }
    Some(FoundCause::new(Cause::SlowSearch { times }, slow))
}

/// The quickest time, and the last few depths that took twice as long as the one before.
fn rising_times(right: &Observations) -> Vec<TimeAtDepth> {
    let shallow = right.iter().take(SHALLOW_BOARDS);
    let Some(quickest) = shallow.min_by_key(|seen| seen.run.cpu) else {
        return Vec::new();
    };
    let mut last = TimeAtDepth {
        depth: quickest.depth(),
        time: quickest.run.cpu,
    };
    let mut times = vec![last];
    for layer in right.chunk_by(|a, b| a.depth() == b.depth()) {
        let depth = layer[0].depth();
        let time = layer
            .iter()
            .map(|seen| seen.run.cpu)
            .max()
            .unwrap_or_default();
        if depth > last.depth && time > 2 * last.time {
            last = TimeAtDepth { depth, time };
            times.push(last);
        }
    }
    while times.len() > TIMES_SHOWN {
        times.remove(1);
    }
    times
}
