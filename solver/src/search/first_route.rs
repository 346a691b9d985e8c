//! The searches that A* is compared with. Each keeps the first route that it finds to a board.

use super::onward::Onward;
use super::open::BucketQueue;
use super::routes::{Route, Routes};
use super::{Expansion, SearchError, Solution, Stats};
use crate::{Board, Heuristic, Slide};

/// Expands the boards in order of their distance from `start`, so the path is a shortest one. It
/// gives up if it has to remember more than `board_budget` boards.
pub fn breadth_first(
    start: Board,
    goal: Board,
    board_budget: usize,
) -> Result<Solution, SearchError> {
    breadth_first_traced(start, goal, board_budget, |_| {})
}

/// [`breadth_first`], with each expansion given to `trace`.
pub fn breadth_first_traced(
    start: Board,
    goal: Board,
    board_budget: usize,
    trace: impl FnMut(Expansion),
) -> Result<Solution, SearchError> {
    search(start, goal, board_budget, |_, route| route.g, trace)
}

/// Expands the board that looks nearest to `goal`, so the path is often far from the shortest. It
/// gives up if it has to remember more than `board_budget` boards.
pub fn greedy(
    start: Board,
    goal: Board,
    heuristic: &impl Heuristic,
    board_budget: usize,
) -> Result<Solution, SearchError> {
    greedy_traced(start, goal, heuristic, board_budget, |_| {})
}

/// [`greedy`], with each expansion given to `trace`.
pub fn greedy_traced(
    start: Board,
    goal: Board,
    heuristic: &impl Heuristic,
    board_budget: usize,
    trace: impl FnMut(Expansion),
) -> Result<Solution, SearchError> {
    search(
        start,
        goal,
        board_budget,
        |board, _| heuristic.estimate(board),
        trace,
    )
}

fn search(
    start: Board,
    goal: Board,
    board_budget: usize,
    priority: impl Fn(Board, Route) -> u32,
    mut trace: impl FnMut(Expansion),
) -> Result<Solution, SearchError> {
    if !start.can_reach(goal) {
        return Err(SearchError::Unsolvable);
    }
    let (onward, mut stats) = (Onward::new(goal.shape()), Stats::default());
    let (mut open, mut seen) = (BucketQueue::new(), Routes::new());
    seen.improve(start, Route::default());
    open.push(0, 0, (start, Route::default()));
    while !seen.knows(goal) {
        if seen.len() > board_budget {
            return Err(SearchError::OverBudget(board_budget));
        }
        let (board, route) = open.pop().ok_or(SearchError::Unsolvable)?;
        stats.expanded += 1;
        trace(route.expansion(board, open.len()));
        for Slide {
            direction,
            after: successor,
            ..
        } in onward.from(board, route.last_move)
        {
            stats.generated += 1;
            if !seen.knows(successor) {
                let route = route.then(direction);
                seen.improve(successor, route);
                open.push(priority(successor, route), 0, (successor, route));
            }
        }
        stats.peak_open = stats.peak_open.max(open.len());
    }
    Ok(Solution {
        path: seen.path_to(goal),
        stats,
    })
}
