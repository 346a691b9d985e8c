//! A node of the search in 64 bits.

use crate::step::WayBack;
use crate::{Board, Shape};

/// The tiles of a larger board would leave too few bits for the rest.
pub const MOST_CELLS: usize = 9;
/// On so small a board, if it can reach its goal, the Manhattan distance is less than this.
pub const H_VALUES: usize = 1 << 5;
/// A stamp must be less than this.
pub const STAMPS: u64 = 1 << (u64::BITS - STAMP_SHIFT);

const TILES_SHIFT: u32 = u8::BITS;
const H_SHIFT: u32 = TILES_SHIFT + 4 * MOST_CELLS as u32;
const STAMP_SHIFT: u32 = H_SHIFT + H_VALUES.ilog2();

/// A board that the search has reached. From its lowest bits up, it holds:
///
/// - The *arrival*, which is the blank's cell and the way back in one number.
/// - The tiles.
/// - The Manhattan distance, h.
/// - The *stamp*, which tells one search's words from those that earlier searches left behind.
///
/// It needs no g, since the open list knows f.
#[derive(Clone, Copy, Debug, Default)]
pub struct Word(u64);

/// Gives the number that stands for this cell of the blank together with this way back.
pub fn arrival(blank: usize, way_back: WayBack) -> usize {
    blank * WayBack::COUNT + way_back.index()
}

/// Gives where the tile in `cell` lies among the bits of a word.
pub fn shift_of(cell: usize) -> u32 {
    TILES_SHIFT + 4 * cell as u32
}

impl Word {
    pub fn new(board: Board, way_back: WayBack, h: u32, stamp: u64) -> Self {
        let arrival = arrival(board.blank(), way_back) as u64;
        let tiles = board.packed() << TILES_SHIFT;
        Self(arrival | tiles | (u64::from(h) << H_SHIFT) | (stamp << STAMP_SHIFT))
    }

    /// Gives what must be added to this word to make `other`.
    pub fn change_to(self, other: Self) -> u64 {
        other.0.wrapping_sub(self.0)
    }

    #[inline]
    pub fn changed_by(self, change: u64) -> Self {
        Self(self.0.wrapping_add(change))
    }

    #[inline]
    pub fn arrival(self) -> usize {
        usize::from(self.0 as u8)
    }

    #[inline]
    pub fn way_back(self) -> WayBack {
        WayBack::from_index(self.arrival() % WayBack::COUNT)
    }

    #[inline]
    pub fn board(self, shape: Shape) -> Board {
        let tiles = (self.0 % (1 << H_SHIFT)) >> TILES_SHIFT;
        let blank = self.arrival() / WayBack::COUNT;
        Board::from_packed(shape, tiles, blank as u8)
    }

    /// Gives the tile in a cell, from the [`shift_of`] that cell.
    #[inline]
    pub fn tile_at(self, shift: u32) -> usize {
        (self.0 >> shift) as usize & 0xF
    }

    #[inline]
    pub fn h(self) -> u32 {
        (self.0 >> H_SHIFT) as u32 % H_VALUES as u32
    }

    #[inline]
    pub fn stamp(self) -> u64 {
        self.0 >> STAMP_SHIFT
    }

    /// Two words have the same key if they are of one board and one search, whatever their routes.
    #[inline]
    pub fn key(self) -> u64 {
        self.0 >> TILES_SHIFT
    }
}
