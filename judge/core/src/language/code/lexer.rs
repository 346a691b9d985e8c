//! The one lexer, which a language's [`Syntax`] drives.
//!
//! It takes any text, since many sources do not build. A quote or a comment that is never closed is
//! a mere mark, and what follows it is code, so that one slip does not hide the rest of a file.

use super::token::{Token, TokenKind};

/// The longest escape in a character is one such as `\u{10ffff}`.
const LONGEST_ESCAPE: usize = 10;

/// How a language writes what is not code.
pub struct Syntax {
    /// What starts a comment that runs to the end of its line.
    pub line_comment: Option<&'static str>,
    /// Its strings and its other comments. They are tried in order, so `"""` must come before `"`.
    pub enclosures: &'static [Enclosure],
    /// Whether single quotes hold exactly one character. Any other single quote is then a mark, as
    /// in a lifetime or in `1'000`.
    pub has_characters: bool,
}

/// A kind of string or comment that runs from an opening to a closing.
pub struct Enclosure {
    kind: TokenKind,
    opening: &'static str,
    closing: &'static str,
    spans_lines: bool,
    /// Whether a backslash takes the meaning from the character after it.
    has_escapes: bool,
}

impl Enclosure {
    /// A string with escapes, which must end on the line on which it starts.
    pub const fn string(quote: &'static str) -> Self {
        Self {
            kind: TokenKind::String,
            opening: quote,
            closing: quote,
            spans_lines: false,
            has_escapes: true,
        }
    }

    /// A string with escapes, which may have many lines.
    pub const fn long_string(quote: &'static str) -> Self {
        Self {
            spans_lines: true,
            ..Self::string(quote)
        }
    }

    /// A string without escapes, which may have many lines.
    pub const fn raw_string(opening: &'static str, closing: &'static str) -> Self {
        Self {
            kind: TokenKind::String,
            opening,
            closing,
            spans_lines: true,
            has_escapes: false,
        }
    }

    pub const fn comment(opening: &'static str, closing: &'static str) -> Self {
        Self {
            kind: TokenKind::Comment,
            ..Self::raw_string(opening, closing)
        }
    }

    /// Looks for the closing of the one that `text` starts with.
    fn look_for_closing(&self, text: &[u8]) -> Closing {
        let mut at = self.opening.len();
        while at < text.len() {
            if starts_with(&text[at..], self.closing) {
                return Closing::EndsAt(at + self.closing.len());
            }
            match text[at] {
                b'\n' if !self.spans_lines => break,
                b'\\' if self.has_escapes => at += 2,
                _ => at += 1,
            }
        }
        Closing::NoneBefore(at)
    }
}

enum Closing {
    EndsAt(usize),
    NoneBefore(usize),
}

impl Syntax {
    pub fn tokens<'s>(&'static self, source: &'s str) -> impl Iterator<Item = Token<'s>> {
        Lexer {
            syntax: self,
            source,
            at: 0,
            line: 1,
            unclosed_before: vec![0; self.enclosures.len()],
        }
    }

    /// `source` with its comments and strings turned into spaces. Every byte keeps its offset.
    pub fn blank_out_prose(&'static self, source: &str) -> String {
        let mut code = String::with_capacity(source.len());
        for token in self.tokens(source) {
            if matches!(token.kind, TokenKind::String | TokenKind::Comment) {
                code.push_str(&source[code.len()..token.start]);
                for byte in token.text.bytes() {
                    code.push(if byte == b'\n' { '\n' } else { ' ' });
                }
            }
        }
        code.push_str(&source[code.len()..]);
        code
    }
}

struct Lexer<'s> {
    syntax: &'static Syntax,
    source: &'s str,
    at: usize,
    line: u32,
    /// For each enclosure, the offset before which it is known to have no closing. Without this, a
    /// file full of openings would take quadratic time.
    unclosed_before: Vec<usize>,
}

impl<'s> Iterator for Lexer<'s> {
    type Item = Token<'s>;

    fn next(&mut self) -> Option<Token<'s>> {
        let first = self.skip_spaces()?;
        let token = self.token_starting_with(first);
        self.at = token.end();
        if matches!(token.kind, TokenKind::String | TokenKind::Comment) {
            self.line += token.text.matches('\n').count() as u32;
        }
        Some(token)
    }
}

impl<'s> Lexer<'s> {
    fn rest(&self) -> &'s str {
        &self.source[self.at..]
    }

    /// Gives the character at which it stops.
    fn skip_spaces(&mut self) -> Option<char> {
        for character in self.rest().chars() {
            if !character.is_whitespace() {
                return Some(character);
            }
            if character == '\n' {
                self.line += 1;
            }
            self.at += character.len_utf8();
        }
        None
    }

    fn token_starting_with(&mut self, first: char) -> Token<'s> {
        let rest = self.rest();
        if let Some(opening) = self.syntax.line_comment
            && starts_with(rest.as_bytes(), opening)
        {
            let length = rest.find('\n').unwrap_or(rest.len());
            return self.token(TokenKind::Comment, length);
        }
        if let Some(token) = self.enclosed() {
            return token;
        }
        if first == '\''
            && self.syntax.has_characters
            && let Some(length) = length_of_character(rest)
        {
            return Token {
                opening_bytes: 1,
                closing_bytes: 1,
                ..self.token(TokenKind::String, length)
            };
        }
        if !is_of_a_word(first) {
            return self.token(TokenKind::Mark, first.len_utf8());
        }
        let length = rest.find(|next| !is_of_a_word(next)).unwrap_or(rest.len());
        if first.is_ascii_digit() {
            self.token(TokenKind::Number, length)
        } else {
            self.token(TokenKind::Name, length)
        }
    }

    /// The string or comment that starts here, if it is closed.
    fn enclosed(&mut self) -> Option<Token<'s>> {
        let rest = self.rest().as_bytes();
        for (index, enclosure) in self.syntax.enclosures.iter().enumerate() {
            if !starts_with(rest, enclosure.opening) || self.at < self.unclosed_before[index] {
                continue;
            }
            match enclosure.look_for_closing(rest) {
                Closing::EndsAt(length) => {
                    return Some(Token {
                        opening_bytes: enclosure.opening.len() as u8,
                        closing_bytes: enclosure.closing.len() as u8,
                        ..self.token(enclosure.kind, length)
                    });
                }
                Closing::NoneBefore(length) => self.unclosed_before[index] = self.at + length,
            }
        }
        None
    }

    fn token(&self, kind: TokenKind, length: usize) -> Token<'s> {
        Token {
            kind,
            text: &self.rest()[..length],
            start: self.at,
            line: self.line,
            is_at_margin: self.at == 0 || self.source.as_bytes()[self.at - 1] == b'\n',
            opening_bytes: 0,
            closing_bytes: 0,
        }
    }
}

/// This is asked at nearly every byte, and the first byte nearly always settles it.
fn starts_with(text: &[u8], prefix: &str) -> bool {
    text.first() == prefix.as_bytes().first() && text.starts_with(prefix.as_bytes())
}

fn is_of_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The length of the `'a'` or `'\n'` that `text` starts with.
fn length_of_character(text: &str) -> Option<usize> {
    let mut after_the_quote = text.char_indices().skip(1);
    let most_to_come = match after_the_quote.next()? {
        (_, '\'' | '\n') => return None,
        (_, '\\') => {
            // What is escaped may be a quote.
            let (_, escaped) = after_the_quote.next()?;
            if escaped == '\n' {
                return None;
            }
            LONGEST_ESCAPE
        }
        _ => 1,
    };
    for (at, character) in after_the_quote.take(most_to_come) {
        match character {
            '\'' => return Some(at + 1),
            '\n' => break,
            _ => {}
        }
    }
    None
}
