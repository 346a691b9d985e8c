//! What is changed in every working copy, so that the text means here what it meant at home.

use std::borrow::Cow;
use std::sync::LazyLock;

use npuzzle_core::language::code::{self, Edit, Token, TokenKind, edited};
use npuzzle_core::language::{code_only, is_header};
use npuzzle_core::{Language, Submission};
use regex::Regex;

use super::{includes, repairs};

/// A format such as `%I64d`, within a string. It captures what stands before and after the `I64`.
static WIDE_FORMAT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(%[-+#*.0-9]*)I64([diouxX])").unwrap());

/// The full-width space, and the one that comes of copying from a web page.
const ODD_SPACES: [char; 2] = ['\u{3000}', '\u{a0}'];

/// The text of the source `name`. Every line keeps its number.
pub fn text_of(submission: &Submission, name: &str) -> String {
    let mut text = includes::respelt(submission, name);
    if !cfg!(windows) {
        text = with_standard_formats(&text);
    }
    text = with_plain_spaces(&text);
    // A guard such as `_MATH_H` would hide the header if the library's own came first, or the
    // reverse.
    if is_header(name)
        && let Some(guard) = reserved_guard(&text)
    {
        return repairs::renamed(&text, guard, &format!("OWN{guard}"));
    }
    text
}

/// `%I64d` builds anywhere, but only Microsoft's library takes it for `%lld`.
fn with_standard_formats(source: &str) -> String {
    let mut edits = Vec::new();
    for token in Language::C.tokens(source) {
        if token.kind == TokenKind::String
            && let Cow::Owned(text) = WIDE_FORMAT.replace_all(token.text, "${1}ll$2")
        {
            edits.push(Edit {
                range: token.range(),
                text,
            });
        }
    }
    edited(source, edits)
}

/// Visual Studio takes the odd spaces for plain ones.
fn with_plain_spaces(source: &str) -> String {
    let code = code_only(Language::C, source);
    let odd_spaces = code.match_indices(ODD_SPACES);
    let edits = odd_spaces.map(|(at, space)| Edit {
        range: at..at + space.len(),
        text: " ".to_owned(),
    });
    edited(source, edits.collect())
}

/// The guard that a header starts with, if a library could have the same.
fn reserved_guard(header: &str) -> Option<&str> {
    let tokens = Language::C.code(header).tokens;
    let mut lines = code::lines(&tokens).map(texts).peekable();
    lines.next_if(|line| *line == ["#", "pragma", "once"]);
    let guard = match lines.next()?[..] {
        ["#", "ifndef", guard]
        | ["#", "if", "!", "defined", guard]
        | ["#", "if", "!", "defined", "(", guard, ")"] => guard,
        _ => return None,
    };
    if !guard.starts_with('_') || !lines.next()?.starts_with(&["#", "define"]) {
        return None;
    }
    // A macro that guards nothing is meant for the library, as `_GNU_SOURCE` is.
    let is_only_a_setting = lines
        .next()
        .is_some_and(|line| line.starts_with(&["#", "endif"]));
    if is_only_a_setting { None } else { Some(guard) }
}

fn texts<'s>(line: &[Token<'s>]) -> Vec<&'s str> {
    line.iter().map(|token| token.text).collect()
}
