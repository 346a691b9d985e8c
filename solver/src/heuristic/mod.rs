//! Guesses at the number of moves left, from the weakest to the strongest. All are admissible.

mod linear_conflict;
mod manhattan;
mod misplaced;
mod patterns;

pub use linear_conflict::LinearConflict;
pub use manhattan::Manhattan;
pub use misplaced::MisplacedTiles;
pub use patterns::PatternTables;
pub(crate) use patterns::{PatternData, PatternView, Side, TableEntry, TileMove};

use crate::step::WayBack;
use crate::{Board, Move, Shape};

/// The h of A*: a guess at how many moves remain, or at what they cost.
///
/// A* finds a shortest path if the guess is *admissible*, that is, never too high. Any closure
/// from a board to a number is a heuristic; `|_| 0` turns A* into uniform-cost search.
pub trait Heuristic {
    /// The guess for `board`.
    fn estimate(&self, board: Board) -> u32;

    /// The guess for the board after `slide`, given the guess for the one before. It must equal
    /// [`estimate`](Self::estimate), but can be quicker, since only one tile has moved.
    #[inline]
    fn estimate_after(&self, slide: Slide, _estimate_before: u32) -> u32 {
        self.estimate(slide.after)
    }

    /// This is internal. IDA* asks it, because it has a quicker way with pattern tables.
    #[doc(hidden)]
    fn as_tables(&self) -> Option<&PatternTables> {
        None
    }

    /// This is internal. A* asks it, because it has a quicker way with the Manhattan distance.
    #[doc(hidden)]
    fn as_manhattan(&self) -> Option<&Manhattan> {
        None
    }
}

/// One move, as a search makes it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Slide {
    /// The way that the blank goes.
    pub direction: Move,
    /// The tile that goes the other way.
    pub tile: u8,
    /// The board that is expanded.
    pub before: Board,
    /// Its successor.
    pub after: Board,
    pub(crate) source: u8,
    pub(crate) destination: u8,
    /// The step that leads from `after` to `before`.
    pub(crate) way_back: WayBack,
}

impl Slide {
    /// Gives the cell that the tile leaves.
    #[inline]
    fn source(self) -> usize {
        // The remainder changes nothing, but spares a bounds check wherever a cell is an index.
        usize::from(self.source) % Shape::MAX_CELLS
    }

    /// Gives the cell that the tile enters.
    #[inline]
    fn destination(self) -> usize {
        usize::from(self.destination) % Shape::MAX_CELLS
    }
}

impl<F: Fn(Board) -> u32> Heuristic for F {
    fn estimate(&self, board: Board) -> u32 {
        self(board)
    }
}
