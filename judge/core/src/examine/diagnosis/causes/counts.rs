//! Wrong numbers of moves. Every path between two boards has the same parity, so an answer that is
//! out by an odd number is no path's length at all.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex};

use npuzzle_solver::Board;
use npuzzle_solver::DistanceTable;
use rustc_hash::FxHashMap;

use super::{Found, Seen, distinct_depths, failures, not_shortest, those};
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Suspect};
use crate::puzzle::space::with_blank_at;

/// What a few overestimates add. One larger excess alone could be anything.
const SMALL_EXCESS: i64 = 8;
const MAX_NODES: i64 = 1 << 32;

pub fn find<'s>(seen: &Seen<'s>, suspect: Suspect) -> Found<'s> {
    if !seen.iter().all(|seen| {
        seen.number()
            .is_some_and(|number| (0..MAX_NODES).contains(&number))
    }) {
        return None;
    }
    let wrong = failures(seen);
    let all_wrong = |test: fn(i64) -> bool| wrong.iter().all(|seen| test(excess(seen)));
    let mostly = |by: i64| {
        distinct_depths(seen) >= 2 && 10 * those(seen, |s| excess(s) == by).len() >= 9 * seen.len()
    };
    if let Some(by) = [1, -1]
        .into_iter()
        .find(|&by| mostly(by) && wrong.len() == seen.len())
    {
        return Some((
            Cause::OffByOne { is_over: by > 0 },
            those(seen, |seen| excess(seen) == by),
        ));
    }
    let is_mostly_right = 3 * wrong.len() <= seen.len();
    let below = those(seen, |seen| excess(seen) < 0);
    if !below.is_empty() {
        let wraps = all_wrong(|excess| excess % 2 == 0) && wrapping_explains(&below);
        return (wraps || below.len() == wrong.len())
            .then_some((Cause::BelowMinimum { wraps }, below));
    }
    if all_wrong(|excess| excess % 2 == 0)
        && (wrong.len() >= 4
            || wrong.len() >= 2 && is_mostly_right
            || all_wrong(|excess| excess <= SMALL_EXCESS))
    {
        // Alone, a number that is a little too large may be anything.
        let has_company =
            seen.len() >= 3 || all_wrong(|excess| excess == 2) && wrong[0].depth() >= 5;
        return not_shortest(seen, |seen| seen.number().unwrap_or(0) as usize, suspect)
            .filter(|_| has_company);
    }
    // A count that is a little too large would not show it.
    let far_too_large = those(seen, |seen| excess(seen) >= seen.depth() as i64 + 5);
    grows_as_a_search_does(seen).then_some((Cause::CountsNodes, far_too_large))
}

fn excess(seen: &Observation) -> i64 {
    seen.number().unwrap_or(0) - seen.depth() as i64
}

fn grows_as_a_search_does(seen: &Seen) -> bool {
    let times_the_depth = |seen: &Observation| seen.number().unwrap_or(0) / seen.depth() as i64;
    let parities =
        [0, 1].map(|parity| those(seen, |s| !s.is_right && excess(s) % 2 == parity).len());
    let deepest = seen
        .iter()
        .rev()
        .take(3)
        .map(|seen| times_the_depth(seen))
        .max()
        .unwrap_or(0);
    let shallowest = times_the_depth(seen[0]);
    distinct_depths(seen) >= 4
        && !parities.contains(&0)
        && shallowest <= 10
        && deepest >= shallowest.max(1) + 2
}

/// With a heuristic that knows nothing of wrapping, a search does not find every short cut.
fn wrapping_explains(below: &Seen) -> bool {
    let goal = below[0].puzzle.goal;
    if goal.shape().cells() > DistanceTable::MAX_CELLS {
        return false;
    }
    let distances = wrapped_distances(goal);
    let least = |seen: &Observation| {
        distances
            .get(&seen.puzzle.board)
            .map(|&moves| i64::from(moves))
    };
    let exact = those(below, |seen| seen.number() == least(seen)).len();
    below
        .iter()
        .all(|seen| least(seen).is_some() && seen.number() >= least(seen))
        && exact >= below.len().min(2)
}

type Distances = Arc<FxHashMap<Board, u8>>;

/// If the blank could step from a row's end to the start of the next, and back.
fn wrapped_distances(goal: Board) -> Distances {
    static KNOWN: LazyLock<Mutex<FxHashMap<Board, Distances>>> = LazyLock::new(Mutex::default);
    let search = || {
        let mut distances = FxHashMap::from_iter([(goal, 0)]);
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((board, moves)) = queue.pop_front() {
            let (blank, columns) = (board.blank(), goal.shape().columns());
            let cells = [
                blank.wrapping_sub(1),
                blank + 1,
                blank.wrapping_sub(columns),
                blank + columns,
            ];
            for near in cells
                .into_iter()
                .filter_map(|cell| with_blank_at(board, cell))
            {
                distances.entry(near).or_insert_with(|| {
                    queue.push_back((near, moves + 1));
                    moves + 1
                });
            }
        }
        Arc::new(distances)
    };
    KNOWN
        .lock()
        .unwrap()
        .entry(goal)
        .or_insert_with(search)
        .clone()
}
