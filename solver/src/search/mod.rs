//! The searches, and what they report.

mod astar;
mod astar_small;
mod bucket_queue;
mod duplicates;
mod first_route;
mod ida;
mod ida_tables;
mod onward;
mod open_list;
mod routes;

pub use astar::AStar;
pub use first_route::{breadth_first, breadth_first_traced, greedy, greedy_traced};
pub use ida::IdaStar;

use crate::step::WayBack;
use crate::{Board, Move, Path, Step};

/// This budget keeps a search to a few hundred MiB. No puzzle of up to ten cells comes near it.
pub const DEFAULT_BOARD_BUDGET: usize = 7_000_000;

/// What a search found, and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// A path that costs least, unless the search is greedy or the heuristic overestimates.
    pub path: Path,
    /// The work done.
    pub stats: Stats,
}

/// The work done by one search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Boards whose successors were looked at.
    pub expanded: u64,
    /// Successors looked at, new or not. The move that undoes the last is never tried.
    pub generated: u64,
    /// The greatest length of the open list. IDA* has no such list, and gives the length of its
    /// path.
    pub peak_open: usize,
}

/// A board whose successors a search is about to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expansion {
    /// The board.
    pub board: Board,
    /// The move that led to it, or `None` for the start.
    pub last_move: Option<Move>,
    /// What the moves from the start cost.
    pub g: u32,
    /// The length of the open list without this board, or `None` for IDA*, which has no such list.
    pub open: Option<usize>,
    way_back: WayBack,
}

impl Expansion {
    /// The board from which it was reached, or `None` for the start.
    pub fn parent(&self) -> Option<Board> {
        self.board.take(self.way_back.step()?)
    }
}

/// Why a search ended without a path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// No path exists.
    #[error("the board cannot reach the goal")]
    Unsolvable,
    /// A path exists, but finding it needs more boards in memory than this budget.
    #[error("the search stopped at its budget of {0} boards in memory")]
    OverBudget(usize),
    /// A path exists, but finding it needs more expansions than this budget.
    #[error("the search stopped at its budget of {0} expansions")]
    TooManyExpansions(u64),
}

impl Solution {
    /// Makes the solution of a depth-first search, from its moves with the last first.
    fn from_backwards(backwards: Vec<impl Into<Step>>, mut stats: Stats) -> Self {
        stats.peak_open = backwards.len();
        let path = backwards
            .into_iter()
            .rev()
            .map(Into::<Step>::into)
            .collect();
        Self { path, stats }
    }

    /// Finds the b* for which a tree as deep as the path, with b* children at every node, has as
    /// many nodes as the search generated. Gives `None` for an empty path.
    pub fn effective_branching_factor(&self) -> Option<f64> {
        let depth = self.path.len();
        if depth == 0 {
            return None;
        }
        // A tree grows with its factor, so the answer can be found by bisection.
        let generated = self.stats.generated as f64;
        let mut low = 1.0;
        let mut high = generated;
        while high - low > 1e-12 * high {
            let middle = f64::midpoint(low, high);
            if nodes_below_the_root(middle, depth) < generated {
                low = middle;
            } else {
                high = middle;
            }
        }
        Some(high)
    }
}

fn nodes_below_the_root(branching_factor: f64, depth: usize) -> f64 {
    let mut nodes = 0.0;
    for _ in 0..depth {
        nodes = branching_factor * (1.0 + nodes);
    }
    nodes
}
