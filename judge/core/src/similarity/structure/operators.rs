//! How tightly each operator binds, and which operators say the same thing.

use super::words::{Word, WordKind};

/// The operators of one level bind alike, and the loosest come first. `not` has no level, since it
/// is left out.
const LEVELS: [&[&str]; 11] = [
    &["=", "+=", "-=", "*=", "/=", "|=", "&=", "^="],
    &["return", "while", "yield", "assert", "case"],
    &[","],
    &["if", "elif", "else", "?", ":", "lambda"],
    &["and", "or", "&&", "||"],
    &["in"],
    &["==", "!=", "is", "<", ">", "<=", ">="],
    &["|", "&", "^"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "//", "%", "**"],
];

/// How an operator's operands are arranged, once its spellings are made one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operands {
    InOrder,
    Swapped,
    InAnyOrder,
}

pub fn level_of(word: &Word) -> Option<usize> {
    if !matches!(word.kind, WordKind::Mark | WordKind::Keyword) {
        return None;
    }
    LEVELS.iter().position(|level| level.contains(&word.text))
}

pub fn is_a_negation(word: &Word) -> bool {
    word.is_any(&["not", "!"])
}

pub fn is_an_inequality(word: &Word) -> bool {
    word.is_any(&["<", ">", "<=", ">="])
}

/// A condition and its opposite come to the same, since a copier may swap the branches.
pub fn usual_spelling(operator: &str) -> (&str, Operands) {
    match operator {
        "<" | ">=" => ("<", Operands::InOrder),
        ">" | "<=" => ("<", Operands::Swapped),
        "==" | "!=" | "is" => ("==", Operands::InAnyOrder),
        "and" | "or" | "&&" | "||" => ("and", Operands::InAnyOrder),
        "+" | "*" | "|" | "&" | "^" => (operator, Operands::InAnyOrder),
        "elif" => ("if", Operands::InOrder),
        "//" => ("/", Operands::InOrder),
        _ => (operator, Operands::InOrder),
    }
}
