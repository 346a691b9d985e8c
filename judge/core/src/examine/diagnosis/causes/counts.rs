//! Wrong numbers of moves. Every path between two boards has the same parity, so an answer that is
//! out by an odd number is no path's length at all.

use npuzzle_solver::DistanceTable;

use super::found_cause::{FoundCause, Observations, distinct_depths, failures, select};
use super::{too_long, wrapping};
use crate::Terms;
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Suspect};

/// A few overestimates add no more than this. One larger excess alone could be anything.
const SMALL_EXCESS: i64 = 8;
/// A larger number is no count of moves, nor of nodes.
const MAX_NODES: i64 = 1 << 32;

/// `answered` are solvable boards that take at least one move, and some of them have failed.
pub fn find<'s>(
    terms: &Terms,
    answered: &Observations<'s>,
    suspect: Suspect,
) -> Option<FoundCause<'s>> {
    if !answered.iter().all(|seen| is_a_count(seen)) {
        return None;
    }
    if let Some(found) = off_by_one(answered) {
        return Some(found);
    }
    let is_ever_below = answered.iter().any(|seen| excess(seen) < 0);
    if !is_ever_below && could_be_of_longer_paths(answered) {
        return not_shortest(answered, suspect);
    }
    // A wrong cost may be a sum of anything, so no more is read into it.
    if terms.rules.wants_the_cheapest() {
        return None;
    }
    if is_ever_below {
        return below_minimum(answered);
    }
    counts_nodes(answered)
}

fn is_a_count(seen: &Observation) -> bool {
    seen.number()
        .is_some_and(|number| (0..MAX_NODES).contains(&number))
}

fn count(seen: &Observation) -> i64 {
    seen.number().unwrap_or(0)
}

/// By how much the count is too large.
fn excess(seen: &Observation) -> i64 {
    count(seen) - seen.minimum() as i64
}

fn has_the_right_parity(seen: &Observation) -> bool {
    excess(seen) % 2 == 0
}

/// Every count must be wrong, and nine in ten of them by one in the same direction.
fn off_by_one<'s>(answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    if answered.iter().any(|seen| seen.is_right) || distinct_depths(answered) < 2 {
        return None;
    }
    for difference in [1, -1] {
        let off = select(answered, |seen| excess(seen) == difference);
        if 10 * off.len() >= 9 * answered.len() {
            let is_over = difference > 0;
            return Some(FoundCause::new(Cause::OffByOne { is_over }, off));
        }
    }
    None
}

fn below_minimum<'s>(answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    let wrong = failures(answered);
    let below = select(answered, |seen| excess(seen) < 0);
    let wraps = wrong.iter().all(|seen| has_the_right_parity(seen)) && wrapping_explains(&below);
    if !wraps && below.len() != wrong.len() {
        return None;
    }
    Some(FoundCause::new(Cause::BelowMinimum { wraps }, below))
}

/// With a heuristic that knows nothing of wrapping, a search does not find every short cut. So no
/// count may be below the wrapped distance, but only two need to equal it.
fn wrapping_explains(below: &Observations) -> bool {
    let shape = below[0].puzzle.goal.shape();
    if shape.cells() > DistanceTable::MAX_CELLS || shape.blanks() > 1 {
        return false;
    }
    let mut exact = 0;
    for seen in below {
        let Some(least) = wrapping::distance(seen.puzzle.question()) else {
            return false;
        };
        if count(seen) < i64::from(least) {
            return false;
        }
        if count(seen) == i64::from(least) {
            exact += 1;
        }
    }
    exact >= below.len().min(2)
}

/// Whether the wrong counts look like the lengths of real paths. A few may have the right parity
/// by chance, so those need more to speak for them.
fn could_be_of_longer_paths(answered: &Observations) -> bool {
    let wrong = failures(answered);
    if !wrong.iter().all(|seen| has_the_right_parity(seen)) {
        return false;
    }
    let is_mostly_right = 3 * wrong.len() <= answered.len();
    wrong.len() >= 4
        || (wrong.len() >= 2 && is_mostly_right)
        || wrong.iter().all(|seen| excess(seen) <= SMALL_EXCESS)
}

fn not_shortest<'s>(answered: &Observations<'s>, suspect: Suspect) -> Option<FoundCause<'s>> {
    // Alone, a number that is a little too large may be anything.
    if answered.len() < 3 {
        let wrong = failures(answered);
        let is_one_detour = wrong.iter().all(|seen| excess(seen) == 2) && wrong[0].depth() >= 5;
        if !is_one_detour {
            return None;
        }
    }
    Some(too_long::explain(answered, suspect))
}

fn counts_nodes<'s>(answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    let wrong = failures(answered);
    let has_both_parities = wrong.iter().any(|seen| has_the_right_parity(seen))
        && wrong.iter().any(|seen| !has_the_right_parity(seen));
    if !has_both_parities || !grows_as_a_search_does(answered) {
        return None;
    }
    // A count that is a little too large would not show it.
    let far_too_large = select(answered, |seen| excess(seen) >= seen.depth() as i64 + 5);
    Some(FoundCause::new(Cause::CountsNodes, far_too_large))
}

/// Whether the count starts near the depth, and then outgrows it.
fn grows_as_a_search_does(answered: &Observations) -> bool {
    let times_the_depth = |seen: &Observation| count(seen) / seen.depth() as i64;
    let at_the_shallowest = times_the_depth(answered[0]);
    let deepest = answered.iter().rev().take(3);
    let at_the_deepest = deepest.map(|seen| times_the_depth(seen)).max().unwrap_or(0);
    distinct_depths(answered) >= 4
        && at_the_shallowest <= 10
        && at_the_deepest >= at_the_shallowest.max(1) + 2
}
