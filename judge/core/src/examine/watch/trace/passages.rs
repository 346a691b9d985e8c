//! Cuts what a variable held into searches. One variable may serve several: one after another, or
//! one from each end in turn. It may also hold boards that belong to none.

use npuzzle_solver::Board;
use rustc_hash::FxHashSet;

use crate::examine::watch::boards::textbook::Task;
use crate::examine::watch::record::Sighting;

/// A side that has this many boards is a search, and not just a look at the start or the goal.
const BOARDS_OF_A_SEARCH: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forwards,
    /// It goes from the goal to the start.
    Backwards,
}

impl Direction {
    /// The board from which a search sets out, and the one that it looks for.
    pub fn ends(self, task: Task) -> (Board, Board) {
        match self {
            Self::Forwards => (task.start, task.goal),
            Self::Backwards => (task.goal, task.start),
        }
    }
}

/// The boards that have been reached from one end.
struct Side {
    root: Board,
    boards: FxHashSet<Board>,
}

impl Side {
    fn new(root: Board) -> Self {
        let boards = FxHashSet::from_iter([root]);
        Self { root, boards }
    }

    fn touches(&self, board: Board) -> bool {
        board == self.root
            || board
                .successors()
                .any(|(_, near)| self.boards.contains(&near))
    }

    fn is_a_search(&self) -> bool {
        self.boards.len() >= BOARDS_OF_A_SEARCH
    }
}

/// The sightings of each search in this direction, in order.
pub fn of(sightings: &[Sighting], task: Task, direction: Direction) -> Vec<Vec<&Sighting>> {
    let (root, target) = direction.ends(task);
    let mut passages = Vec::new();
    let mut passage: Vec<&Sighting> = Vec::new();
    let mut progress = Progress::default();
    for sighting in on_one_side(sightings, root, target) {
        let board = sighting.board;
        if progress.is_over_at(board, root) {
            passages.push(std::mem::take(&mut passage));
            progress = Progress::default();
        }
        progress.has_restarted |= board == root && !passage.is_empty();
        progress.has_come_near |= board.is_next_to(target);
        progress.has_arrived |= board == target;
        passage.push(sighting);
    }
    passages.push(passage);
    passages.retain(|passage| passage.len() > 1);
    passages
}

/// Leaves out the boards that belong to the other end. It stops where two searches meet, and at a
/// board that no move leads to: the search is then not one of this board, or not a legal one.
fn on_one_side(sightings: &[Sighting], root: Board, target: Board) -> Vec<&Sighting> {
    let mut own = Side::new(root);
    let mut other = Side::new(target);
    let mut is_own = false;
    let mut kept = Vec::new();
    for sighting in sightings {
        let board = sighting.board;
        match (own.touches(board), other.touches(board)) {
            (false, false) if own.is_a_search() && board.can_reach(root) => break,
            // A twin of the other parity may be searched too, to tell an unsolvable board.
            (false, false) => continue,
            (true, true) if own.is_a_search() && other.is_a_search() => break,
            // A search that comes to the far end stays on its side.
            (true, true) => {}
            (touches_own, _) => is_own = touches_own,
        }
        if is_own {
            own.boards.insert(board);
            kept.push(sighting);
        } else {
            other.boards.insert(board);
        }
    }
    kept
}

#[derive(Default)]
struct Progress {
    has_restarted: bool,
    has_come_near: bool,
    has_arrived: bool,
}

impl Progress {
    /// Whether `board` begins another search. A search may end a move short of its target, but
    /// iterative deepening comes that near and starts again.
    fn is_over_at(&self, board: Board, root: Board) -> bool {
        if self.has_arrived {
            return board == root || board.is_next_to(root);
        }
        board == root && self.has_come_near && !self.has_restarted
    }
}
