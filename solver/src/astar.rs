//! A*: always expand the open board with the lowest f = g + h, where g is the number of moves
//! made and h is the heuristic's guess at the number left.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::{Board, Heuristic, Move, Path};

/// Keeps a search to a few hundred MiB. No puzzle of up to ten cells comes near it.
const DEFAULT_BOARD_BUDGET: usize = 7_000_000;

/// An A* search towards one goal, which can solve many boards in turn.
#[derive(Debug)]
pub struct AStar<H> {
    goal: Board,
    heuristic: H,
    board_budget: usize,
    open: BinaryHeap<OpenEntry>,
    /// The best route known to every board seen so far, open or closed.
    routes: FxHashMap<Board, Route>,
}

/// What a search found, and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// A shortest path, if the heuristic is admissible.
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
    /// Successors looked at, new or not.
    pub generated: u64,
    /// The greatest length of the open list.
    pub peak_open: usize,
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
}

impl<H: Heuristic> AStar<H> {
    /// `heuristic` must estimate the distance to this same `goal`.
    pub fn new(goal: Board, heuristic: H) -> Self {
        Self {
            goal,
            heuristic,
            board_budget: DEFAULT_BOARD_BUDGET,
            open: BinaryHeap::new(),
            routes: FxHashMap::default(),
        }
    }

    /// Gives up on a search that has to remember more than `boards` boards.
    #[must_use]
    pub fn with_board_budget(mut self, boards: usize) -> Self {
        self.board_budget = boards;
        self
    }

    /// Searches for a path from `start` to the goal.
    pub fn solve(&mut self, start: Board) -> Result<Solution, SearchError> {
        if !start.can_reach(self.goal) {
            return Err(SearchError::Unsolvable);
        }
        let mut stats = Stats::default();
        self.open.clear();
        self.routes.clear();
        self.offer(start, Route { g: 0, last_move: None });

        while let Some(OpenEntry { board, g, .. }) = self.open.pop() {
            stats.peak_open = stats.peak_open.max(self.open.len() + 1);
            if g > self.routes[&board].g {
                continue; // A shorter route has replaced this entry.
            }
            // Test on expansion, not on generation: only now is no cheaper route left open.
            if board == self.goal {
                return Ok(Solution { path: self.path_to(board), stats });
            }
            if self.routes.len() > self.board_budget {
                return Err(SearchError::OverBudget(self.board_budget));
            }
            stats.expanded += 1;
            for (step, successor) in board.successors() {
                stats.generated += 1;
                self.offer(successor, Route { g: g + 1, last_move: Some(step) });
            }
        }
        Err(SearchError::Unsolvable)
    }

    /// Opens `board` if it is new, **or if this route to it is shorter than the one known**.
    /// Without that update the first route found would stand, and it need not be the shortest.
    fn offer(&mut self, board: Board, route: Route) {
        if self.routes.get(&board).is_some_and(|known| known.g <= route.g) {
            return;
        }
        self.routes.insert(board, route);
        let f = route.g.saturating_add(self.heuristic.estimate(board));
        self.open.push(OpenEntry { f, g: route.g, board });
    }

    /// Undoes each board's last move, back to the start.
    fn path_to(&self, mut board: Board) -> Path {
        let mut backwards = Vec::new();
        while let Some(step) = self.routes[&board].last_move {
            backwards.push(step);
            board = board.slide(step.opposite()).expect("a move can be undone");
        }
        backwards.into_iter().rev().collect()
    }
}

#[derive(Clone, Copy, Debug)]
struct Route {
    g: u32,
    /// `None` for the start.
    last_move: Option<Move>,
}

#[derive(Debug)]
struct OpenEntry {
    f: u32,
    g: u32,
    board: Board,
}

/// The heap yields its greatest entry, so the lowest f ranks highest. Among equals the highest g
/// goes first, since it has the least left to guess.
impl Ord for OpenEntry {
    fn cmp(&self, other: &Self) -> Ordering {
        other.f.cmp(&self.f).then(self.g.cmp(&other.g))
    }
}

impl PartialOrd for OpenEntry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for OpenEntry {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for OpenEntry {}
