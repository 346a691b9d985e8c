//! A board as the tables see it, and what one move changes in that.

use super::regions::Cells;
use super::{Group, Tables};
use crate::{Board, Shape};

/// What one tile adds to a view, or the sum of those.
#[derive(Clone, Copy, Default)]
pub struct Part {
    /// Four bits for each tile's cell, group after group.
    placing: u64,
    /// The Manhattan distance, and then the cells that each group occupies: 16 bits each.
    summary: u64,
}

#[derive(Clone, Copy, Default)]
pub struct View {
    sum: Part,
    /// Eight bits for each group.
    detours: u32,
}

/// Where the tables have one group's detours.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    index: u32,
    occupied: Cells,
    blank: u8,
    /// Of its bits in a view's `detours`.
    shift: u8,
}

impl Part {
    pub fn new(cell: usize, steps_home: usize, shift: u32, group: u32) -> Self {
        let summary = steps_home as u64 | 1 << cell << (16 * (group + 1));
        Self {
            placing: (cell as u64) << shift,
            summary,
        }
    }
}

impl View {
    #[inline]
    pub fn moves(&self) -> u32 {
        // The product has the sum of the bytes in its highest.
        u32::from(self.sum.summary as u16) + 2 * (self.detours.wrapping_mul(0x0101_0101) >> 24)
    }
}

impl Tables {
    /// Of the board, and of its mirror image.
    #[inline]
    pub fn views(&self, board: Board) -> [View; 2] {
        let mut views = [View::default(); 2];
        // Cells past the last read as blanks, which add nothing.
        for (cell, parts) in self.parts.iter().enumerate() {
            for (view, part) in views.iter_mut().zip(parts[usize::from(board.tile(cell))]) {
                view.sum.placing += part.placing;
                view.sum.summary += part.summary;
            }
        }
        for group in &self.groups {
            for (view, image) in views.iter_mut().zip(&self.images) {
                self.read(self.entry(view, group, image[board.blank()]), view);
            }
        }
        views
    }

    /// Only the group of the tile that moves needs its table. The view is whole once the entry is read.
    #[inline(always)]
    pub fn after(&self, mut view: View, side: usize, tile_from_to: [u8; 3]) -> (View, Entry) {
        let [tile, from, to] = tile_from_to.map(|it| usize::from(it) % Shape::MAX_CELLS);
        let (lost, gained) = (self.parts[from][tile][side], self.parts[to][tile][side]);
        view.sum.placing = view.sum.placing - lost.placing + gained.placing;
        view.sum.summary = view.sum.summary - lost.summary + gained.summary;
        (
            view,
            self.entry(&view, &self.group_of[tile][side], self.images[side][from]),
        )
    }

    #[inline(always)]
    pub fn read(
        &self,
        Entry {
            index,
            occupied,
            blank,
            shift,
        }: Entry,
        view: &mut View,
    ) {
        let is_in_the_open = self.largest_regions[usize::from(occupied)] >> blank & 1;
        let detours = u32::from(self.detours[index as usize].0) >> (4 * is_in_the_open) & 0xF;
        view.detours = view.detours & !(0xFF << shift) | detours << shift;
    }

    #[inline(always)]
    fn entry(&self, view: &View, group: &Group, blank: usize) -> Entry {
        let occupied = (view.sum.summary >> (16 * (group.number + 1))) as Cells;
        let index = group.table_start + ((view.sum.placing >> group.shift) as u32 & group.mask);
        Entry {
            index,
            occupied,
            blank: blank as u8,
            shift: 8 * group.number as u8,
        }
    }
}
