//! What each release of Python 3 has added, and what it has taken away.

use std::sync::LazyLock;

use npuzzle_core::Language;
use npuzzle_core::language::code::TokenKind;
use npuzzle_core::language::code_only;
use regex::Regex;

use crate::RunnerError;
use crate::error::Needs;
use crate::toolchain::Toolchain;
use crate::toolchain::versions::has;

/// The release, an example, and a pattern for code whose strings are blanked. The newest is first.
const SYNTAX: [(u32, &str, &str); 9] = [
    (
        14,
        "except A, B:",
        r"(?m)^\s*except\s+[\w.]+\s*,\s*(?:\w+\.)*[A-Z]\w+[\w\s,.]*:",
    ),
    (
        13,
        "def f[T = int]()",
        r"\b(?:def|class|type)\s+\w+\[[^\]]*=",
    ),
    (12, "def f[T]()", r"\b(?:def|class)\s+\w+\[[^\]]+\]+\s*[(:]"),
    (
        12,
        "type Board = ...",
        r"(?m)^\s*type\s+\w+\s*(?:\[.*\]\s*)?=",
    ),
    (11, "except*", r"(?m)^\s*except\s*\*"),
    (10, "match", r"(?m)^\s*match\b.*:\s*\n\s*case\b"),
    (
        10,
        "with (a as b, c as d):",
        r"\bwith\s*\(\s*\w[^:]*\bas\s+\w+\s*,?\s*\)\s*:",
    ),
    (8, ":=", r"\([^\n]*\w\s*:=|\b(?:if|while)\s+\w+\s*:="),
    (8, "def f(a, /)", r",\s*/\s*[,)]"),
];

/// The release, the module or type, and the names that it gained.
const ADDED_NAMES: [(u32, &str, &str); 19] = [
    (
        14,
        "heapq",
        "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    ),
    (13, "copy", "replace"),
    (13, "typing", "ReadOnly TypeIs"),
    (12, "itertools", "batched"),
    (12, "math", "sumprod"),
    (12, "typing", "TypeAliasType override"),
    (11, "datetime", "UTC"),
    (11, "enum", "StrEnum"),
    (11, "math", "cbrt exp2"),
    (
        11,
        "typing",
        "LiteralString Never NotRequired Required Self assert_never",
    ),
    (10, "int", "bit_count"),
    (10, "itertools", "pairwise"),
    (10, "typing", "ParamSpec TypeAlias TypeGuard"),
    (9, "functools", "cache"),
    (9, "math", "lcm"),
    (9, "str", "removeprefix removesuffix"),
    (8, "functools", "cached_property"),
    (8, "math", "comb dist isqrt perm prod"),
    (8, "typing", "Final Literal Protocol TypedDict final"),
];

/// The version that dropped them, the module, and the names.
const REMOVED_NAMES: [(&str, &str, &str); 5] = [
    ("Python 3.8", "time", "clock"),
    ("Python 3.9", "fractions", "gcd"),
    (
        "Python 3.10",
        "collections",
        "Callable Hashable Iterable Iterator Mapping MutableMapping MutableSet Sequence Set",
    ),
    ("numpy 1.24", "numpy", "bool float int object str"),
    (
        "numpy 2.0",
        "numpy",
        "Inf NaN alltrue float_ infty mat product row_stack",
    ),
];

/// The release, an example, and a pattern for the `TypeError` with which older ones refuse it.
const NEW_USES: [(u32, &str, &str); 6] = [
    (
        10,
        "int | None",
        r"for \|: .*'(?:type|types\.GenericAlias|_GenericAlias)'",
    ),
    (10, "zip(strict=True)", r"zip\(\) takes no keyword"),
    (
        10,
        "dataclass(slots=True)",
        r"(?:dataclass|field)\(\) got an .* '(?:slots|kw_only)'",
    ),
    (
        10,
        "insort(key=...)",
        r"(?:bisect|insort)\w*\(\).*'key'|'key'.*(?:bisect|insort)",
    ),
    (
        9,
        "list[int]",
        r"'(?:type|ABCMeta)' object is not subscriptable",
    ),
    (9, "dict | dict", r"for \|=?: 'dict' and 'dict'"),
];

/// The start of an f-string, with its quotes captured. It is looked for in the text itself, since
/// the lexer ends a string at its first closing quote, as the older releases do.
static F_STRING_START: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i)\b(?:f|fr|rf)("{3}|'{3}|"|')"#).unwrap());

/// Fails if a program that has met a `SyntaxError` has the syntax of a newer release. `sources` are
/// names and texts.
pub fn check_syntax(python: &Toolchain, sources: &[(String, String)]) -> Result<(), RunnerError> {
    for (file, source) in sources {
        let code = code_only(Language::Python, source);
        let mut used = Vec::new();
        for (release, example, pattern) in SYNTAX {
            if release > python.release() && has(&code, pattern) {
                used.push((release, example));
            }
        }
        if has_a_template_string(source) {
            used.push((14, r#"t"{x}""#));
        }
        if F_STRING_START
            .captures_iter(source)
            .any(|start| needs_free_f_strings(source, &start))
        {
            used.push((12, r#"f"{d["key"]}""#));
        }
        if has(source, r#"\bf["'].*\{\w[^{}=!<>]*=\}"#) {
            used.push((8, r#"f"{x=}""#));
        }
        if let Some((release, example)) = used.into_iter().max()
            && release > python.release()
        {
            return Err(python.lacks(file, example, at_least(release)));
        }
    }
    Ok(())
}

/// Fails if another version of Python or of numpy would not have crashed so.
pub fn check_crash(
    python: &Toolchain,
    sources: &[(String, String)],
    traceback: &str,
) -> Result<(), RunnerError> {
    // numpy explains itself in further lines.
    let Some(error) = traceback.lines().rfind(|line| is_an_exception(line)) else {
        return Ok(());
    };
    if error.starts_with("SyntaxError") {
        return check_syntax(python, sources);
    }
    let frame = traceback.lines().rfind(|line| line.starts_with("  File "));
    let is_in_the_frame =
        |(file, _): &&(String, String)| frame.is_some_and(|frame| frame.contains(file));
    let Some((file, _)) = sources.iter().find(is_in_the_frame).or(sources.first()) else {
        return Ok(());
    };
    match cause_of(python.release(), traceback, error) {
        Some((feature, needs)) => Err(python.lacks(file, &feature, needs)),
        None => Ok(()),
    }
}

fn is_an_exception(line: &str) -> bool {
    line.split_once(": ")
        .is_some_and(|(name, _)| name.ends_with("Error") && !name.contains(' '))
}

/// The feature that `error` is about, and the version that it needs.
fn cause_of(installed: u32, traceback: &str, error: &str) -> Option<(String, Needs)> {
    if error.starts_with("AttributeError") || error.starts_with("ImportError") {
        return missing_name(installed, error);
    }
    if error.starts_with("TypeError") {
        let fits =
            |(release, _, pattern): &(u32, &str, &str)| *release > installed && has(error, pattern);
        let (release, example, _) = NEW_USES.into_iter().find(fits)?;
        return Some((example.to_owned(), at_least(release)));
    }
    // From Python 3.14 an annotation is not evaluated, so it may name a class that comes later.
    let name = error
        .strip_prefix("NameError: name '")?
        .split('\'')
        .next()?;
    let is_a_class =
        name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric);
    let line = traceback.rsplit("  File ").next()?.lines().nth(1)?;
    let annotation = format!(r"(?:^\s*\w+\s*:|\bdef .*\w\s*:|->)[^=:()]*\b{name}\b");
    if installed < 14 && is_a_class && has(line, &annotation) {
        return Some((format!("x: {name}"), at_least(14)));
    }
    None
}

fn missing_name(installed: u32, error: &str) -> Option<(String, Needs)> {
    for (release, owner, names) in ADDED_NAMES {
        if release > installed
            && let Some(name) = blamed_name(error, owner, names)
        {
            return Some((name, at_least(release)));
        }
    }
    for (version, owner, names) in REMOVED_NAMES {
        if let Some(name) = blamed_name(error, owner, names) {
            return Some((name, Needs::OlderThan(version.to_owned())));
        }
    }
    None
}

/// The one of `names`, with its `owner` before it, that `error` says is missing.
fn blamed_name(error: &str, owner: &str, names: &str) -> Option<String> {
    let is_quoted = |word: &str| error.contains(&format!("'{word}'"));
    let name = names.split(' ').find(|name| {
        is_quoted(owner) && is_quoted(name) || error.contains(&format!("`np.{name}` was removed"))
    })?;
    Some(format!("{owner}.{name}"))
}

fn at_least(release: u32) -> Needs {
    Needs::AtLeast(format!("Python 3.{release}"))
}

fn has_a_template_string(source: &str) -> bool {
    let tokens = Language::Python.code(source).tokens;
    tokens.windows(2).any(|pair| {
        pair[0].text == "t" && pair[1].kind == TokenKind::String && pair[0].touches(&pair[1])
    })
}

/// Whether the f-string is whole, and has in its braces what Python allows there only from 3.12:
/// its own quotes, a backslash, or the end of a line.
fn needs_free_f_strings(source: &str, start: &regex::Captures) -> bool {
    let quotes = &start[1];
    let mut rest = &source[start.get_match().end()..];
    let mut is_new = false;
    while !rest.starts_with(quotes) {
        let Some(letter) = rest.chars().next() else {
            return false;
        };
        if letter == '\n' && quotes.len() == 1 {
            return false;
        }
        let mut length = letter.len_utf8();
        if rest.starts_with("{{") || rest.starts_with("\\\"") || rest.starts_with("\\'") {
            length = 2;
        } else if letter == '{' {
            let Some(field) = field_at(rest) else {
                return false;
            };
            is_new |= field.contains(quotes) || field.contains('\\');
            is_new |= field.contains('\n') && quotes.len() == 1;
            length = field.len();
        }
        rest = &rest[length..];
    }
    is_new
}

/// The text from the brace that `text` starts with to its partner, if every string between them is
/// closed.
fn field_at(text: &str) -> Option<&str> {
    const MAX_LETTERS: usize = 1000;
    let mut depth = 0;
    let mut open_quote = None;
    for (at, letter) in text.char_indices().take(MAX_LETTERS) {
        match (open_quote, letter) {
            (Some(_), '\n') => return None,
            (Some(quote), _) if letter == quote => open_quote = None,
            (Some(_), _) => {}
            (None, '"' | '\'') => open_quote = Some(letter),
            (None, '{') => depth += 1,
            (None, '}') if depth == 1 => return Some(&text[..=at]),
            (None, '}') => depth -= 1,
            (None, _) => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn python(version: &str) -> Toolchain {
        Toolchain::new(Language::Python, "python".into(), version)
    }

    fn needs(result: Result<(), RunnerError>) -> String {
        match result {
            Err(RunnerError::OtherVersion {
                needs: Needs::AtLeast(version),
                ..
            }) => version,
            Err(RunnerError::OtherVersion {
                needs: Needs::OlderThan(version),
                ..
            }) => {
                format!("before {version}")
            }
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn new_syntax_is_dated_and_a_slip_is_not() {
        for (source, version) in [
            ("print(f\"{d[\"n\"]}\")", "Python 3.12"),
            ("print(f'{\"\\n\".join(rows)}')", "Python 3.12"),
            ("print(f\"{\n  n\n}\")", "Python 3.12"),
            ("class Heap[T]: pass", "Python 3.12"),
            ("type Board = tuple[int, ...]", "Python 3.12"),
            ("match move:\n  case 'u': pass", "Python 3.10"),
            ("while line := input(): pass", "Python 3.8"),
            (
                "try: pass\nexcept EOFError, ValueError: pass",
                "Python 3.14",
            ),
            ("x = t'{y}'", "Python 3.14"),
            ("print(f\"{n\")\nprint(\"}\")", "Ok(())"),
            ("print(f\"{d['n']} {{\\\"}}\"", "Ok(())"),
            (
                "try: pass\nexcept ValueError, e: print 't' # def f[T]()",
                "Ok(())",
            ),
            ("if x = 1: match = 2", "Ok(())"),
        ] {
            let sources = [("a.py".to_owned(), source.to_owned())];
            assert_eq!(
                needs(check_syntax(&python("Python 3.7.9"), &sources)),
                version,
                "{source}"
            );
            assert_eq!(
                needs(check_syntax(&python("Python 3.14.0"), &sources)),
                "Ok(())"
            );
        }
    }

    #[test]
    fn a_crash_is_dated_only_if_another_version_would_not_have_it() {
        for (line, error, version) in [
            (
                "",
                "ImportError: cannot import name 'batched' from 'itertools'",
                "Python 3.12",
            ),
            (
                "",
                "AttributeError: 'int' object has no attribute 'bit_count'",
                "Python 3.10",
            ),
            (
                "",
                "AttributeError: module 'time' has no attribute 'clock'",
                "before Python 3.8",
            ),
            (
                "",
                "AttributeError: module 'numpy' has no attribute 'int'.\nMore",
                "before numpy 1.24",
            ),
            (
                "",
                "TypeError: 'type' object is not subscriptable",
                "Python 3.9",
            ),
            (
                "def f(self) -> list[Node]:",
                "NameError: name 'Node' is not defined",
                "Python 3.14",
            ),
            (
                "parent: Node | None = None",
                "NameError: name 'Node' is not defined",
                "Python 3.14",
            ),
            (
                "root: object = Node()",
                "NameError: name 'Node' is not defined",
                "Ok(())",
            ),
            (
                "",
                "AttributeError: 'Node' object has no attribute 'batched'",
                "Ok(())",
            ),
            (
                "",
                "AttributeError: module 'math' has no attribute 'dist'",
                "Ok(())",
            ),
        ] {
            let traceback = format!("  File \"a.py\", line 1, in Node\n    {line}\n{error}\n");
            let sources = [("a.py".to_owned(), String::new())];
            let result = check_crash(&python("Python 3.8.1"), &sources, &traceback);
            assert_eq!(needs(result), version, "{line} {error}");
        }
    }
}
