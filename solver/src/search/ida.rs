//! IDA*: depth-first search that turns back where f = g + h passes a bound, again and again with a
//! higher bound. It remembers only the path that it is on.

use super::ida_tables::IdaWithTables;
use super::onward::Onward;
use super::routes::Route;
use super::{Expansion, SearchError, Solution, Stats};
use crate::{Board, Cost, Heuristic, Step};

/// On a board of up to this many cells, the quicker search does not repay the time to prepare it.
const MOST_CELLS_FOR_THE_PLAIN_SEARCH: usize = 10;

/// An IDA* search towards one goal.
///
/// With any admissible heuristic it gives the same path: of the shortest, the first in `udlr`
/// order. With [`PatternTables`](crate::PatternTables) on a board of more than ten cells, it also
/// skips sequences of moves that have the same effect as others.
#[derive(Clone, Debug)]
pub struct IdaStar<H> {
    goal: Board,
    heuristic: H,
    cost: Cost,
    expansion_budget: u64,
    onward: Onward,
    /// The same search, made quick for pattern tables on a large board.
    quicker: Option<Box<IdaWithTables>>,
}

/// The state of a search while it makes its passes.
struct Descent<'a, H, T> {
    search: &'a IdaStar<H>,
    trace: T,
    /// This pass turns back where f is higher than this.
    bound: u32,
    /// The lowest f that was over the bound.
    next_bound: u32,
    stats: Stats,
    /// Once the goal is found, each level adds its move to this on the way back up.
    backwards: Vec<Step>,
}

/// What came of searching below one board.
#[derive(Clone, Copy)]
enum Descended {
    NotWithinBound,
    FoundGoal,
    OverBudget,
}

impl<H: Heuristic> IdaStar<H> {
    /// Makes a search. `heuristic` must estimate the distance to this same `goal`.
    pub fn new(goal: Board, heuristic: H) -> Self {
        let shape = goal.shape();
        let quicker = match heuristic.as_tables() {
            Some(tables) if shape.cells() > MOST_CELLS_FOR_THE_PLAIN_SEARCH => {
                Some(Box::new(IdaWithTables::new(shape, tables)))
            }
            _ => None,
        };
        Self {
            goal,
            heuristic,
            cost: Cost::Move,
            expansion_budget: u64::MAX,
            onward: Onward::new(shape),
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

    /// Gives up on a search that has to expand more than `boards` boards.
    #[must_use]
    pub fn with_expansion_budget(mut self, boards: u64) -> Self {
        self.expansion_budget = boards;
        self
    }

    /// Searches for a path from `start` to the goal.
    pub fn solve(&self, start: Board) -> Result<Solution, SearchError> {
        match &self.quicker {
            Some(search) if start.can_reach(self.goal) => {
                search.solve(start, self.expansion_budget)
            }
            _ => self.solve_traced(start, |_| {}),
        }
    }

    /// Searches as [`solve`](Self::solve) does, but skips no sequence of moves, and gives each
    /// expansion to `trace`.
    pub fn solve_traced(
        &self,
        start: Board,
        trace: impl FnMut(Expansion),
    ) -> Result<Solution, SearchError> {
        if !start.can_reach(self.goal) {
            return Err(SearchError::Unsolvable);
        }
        let h = self.heuristic.estimate(start);
        let mut descent = Descent {
            search: self,
            trace,
            bound: h,
            next_bound: u32::MAX,
            stats: Stats::default(),
            backwards: Vec::new(),
        };
        loop {
            match descent.descend(start, Route::EMPTY, h) {
                Descended::NotWithinBound => {
                    descent.bound = descent.next_bound;
                    descent.next_bound = u32::MAX;
                }
                Descended::FoundGoal => {
                    return Ok(Solution::from_backwards(descent.backwards, descent.stats));
                }
                Descended::OverBudget => {
                    return Err(SearchError::TooManyExpansions(self.expansion_budget));
                }
            }
        }
    }
}

impl<H: Heuristic, T: FnMut(Expansion)> Descent<'_, H, T> {
    /// Searches below `board`, which is within the bound, depth first.
    fn descend(&mut self, board: Board, route: Route, h: u32) -> Descended {
        let search = self.search;
        if board == search.goal {
            return Descended::FoundGoal;
        }
        if self.stats.expanded == search.expansion_budget {
            return Descended::OverBudget;
        }
        self.stats.expanded += 1;
        (self.trace)(route.expansion(board, None));

        for slide in search.onward.slides(board, route.way_back) {
            self.stats.generated += 1;
            let next_route = route.followed_by(slide, search.cost);
            let next_h = search.heuristic.estimate_after(slide, h);
            let f = next_route.g.saturating_add(next_h);
            if f > self.bound {
                self.next_bound = self.next_bound.min(f);
                continue;
            }
            match self.descend(slide.after, next_route, next_h) {
                Descended::NotWithinBound => {}
                Descended::FoundGoal => {
                    self.backwards.extend(board.step_to(slide.after));
                    return Descended::FoundGoal;
                }
                Descended::OverBudget => return Descended::OverBudget,
            }
        }
        Descended::NotWithinBound
    }
}
