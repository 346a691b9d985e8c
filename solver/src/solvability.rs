//! Tells whether one board can reach another, without a search.

use crate::Board;

impl Board {
    /// Whether some path leads from this board to `goal`. With one blank, half of all boards cannot
    /// reach a given goal, and which half depends on the goal.
    pub fn can_reach(self, goal: Board) -> bool {
        let shape = self.shape();
        if shape != goal.shape() {
            return false;
        }
        if shape.rows() == 1 || shape.columns() == 1 {
            // In a single line no tile can pass another.
            let order = |board: Board| board.tiles().filter(|&tile| tile != 0);
            return order(self).eq(order(goal));
        }
        // A second blank gives two tiles the room to change places.
        shape.blanks() == 2 || self.parity() == goal.parity()
    }

    /// A move is one swap, and also one step of the blank. So it flips the parity of the number of
    /// inversions, and that of the blank's distance from a corner. The parity of their sum never
    /// changes.
    fn parity(self) -> usize {
        let mut inversions = 0;
        // This has a bit for each tile that has been met.
        let mut earlier: u32 = 0;
        for tile in self.tiles() {
            inversions += (earlier >> tile).count_ones() as usize;
            earlier |= 1 << tile;
        }
        let blanks_distance = self.shape().steps_between(0, self.blank());
        (inversions + blanks_distance) % 2
    }
}
