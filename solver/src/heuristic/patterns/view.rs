//! A board as the pattern tables see it, and what one move changes in that.

use super::regions::Cells;
use super::{CELLS, Group, PatternData};
use crate::Board;

/// The two ways of looking at a board. As a number, each is an index into an array of two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Plain,
    Mirrored,
}

/// One tile's move from a cell to the next.
#[derive(Clone, Copy)]
pub struct TileMove {
    pub tile: u8,
    pub from: u8,
    pub to: u8,
}

/// What one tile adds to a view, or the sum of that over many tiles. No two tiles share a bit,
/// except in the Manhattan distance, so plain addition joins them.
#[derive(Clone, Copy, Default)]
pub struct TileSum {
    /// The placing of each group in turn.
    placings: u64,
    /// Four fields of 16 bits: the Manhattan distance, and then the cells that each group occupies.
    summary: u64,
}

/// A board as it is seen from one [`Side`].
#[derive(Clone, Copy, Default)]
pub struct PatternView {
    sum: TileSum,
    /// The detours of each group, in one byte each.
    detours: u32,
}

/// Where the tables have one group's detours, and what is needed to read them.
#[derive(Clone, Copy, Default)]
pub struct TableEntry {
    index: u32,
    occupied: Cells,
    blank: u8,
    /// Where the group's byte lies in a view's `detours`.
    shift: u8,
}

/// Gives where a group's occupied cells lie in a summary.
#[inline(always)]
fn occupied_shift(group_number: u32) -> u32 {
    Cells::BITS * (group_number + 1)
}

impl TileSum {
    /// Gives what a tile adds while it is in `cell`. `shift` is where its bits lie among the
    /// placings.
    pub fn of_one(cell: usize, steps_home: usize, shift: u32, group_number: u32) -> Self {
        let occupied: u64 = 1 << cell;
        Self {
            placings: (cell as u64) << shift,
            summary: steps_home as u64 | (occupied << occupied_shift(group_number)),
        }
    }
}

impl PatternView {
    /// Gives the guess at the number of moves left.
    #[inline]
    pub fn moves(&self) -> u32 {
        let manhattan = u32::from(self.sum.summary as u16);
        // The highest byte of this product is the sum of all four bytes.
        let detours = self.detours.wrapping_mul(0x0101_0101) >> 24;
        manhattan + 2 * detours
    }
}

impl PatternData {
    /// Gives the view of `board` from each [`Side`].
    #[inline]
    pub fn views(&self, board: Board) -> [PatternView; 2] {
        let mut views = [PatternView::default(); 2];
        // Cells past the last read as blanks, which add nothing.
        for (cell, by_tile) in self.contributions.iter().enumerate() {
            let by_side = by_tile[usize::from(board.tile(cell))];
            for (view, contribution) in views.iter_mut().zip(by_side) {
                view.sum.placings += contribution.placings;
                view.sum.summary += contribution.summary;
            }
        }
        for group in &self.groups {
            for (view, image) in views.iter_mut().zip(&self.images) {
                let entry = entry_for(view, group, image[board.blank()]);
                self.read(entry, view);
            }
        }
        views
    }

    /// Gives `view` after a move, with the one entry that it needs, which is for the group of the
    /// tile that moves. The view is whole only once that entry has been [`read`](Self::read) into
    /// it.
    #[inline(always)]
    pub fn after(
        &self,
        mut view: PatternView,
        side: Side,
        tile_move: TileMove,
    ) -> (PatternView, TableEntry) {
        let side = side as usize;
        // The remainders change nothing, but spare bounds checks.
        let tile = usize::from(tile_move.tile) % CELLS;
        let from = usize::from(tile_move.from) % CELLS;
        let to = usize::from(tile_move.to) % CELLS;

        let lost = self.contributions[from][tile][side];
        let gained = self.contributions[to][tile][side];
        view.sum.placings = view.sum.placings - lost.placings + gained.placings;
        view.sum.summary = view.sum.summary - lost.summary + gained.summary;

        let blank = self.images[side][from];
        let entry = entry_for(&view, &self.group_of[tile][side], blank);
        (view, entry)
    }

    /// Reads one group's detours from the tables into `view`.
    #[inline(always)]
    pub fn read(&self, entry: TableEntry, view: &mut PatternView) {
        let largest_region = self.largest_regions[usize::from(entry.occupied)];
        // This is 1 or 0, and chooses a half of the byte without a branch.
        let is_in_the_open = (largest_region >> entry.blank) & 1;
        let both_halves = u32::from(self.detours[entry.index as usize].0);
        let detours = (both_halves >> (4 * is_in_the_open)) & 0xF;

        let of_other_groups = view.detours & !(0xFF << entry.shift);
        view.detours = of_other_groups | (detours << entry.shift);
    }
}

#[inline(always)]
fn entry_for(view: &PatternView, group: &Group, blank: usize) -> TableEntry {
    let placing = (view.sum.placings >> group.shift) as u32 & group.mask;
    TableEntry {
        index: group.table_start + placing,
        occupied: (view.sum.summary >> occupied_shift(group.number)) as Cells,
        blank: blank as u8,
        shift: 8 * group.number as u8,
    }
}
