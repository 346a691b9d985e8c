//! The four moves.

/// The direction in which the **blank** moves. The tile that it swaps with goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A path writes this as `u`.
    Up,
    /// A path writes this as `d`.
    Down,
    /// A path writes this as `l`.
    Left,
    /// A path writes this as `r`.
    Right,
}

impl Move {
    /// The four moves, in the order `udlr`.
    pub const ALL: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

    /// The letter that stands for this move in a path.
    pub fn letter(self) -> char {
        match self {
            Move::Up => 'u',
            Move::Down => 'd',
            Move::Left => 'l',
            Move::Right => 'r',
        }
    }

    /// The move that undoes this one.
    pub fn opposite(self) -> Move {
        match self {
            Move::Up => Move::Down,
            Move::Down => Move::Up,
            Move::Left => Move::Right,
            Move::Right => Move::Left,
        }
    }
}
