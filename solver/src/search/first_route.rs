//! The searches that A* is compared with. Each keeps the first route that it finds to a board.

use super::bucket_queue::BucketQueue;
use super::onward::Onward;

use super::routes::{Route, Routes};
use super::{Expansion, SearchError, Solution, Stats};
use crate::{Board, Cost, Heuristic};

/// Expands the boards in order of their distance from `start`, so the path is a shortest one. It
/// gives up if it has to remember more than `board_budget` boards.
pub fn breadth_first(
    start: Board,
    goal: Board,
    board_budget: usize,
) -> Result<Solution, SearchError> {
    breadth_first_traced(start, goal, board_budget, |_| {})
}

/// Searches as [`breadth_first`] does, and gives each expansion to `trace`.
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

/// Searches as [`greedy`] does, and gives each expansion to `trace`.
pub fn greedy_traced(
    start: Board,
    goal: Board,
    heuristic: &impl Heuristic,
    board_budget: usize,
    trace: impl FnMut(Expansion),
) -> Result<Solution, SearchError> {
    let priority = |board, _route| heuristic.estimate(board);
    search(start, goal, board_budget, priority, trace)
}

/// Always expands the open board with the lowest `priority`, until the goal has been generated.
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
    const NO_TIE_BREAK: u32 = 0;
    let onward = Onward::new(goal.shape());
    let mut stats = Stats::default();
    let mut open = BucketQueue::new();
    let mut seen = Routes::new();
    seen.keep_if_cheaper(start, Route::EMPTY);
    open.push(0, NO_TIE_BREAK, (start, Route::EMPTY));

    while !seen.knows(goal) {
        if seen.len() > board_budget {
            return Err(SearchError::OverBudget(board_budget));
        }
        let (board, route) = open.pop().ok_or(SearchError::Unsolvable)?;
        stats.expanded += 1;
        trace(route.expansion(board, Some(open.len())));
        for slide in onward.slides(board, route.way_back) {
            stats.generated += 1;
            let successor = slide.after;
            if !seen.knows(successor) {
                let route = route.followed_by(slide, Cost::Move);
                seen.keep_if_cheaper(successor, route);
                open.push(priority(successor, route), NO_TIE_BREAK, (successor, route));
            }
        }
        stats.peak_open = stats.peak_open.max(open.len());
    }
    let path = onward.path_to(goal, |board| seen.way_back_from(board));
    Ok(Solution { path, stats })
}
