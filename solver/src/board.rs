//! The board: which tile is in which cell, and what a move makes of that.

use std::hash::{Hash, Hasher};

use crate::{Move, Shape};

/// An arrangement of the tiles `1..cells` and the blank, `0`. It is always a permutation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// The tiles take four bits each, with that of cell 0 in the lowest.
    packed: u64,
    shape: Shape,
    blank: u8,
}

/// Why some tiles, or some text, are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// This character is not a digit, a blank or a separator.
    #[error("{0:?} is not a tile; use digits, with 0 or x for the blank")]
    BadCharacter(char),
    /// There are too few or too many tiles for the shape.
    #[error("found {found} tiles, but a {shape} board has {}, counting the blank", shape.cells())]
    WrongCount {
        /// How many tiles there were.
        found: usize,
        /// The shape that they had to fill.
        shape: Shape,
    },
    /// No shape was given, and this many tiles do not make a square.
    #[error(
        "found {0} tiles, but a square board has 4, 9 or 16; any other, up to 16, needs its shape"
    )]
    NotSquare(usize),
    /// A number is too high for the shape.
    #[error("tile {tile} is too high: the tiles go up to {highest}, and the blank is 0 or x")]
    TileTooHigh {
        /// The number found.
        tile: u32,
        /// The highest tile of the shape.
        highest: u8,
    },
    /// One tile stands in for another.
    #[error("tile {tile} appears twice, and {missing} is missing")]
    RepeatedTile {
        /// The first tile seen twice.
        tile: u8,
        /// The lowest tile never seen.
        missing: u8,
    },
}

impl Board {
    /// The board that holds `tiles`, row by row.
    pub fn new(shape: Shape, tiles: &[u8]) -> Result<Self, BoardError> {
        let numbers: Vec<u32> = tiles.iter().map(|&tile| tile.into()).collect();
        Self::from_numbers(shape, &numbers)
    }

    pub(crate) fn from_numbers(shape: Shape, tiles: &[u32]) -> Result<Self, BoardError> {
        let found = tiles.len();
        if found != shape.cells() {
            return Err(BoardError::WrongCount { found, shape });
        }
        let highest = found as u8 - 1;
        if let Some(&tile) = tiles.iter().find(|&&tile| tile > highest.into()) {
            return Err(BoardError::TileTooHigh { tile, highest });
        }
        let repeated = (0..found).find(|&cell| tiles[..cell].contains(&tiles[cell]));
        let missing = (0..=highest).find(|&tile| !tiles.contains(&tile.into()));
        if let (Some(cell), Some(missing)) = (repeated, missing) {
            let tile = tiles[cell] as u8;
            return Err(BoardError::RepeatedTile { tile, missing });
        }
        Ok(Self::pack(shape, tiles.iter().map(|&tile| tile as u8)))
    }

    /// The blank first, then the tiles in order.
    pub fn ordered(shape: Shape) -> Self {
        Self::pack(shape, 0..shape.cells() as u8)
    }

    /// Makes a board without checking it. `tiles` must be a permutation that fills `shape`.
    pub(crate) fn pack(shape: Shape, tiles: impl Iterator<Item = u8>) -> Self {
        let mut packed = 0;
        let mut blank = 0;
        for (cell, tile) in tiles.enumerate() {
            packed |= u64::from(tile) << (4 * cell);
            if tile == 0 {
                blank = cell as u8;
            }
        }
        Self {
            packed,
            shape,
            blank,
        }
    }

    /// The rows and columns.
    #[inline]
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The cell that is empty.
    #[inline]
    pub fn blank(self) -> usize {
        // The remainder changes nothing, but spares a bounds check wherever a cell is an index.
        usize::from(self.blank) % Shape::MAX_CELLS
    }

    /// The tiles, row by row, with `0` for the blank.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = u8> {
        (0..self.shape.cells()).map(move |cell| self.tile(cell))
    }

    /// The board after the blank moves one step, or `None` if it would cross an edge.
    pub fn slide(self, direction: Move) -> Option<Self> {
        let target = self.shape.neighbour(self.blank(), direction)?;
        let tile = u64::from(self.tile(target));
        let packed = self.packed - (tile << (4 * target)) + (tile << (4 * self.blank()));
        Some(Self::from_packed(self.shape, packed, target as u8))
    }

    /// Each legal move, with the board that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        Move::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.slide(direction)?)))
    }

    /// Makes a board again from its [`packed`](Self::packed) tiles and its blank's cell.
    #[inline]
    pub(crate) fn from_packed(shape: Shape, packed: u64, blank: u8) -> Self {
        Self {
            packed,
            shape,
            blank,
        }
    }

    /// Gives all the tiles in one word, which tells apart any two boards of one shape.
    #[inline]
    pub(crate) fn packed(self) -> u64 {
        self.packed
    }

    #[inline]
    pub(crate) fn tile(self, cell: usize) -> u8 {
        (self.packed >> (4 * cell)) as u8 & 0xF
    }
}

impl Hash for Board {
    // The tiles are enough, since one search sees one shape, and the tiles fix the blank.
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.packed.hash(state);
    }
}
