//! The heuristic that counts misplaced tiles.

use crate::{Board, Heuristic, Slide};

/// The number of tiles that are not in their place. Admissible: each must move at least once.
#[derive(Clone, Debug)]
pub struct MisplacedTiles {
    goal: Board,
}

impl MisplacedTiles {
    /// Makes the heuristic for `goal`.
    pub fn new(goal: Board) -> Self {
        Self { goal }
    }
}

impl Heuristic for MisplacedTiles {
    fn estimate(&self, board: Board) -> u32 {
        let pairs = board.tiles().zip(self.goal.tiles());
        pairs
            .filter(|&(tile, wanted)| tile != 0 && tile != wanted)
            .count() as u32
    }

    #[inline]
    fn estimate_after(&self, slide: Slide, estimate_before: u32) -> u32 {
        let was_home = self.goal.tile(slide.source()) == slide.tile;
        let is_home = self.goal.tile(slide.destination()) == slide.tile;
        estimate_before + u32::from(was_home) - u32::from(is_home)
    }
}
