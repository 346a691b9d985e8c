//! A*: always expand the open board with the lowest f = g + h, where g is the number of moves
//! made and h is the heuristic's guess at the number left.

use super::onward::Onward;
use super::open::BucketQueue;
use super::routes::{Route, Routes};
use super::{DEFAULT_BOARD_BUDGET, Expansion, SearchError, Solution, Stats};
use crate::{Board, Heuristic, Move};

/// An A* search towards one goal, which can solve many boards in turn in the same memory.
#[derive(Debug)]
pub struct AStar<H> {
    goal: Board,
    heuristic: H,
    board_budget: usize,
    onward: Onward,
    /// By f.
    open: BucketQueue<Node>,
    closed: Routes,
}

/// An open board with its route and its h, in 16 bytes.
#[derive(Debug)]
struct Node {
    packed: u64,
    blank: u8,
    last_move: Option<Move>,
    h: u16,
    g: u32,
}

impl<H: Heuristic> AStar<H> {
    /// `heuristic` must estimate the distance to this same `goal`.
    pub fn new(goal: Board, heuristic: H) -> Self {
        Self {
            goal,
            heuristic,
            board_budget: DEFAULT_BOARD_BUDGET,
            onward: Onward::new(goal.shape()),
            open: BucketQueue::new(),
            closed: Routes::new(),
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
        self.solve_traced(start, |_| {})
    }

    /// The same, with each expansion given to `trace`.
    pub fn solve_traced(
        &mut self,
        start: Board,
        mut trace: impl FnMut(Expansion),
    ) -> Result<Solution, SearchError> {
        let Self {
            goal,
            heuristic,
            board_budget,
            onward,
            open,
            closed,
        } = self;
        if !start.can_reach(*goal) {
            return Err(SearchError::Unsolvable);
        }
        let mut stats = Stats::default();
        open.clear();
        closed.clear();
        let h = heuristic.estimate(start);
        open.push(h, h, Node::new(start, Route::default(), h));

        while let Some(node) = open.pop() {
            let (board, route, h) = node.unpack(start);
            stats.peak_open = stats.peak_open.max(open.len() + 1);
            // Every route to a board is opened, since the first found need not be the shortest.
            // The shortest has the lowest f, so it comes out first, and the rest end here.
            if !closed.improve(board, route) {
                continue;
            }
            // Test on expansion, not on generation: only now is no cheaper route left open.
            if board.packed() == goal.packed() {
                return Ok(Solution {
                    path: closed.path_to(board),
                    stats,
                });
            }
            if open.len() + closed.len() > *board_budget {
                return Err(SearchError::OverBudget(*board_budget));
            }
            stats.expanded += 1;
            trace(route.expansion(board, open.len()));
            for slide in onward.from(board, route.last_move) {
                stats.generated += 1;
                let (route, h) = (
                    route.then(slide.direction),
                    heuristic.estimate_after(slide, h),
                );
                open.push(
                    route.g.saturating_add(h),
                    h,
                    Node::new(slide.after, route, h),
                );
            }
        }
        Err(SearchError::Unsolvable)
    }
}

impl Node {
    #[inline]
    fn new(board: Board, Route { g, last_move }: Route, h: u32) -> Self {
        // An h that does not fit is far from admissible, and only `estimate_after` reads it back.
        Self {
            packed: board.packed(),
            blank: board.blank() as u8,
            last_move,
            h: h as u16,
            g,
        }
    }

    #[inline]
    fn unpack(self, of_the_same_shape: Board) -> (Board, Route, u32) {
        let Self {
            packed,
            blank,
            last_move,
            h,
            g,
        } = self;
        (
            of_the_same_shape.with(packed, blank),
            Route { g, last_move },
            h.into(),
        )
    }
}
