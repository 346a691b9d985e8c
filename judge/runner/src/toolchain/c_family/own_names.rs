//! The names that a C or C++ program defines for itself, as far as its text shows.
//!
//! Telling a declaration from a use takes more than a row of tokens, so these are regular
//! expressions. They see the code only after the lexer has blanked its comments and strings.

use std::collections::HashSet;
use std::sync::LazyLock;

use npuzzle_core::Language;
use npuzzle_core::language::code_only;
use regex::Regex;

/// The start of a statement, and then the words of a type, which it captures.
const TYPE: &str = r"(?m)(?:^|[;{}>])[ \t]*((?:[\w:]+[\s*&]+)+)";

static FUNCTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(
        r"{TYPE}(\w+)\s*\([^;{{}}]*\)\s*(?:const\s*)?(?:\{{|->)"
    ))
    .unwrap()
});
static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!(r"{TYPE}(\w+)\s*[=;,\[]")).unwrap());
static MACRO: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"#\s*define\s+(\w+)").unwrap());
static TYPE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b(?:struct|class|union|enum)\s+(\w+)|(?:\btypedef\b[^;{]*\W|\}\s*)(\w+)\s*;")
        .unwrap()
});
static ENUMERATORS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\benum\b[^;{]*\{([^}]*)").unwrap());

#[derive(Default)]
pub struct OwnNames {
    /// The names of its functions and macros.
    pub callable: HashSet<String>,
    /// The names of its types, variables and constants.
    pub other: HashSet<String>,
}

impl OwnNames {
    pub fn of<'a>(sources: impl Iterator<Item = &'a String>) -> Self {
        let mut own = Self::default();
        for source in sources {
            let code = code_only(Language::C, source);
            own.callable.extend(declared(&FUNCTION, &code));
            own.callable.extend(captured(&MACRO, &code));
            own.other.extend(declared(&VARIABLE, &code));
            own.other.extend(captured(&TYPE_NAME, &code));
            for list in captured(&ENUMERATORS, &code) {
                own.other.extend(list.split(',').map(name_of_an_enumerator));
            }
        }
        own
    }
}

/// The `A` of `A = 1`.
fn name_of_an_enumerator(enumerator: &str) -> String {
    let name = enumerator.split('=').next().unwrap_or_default();
    name.trim().to_owned()
}

/// What each match of a pattern with one group has captured.
fn captured(pattern: &Regex, code: &str) -> Vec<String> {
    let mut all = Vec::new();
    for found in pattern.captures_iter(code) {
        let (_, [text]) = found.extract();
        all.push(text.to_owned());
    }
    all
}

/// The names that a pattern finds after a type. A match ends with the mark that the next may start
/// with, so the search goes on from its name.
fn declared(pattern: &Regex, code: &str) -> Vec<String> {
    let starts_a_statement = |word| matches!(word, "return" | "else" | "do" | "case" | "throw");
    let mut names = Vec::new();
    let mut from = 0;
    while let Some(found) = pattern.captures_at(code, from) {
        let (_, [words_of_the_type, name]) = found.extract();
        if !words_of_the_type.split_whitespace().any(starts_a_statement) {
            names.push(name.to_owned());
        }
        from = found.get(2).map_or(code.len(), |name| name.end());
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_definition_makes_a_name_the_programs_own_and_a_use_does_not() {
        let source = "#define A 1\nchar *B(int n)\n{ return no(n); } template <class T> T C(T t) {}\n\
            typedef map<no, int> D; typedef struct { no x; } E; enum { F = no, G };\n\
            const int H = 2 * no; using I = no; int no(void); // int no;\n\
            void f() { if (x) no(1); else no(2); while (no()) {} return no; }";
        let OwnNames { callable, other } = OwnNames::of([source.to_owned()].iter());
        assert!(
            ["A", "B", "C"].iter().all(|name| callable.contains(*name)),
            "{callable:?}"
        );
        assert!(
            "DEFGHI"
                .chars()
                .all(|name| other.contains(&name.to_string())),
            "{other:?}"
        );
        assert!(!callable.contains("no") && !other.contains("no"));
    }
}
