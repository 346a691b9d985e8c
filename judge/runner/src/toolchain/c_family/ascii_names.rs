//! Older compilers for Windows open only names that the system's code page has, and misread those in
//! an `#include`. So there each source has a twin with a name in ASCII.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// The name that the compiler is given.
pub fn twin(name: &str) -> String {
    let spell = |letter: char| match letter.is_ascii() || !cfg!(windows) {
        true => letter.to_string(),
        false => format!("_U{:06X}", u32::from(letter)),
    };
    name.chars().map(spell).collect()
}

pub fn restored(output: &str) -> String {
    static SPELT: LazyLock<Regex> = LazyLock::new(|| Regex::new("_U(0[0-9A-F]{5})").unwrap());
    let letter = |spelt: &Captures| {
        let letter = u32::from_str_radix(&spelt[1], 16)
            .ok()
            .and_then(char::from_u32);
        letter
            .filter(|_| cfg!(windows))
            .map_or_else(|| spelt[0].to_owned(), String::from)
    };
    SPELT.replace_all(output, letter).into_owned()
}
