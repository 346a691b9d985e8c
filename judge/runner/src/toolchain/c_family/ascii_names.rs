//! Older compilers for Windows open only names that the system's code page has, and misread those
//! in an `#include`. So there each source has a twin with a name in ASCII.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// A letter as [`twin`] spells it. It captures the letter's number.
static SPELT_LETTER: LazyLock<Regex> = LazyLock::new(|| Regex::new("_U(0[0-9A-F]{5})").unwrap());

/// The name that the compiler is given.
pub fn twin(name: &str) -> String {
    if !cfg!(windows) {
        return name.to_owned();
    }
    let mut twin = String::new();
    for letter in name.chars() {
        if letter.is_ascii() {
            twin.push(letter);
        } else {
            twin += &format!("_U{:06X}", u32::from(letter));
        }
    }
    twin
}

/// The compiler's `output`, with the student's own names in place of their twins.
pub fn restored(output: &str) -> String {
    if !cfg!(windows) {
        return output.to_owned();
    }
    let restore = |spelt: &Captures| {
        let number = u32::from_str_radix(&spelt[1], 16).ok();
        match number.and_then(char::from_u32) {
            Some(letter) => letter.to_string(),
            None => spelt[0].to_owned(),
        }
    };
    SPELT_LETTER.replace_all(output, restore).into_owned()
}
