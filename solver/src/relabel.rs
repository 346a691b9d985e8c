//! Gives the tiles other numbers, so that one table serves many goals.

use crate::{Board, Shape};

impl Board {
    /// The board that has its blanks where this one has, and its tiles in order. Any two goals with
    /// the same standard goal are one puzzle under other numbers.
    pub fn standard_goal(self) -> Board {
        let mut numbers = 1..;
        let in_order = self.tiles().map(|tile| match tile {
            0 => 0,
            _ => numbers.next().unwrap_or_default(),
        });
        Board::pack(self.shape(), in_order)
    }

    /// This board with each tile renumbered in the way that turns `from` into `to`. It is `None`
    /// unless those have their blanks in the same cells, and all three have one shape.
    ///
    /// The moves that lead from this board to `from` then lead from the new one to `to`. So the
    /// shortest paths stay the same. The cheapest by [`Cost::Tile`](crate::Cost::Tile) do not.
    pub fn relabelled(self, from: Board, to: Board) -> Option<Board> {
        let have_one_shape = self.shape() == from.shape() && from.shape() == to.shape();
        if !have_one_shape || from.packed_blanks() != to.packed_blanks() {
            return None;
        }
        let mut new_numbers = [0; Shape::MAX_CELLS];
        for (old, new) in from.tiles().zip(to.tiles()) {
            new_numbers[usize::from(old)] = new;
        }
        let tiles = self.tiles().map(|tile| new_numbers[usize::from(tile)]);
        Some(Board::pack(self.shape(), tiles))
    }
}
