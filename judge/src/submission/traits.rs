//! What a source file looks like it is for.

use std::sync::LazyLock;

use regex::Regex;

use super::{code_only, names};
use crate::language::Language;

static MAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)(?:^|\b(?:int|int32_t|signed|void|auto|fn))\s*\bmain\s*\(").unwrap()
});

/// At the left margin: a block such as `if`, or a call whose result is not assigned.
static PYTHON_ACTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:(?:if|for|while|try|with)\b|[^\s=@()]+[ \t]*\()").unwrap()
});

static SOLUTION_CLASS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^class\s+Solution\b").unwrap());

static READS_INPUT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\binput\s*\(|stdin|open\(0|\bcin\b|scanf|\bgets|getchar|System\.in\b").unwrap()
});

/// Whether it has a `main`, or in Python does more than define things.
pub fn is_program(name: &str, source: &str) -> bool {
    match Language::of_file(name) {
        Some(Language::Python) => PYTHON_ACTION.is_match(&code(name, source)),
        Some(_) => MAIN.is_match(&code(name, source)),
        None => false,
    }
}

pub fn has_solution_class(name: &str, source: &str) -> bool {
    Language::of_file(name) == Some(Language::Python)
        && SOLUTION_CLASS.is_match(&code(name, source))
}

pub fn reads_input(name: &str, source: &str) -> bool {
    READS_INPUT.is_match(&code(name, source))
}

pub fn is_build_script(name: &str) -> bool {
    ["setup.py", "conftest.py", "__init__.py", "build.rs"].contains(&names::base(name))
}

pub fn is_named_as_test(name: &str) -> bool {
    let stem = names::stem(name).to_lowercase();
    stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests")
}

fn code(name: &str, source: &str) -> String {
    code_only(Language::of_file(name).unwrap_or(Language::C), source)
}
