//! The heuristic that counts misplaced tiles.

use crate::{Board, Cost, Heuristic, Slide};

/// The number of tiles that are not in their place. Admissible: each must move at least once.
#[derive(Clone, Debug)]
pub struct MisplacedTiles {
    goal: Board,
    cost: Cost,
}

impl MisplacedTiles {
    /// Makes the heuristic for `goal`.
    pub fn new(goal: Board) -> Self {
        Self::with_cost(goal, Cost::Move)
    }

    /// The same, where each tile counts for what one move of it costs.
    pub fn with_cost(goal: Board, cost: Cost) -> Self {
        Self { goal, cost }
    }
}

impl Heuristic for MisplacedTiles {
    fn estimate(&self, board: Board) -> u32 {
        let pairs = board.tiles().zip(self.goal.tiles());
        pairs
            .filter(|&(tile, wanted)| tile != 0 && tile != wanted)
            .map(|(tile, _)| self.cost.of(tile))
            .sum()
    }

    #[inline]
    fn estimate_after(&self, slide: Slide, estimate_before: u32) -> u32 {
        let was_home = self.goal.tile(slide.source()) == slide.tile;
        let is_home = self.goal.tile(slide.destination()) == slide.tile;
        let cost = self.cost.of(slide.tile);
        estimate_before + cost * u32::from(was_home) - cost * u32::from(is_home)
    }
}
