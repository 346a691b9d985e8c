//! Which parts of a Python program can run. A module's own test, under `if __name__ == "__main__"`,
//! does not when it is imported, and nor does a function that nothing names.

use std::collections::HashSet;

use super::code_only;
use crate::Language;

/// The code that can run, without comments or strings. The first source is run, and the others are
/// imported.
pub fn reachable(sources: &[&str]) -> String {
    let codes: Vec<String> = sources
        .iter()
        .map(|source| code_only(Language::Python, source))
        .collect();
    let (mut definitions, mut pending) = (Vec::new(), Vec::new());
    for (number, code) in codes.iter().enumerate() {
        for block in blocks(code) {
            let mut first_words = words(block).skip_while(|&word| word == "async");
            match (first_words.next(), first_words.next()) {
                (Some("def" | "class"), Some(name)) => definitions.push((name, block)),
                (Some("if"), Some("__name__")) if number > 0 => {}
                // To import a name is not to use it, unless it gets another.
                (Some("import" | "from"), _) if !block.contains(';') && !block.contains(" as ") => {
                }
                _ => pending.push(block),
            }
        }
    }
    let mut reached = String::new();
    while !pending.is_empty() {
        let named: HashSet<&str> = pending.iter().flat_map(|block| words(block)).collect();
        reached.extend(pending);
        pending = definitions
            .extract_if(.., |(name, _)| named.contains(name))
            .map(|d| d.1)
            .collect();
    }
    reached
}

/// Each starts at the left margin.
fn blocks(code: &str) -> impl Iterator<Item = &str> {
    let starts = code.match_indices('\n').map(|(at, _)| at + 1);
    let starts = starts
        .filter(|&at| code[at..].starts_with(|c: char| !c.is_whitespace() && !")]}".contains(c)));
    starts.chain([code.len()]).scan(0, |start, end| {
        Some(&code[std::mem::replace(start, end)..end])
    })
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}
