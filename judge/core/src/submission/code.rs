use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::Language;

static C_LIKE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#;
    Regex::new(pattern).unwrap()
});

static PYTHON: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    Regex::new(pattern).unwrap()
});

/// `source` with its comments and strings turned into spaces. Every byte keeps its offset.
pub fn code_only(language: Language, source: &str) -> String {
    let prose = if language == Language::Python {
        &PYTHON
    } else {
        &C_LIKE
    };
    let blank = |found: &Captures| -> String {
        found[0]
            .bytes()
            .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
            .collect()
    };
    prose.replace_all(source, blank).into_owned()
}
