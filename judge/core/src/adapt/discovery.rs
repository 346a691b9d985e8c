//! What adapting has found out about a program.

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use super::Adaptation;
use crate::base::stored_board;
use crate::convention::lenient::Objection;
use crate::examine::diagnosis::Change;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Discovery {
    /// The program is right on every trial board in this adaptation.
    #[serde(rename = "Form")]
    Adapted(Box<Adaptation>),
    /// It is right for this goal, which earns nothing.
    OtherGoal(#[serde(with = "stored_board")] Board),
    /// With these changes it takes a board in, and gives a wrong answer.
    Flawed {
        flaw: AnswerFlaw,
        changes: Vec<Change>,
    },
    #[default]
    Nothing,
}

/// What is wrong with an answer that a program gave on a trial board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AnswerFlaw {
    /// It showed a legal path that is not the shortest.
    TooLong {
        #[serde(with = "stored_board")]
        board: Board,
        depth: usize,
        moves: usize,
    },
    /// Its output holds the right answer, and something else that denies it.
    Contradicted(Objection),
}

impl Discovery {
    pub fn adaptation(&self) -> Option<&Adaptation> {
        match self {
            Self::Adapted(adaptation) => Some(adaptation),
            Self::OtherGoal(_) | Self::Flawed { .. } | Self::Nothing => None,
        }
    }

    /// What had to be allowed for, whether or not the answers were then right.
    pub fn changes(&self) -> &[Change] {
        match self {
            Self::Adapted(adaptation) => &adaptation.changes,
            Self::Flawed { changes, .. } => changes,
            Self::OtherGoal(_) | Self::Nothing => &[],
        }
    }
}
