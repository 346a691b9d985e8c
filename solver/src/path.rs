//! Paths and their replay.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::{Blank, Board, Move, Shape, Step};

/// A sequence of moves, written in the letters `udlr`. Those of a second blank are in capitals.
///
/// As a slice it has only the directions. Its [`steps`](Self::steps) have the blanks too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path {
    directions: Vec<Move>,
    /// The indices, in order, of the moves that the second blank makes.
    of_the_second_blank: Vec<usize>,
}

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
    /// The board on which `path` ends when it starts here. It may be a [`Path`], or a list of moves.
    pub fn replay(
        self,
        path: impl IntoIterator<Item = impl Into<Step>>,
    ) -> Result<Board, LeftTheBoard> {
        let mut board = self;
        for (index, step) in path.into_iter().map(Into::into).enumerate() {
            board = board.take(step).ok_or(LeftTheBoard {
                index,
                direction: step.direction,
                board,
            })?;
        }
        Ok(board)
    }

    /// This board and each that `path` leads to, as far as its moves are legal.
    pub fn along(self, path: &Path) -> Vec<Board> {
        let mut boards = vec![self];
        let mut board = self;
        for step in path {
            let Some(next) = board.take(step) else {
                break;
            };
            boards.push(next);
            board = next;
        }
        boards
    }
}

impl Path {
    /// Reads a path on a board of this shape. It may have capitals only if that has two blanks.
    pub fn parse(text: &str, shape: Shape) -> Result<Self, NotAMove> {
        Self::of_letters(text, Step::all(shape))
    }

    fn of_letters(text: &str, allowed: &[Step]) -> Result<Self, NotAMove> {
        let mut path = Self::default();
        for (index, character) in text.chars().enumerate() {
            match allowed.iter().find(|step| step.letter() == character) {
                Some(&step) => path.push(step),
                None => return Err(NotAMove { index, character }),
            }
        }
        Ok(path)
    }

    fn push(&mut self, step: Step) {
        if step.blank == Blank::Second {
            self.of_the_second_blank.push(self.directions.len());
        }
        self.directions.push(step.direction);
    }

    /// Each move, with the blank that makes it.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = self.directions.iter().map(Step::from).collect();
        for &index in &self.of_the_second_blank {
            steps[index].blank = Blank::Second;
        }
        steps
    }
}

impl Deref for Path {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.directions
    }
}

impl IntoIterator for &Path {
    type Item = Step;
    type IntoIter = std::vec::IntoIter<Step>;

    fn into_iter(self) -> Self::IntoIter {
        self.steps().into_iter()
    }
}

impl FromIterator<Move> for Path {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self {
            directions: moves.into_iter().collect(),
            of_the_second_blank: Vec::new(),
        }
    }
}

impl FromIterator<Step> for Path {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        let steps = steps.into_iter();
        let mut path = Self::default();
        path.directions.reserve(steps.size_hint().0);
        for step in steps {
            path.push(step);
        }
        path
    }
}

/// This reads a path of one blank.
impl FromStr for Path {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        Self::of_letters(text, &Move::ALL.map(Step::from))
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: String = self.into_iter().map(Step::letter).collect();
        f.pad(&letters)
    }
}
