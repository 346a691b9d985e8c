use crate::{Board, Heuristic, Shape, Slide};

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

    /// What `tile` adds to the distance while it is in `cell`. The blank adds nothing.
    #[inline]
    pub fn steps(&self, tile: u8, cell: usize) -> u32 {
        self.steps_home[usize::from(tile)][cell].into()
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
        let (tile, from, to) = (slide.tile, slide.after.blank(), slide.before.blank());
        estimate_before + self.steps(tile, to) - self.steps(tile, from)
    }
}
