//! What can be wrong with an answer.

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::base::stored_board;

const MAX_EXCERPT_CHARS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongAnswer {
    /// The position of the board, and so of the line where there are many. For extra lines, it is
    /// past the last board.
    pub index: usize,
    pub mistake: Mistake,
    /// The line at fault, where there are many boards.
    pub line: Option<String>,
    /// How many fewer lines there are than boards.
    pub lines_short: usize,
}

/// An `index` is the position in the answer of the move or the board that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    NoAnswer,
    NotJustANumber,
    WrongCount {
        given: i64,
        minimum: usize,
    },
    NotAMove {
        index: usize,
        character: char,
    },
    /// `board` is the one on which the move was tried.
    LeftTheBoard {
        index: usize,
        letter: char,
        #[serde(with = "stored_board")]
        board: Board,
    },
    EndedElsewhere {
        moves: usize,
        #[serde(with = "stored_board")]
        board: Board,
    },
    NotShortest {
        moves: usize,
        minimum: usize,
    },
    SaidUnsolvable {
        minimum: usize,
    },
    MissedUnsolvable {
        word: String,
    },
    ExtraLines {
        boards: usize,
    },
    /// The answer's file is missing. These are the names of the files that there are.
    NoFile(Vec<String>),
    NothingFound,
    NoCount,
    /// The count beside the path is not its length.
    WrongLength {
        given: String,
        moves: usize,
    },
    NotAWord {
        index: usize,
        text: String,
    },
    NotABoard {
        index: usize,
    },
    NotOneMove {
        index: usize,
        #[serde(with = "stored_board")]
        board: Board,
    },
    TileCannotMove {
        index: usize,
        text: String,
        #[serde(with = "stored_board")]
        board: Board,
    },
    /// A heuristic's value is wrong. `right` is the right value, or the greatest that is allowed.
    WrongValue {
        given: String,
        right: usize,
    },
    WrongNeighbours {
        given: usize,
        right: usize,
    },
    /// The answer is a cost, and not the least.
    WrongCost {
        given: i64,
        least: usize,
    },
    NotCheapest {
        cost: usize,
        least: usize,
    },
    NoCost,
    /// The cost beside the path is not what that path costs.
    NotItsCost {
        given: String,
        cost: usize,
    },
    /// A line of the answer has the right board or move, and a wrong number beside it.
    WrongFact {
        index: usize,
        fact: Fact,
        given: String,
        right: usize,
    },
    /// The board is lower than the one before it.
    NotSorted {
        index: usize,
    },
}

/// A number that a course wants on each line of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Manhattan,
    Misplaced,
    /// How many moves have been made.
    Number,
    /// The tile that has just moved.
    Tile,
}

impl Mistake {
    /// Whether the output is in the problem's own form, and says something untrue of its answer. No
    /// other form would mend that.
    pub fn is_untrue_of_the_answer(&self) -> bool {
        matches!(
            self,
            Self::NotItsCost { .. } | Self::WrongFact { .. } | Self::NotSorted { .. }
        )
    }

    /// Whether the answer may be right, and only what stands beside it is wrong or missing.
    pub fn is_beside_the_answer(&self) -> bool {
        matches!(
            self,
            Self::NoCount
                | Self::WrongLength { .. }
                | Self::NoCost
                | Self::NotItsCost { .. }
                | Self::WrongFact { .. }
                | Self::NotSorted { .. }
        )
    }

    /// Whether the answer itself was not at fault, or was not there to be read.
    pub fn is_around_the_answer(&self) -> bool {
        matches!(self, Self::NoFile(_) | Self::NothingFound) || self.is_beside_the_answer()
    }
}

/// As much of a program's text as a mistake quotes.
pub fn excerpt(text: &str) -> String {
    text.chars().take(MAX_EXCERPT_CHARS).collect()
}
