//! A step says which blank makes a move, since a board may have two.

use crate::{Move, Shape};

/// One of a board's blanks, in the order in which its cells are read. A move up or down can change
/// which of two is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blank {
    /// On the usual board, this is the only one.
    First,
    /// A path writes its moves in capitals.
    Second,
}

/// A move, with the blank that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The blank that moves.
    pub blank: Blank,
    /// The way that it goes.
    pub direction: Move,
}

impl Step {
    const ALL: [Self; 8] = [
        Self::of(Blank::First, Move::Up),
        Self::of(Blank::First, Move::Down),
        Self::of(Blank::First, Move::Left),
        Self::of(Blank::First, Move::Right),
        Self::of(Blank::Second, Move::Up),
        Self::of(Blank::Second, Move::Down),
        Self::of(Blank::Second, Move::Left),
        Self::of(Blank::Second, Move::Right),
    ];

    const fn of(blank: Blank, direction: Move) -> Self {
        Self { blank, direction }
    }

    /// The four moves of each blank that `shape` has, in the order `udlrUDLR`.
    #[inline]
    pub fn all(shape: Shape) -> &'static [Self] {
        &Self::ALL[..Move::ALL.len() * shape.blanks()]
    }

    /// Its place in the order `udlrUDLR`.
    #[inline]
    pub fn index(self) -> usize {
        Move::ALL.len() * self.blank as usize + self.direction as usize
    }

    /// The letter that stands for this step in a path.
    pub fn letter(self) -> char {
        match self.blank {
            Blank::First => self.direction.letter(),
            Blank::Second => self.direction.letter().to_ascii_uppercase(),
        }
    }
}

impl From<Move> for Step {
    fn from(direction: Move) -> Self {
        Self::of(Blank::First, direction)
    }
}

impl From<&Move> for Step {
    fn from(direction: &Move) -> Self {
        Self::from(*direction)
    }
}

/// The step that undoes a search's last, in the one byte that a node can spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WayBack(u8);

impl WayBack {
    /// The start has no last step.
    pub const NONE: Self = Self(Step::ALL.len() as u8);
    /// How many there are, with [`NONE`](Self::NONE).
    pub const COUNT: usize = Step::ALL.len() + 1;

    pub fn by(step: Step) -> Self {
        Self(step.index() as u8)
    }

    /// Makes a way back again from its [`index`](Self::index).
    #[inline]
    pub fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn step(self) -> Option<Step> {
        Step::ALL.get(self.index()).copied()
    }

    /// The direction of the move that it undoes.
    #[inline]
    pub fn last_move(self) -> Option<Move> {
        Some(self.step()?.direction.opposite())
    }
}
