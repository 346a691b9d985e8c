//! The words that a student chose freely: names and comments. They list no pair, but a reader wants
//! to know when a listed pair has them in common.

use std::collections::{BTreeMap, BTreeSet};

use crate::Language;
use crate::language::code::TokenKind;

/// A shorter name, or a comment with fewer bytes of letters, is too likely to recur by chance.
const SHORTEST_NAME: usize = 4;
const SHORTEST_COMMENT: usize = 12;

#[derive(Default)]
pub struct Wording {
    pub names: BTreeSet<String>,
    /// Only the letters of each are kept.
    pub comments: BTreeSet<String>,
}

impl Wording {
    /// `sources` has the text of each file, by its name.
    pub fn of(sources: &BTreeMap<String, String>) -> Self {
        let mut wording = Self::default();
        for (name, source) in sources {
            if let Some(language) = Language::of_source(name) {
                wording.add(language, source);
            }
        }
        wording
    }

    fn add(&mut self, language: Language, source: &str) {
        for name in super::structure::own_names(language, source) {
            if name.len() >= SHORTEST_NAME && !self.names.contains(name) {
                self.names.insert(name.to_owned());
            }
        }
        for token in language.tokens(source) {
            if token.kind != TokenKind::Comment {
                continue;
            }
            let letters: String = token.text.matches(char::is_alphabetic).collect();
            if letters.len() >= SHORTEST_COMMENT {
                self.comments.insert(letters);
            }
        }
    }
}
