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
}

impl Mistake {
    /// Whether the answer itself was not at fault, or was not there to be read.
    pub fn is_around_the_answer(&self) -> bool {
        matches!(
            self,
            Self::NoFile(_) | Self::NothingFound | Self::NoCount | Self::WrongLength { .. }
        )
    }
}

/// As much of a program's text as a mistake quotes.
pub fn excerpt(text: &str) -> String {
    text.chars().take(MAX_EXCERPT_CHARS).collect()
}
