//! Tests of the lexer, and of the facts that each row gives.

use proptest::prelude::*;

use super::*;

fn texts(language: Language, source: &str) -> Vec<&str> {
    language.tokens(source).map(|token| token.text).collect()
}

fn facts(name: &str, source: &str) -> SourceFacts {
    SourceFacts::of(name, source)
}

#[test]
fn each_language_has_its_own_comments_and_strings() {
    assert_eq!(
        texts(Language::Python, "a // 2 # b\nf'c\\'' '''d\n'e'\n'''"),
        ["a", "/", "/", "2", "# b", "f", "'c\\''", "'''d\n'e'\n'''"]
    );
    assert_eq!(
        texts(Language::Cpp, "#a '\"' /* b\n */ R\"(c\n\")\" // d"),
        ["#", "a", "'\"'", "/* b\n */", "R\"(c\n\")\"", "// d"]
    );
    assert_eq!(
        texts(Language::Rust, "&'a str '\\'' r#\"b\"\"# \"c\nd\""),
        ["&", "'", "a", "str", "'\\''", "r#\"b\"\"#", "\"c\nd\""]
    );
}

#[test]
fn a_string_or_a_comment_that_is_left_open_hides_nothing() {
    let python = facts("a.py", "print('oops)\nimport heapq\n'''\nboard = input()\n");
    assert!(python.outline.is_program && python.reads_input);
    assert_eq!(python.outline.imports[0].module, "heapq");
    let c = facts(
        "a.c",
        "char *s = \"oops;\n/* oops\nint main() { scanf(f, &a); }",
    );
    assert!(c.outline.is_program && c.reads_input);
}

#[test]
fn a_file_full_of_openings_takes_no_quadratic_time() {
    for opening in ["/* ", "\\\"", "main(", "abs(", "'\\", "import (", "R\"("] {
        let source = opening.repeat(100_000);
        for name in ["a.cpp", "a.py"] {
            assert!(!facts(name, &source).reads_input);
        }
    }
}

#[test]
fn comments_and_strings_are_not_code() {
    let python = facts(
        "a.py",
        "# input(); Tk(); open('a.txt')\ns = 'import os; manhattan'\n",
    );
    assert!(!python.reads_input && !python.mentions_a_heuristic && !python.outline.is_program);
    assert!(python.windows.is_empty() && python.paths.is_empty());
    assert!(python.outline.imports.is_empty());
    let c = facts(
        "a.c",
        "/*\n#include \"b.h\"\nint main() {}\n*/ char *s = \"std::cin\";",
    );
    assert!(!c.outline.is_program && !c.reads_input && c.outline.references.is_empty());
    assert_eq!(c.outline.true_language, None);
    let rust = facts(
        "a.rs",
        "// mod a;\nconst S: &str = \"\nmod b; fn main() {}\";",
    );
    assert!(!rust.outline.is_program && rust.outline.references.is_empty());
}

#[test]
fn a_heuristic_is_known_by_its_name_or_by_a_sum_of_distances() {
    for (name, source) in [
        ("a.py", "def Manhattan(b): pass"),
        ("a.py", "def calc_h2(b): pass"),
        ("a.c", "node.h = 3;"),
        ("A*.py", "pass"),
        ("a.py", "return abs(r - i // 3) + abs(c - i % 3)"),
        ("a.py", "total += abs(row - home)"),
        ("a.py", "d = sum(abs(a - b) for a, b in pairs)"),
        ("a.py", "d = np.abs(here - home).sum()"),
        (
            "a.cpp",
            "int dx = std::abs(x - u), dy = std::abs(y - v); return dx + dy;",
        ),
        ("A.java", "d = Math.abs(x - u)\n + Math.abs(y - v);"),
        ("a.rs", "let d = (x - u).abs() + (y - v).abs();"),
    ] {
        assert!(facts(name, source).mentions_a_heuristic, "{source}");
    }
}

#[test]
fn an_absolute_value_or_a_product_is_no_heuristic() {
    for (name, source) in [
        ("a.py", "if abs(blank - cell) in (1, 3): move()"),
        ("a.py", "if abs(r - y) + abs(c - x) == 1: move()"),
        (
            "a.py",
            "dr = abs(r - y)\ndc = abs(c - x)\nif dr + dc != 1: pass",
        ),
        ("a.py", "n = abs(seed) + 1\nm = abs(other)"),
        ("a.c", "Data* p; int b = a*3;"),
        ("astar/a.c", "int b;"),
    ] {
        assert!(!facts(name, source).mentions_a_heuristic, "{source}");
    }
}

#[test]
fn every_form_of_python_import_is_found_and_none_in_prose() {
    let source = "import a, b.c as d  # import no\nfrom e import (f,\n g)\n\
                  '''import no'''\nif x: from . import h; import 棋盘\n";
    let imports = facts("a.py", source).outline.imports;
    let modules: Vec<&str> = imports.iter().map(|import| &*import.module).collect();
    assert_eq!(modules, ["a", "b.c", "e", "e.f", "e.g", ".", ".h", "棋盘"]);
    assert!(imports[4].is_at_margin && !imports[5].is_at_margin);
}

#[test]
fn java_needs_no_file_for_a_type_that_it_declares() {
    let source = "class A { B b; } interface C {} enum D {} record E() {}";
    let files = facts("A.java", source).outline.references;
    let needs = ["A", "B", "C", "D", "E"].map(|name| files.contains(&format!("{name}.java")));
    assert_eq!(needs, [false, true, false, false, false]);
}

#[test]
fn what_follows_a_long_table_is_still_seen() {
    let table = "{1, 2}, ".repeat(1000);
    let source = format!("int t[][2] = {{{table}}};\nmain() {{ fopen(\"in.txt\", \"r\"); }}");
    let facts = facts("a.c", &source);
    assert!(facts.outline.is_program && facts.opens_files);
    assert_eq!(facts.paths, ["in.txt"]);
}

#[test]
fn a_changed_file_does_not_get_the_facts_of_what_it_was() {
    let memo = FactsMemo::default();
    assert!(!memo.facts("a.py", "pass").reads_input);
    assert!(memo.facts("a.py", "input()").reads_input);
}

#[test]
fn no_two_languages_share_an_ending() {
    for language in Language::WITH_SOURCE {
        assert!(!language.row().endings.is_empty());
        for ending in language.row().endings {
            assert_eq!(Language::of_file(&format!("a.{ending}")), Some(language));
        }
    }
}

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "\"", "'", "\"\"\"", "'''", "\\", "\n", " ", "/*", "*/", "//", "#", "R\"(", "r#\"", "(", ")",
    "{", "}", "[", "]", "<", ">", ",", ";", ".", "=", "+", "上", "\u{3000}", "1", "a", "abs", "class",
    "def", "except", "from", "import", "include", "main", "mod", "print",
];

proptest! {
    #[test]
    fn any_text_has_facts_and_keeps_its_offsets(
        scraps in prop::collection::vec(prop::sample::select(SCRAPS), 0..40),
    ) {
        let source = scraps.concat();
        for language in Language::WITH_SOURCE {
            facts(&format!("a.{}", language.row().endings[0]), &source);
            prop_assert_eq!(code_only(language, &source).len(), source.len());
            for token in language.tokens(&source) {
                prop_assert_eq!(&source[token.range()], token.text);
                prop_assert_eq!(&source[token.range_of_contents()], token.contents());
                let line = source[..token.start].matches('\n').count() + 1;
                prop_assert_eq!(token.line as usize, line);
            }
        }
    }
}
