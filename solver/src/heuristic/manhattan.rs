//! The Manhattan distance.

use crate::{Board, Cost, Heuristic, Shape, Slide};

/// The rows and columns between each tile and its place, summed. Admissible: a move brings one
/// tile one step nearer at best.
#[derive(Clone, Debug)]
pub struct Manhattan {
    /// This is indexed by a tile, and then by the cell that it is in.
    steps_home: [[u8; Shape::MAX_CELLS]; Shape::MAX_CELLS],
}

impl Manhattan {
    /// Makes the heuristic for `goal`.
    pub fn new(goal: Board) -> Self {
        Self::with_cost(goal, Cost::Move)
    }

    /// The same, where each step of a tile counts for what it costs.
    pub fn with_cost(goal: Board, cost: Cost) -> Self {
        let shape = goal.shape();
        let mut steps_home = [[0; Shape::MAX_CELLS]; Shape::MAX_CELLS];
        for (home, tile) in goal.tiles().enumerate() {
            // The blank is left out. Counting it would charge twice for a move, and overestimate.
            if tile == 0 {
                continue;
            }
            steps_home[usize::from(tile)] = std::array::from_fn(|cell| {
                shape.steps_between(cell, home) as u8 * cost.of(tile) as u8
            });
        }
        Self { steps_home }
    }

    /// What `tile` adds to the distance while it is in `cell`. The blank adds nothing.
    #[inline]
    pub fn steps(&self, tile: u8, cell: usize) -> u32 {
        self.steps_home[usize::from(tile)][cell].into()
    }

    /// Whether this was made for `goal`, with every step counted as one.
    pub(crate) fn counts_steps_to(&self, goal: Board) -> bool {
        self.steps_home == Self::new(goal).steps_home
    }
}

impl Heuristic for Manhattan {
    #[inline]
    fn estimate(&self, board: Board) -> u32 {
        board
            .tiles()
            .enumerate()
            .map(|(cell, tile)| self.steps(tile, cell))
            .sum()
    }

    #[inline]
    fn estimate_after(&self, slide: Slide, estimate_before: u32) -> u32 {
        let steps_before = self.steps(slide.tile, slide.source());
        let steps_after = self.steps(slide.tile, slide.destination());
        estimate_before + steps_after - steps_before
    }

    fn as_manhattan(&self) -> Option<&Manhattan> {
        Some(self)
    }
}
