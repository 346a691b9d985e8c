//! A*: always expand the open board with the lowest f = g + h, where g is the cost of the moves
//! made and h is the heuristic's guess at the cost of the rest.
//!
//! This is the search for any heuristic. `astar_small` is a quicker way to the same results in the
//! commonest case.

use super::astar_small::SmallAStar;
use super::onward::Onward;
use super::open_list::{Node, OpenList};
use super::routes::{Route, Routes};
use super::{DEFAULT_BOARD_BUDGET, Expansion, SearchError, Solution, Stats};
use crate::{Board, Cost, Heuristic};

/// An A* search towards one goal, which can solve many boards in turn in the same memory.
#[derive(Debug)]
pub struct AStar<H> {
    goal: Board,
    heuristic: H,
    cost: Cost,
    board_budget: usize,
    /// The moves that are worth trying from a board.
    onward: Onward,
    /// The boards that have been reached, and are waiting to be expanded.
    open: OpenList,
    /// The boards that have been expanded, each with the best route to it.
    closed: Routes,
    /// The same search, made quick for the Manhattan distance on a small board.
    quicker: Option<Box<SmallAStar>>,
}

impl<H: Heuristic> AStar<H> {
    /// Makes a search. `heuristic` must estimate the distance to this same `goal`.
    pub fn new(goal: Board, heuristic: H) -> Self {
        let onward = Onward::new(goal.shape());
        let quicker = match heuristic.as_manhattan() {
            Some(manhattan) => SmallAStar::new(goal, manhattan, &onward).map(Box::new),
            None => None,
        };
        Self {
            goal,
            heuristic,
            cost: Cost::Move,
            board_budget: DEFAULT_BOARD_BUDGET,
            onward,
            open: OpenList::new(goal.shape()),
            closed: Routes::new(),
            quicker,
        }
    }

    /// Finds the path that costs least in this way, in place of the shortest.
    #[must_use]
    pub fn with_cost(mut self, cost: Cost) -> Self {
        self.cost = cost;
        // The quicker search counts moves.
        if cost != Cost::Move {
            self.quicker = None;
        }
        self
    }

    /// Gives up on a search that has to remember more than `boards` boards.
    #[must_use]
    pub fn with_board_budget(mut self, boards: usize) -> Self {
        self.board_budget = boards;
        self
    }

    /// Searches for a path from `start` to the goal.
    pub fn solve(&mut self, start: Board) -> Result<Solution, SearchError> {
        self.solve_traced(start, |_| {})
    }

    /// Searches as [`solve`](Self::solve) does, and gives each expansion to `trace`.
    pub fn solve_traced(
        &mut self,
        start: Board,
        mut trace: impl FnMut(Expansion),
    ) -> Result<Solution, SearchError> {
        if !start.can_reach(self.goal) {
            return Err(SearchError::Unsolvable);
        }
        if let Some(search) = &mut self.quicker {
            return search.solve(start, &self.onward, self.board_budget, trace);
        }
        let mut stats = Stats::default();
        self.open.clear();
        self.closed.clear();
        self.open.push(Node {
            board: start,
            route: Route::EMPTY,
            h: self.heuristic.estimate(start),
        });

        while let Some(Node { board, route, h }) = self.open.pop_lowest_f() {
            stats.peak_open = stats.peak_open.max(self.open.len() + 1);
            // Every route to a board is opened, since the first found need not be the cheapest.
            // The cheapest has the lowest f, so it comes out first, and the rest end here.
            if !self.closed.keep_if_cheaper(board, route) {
                continue;
            }
            // The goal is tested on expansion, not on generation, because only then is no cheaper
            // route left open.
            if board == self.goal {
                let way_back_from = |board| self.closed.way_back_from(board);
                let path = self.onward.path_to(board, way_back_from);
                return Ok(Solution { path, stats });
            }
            if self.open.len() + self.closed.len() > self.board_budget {
                return Err(SearchError::OverBudget(self.board_budget));
            }

            stats.expanded += 1;
            trace(route.expansion(board, Some(self.open.len())));
            for slide in self.onward.slides(board, route.way_back) {
                stats.generated += 1;
                self.open.push(Node {
                    board: slide.after,
                    route: route.followed_by(slide, self.cost),
                    h: self.heuristic.estimate_after(slide, h),
                });
            }
        }
        Err(SearchError::Unsolvable)
    }
}
