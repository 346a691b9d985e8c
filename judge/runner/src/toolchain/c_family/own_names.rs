//! The names that a C or C++ program defines for itself, as far as its text shows.

use std::collections::HashSet;
use std::sync::LazyLock;

use npuzzle_core::Language;
use npuzzle_core::submission::code_only;
use regex::Regex;

/// The start of a statement, and the words of a type.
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
    /// Functions and macros.
    pub callable: HashSet<String>,
    /// Types, variables and constants.
    pub other: HashSet<String>,
}

impl OwnNames {
    pub fn of<'a>(sources: impl Iterator<Item = &'a String>) -> Self {
        let mut own = Self::default();
        for code in sources.map(|source| code_only(Language::C, source)) {
            own.callable.extend(declared(&FUNCTION, &code));
            own.callable
                .extend(captured(&MACRO, &code).map(String::from));
            own.other.extend(declared(&VARIABLE, &code));
            own.other
                .extend(captured(&TYPE_NAME, &code).map(String::from));
            let enumerators = captured(&ENUMERATORS, &code).flat_map(|list| list.split(','));
            own.other
                .extend(enumerators.filter_map(|e| Some(e.split('=').next()?.trim().into())));
        }
        own
    }
}

fn captured<'a>(pattern: &'a Regex, code: &'a str) -> impl Iterator<Item = &'a str> {
    pattern
        .captures_iter(code)
        .map(|found| found.extract::<1>().1[0])
}

/// A match ends with the mark that the next may start with, so the search goes on from its name.
fn declared(pattern: &Regex, code: &str) -> Vec<String> {
    let (mut names, mut from) = (Vec::new(), 0);
    while let Some(found) = pattern.captures_at(code, from) {
        let (_, [words, name]) = found.extract();
        let is_a_statement = |word| ["return", "else", "do", "case", "throw"].contains(&word);
        names.extend((!words.split_whitespace().any(is_a_statement)).then(|| name.to_owned()));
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
