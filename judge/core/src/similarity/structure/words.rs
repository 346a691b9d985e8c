//! A source's tokens, with each sorted into what a copier can change for nothing and what they cannot.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::language::Language;
use crate::language::code::{Code, Token, TokenKind};

/// The operators of two characters. The lexer gives each character as a mark.
const OPERATORS: [&str; 21] = [
    "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "|=", "&=", "^=", "//", "->", "::",
    "++", "--", "<<", ">>", "**",
];
/// A string that is longer than this is a message, unless it has only digits.
const LONGEST_STRING_OF_DATA: usize = 4;
const MESSAGE: &str = "\"message\"";

static ROLES: LazyLock<BTreeMap<Language, FxHashMap<&str, Role>>> = LazyLock::new(|| {
    Language::all()
        .map(|language| (language, roles_in(language)))
        .collect()
});

#[derive(Clone, Copy, Debug)]
pub struct Word<'s> {
    pub kind: WordKind,
    pub text: &'s str,
    pub line: u32,
    /// How far it is indented, if it is the first word of its line.
    pub indent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// A name that the student chose.
    Name,
    /// Such a name, after a dot.
    Member,
    Keyword,
    Library,
    Literal,
    Mark,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Keyword,
    Filler,
    Library,
    Import,
}

impl Word<'_> {
    pub fn is_a_name(&self) -> bool {
        matches!(self.kind, WordKind::Name | WordKind::Member)
    }

    /// Whether it is this mark or keyword, and not a string that holds the same text.
    pub fn is(&self, text: &str) -> bool {
        self.is_syntax() && self.text == text
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        self.is_syntax() && texts.contains(&self.text)
    }

    pub fn opens(&self) -> bool {
        self.is_any(&["(", "[", "{"])
    }

    pub fn closes(&self) -> bool {
        self.is_any(&[")", "]", "}"])
    }

    fn is_syntax(&self) -> bool {
        matches!(self.kind, WordKind::Mark | WordKind::Keyword)
    }
}

fn roles_in(language: Language) -> FxHashMap<&'static str, Role> {
    let vocabulary = &language.row().vocabulary;
    let mut roles = FxHashMap::default();
    for (list, role) in [
        (vocabulary.library, Role::Library),
        (vocabulary.keywords, Role::Keyword),
        (vocabulary.fillers, Role::Filler),
        (vocabulary.imports, Role::Import),
    ] {
        roles.extend(list.split_whitespace().map(|word| (word, role)));
    }
    roles
}

/// Leaves out comments, fillers and imports. It takes any text.
pub fn words_of<'s>(language: Language, code: &Code<'s>) -> Vec<Word<'s>> {
    let roles = &ROLES[&language];
    let role_at = |index: usize| roles.get(code.text(index)).copied();
    let mut words = Vec::with_capacity(code.tokens.len());
    let mut indent = None;
    let mut index = 0;
    while let Some(token) = code.tokens.get(index) {
        if starts_a_line(code, index) {
            indent = Some(column(code.source, token));
            let first_word = index + usize::from(token.text == "#");
            if role_at(first_word) == Some(Role::Import) {
                index += length_of_import(&code.tokens[index..]);
                continue;
            }
        }
        if role_at(index) == Some(Role::Filler) {
            index += 1;
            if let (".", length) = mark_at(code, index) {
                index += length;
            }
            continue;
        }
        let (kind, text, length) = match token.kind {
            TokenKind::Name => (kind_of_name(code, index, role_at(index)), token.text, 1),
            TokenKind::Number => (WordKind::Literal, token.text, 1),
            TokenKind::String => (WordKind::Literal, data_in(token), 1),
            TokenKind::Mark | TokenKind::Comment => {
                let (text, length) = mark_at(code, index);
                (WordKind::Mark, text, length)
            }
        };
        words.push(Word {
            kind,
            text,
            line: token.line,
            indent: indent.take(),
        });
        index += length;
    }
    words
}

fn starts_a_line(code: &Code, index: usize) -> bool {
    code.is_first_on_its_line(index) && code.text_before(index) != "\\"
}

fn column(source: &str, token: &Token) -> usize {
    let before = &source[..token.start];
    before.len() - before.rfind('\n').map_or(0, |end| end + 1)
}

/// An import ends with its line, or with a semicolon.
fn length_of_import(tokens: &[Token]) -> usize {
    for (index, token) in tokens.iter().enumerate() {
        if token.line != tokens[0].line {
            return index;
        }
        if token.text == ";" {
            return index + 1;
        }
    }
    tokens.len()
}

/// Gives the operator that starts at a token, and how many tokens it takes. Every way to name a
/// member is a dot.
fn mark_at<'s>(code: &Code<'s>, index: usize) -> (&'s str, usize) {
    let Some(token) = code.tokens.get(index) else {
        return ("", 0);
    };
    let pair = code.source.get(token.start..token.start + 2);
    match pair {
        Some("->" | "::") => (".", 2),
        Some(pair) if OPERATORS.contains(&pair) => (pair, 2),
        _ => (token.text, 1),
    }
}

/// Students call their variables `next`, `list` and `count`, so a word of the library is taken for
/// one only where it is used as a function or a type.
fn kind_of_name(code: &Code, index: usize, role: Option<Role>) -> WordKind {
    let is_called = matches!(code.text(index + 1), "(" | "<" | "!");
    let is_a_type = code.text(index).starts_with(char::is_uppercase);
    let is_a_member = match code.text_before(index) {
        "." => true,
        ">" => code.text_before(index - 1) == "-",
        _ => false,
    };
    match role {
        Some(Role::Keyword) => WordKind::Keyword,
        Some(Role::Library) if is_called || is_a_type => WordKind::Library,
        _ if is_a_member => WordKind::Member,
        _ => WordKind::Name,
    }
}

/// A message can be reworded, so all messages are alike. A board or a letter cannot.
fn data_in<'s>(string: &Token<'s>) -> &'s str {
    let contents = string.contents();
    let is_short = contents.len() <= LONGEST_STRING_OF_DATA;
    if is_short || contents.bytes().all(|byte| byte.is_ascii_digit()) {
        return contents;
    }
    MESSAGE
}
