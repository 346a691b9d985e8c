//! What the audit asks of a program, and what it is told.

use serde::{Deserialize, Serialize};

use crate::convention::CalledClass;

/// Boards are as the program is sent them.
pub struct AuditQuestions<'a> {
    /// Without one, the heuristic is the call, and only `boards` is given, as values for that.
    pub class: Option<CalledClass>,
    pub goal: String,
    pub shallow: String,
    /// Each board, blank and target.
    pub moves: Vec<(String, usize, usize)>,
    /// A line each.
    pub boards: &'a str,
}

/// As far as the program got.
#[derive(Default)]
pub struct AuditAnswers {
    pub moves: Vec<SwapAnswer>,
    /// Of the heuristic on the shallow board, and whether the search returned.
    pub calls: Option<(u64, bool)>,
    pub values: Vec<f64>,
    /// The exception that ended the values.
    pub failure: Option<String>,
    pub takes_other_arguments: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SwapAnswer {
    /// As Python's `repr` writes it.
    Returned(String),
    Raised(String),
}
