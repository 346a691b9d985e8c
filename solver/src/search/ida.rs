//! IDA*: depth-first search that turns back where f = g + h passes a bound, again and again with a
//! higher bound. It remembers only the path that it is on.

use super::ida_tables::IdaWithTables;
use super::onward::Onward;
use super::{Expansion, SearchError, Solution, Stats};
use crate::{Board, Heuristic, Move};

/// An IDA* search towards one goal.
///
/// With any admissible heuristic it gives the same path: of the shortest, the first in `udlr` order.
/// With [`PatternTables`](crate::PatternTables) on a board of more than ten cells, it also skips
/// sequences of moves that have the same effect as others.
#[derive(Clone, Debug)]
pub struct IdaStar<H> {
    goal: Board,
    heuristic: H,
    expansion_budget: u64,
    onward: Onward,
    quicker: Option<Box<IdaWithTables>>,
}

/// One pass under one bound.
struct Pass<'a, H, T> {
    trace: T,
    search: &'a IdaStar<H>,
    bound: u32,
    /// The lowest f that was over the bound.
    next_bound: u32,
    stats: Stats,
}

enum Stop {
    /// With the moves, last first.
    Found(Vec<Move>),
    OverBudget,
}

impl<H: Heuristic> IdaStar<H> {
    /// `heuristic` must estimate the distance to this same `goal`.
    pub fn new(goal: Board, heuristic: H) -> Self {
        let (shape, tables) = (goal.shape(), heuristic.as_tables());
        let quicker = tables
            .filter(|_| shape.cells() > 10)
            .map(|it| IdaWithTables::new(shape, it).into());
        Self {
            goal,
            heuristic,
            expansion_budget: u64::MAX,
            onward: Onward::new(shape),
            quicker,
        }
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

    /// The same, with no sequence skipped, and with each expansion given to `trace`.
    pub fn solve_traced(
        &self,
        start: Board,
        trace: impl FnMut(Expansion),
    ) -> Result<Solution, SearchError> {
        if !start.can_reach(self.goal) {
            return Err(SearchError::Unsolvable);
        }
        let h = self.heuristic.estimate(start);
        let mut pass = Pass {
            trace,
            search: self,
            bound: h,
            next_bound: u32::MAX,
            stats: Stats::default(),
        };
        loop {
            match pass.descend(start, None, 0, h) {
                Ok(()) => pass.bound = std::mem::replace(&mut pass.next_bound, u32::MAX),
                Err(Stop::Found(backwards)) => {
                    let stats = Stats {
                        peak_open: backwards.len(),
                        ..pass.stats
                    };
                    return Ok(Solution {
                        path: backwards.into_iter().rev().collect(),
                        stats,
                    });
                }
                Err(Stop::OverBudget) => {
                    return Err(SearchError::TooManyExpansions(self.expansion_budget));
                }
            }
        }
    }
}

impl<H: Heuristic, T: FnMut(Expansion)> Pass<'_, H, T> {
    fn descend(&mut self, board: Board, last: Option<Move>, g: u32, h: u32) -> Result<(), Stop> {
        let IdaStar {
            goal,
            heuristic,
            expansion_budget,
            onward,
            ..
        } = self.search;
        if board == *goal {
            return Err(Stop::Found(Vec::new()));
        }
        if self.stats.expanded == *expansion_budget {
            return Err(Stop::OverBudget);
        }
        self.stats.expanded += 1;
        (self.trace)(Expansion {
            board,
            last_move: last,
            g,
            open: None,
        });
        for slide in onward.from(board, last) {
            self.stats.generated += 1;
            let h = heuristic.estimate_after(slide, h);
            let f = h.saturating_add(g + 1);
            if f > self.bound {
                self.next_bound = self.next_bound.min(f);
            } else if let Err(mut stop) = self.descend(slide.after, Some(slide.direction), g + 1, h)
            {
                if let Stop::Found(backwards) = &mut stop {
                    backwards.push(slide.direction);
                }
                return Err(stop);
            }
        }
        Ok(())
    }
}
