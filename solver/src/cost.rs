//! What a move costs.

use crate::{Board, Path};

/// What a search pays for a move. A* finds the path that costs least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cost {
    /// Every move costs one, so the cheapest path is the shortest.
    #[default]
    Move,
    /// A move costs the number on the tile that slides.
    Tile,
}

impl Cost {
    /// What it costs to slide `tile` by one cell.
    #[inline]
    pub fn of(self, tile: u8) -> u32 {
        match self {
            Self::Move => 1,
            Self::Tile => tile.into(),
        }
    }

    /// What the move costs between two boards, which must be one move apart.
    #[inline]
    pub fn between(self, board: Board, neighbour: Board) -> u32 {
        self.of(board.tile_moved_to_reach(neighbour))
    }

    /// What `path` costs from `start`, as far as its moves are legal.
    pub fn of_path(self, start: Board, path: &Path) -> u32 {
        let boards = start.along(path);
        let moves = boards.windows(2);
        moves.map(|pair| self.between(pair[0], pair[1])).sum()
    }
}
