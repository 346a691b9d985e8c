//! A source file as tokens, and the means to search them. Nothing here knows any one language.

mod edit;
mod lexer;
mod pattern;
mod token;

use std::ops::Range;

pub use edit::{Edit, edited};
pub use lexer::{Enclosure, Syntax};
pub use token::{Token, TokenKind, lines};

use pattern::Pattern;

/// Any one of these will do. Each is written as `pattern.rs` describes.
pub type Patterns = &'static [&'static str];

/// No pattern needs so many tokens in a row without a name among them.
const LONGEST_RUN_OF_DATA: usize = 64;

/// The tokens of one source, without its comments. They take several times the room of the text, so
/// they are not kept for long.
pub struct Code<'s> {
    pub source: &'s str,
    pub tokens: Vec<Token<'s>>,
}

impl<'s> Code<'s> {
    pub fn new(source: &'s str, tokens: impl Iterator<Item = Token<'s>>) -> Self {
        let tokens = tokens.filter(|token| token.kind != TokenKind::Comment);
        Self {
            source,
            tokens: tokens.collect(),
        }
    }

    /// Keeps only the start of each table of data, since a table can have millions of tokens.
    pub fn without_tables(source: &'s str, syntax: &'static Syntax) -> Self {
        let mut tokens = Vec::new();
        let mut run_of_data = 0;
        for token in syntax.tokens(source) {
            match token.kind {
                TokenKind::Comment => continue,
                TokenKind::Name => run_of_data = 0,
                // It may be the name of a file.
                TokenKind::String if token.text.contains('.') => run_of_data = 0,
                _ => run_of_data += 1,
            }
            if run_of_data <= LONGEST_RUN_OF_DATA {
                tokens.push(token);
            }
        }
        Self { source, tokens }
    }

    pub fn has(&self, pattern: &str) -> bool {
        !self.find_all(pattern).is_empty()
    }

    pub fn has_any(&self, patterns: Patterns) -> bool {
        patterns.iter().any(|pattern| self.has(pattern))
    }

    /// The indices of the tokens of each match, in order.
    pub fn find_all(&self, pattern: &str) -> Vec<Range<usize>> {
        let pattern = Pattern::parse(pattern);
        if !pattern.may_occur_in(self.source) {
            return Vec::new();
        }
        let mut matches = Vec::new();
        for start in 0..self.tokens.len() {
            if let Some(length) = pattern.length_at(&self.tokens[start..]) {
                matches.push(start..start + length);
            }
        }
        matches
    }

    /// The last token of each match, in order. For `class <name>`, these are the names.
    pub fn last_tokens_of(&self, pattern: &str) -> Vec<Token<'s>> {
        let matches = self.find_all(pattern).into_iter();
        matches.map(|found| self.tokens[found.end - 1]).collect()
    }

    /// The text of the token at `index`. It is empty past the end.
    pub fn text(&self, index: usize) -> &'s str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The text of the token before the one at `index`. It is empty at the start.
    pub fn text_before(&self, index: usize) -> &'s str {
        if index == 0 { "" } else { self.text(index - 1) }
    }

    pub fn is_first_on_its_line(&self, index: usize) -> bool {
        index == 0 || self.tokens[index - 1].line != self.tokens[index].line
    }

    /// Whether the tokens from `index` on start with `pattern`.
    pub fn has_at(&self, index: usize, pattern: &str) -> bool {
        let rest = self.tokens.get(index..).unwrap_or_default();
        Pattern::parse(pattern).length_at(rest).is_some()
    }
}
