//! What the audit asks of a program, and what it is told.

use serde::{Deserialize, Serialize};

use crate::convention::CalledClass;

/// Each board is written as the program is sent it.
pub struct AuditQuestions<'a> {
    /// Without a class, the heuristic is the call itself. Then only `boards` is given, as values
    /// for that call.
    pub class: Option<CalledClass>,
    pub goal: String,
    /// The board on which the search is run, to count its calls of the heuristic.
    pub shallow: String,
    pub moves: Vec<SwapQuestion>,
    /// The boards to ask the heuristic about, one to a line.
    pub boards: &'a str,
}

/// Asks the class to exchange the blank with the tile in the cell `target`.
pub struct SwapQuestion {
    pub board: String,
    pub blank: usize,
    pub target: usize,
}

/// The answers to an audit, as far as the program got.
#[derive(Default)]
pub struct AuditAnswers {
    pub moves: Vec<SwapAnswer>,
    pub calls: Option<CallCount>,
    /// The heuristic's value for each board in turn.
    pub values: Vec<f64>,
    /// The exception that ended the values.
    pub failure: Option<String>,
    pub takes_other_arguments: bool,
}

/// How often the search called the heuristic on the shallow board.
#[derive(Clone, Copy)]
pub struct CallCount {
    pub made: u64,
    /// Whether the search returned. If not, it would have made more.
    pub has_finished: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SwapAnswer {
    /// The value is as Python's `repr` writes it.
    Returned(String),
    Raised(String),
}
