//! What a language supplies so that a board written in a source can give way to the case's board.
//!
//! Adapting replaces each number or string of the board with a call of a small library, which reads
//! the board from a file. The library has `tile(cell)`, `fill(marks, first_cell, blank)` and
//! `number(text)`. The three in `adapt/readers` show what these do.

use std::collections::BTreeMap;

use super::code::{Code, Edit, Token, TokenKind};

pub struct BoardReader {
    /// What stands before the name of a function of the library.
    pub library: &'static str,
    /// Writes an expression that is worth `tile` if the number `test` is not zero, or else `blank`.
    pub tile_or_blank: fn(test: &str, tile: &str, blank: &str) -> String,
    /// Whether single quotes make a character, which is a number and no string.
    pub has_character_type: bool,
    /// Whether a string in this declaration fills an array, and must be given letter by letter.
    pub needs_single_letters: fn(&Declaration) -> bool,
    /// Makes the edits and brings the library in. It gives every source that is changed or new, or
    /// `None` if the board cannot be replaced where it stands.
    pub install: fn(Replacement) -> Option<BTreeMap<String, String>>,
}

/// A board that is to be replaced.
pub struct Replacement<'a> {
    pub file: &'a str,
    pub code: &'a Code<'a>,
    pub declaration: Option<Declaration<'a>>,
    /// There is one for each number or string of the board, in order.
    pub edits: Vec<Edit>,
}

/// [`BoardReader::tile_or_blank`] for the languages that have C's `?` and `:`.
pub fn with_a_question_mark(test: &str, tile: &str, blank: &str) -> String {
    format!("({test} != 0 ? {tile} : {blank})")
}

/// The declaration of a variable that starts as a board, such as `const int start[3][3] = {{`.
pub struct Declaration<'a> {
    /// The tokens before the name.
    pub of_type: &'a [Token<'a>],
    pub name: Token<'a>,
    /// Whether square brackets follow the name.
    pub has_sizes: bool,
    /// The offset at which its value starts.
    pub value_start: usize,
}

impl<'a> Declaration<'a> {
    /// The one whose first number or string is at the offset `board_start`.
    pub fn of_board(code: &'a Code<'a>, board_start: usize) -> Option<Self> {
        let count = code
            .tokens
            .partition_point(|token| token.start < board_start);
        let mut before = &code.tokens[..count];
        let mut value_start = board_start;
        while let Some((brace, rest)) = before.split_last()
            && brace.text == "{"
        {
            value_start = brace.start;
            before = rest;
        }
        before = without_last(before, "=")?;

        let mut has_sizes = false;
        while let Some(rest) = without_last(before, "]") {
            let opening = rest.iter().rposition(|token| token.text == "[")?;
            before = &rest[..opening];
            has_sizes = true;
        }
        let (&name, before) = before.split_last()?;
        if name.kind != TokenKind::Name {
            return None;
        }

        let is_outside =
            |token: &Token| token.line != name.line || matches!(token.text, ";" | "{" | "}" | "#");
        let type_start = before.iter().rposition(is_outside).map_or(0, |at| at + 1);
        Some(Self {
            of_type: &before[type_start..],
            name,
            has_sizes,
            value_start,
        })
    }

    pub fn type_contains(&self, text: &str) -> bool {
        let is_in_it = |token: &Token| token.kind != TokenKind::String && token.text.contains(text);
        self.of_type.iter().any(is_in_it)
    }
}

/// `None` unless the last of `tokens` is `text`.
fn without_last<'t, 's>(tokens: &'t [Token<'s>], text: &str) -> Option<&'t [Token<'s>]> {
    let (last, rest) = tokens.split_last()?;
    if last.text == text { Some(rest) } else { None }
}
