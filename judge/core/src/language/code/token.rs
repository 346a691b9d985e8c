//! One token of a source.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// An identifier or a keyword.
    Name,
    /// A word that starts with a digit. `1.5` is two numbers and a mark.
    Number,
    /// A string or a character, with its quotes. A prefix such as Python's `f` is a name before it.
    String,
    Comment,
    /// Any other single character. `==` is two marks.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'s> {
    pub kind: TokenKind,
    pub text: &'s str,
    /// The offset of its first byte in the source.
    pub start: usize,
    /// The line on which it starts, counted from 1.
    pub line: u32,
    /// Whether it starts in the first column.
    pub is_at_margin: bool,
    /// How many bytes of a string or a comment open it, and how many close it.
    pub(super) opening_bytes: u8,
    pub(super) closing_bytes: u8,
}

impl<'s> Token<'s> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether it is a name or a number.
    pub fn is_a_word(&self) -> bool {
        matches!(self.kind, TokenKind::Name | TokenKind::Number)
    }

    /// Whether `next` follows it with nothing between them.
    pub fn touches(&self, next: &Token) -> bool {
        self.end() == next.start
    }

    /// A string's text without its quotes. Escapes stay as they are written.
    pub fn contents(&self) -> &'s str {
        let end = self.text.len() - usize::from(self.closing_bytes);
        &self.text[usize::from(self.opening_bytes)..end]
    }

    /// Where [`Self::contents`] lies in the source.
    pub fn range_of_contents(&self) -> Range<usize> {
        let start = self.start + usize::from(self.opening_bytes);
        start..start + self.contents().len()
    }
}

/// The tokens of each line that has any.
pub fn lines<'t, 's>(tokens: &'t [Token<'s>]) -> impl Iterator<Item = &'t [Token<'s>]> {
    tokens.chunk_by(|token, next| token.line == next.line)
}
