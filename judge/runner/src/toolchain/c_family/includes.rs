//! `#include` lines that work only where file names ignore case and allow backslashes.

use std::borrow::Cow;

use npuzzle_core::Submission;
use npuzzle_core::submission::{INCLUDE, names};
use regex::Captures;

use super::ascii_names::twin;

/// The text of the file `user`. Each is rewritten on its own line, so that line numbers stay.
pub fn respelt<'a>(submission: &'a Submission, user: &str) -> Cow<'a, str> {
    INCLUDE.replace_all(&submission.sources[user], |include: &Captures| {
        respell_one(submission, user, include).unwrap_or_else(|| include[0].to_owned())
    })
}

/// The submission's own file that `include`, in the file `user`, names.
pub fn target<'a>(
    submission: &'a Submission,
    user: &str,
    include: &Captures,
) -> Option<&'a String> {
    let is_standard = &include[2] == "<" && is_standard_header(&include[3]);
    let files = submission.sources.keys().chain(submission.data.keys());
    (!is_standard).then(|| names::resolve_include(files, names::folder(user), &include[3]))?
}

fn respell_one(submission: &Submission, user: &str, include: &Captures) -> Option<String> {
    let directive = &include[1];
    if let Some(file) = target(submission, user, include) {
        let path = match file.strip_prefix(&format!("{}/", names::folder(user))) {
            Some(below) => below.to_owned(),
            None => "../".repeat(user.matches('/').count()) + file,
        };
        let path = if submission.sources.contains_key(file) {
            twin(&path)
        } else {
            path
        };
        return Some(format!("{directive}\"{path}\""));
    }
    let lower = include[3].to_lowercase().replace('\\', "/");
    (lower != include[3] && is_standard_header(&lower)).then(|| format!("{directive}<{lower}>"))
}

/// Those of C by name, and those of C++ by their having no extension and no folder.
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
