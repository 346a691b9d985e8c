//! The board: which tile is in which cell, and what a move makes of that.

use std::hash::{Hash, Hasher};

use crate::{Blank, Move, Shape, Step};

/// An arrangement of the tiles from 1 up, and of the blank, `0`. Each tile is there once, and the
/// blank as often as the [`Shape`] says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// The tiles take four bits each, with that of cell 0 in the lowest.
    packed: u64,
    shape: Shape,
    /// The low four bits are the cell of the first blank. The high four are how many cells later
    /// the second comes, or 0 if there is none.
    blanks: u8,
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
    /// The tiles do not make two boards of one shape.
    #[error("expected a start and then its goal, which have the same shape")]
    NotAPair,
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
        let highest = (found - shape.blanks()) as u8;
        if let Some(&tile) = tiles.iter().find(|&&tile| tile > highest.into()) {
            return Err(BoardError::TileTooHigh { tile, highest });
        }
        let wanted = |tile: u32| if tile == 0 { shape.blanks() } else { 1 };
        let count = |tile: u32, among: &[u32]| among.iter().filter(|&&each| each == tile).count();
        let repeated =
            (0..found).find(|&cell| count(tiles[cell], &tiles[..cell]) == wanted(tiles[cell]));
        let missing = (0..=highest).find(|&tile| count(tile.into(), tiles) < wanted(tile.into()));
        if let (Some(cell), Some(missing)) = (repeated, missing) {
            let tile = tiles[cell] as u8;
            return Err(BoardError::RepeatedTile { tile, missing });
        }
        Ok(Self::pack(shape, tiles.iter().map(|&tile| tile as u8)))
    }

    /// The blanks first, then the tiles in order.
    pub fn ordered(shape: Shape) -> Self {
        let tile_in = |cell: usize| (cell + 1).saturating_sub(shape.blanks()) as u8;
        Self::pack(shape, (0..shape.cells()).map(tile_in))
    }

    /// Makes a board without checking it. `tiles` must be those of `shape`.
    pub(crate) fn pack(shape: Shape, tiles: impl Iterator<Item = u8>) -> Self {
        let mut packed = 0;
        let mut first_blank = Shape::MAX_CELLS;
        let mut last_blank = 0;
        for (cell, tile) in tiles.enumerate() {
            packed |= u64::from(tile) << (4 * cell);
            if tile == 0 {
                first_blank = first_blank.min(cell);
                last_blank = cell;
            }
        }
        Self::from_packed(shape, packed, packed_blanks(first_blank, last_blank))
    }

    /// The rows and columns.
    #[inline]
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The cell that is empty, or the first of two.
    #[inline]
    pub fn blank(self) -> usize {
        usize::from(self.blanks) % Shape::MAX_CELLS
    }

    /// The cell of one of the blanks. Where there is only one, it is both the first and the second.
    #[inline]
    pub fn cell_of(self, blank: Blank) -> usize {
        match blank {
            Blank::First => self.blank(),
            Blank::Second => self.blank() + usize::from(self.blanks) / Shape::MAX_CELLS,
        }
    }

    /// The tiles, row by row, with `0` for the blank.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = u8> {
        (0..self.shape.cells()).map(move |cell| self.tile(cell))
    }

    /// The board after the blank moves one step, or `None` if it would cross an edge. Of two blanks
    /// it moves the first.
    pub fn slide(self, direction: Move) -> Option<Self> {
        self.take(direction.into())
    }

    /// The board after `step`, or `None` if there is no tile where the blank would go.
    #[inline]
    pub fn take(self, step: Step) -> Option<Self> {
        let has_two_blanks = self.shape.blanks() == 2;
        let other_blank = match step.blank {
            Blank::First => Blank::Second,
            Blank::Second if has_two_blanks => Blank::First,
            Blank::Second => return None,
        };
        let origin = self.cell_of(step.blank);
        let target = self.shape.neighbour(origin, step.direction)?;
        let tile = u64::from(self.tile(target));
        if tile == 0 {
            return None;
        }
        let packed = self.packed - (tile << (4 * target)) + (tile << (4 * origin));
        let other = if has_two_blanks {
            self.cell_of(other_blank)
        } else {
            target
        };
        let blanks = packed_blanks(target.min(other), target.max(other));
        Some(Self::from_packed(self.shape, packed, blanks))
    }

    /// Each legal step, with the board that it leads to.
    #[inline]
    pub fn steps(self) -> impl Iterator<Item = (Step, Self)> {
        let all = Step::all(self.shape).iter();
        all.filter_map(move |&step| Some((step, self.take(step)?)))
    }

    /// Each legal move of any blank, with the board that it leads to.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        self.steps().map(|(step, after)| (step.direction, after))
    }

    /// The step that leads to `other`, or `None` if that is not one move away.
    pub fn step_to(self, other: Self) -> Option<Step> {
        let (step, _) = self.steps().find(|&(_, after)| after == other)?;
        Some(step)
    }

    /// Whether `other` is one move away.
    pub fn is_next_to(self, other: Self) -> bool {
        self.step_to(other).is_some()
    }

    /// The tile that slides on the way to `neighbour`, which must be one move away.
    #[inline]
    pub fn tile_moved_to_reach(self, neighbour: Self) -> u8 {
        // The boards differ in two cells, and in each by just that tile.
        let difference = self.packed ^ neighbour.packed;
        let cell = difference.trailing_zeros() / 4 % Shape::MAX_CELLS as u32;
        (difference >> (4 * cell)) as u8 & 0xF
    }

    /// Makes a board again from its [`packed`](Self::packed) tiles and
    /// [blanks](Self::packed_blanks).
    #[inline]
    pub(crate) fn from_packed(shape: Shape, packed: u64, blanks: u8) -> Self {
        Self {
            packed,
            shape,
            blanks,
        }
    }

    /// Gives the cells of the blanks in one byte. With one blank, that is its cell.
    #[inline]
    pub(crate) fn packed_blanks(self) -> u8 {
        self.blanks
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

#[inline]
fn packed_blanks(first: usize, last: usize) -> u8 {
    (first + Shape::MAX_CELLS * (last - first)) as u8
}

impl Hash for Board {
    // The tiles are enough, since one search sees one shape, and the tiles fix the blank.
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.packed.hash(state);
    }
}
