//! Whether a source is Python 2.

use std::collections::BTreeSet;

use crate::language::code::{self, Code, Patterns, Token, TokenKind};
use crate::language::outline::Import;

/// Standard modules that Python 3 has under other names.
#[rustfmt::skip]
pub const PYTHON_2_MODULES: [&str; 14] = [
    "ConfigParser", "Queue", "StringIO", "Tkinter", "UserDict", "UserList", "__builtin__",
    "cPickle", "cStringIO", "sets", "thread", "tkFileDialog", "tkMessageBox", "urllib2",
];

const CALL_OF_AN_OLD_FUNCTION: &str = "raw_input|xrange|unichr|execfile (";
const USE_OF_AN_OLD_MEMBER: &str = ". has_key|iteritems|iterkeys|itervalues|maxint";

/// Code that finds out which Python it has.
const PROVISION_FOR_BOTH: Patterns =
    &["ImportError|ModuleNotFoundError|NameError|version_info|six"];

/// Whether it has something that works only in Python 2, and makes no provision for Python 3.
pub(super) fn is_python_2(code: &Code, imports: &[Import]) -> bool {
    if has_old_syntax(code) {
        return true;
    }
    (uses_an_old_name(code) || imports_an_old_module(imports)) && !code.has_any(PROVISION_FOR_BOTH)
}

fn has_old_syntax(code: &Code) -> bool {
    let mut prints = code.find_all("print").into_iter();
    prints.any(|print| is_a_print_statement(code, print.start))
        || code::lines(&code.tokens).any(has_a_comma_after_an_exception)
        || code.has("<>")
        || code.tokens.iter().any(is_a_long_integer)
}

fn is_a_print_statement(code: &Code, index: usize) -> bool {
    let starts_a_statement =
        code.is_first_on_its_line(index) || matches!(code.text_before(index), ":" | ";");
    let print = code.tokens[index];
    let Some(next) = code.tokens.get(index + 1) else {
        return false;
    };
    if !starts_a_statement || next.line != print.line {
        return false;
    }
    let starts_a_value = next.is_a_word() || matches!(next.text, "[" | "{" | "-");
    next.text.starts_with(['"', '\''])
        || code.has_at(index + 1, ">>")
        || starts_a_value && !print.touches(next)
}

/// As in `except ValueError, error:` and `raise ValueError, "why"`.
fn has_a_comma_after_an_exception(line: &[Token]) -> bool {
    if !matches!(line[0].text, "except" | "raise") {
        return false;
    }
    let rest = &line[1..];
    let is_of_a_name = |token: &Token| token.is_a_word() || token.text == ".";
    let Some(end) = rest.iter().position(|token| !is_of_a_name(token)) else {
        return false;
    };
    rest[end].text == "," && rest[..end].chunk_by(Token::touches).count() == 1
}

fn is_a_long_integer(token: &Token) -> bool {
    let is_all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    token.kind == TokenKind::Number && token.text.strip_suffix('L').is_some_and(is_all_digits)
}

fn uses_an_old_name(code: &Code) -> bool {
    let mut names = BTreeSet::new();
    for call in code.find_all(CALL_OF_AN_OLD_FUNCTION) {
        names.insert(code.text(call.start));
    }
    for member in code.last_tokens_of(USE_OF_AN_OLD_MEMBER) {
        names.insert(member.text);
    }
    let is_its_own = |name| code.has(&format!("def|as {name}")) || code.has(&format!("{name} ="));
    names.into_iter().any(|name| !is_its_own(name))
}

/// A source that imports both `Queue` and `queue` is written for both Pythons.
fn imports_an_old_module(imports: &[Import]) -> bool {
    let modules = || imports.iter().map(|import| import.module.as_str());
    PYTHON_2_MODULES.into_iter().any(|old| {
        let has_the_new_name = modules().any(|new| new != old && new.eq_ignore_ascii_case(old));
        modules().any(|module| module == old) && !has_the_new_name
    })
}

#[cfg(test)]
mod tests {
    use crate::language::SourceFacts;

    fn is_python_2(source: &str) -> bool {
        SourceFacts::of("a.py", source).outline.is_python_2
    }

    #[test]
    fn python_2_is_told_from_python_3_and_from_code_for_both() {
        for old in [
            "print \"x\"",
            "if a: print'上', b",
            "print len(path)",
            "try: f()\nexcept ValueError, e: pass",
            "s = raw_input()",
            "for i in xrange(9): pass",
            "from Queue import PriorityQueue",
            "seen.has_key(b)",
        ] {
            assert!(is_python_2(old), "{old}");
        }
        for new in [
            "print ('x')\nprint\nprint = f  # print x",
            "s = 'print 1; xrange(3) <> 2'",
            "try: f()\nexcept (A, B): raise E(1, 2)",
            "from queue import Queue",
            "xrange = range\nxrange(9)",
            "try: import Queue\nexcept: import queue as Queue",
            "try: raw_input()\nexcept NameError: input()",
        ] {
            assert!(!is_python_2(new), "{new}");
        }
    }
}
