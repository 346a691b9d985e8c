use crate::{Board, Heuristic, Slide};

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
        pairs
            .filter(|&(tile, wanted)| tile != 0 && tile != wanted)
            .count() as u32
    }

    #[inline]
    fn estimate_after(&self, slide: Slide, estimate_before: u32) -> u32 {
        let (tile, from, to) = (slide.tile, slide.after.blank(), slide.before.blank());
        let is_home_at = |cell| u32::from(self.goal.tile(cell) == tile);
        estimate_before + is_home_at(from) - is_home_at(to)
    }
}
