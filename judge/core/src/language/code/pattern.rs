//! Patterns of tokens, such as `int|void main (`.
//!
//! A pattern is a row of steps with spaces between them. A step is one or more of these, with `|`
//! between them:
//!
//! | Written | Matches |
//! |---|---|
//! | `cin` | that very name or number |
//! | `File*`, `*open`, `*scanf*` | a name that starts with, ends with or contains those letters |
//! | `<name>` | any name |
//! | `(`, `::` | those marks, with nothing between them |
//!
//! Spaces, line ends and comments in the source do not matter, and nothing matches within a string.

use super::token::{Token, TokenKind};

pub struct Pattern<'p> {
    /// Each step has its alternatives.
    steps: Vec<Vec<Alternative<'p>>>,
}

#[derive(Clone, Copy)]
enum Alternative<'p> {
    Word(&'p str),
    NameStartingWith(&'p str),
    NameEndingWith(&'p str),
    NameContaining(&'p str),
    AnyName,
    Marks(&'p str),
}

impl<'p> Pattern<'p> {
    pub fn parse(written: &'p str) -> Self {
        let parse_step = |step: &'p str| step.split('|').map(Alternative::parse).collect();
        Self {
            steps: written.split(' ').map(parse_step).collect(),
        }
    }

    /// A quick look at the text, which spares most patterns a walk through the tokens.
    pub fn may_occur_in(&self, source: &str) -> bool {
        let may_occur = |alternative: &Alternative| source.contains(alternative.sure_text());
        self.steps.iter().all(|step| step.iter().any(may_occur))
    }

    /// How many tokens it matches at the start of `tokens`.
    pub fn length_at(&self, tokens: &[Token]) -> Option<usize> {
        let mut length = 0;
        for step in &self.steps {
            let rest = &tokens[length..];
            length += step.iter().find_map(|choice| choice.length_at(rest))?;
        }
        Some(length)
    }
}

impl<'p> Alternative<'p> {
    fn parse(written: &'p str) -> Self {
        if written == "<name>" {
            return Self::AnyName;
        }
        if !written.contains(char::is_alphanumeric) {
            return Self::Marks(written);
        }
        let letters = written.trim_matches('*');
        match (written.starts_with('*'), written.ends_with('*')) {
            (false, false) => Self::Word(letters),
            (false, true) => Self::NameStartingWith(letters),
            (true, false) => Self::NameEndingWith(letters),
            (true, true) => Self::NameContaining(letters),
        }
    }

    /// Text that a source must have for this to match.
    fn sure_text(self) -> &'p str {
        match self {
            Self::Word(text)
            | Self::NameStartingWith(text)
            | Self::NameEndingWith(text)
            | Self::NameContaining(text)
            | Self::Marks(text) => text,
            Self::AnyName => "",
        }
    }

    fn length_at(self, tokens: &[Token]) -> Option<usize> {
        let first = tokens.first()?;
        let is_a_name = first.kind == TokenKind::Name;
        let is_a_match = match self {
            Self::Word(word) => first.text == word,
            Self::NameStartingWith(letters) => is_a_name && first.text.starts_with(letters),
            Self::NameEndingWith(letters) => is_a_name && first.text.ends_with(letters),
            Self::NameContaining(letters) => is_a_name && first.text.contains(letters),
            Self::AnyName => is_a_name,
            Self::Marks(marks) => return length_of_marks(marks, tokens),
        };
        if is_a_match { Some(1) } else { None }
    }
}

/// The marks of a pattern are ASCII, so each byte is one token.
fn length_of_marks(marks: &str, tokens: &[Token]) -> Option<usize> {
    let tokens = tokens.get(..marks.len())?;
    for (offset, (token, mark)) in tokens.iter().zip(marks.bytes()).enumerate() {
        if token.text.as_bytes() != [mark] || token.start != tokens[0].start + offset {
            return None;
        }
    }
    Some(marks.len())
}
