use crate::{Board, Shape};

/// The h of A*: a guess at how many moves remain.
///
/// A* finds a shortest path if the guess is *admissible*, that is, never too high. Any closure
/// from a board to a number is a heuristic; `|_| 0` turns A* into uniform-cost search.
pub trait Heuristic {
    /// The guess for `board`.
    fn estimate(&self, board: Board) -> u32;
}

impl<F: Fn(Board) -> u32> Heuristic for F {
    fn estimate(&self, board: Board) -> u32 {
        self(board)
    }
}

/// The number of tiles that are not in their place. Admissible: each must move at least once.
#[derive(Clone, Debug)]
pub struct MisplacedTiles {
    goal: Board,
}

impl MisplacedTiles {
    /// Measured against `goal`.
    pub fn new(goal: Board) -> Self {
        Self { goal }
    }
}

impl Heuristic for MisplacedTiles {
    fn estimate(&self, board: Board) -> u32 {
        let pairs = board.tiles().zip(self.goal.tiles());
        pairs.filter(|&(tile, wanted)| tile != 0 && tile != wanted).count() as u32
    }
}

/// The rows and columns between each tile and its place, summed. Admissible: a move brings one
/// tile one step nearer at best.
#[derive(Clone, Debug)]
pub struct Manhattan {
    /// Indexed by tile, then by the cell that it is in.
    steps_home: [[u8; Shape::MAX_CELLS]; Shape::MAX_CELLS],
}

impl Manhattan {
    /// Measured against `goal`.
    pub fn new(goal: Board) -> Self {
        let shape = goal.shape();
        let mut steps_home = [[0; Shape::MAX_CELLS]; Shape::MAX_CELLS];
        // The blank is left out. Counting it would charge twice for a move, and overestimate.
        for (home, tile) in goal.tiles().enumerate().filter(|&(_, tile)| tile != 0) {
            steps_home[usize::from(tile)] =
                std::array::from_fn(|cell| shape.steps_between(cell, home) as u8);
        }
        Self { steps_home }
    }
}

impl Heuristic for Manhattan {
    fn estimate(&self, board: Board) -> u32 {
        (board.tiles().enumerate())
            .map(|(cell, tile)| u32::from(self.steps_home[usize::from(tile)][cell]))
            .sum()
    }
}
