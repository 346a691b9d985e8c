//! Paths and their replay.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::{Board, Move};

/// A sequence of moves, written in the letters `udlr`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(Vec<Move>);

/// A path holds something other than `u`, `d`, `l` and `r`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {}, {character:?}, is not a move", index + 1)]
#[non_exhaustive]
pub struct NotAMove {
    /// Where it stands, counted in characters from 0.
    pub index: usize,
    /// The first such character.
    pub character: char,
}

/// A move would take the blank across an edge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {}, {:?}, takes the blank off the board", index + 1, direction.letter())]
#[non_exhaustive]
pub struct LeftTheBoard {
    /// How many legal moves came before.
    pub index: usize,
    /// The move that cannot be made.
    pub direction: Move,
    /// The board on which it was tried.
    pub board: Board,
}

impl Board {
    /// The board on which `path` ends when it starts here.
    pub fn replay(self, path: &[Move]) -> Result<Board, LeftTheBoard> {
        let mut board = self;
        for (index, &direction) in path.iter().enumerate() {
            board = board.slide(direction).ok_or(LeftTheBoard {
                index,
                direction,
                board,
            })?;
        }
        Ok(board)
    }
}

impl Deref for Path {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl FromIterator<Move> for Path {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl FromStr for Path {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let mut moves = Vec::new();
        for (index, character) in text.chars().enumerate() {
            match Move::from_letter(character) {
                Some(direction) => moves.push(direction),
                None => return Err(NotAMove { index, character }),
            }
        }
        Ok(Self(moves))
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: String = self.iter().map(|direction| direction.letter()).collect();
        f.pad(&letters)
    }
}
