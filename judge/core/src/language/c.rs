//! C's row. Most of it is shared with C++.

use std::collections::BTreeMap;

use super::board_reader::{BoardReader, Declaration, Replacement};
use super::code::{Code, Edit, Patterns, Token, edited};
use super::outline::Outline;
use super::row::Row;
use super::{Language, c_family};

pub static ROW: Row = Row {
    name: "C",
    endings: &["c"],
    links_with: &[Language::Cpp],
    outline,
    board_reader: Some(BoardReader {
        install: install_board_reader,
        ..c_family::BOARD_READER
    }),
    ..c_family::SHARED_ROW
};

const ONLY_IN_CPP: Patterns = &[
    "# include < <name> >",
    "using namespace",
    "std ::",
    "template < class|typename",
    "class <name> {",
];

fn outline(code: &Code, name: &str) -> Outline {
    let mut outline = c_family::outline(code, name);
    if needs_cpp(code) {
        outline.true_language = Some(Language::Cpp);
    }
    outline
}

/// Whether a `.c` file can only be C++, which an IDE on Windows builds without complaint.
fn needs_cpp(code: &Code) -> bool {
    let includes_all_of_cpp = c_family::includes(code).iter().any(|include| {
        let name = include.name.replace('\\', "/");
        !include.is_quoted && name.eq_ignore_ascii_case("bits/stdc++.h")
    });
    (includes_all_of_cpp || code.has_any(ONLY_IN_CPP)) && !code.has("__cplusplus")
}

/// The board's value stops being a constant, so its variable can be neither `const` nor `static`.
fn install_board_reader(mut replacement: Replacement) -> Option<BTreeMap<String, String>> {
    let board_start = replacement.edits.first()?.range.start;
    if let Some(declaration) = &replacement.declaration {
        if is_global(replacement.code, declaration) {
            let edits = std::mem::take(&mut replacement.edits);
            replacement.edits = vec![set_before_main(replacement.code, declaration, edits)?];
        }
        for word in declaration.of_type {
            if matches!(word.text, "constexpr" | "const" | "static") {
                replacement.edits.push(Edit {
                    range: word.range(),
                    text: String::new(),
                });
            }
        }
    }
    Some(c_family::with_board_library(replacement, board_start))
}

fn is_global(code: &Code, declaration: &Declaration) -> bool {
    let tokens = code.tokens.iter();
    let before = tokens.take_while(|token| token.start < declaration.name.start);
    before.map(change_of_depth).sum::<isize>() == 0
}

fn change_of_depth(token: &Token) -> isize {
    match token.text {
        "{" => 1,
        "}" => -1,
        _ => 0,
    }
}

/// A global's initialiser must be constant. So it stays as it is, and a function that runs before
/// `main` is put after it, to write the edited value over it.
fn set_before_main(code: &Code, declaration: &Declaration, edits: Vec<Edit>) -> Option<Edit> {
    let board_end = edits.last()?.range.end;
    let value_end = end_of_value(code, declaration.value_start, board_end)?;
    let mut tokens = code.tokens.iter();
    let semicolon = tokens.find(|token| token.start >= board_end && token.text == ";")?;

    let up_to_the_value = edited(&code.source[..value_end], edits);
    let value = &up_to_the_value[declaration.value_start..];
    let name = declaration.name.text;
    let body = format!(
        "__typeof__({name}) __judge_value = {value}; \
         __builtin_memcpy(&{name}, &__judge_value, sizeof {name});"
    );
    Some(Edit {
        range: semicolon.end()..semicolon.end(),
        text: format!(" __attribute__((constructor)) static void __judge_start(void) {{ {body} }}"),
    })
}

/// The first offset, from the end of the board on, at which all the value's braces are closed.
fn end_of_value(code: &Code, value_start: usize, board_end: usize) -> Option<usize> {
    let mut depth = 0;
    for token in code
        .tokens
        .iter()
        .filter(|token| token.start >= value_start)
    {
        depth += change_of_depth(token);
        if depth == 0 && token.end() >= board_end {
            return Some(token.end());
        }
    }
    None
}
