//! A board as the tables see it, and what one move changes in that.
//!
//! A group's order is numbered as a sum over its tiles: the kth adds k! for each earlier tile of the
//! group that is met before it, in reading order.

use super::Tables;
use super::build::factorial;
use super::regions::{Cells, Row};
use crate::{Board, Shape};

#[derive(Clone, Copy, Default)]
pub struct View {
    /// Four bits for each cell: the home of the tile in it.
    homes: u64,
    /// These have 16 bits for each group: its cells, the number of its order, and its moves.
    occupied: u64,
    orders: u64,
    moves: u64,
}

/// The blank's is all zeros, and changes nothing.
#[derive(Clone, Copy, Default)]
pub struct Tile {
    /// Where its group's 16 bits start.
    shift: u32,
    /// The lowest of those bits.
    unit: u64,
    /// Its k!, there.
    weight: u64,
    /// Four bits for each home: 1 for each later tile of its group.
    later: u64,
    /// What the order gains when it comes to be after the tile of each home, and not before it.
    passing: [i16; Shape::MAX_CELLS],
    table_start: usize,
    row_length: usize,
}

/// A tile's way from one cell to the next, in one view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Crossing {
    from: u8,
    to: u8,
    /// The cells between them in reading order. `to`, which is blank, fills the rest.
    passed: [u8; 3],
    /// 1 if it goes forwards, or -1.
    sign: i8,
}

impl Tile {
    pub fn new(home: usize, homes: &[usize], group: usize, table_start: usize) -> Self {
        let weight = |home| homes.iter().position(|&it| it == home).map(factorial);
        let passing =
            |other: usize| match weight(other.max(home)).filter(|_| homes.contains(&other)) {
                Some(weight) if other < home => weight as i16,
                Some(weight) => -(weight as i16),
                None => 0,
            };
        let shift = 16 * group as u32;
        Self {
            shift,
            unit: 1 << shift,
            weight: (weight(home).unwrap_or(0) as u64) << shift,
            later: homes.iter().filter(|&&it| it > home).map(|it| 1 << (4 * it)).sum(),
            passing: std::array::from_fn(passing),
            table_start,
            row_length: factorial(homes.len()),
        }
    }
}

impl View {
    #[inline]
    pub fn moves(&self) -> u32 {
        // The product has the sum of the four fields in its highest.
        (self.moves.wrapping_mul(0x1_0001_0001_0001) >> 48) as u32
    }

    #[inline]
    fn home_at(&self, cell: u8) -> usize {
        (self.homes >> (4 * cell) & 0xF) as usize
    }
}

impl Tables {
    /// Of the board, and of its mirror image.
    #[inline]
    pub fn views(&self, board: Board) -> [View; 2] {
        self.images.each_ref().map(|image| {
            let (mut view, mut met_before) = (View::default(), 0);
            for (cell, &original) in image.iter().enumerate().take(self.shape.cells()) {
                let home = image[self.homes[usize::from(board.tile(original))]];
                let tile = &self.tiles[home];
                view.homes |= (home as u64) << (4 * cell);
                view.occupied |= tile.unit << cell;
                view.orders += tile.weight * (met_before >> (4 * home) & 0xF);
                met_before += tile.later;
            }
            self.members
                .iter()
                .for_each(|tile| self.look_up(&mut view, tile, image[board.blank()]));
            view
        })
    }

    /// For each view. The board must have at most four columns.
    pub fn crossings(&self, from: usize, to: usize) -> [Crossing; 2] {
        self.images.map(|image| {
            let (from, to) = (image[from] as u8, image[to] as u8);
            let mut between = from.min(to) + 1..from.max(to);
            let passed = [(); 3].map(|()| between.next().unwrap_or(to));
            Crossing { from, to, passed, sign: if from < to { 1 } else { -1 } }
        })
    }

    /// Only the group of the tile that moves needs its table.
    #[inline(always)]
    pub fn after(&self, mut view: View, &Crossing { from, to, passed, sign }: &Crossing) -> View {
        let (home, blanks_home) = (view.home_at(from), view.home_at(to));
        let tile = &self.tiles[home];
        let gain: i16 = passed.iter().map(|&cell| tile.passing[view.home_at(cell)]).sum();
        view.orders =
            view.orders.wrapping_add_signed(i64::from(gain * i16::from(sign)) << tile.shift);
        view.occupied ^= tile.unit << from | tile.unit << to;
        view.homes ^= (home ^ blanks_home) as u64 * (1 << (4 * from) | 1 << (4 * to));
        self.look_up(&mut view, tile, from.into());
        view
    }

    #[inline(always)]
    fn look_up(&self, view: &mut View, tile: &Tile, blank: usize) {
        let row: Row = self.rows[usize::from((view.occupied >> tile.shift) as Cells)];
        let order = usize::from((view.orders >> tile.shift) as u16);
        let moves = self.moves[tile.table_start + row.number(blank) * tile.row_length + order];
        view.moves = view.moves & !(0xFFFF << tile.shift) | u64::from(moves) << tile.shift;
    }
}
