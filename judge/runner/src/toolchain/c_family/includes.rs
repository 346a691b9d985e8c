//! `#include` lines that work only where file names ignore case and allow backslashes.

use npuzzle_core::language::c_family::{Include, includes};
use npuzzle_core::language::code::{Edit, edited};
use npuzzle_core::submission::names;
use npuzzle_core::{Language, Submission};

use super::ascii_names::twin;

/// The text of the file `user`, with each name spelt as this machine needs it. Every line keeps its
/// number.
pub fn respelt(submission: &Submission, user: &str) -> String {
    let source = &submission.sources[user];
    let mut edits = Vec::new();
    for include in includes(&Language::C.code(source)) {
        if let Some(text) = spelling(submission, user, &include) {
            edits.push(Edit {
                range: include.range,
                text,
            });
        }
    }
    edited(source, edits)
}

pub fn own_files_included_by<'a>(submission: &'a Submission, user: &str) -> Vec<&'a String> {
    let all = includes(&Language::C.code(&submission.sources[user]));
    all.iter()
        .filter_map(|include| own_file(submission, user, include))
        .collect()
}

/// The submission's own file that `include`, in the file `user`, names.
fn own_file<'a>(submission: &'a Submission, user: &str, include: &Include) -> Option<&'a String> {
    if !include.is_quoted && is_standard_header(include.name) {
        return None;
    }
    let files = submission.sources.keys().chain(submission.data.keys());
    names::resolve_include(files, names::folder(user), include.name)
}

/// The name that `include` should have, in its quotes or brackets. `None` if it is to stay.
fn spelling(submission: &Submission, user: &str, include: &Include) -> Option<String> {
    if let Some(file) = own_file(submission, user, include) {
        let mut path = match file.strip_prefix(&format!("{}/", names::folder(user))) {
            Some(below) => below.to_owned(),
            None => "../".repeat(user.matches('/').count()) + file,
        };
        if submission.sources.contains_key(file) {
            path = twin(&path);
        }
        return Some(format!("\"{path}\""));
    }
    let plain = include.name.to_lowercase().replace('\\', "/");
    if plain != include.name && is_standard_header(&plain) {
        return Some(format!("<{plain}>"));
    }
    None
}

/// C's headers are known by name, and those of C++ by their having no extension and no folder.
fn is_standard_header(name: &str) -> bool {
    const C_HEADERS: &[&str] = &[
        "assert",
        "bits/stdc++",
        "ctype",
        "errno",
        "float",
        "inttypes",
        "limits",
        "locale",
        "malloc",
        "math",
        "memory",
        "setjmp",
        "signal",
        "stdarg",
        "stdbool",
        "stddef",
        "stdint",
        "stdio",
        "stdlib",
        "string",
        "time",
        "unistd",
        "wchar",
    ];
    let name = name.to_lowercase();
    match name.strip_suffix(".h") {
        Some(stem) => C_HEADERS.contains(&stem),
        None => !name.contains(['.', '/']),
    }
}
