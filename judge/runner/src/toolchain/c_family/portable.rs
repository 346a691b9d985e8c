//! What is changed in every working copy, so that the text means here what it meant at home.

use std::sync::LazyLock;

use npuzzle_core::language::is_header;
use npuzzle_core::submission::code_only;
use npuzzle_core::{Language, Submission};
use regex::Regex;

use super::{dialect, includes, repairs};

/// Captures the guard that a header starts with, if a library could have the same, and what follows.
static RESERVED_GUARD: LazyLock<Regex> = LazyLock::new(|| {
    let guard = r"#\s*(?:ifndef\s+|if\s*!\s*defined\s*\(?\s*)(_\w+)[ \t)]*\n\s*#\s*define\s.*";
    Regex::new(&format!(
        r"\A\s*(?:#\s*pragma once\s*)?{guard}\s*(#\s*endif)?"
    ))
    .unwrap()
});

/// The text of the source `name`. Every line keeps its number.
pub fn text_of(submission: &Submission, name: &str) -> String {
    let mut text = includes::respelt(submission, name).into_owned();
    text = dialect::with_standard_formats(&text).into_owned();
    text = with_plain_spaces(&text);
    if is_header(name) {
        text = with_its_own_guard(text);
    }
    text
}

/// Visual Studio takes a full-width space, or one copied from a web page, for a space.
fn with_plain_spaces(source: &str) -> String {
    let code = code_only(Language::C, source);
    let plain = |(at, letter): (usize, char)| {
        let is_odd_space = matches!(letter, '\u{3000}' | '\u{a0}');
        let is_in_code = code.as_bytes()[at] != b' ';
        if is_odd_space && is_in_code {
            ' '
        } else {
            letter
        }
    };
    source.char_indices().map(plain).collect()
}

/// A guard such as `_MATH_H` would hide the header if the library's own came first, or the reverse.
fn with_its_own_guard(header: String) -> String {
    let code = code_only(Language::C, &header);
    let Some(found) = RESERVED_GUARD.captures(&code) else {
        return header;
    };
    // As with `_GNU_SOURCE`, which is meant for the library.
    let is_only_a_setting = found.get(2).is_some();
    if is_only_a_setting {
        return header;
    }
    repairs::renamed(&header, &found[1], &format!("OWN{}", &found[1]))
}
