//! Finds a program that was pasted into a document, in place of being sent as a source file.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::{Files, names};
use crate::Convention;
use crate::base::text;

/// Fewer lines than this are a quotation, and no search.
const MIN_LINES_OF_A_PROGRAM: usize = 8;

/// A statement in one of the judge's languages. Word may have given its first letter a capital.
static STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
    let shapes = [
        r"^(?:if|elif|else|for|while|try|except|def|class)\b.*:$",
        r"^(?:return|import|#\s*include)\b[ -~]*$",
        r"^[a-z_][\w.,\[\] ]*\s*[-+*/]?=\s*\S",
        r"^[a-z_][\w.]*\(.*\)$",
        r"^[a-z_}].*[(=<\[].*[;{]$",
    ];
    Regex::new(&format!("(?i){}", shapes.join("|"))).unwrap()
});

/// The start of a function, or of a file. Formulas and pseudocode have statements, but lack these.
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^(?:[Dd]ef \w+\s*\(|[Ii]mport \w|from \w+ import |#\s*include|fn \w+\()|\bmain\s*\(",
    )
    .unwrap()
});

/// Whether the text of a document has a program that is in none of `sources`.
pub fn holds_a_program<'s>(document: &str, sources: impl Iterator<Item = &'s String>) -> bool {
    let lines: Vec<&str> = document.lines().map(bare).collect();
    if !lines.iter().any(|line| OPENING.is_match(line)) {
        return false;
    }
    let known: HashSet<String> = sources
        .flat_map(|source| source.lines())
        .map(|line| letters_and_digits(bare(line)))
        .collect();
    let statements = lines.iter().filter(|line| STATEMENT.is_match(line));
    let new = statements.filter(|line| !known.contains(&letters_and_digits(line)));
    new.count() >= MIN_LINES_OF_A_PROGRAM
}

/// Takes off the indentation, any line number that was pasted along, and a comment at the end.
fn bare(line: &str) -> &str {
    let is_in_the_margin =
        |first: char| first.is_whitespace() || first.is_ascii_digit() || first == '.';
    let mut code = line.trim_start_matches(is_in_the_margin);
    for mark in [" #", " //"] {
        code = code.split_once(mark).map_or(code, |(before, _)| before);
    }
    code.trim_end()
}

/// Word changes the spaces, the quotation marks and the capitals of what is pasted into it.
fn letters_and_digits(line: &str) -> String {
    line.to_lowercase()
        .replace(|character: char| !character.is_alphanumeric(), "")
}

impl Files {
    /// Whether any source could be the student's answer. A helper could not, and nor could one of
    /// the `starters`, untouched. Those are given by name and text.
    pub fn has_an_answer(&self, convention: &Convention, starters: &[(String, String)]) -> bool {
        let is_untouched = |source: &str| {
            let mut texts = starters
                .iter()
                .map(|(_, starter)| text::with_plain_line_ends(starter));
            texts.any(|starter| starter.trim() == source.trim())
        };
        let mut own = Vec::new();
        for (name, source) in &self.sources {
            if !is_untouched(source) && !convention.provided.contains_key(names::base(name)) {
                own.push(name);
            }
        }
        // The course's driver may run any of them.
        if convention.driver().is_some() {
            return !own.is_empty();
        }
        let called = convention
            .own_call()
            .map(|call| call.names())
            .unwrap_or_default();
        own.iter().any(|name| self.can_be_started(name))
            || called
                .iter()
                .any(|wanted| !self.defining(&own, wanted).is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PYTHON: &str = "Import heapq\ndef solve(start):\n  heap = [(0, start)]  # 开放表\n\
        while heap:\n  cost, board = heapq.heappop(heap)\n  if board == “012”:\n  return cost\n\
        print(solve(input()))";
    const C: &str = "1. #include <stdio.h>\n2. int seen[9];\n3. int main() {\n4. int n = 0;\n\
        5. scanf(\"%d\", &n);\n6. while (n > 0) {\n7. n -= 1;\n8. }\n9. return 0;";

    #[test]
    fn a_program_is_found_whatever_word_has_done_to_it() {
        for program in [PYTHON, C] {
            let document = format!("My report\n{program}\nIt works.");
            assert!(holds_a_program(&document, [].iter()), "{program}");
        }
    }

    #[test]
    fn formulas_and_code_that_was_also_sent_are_no_pasted_program() {
        assert!(!holds_a_program(&"f = g + h\n".repeat(20), [].iter()));
        assert!(!holds_a_program("def h(board):\n  return 0", [].iter()));
        let sent = [PYTHON.to_lowercase().replace(['“', '”'], "'")];
        assert!(!holds_a_program(PYTHON, sent.iter()));
    }
}
