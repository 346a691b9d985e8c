use crate::Board;

impl Board {
    /// Whether some path leads from this board to `goal`. Half of all boards cannot reach a given
    /// goal, and which half depends on the goal.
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
        self.parity() == goal.parity()
    }

    /// A move is one swap, and also one step of the blank. It flips the parity of both, so the
    /// parity of their sum never changes.
    fn parity(self) -> usize {
        let inversions: usize = (self.tiles().enumerate())
            .map(|(cell, tile)| {
                self.tiles()
                    .take(cell)
                    .filter(|&other| other > tile)
                    .count()
            })
            .sum();
        (inversions + self.shape().steps_between(0, self.blank())) % 2
    }
}
