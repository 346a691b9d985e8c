//! Whether a source is Python 2.

use std::sync::LazyLock;

use regex::Regex;

use super::{code_only, python_imports};
use crate::Language;

/// Standard modules that Python 3 has under other names.
#[rustfmt::skip]
pub const PYTHON_2_MODULES: [&str; 14] = [
    "ConfigParser", "Queue", "StringIO", "Tkinter", "UserDict", "UserList", "__builtin__",
    "cPickle", "cStringIO", "sets", "thread", "tkFileDialog", "tkMessageBox", "urllib2",
];

/// A `print` that starts a statement.
static PRINT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)(?:^|[:;])[ \t]*print\b").unwrap());
static PRINTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"\A(?:[ \t]*(?:["']|>>)|[ \t]+[\w\[{-])"#).unwrap());
static PYTHON_2_SYNTAX: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^[ \t]*(?:except|raise)[ \t]+[\w.]+[ \t]*,|<>|\b[0-9]+L\b").unwrap()
});
static PYTHON_2_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let functions = r"\b(raw_input|xrange|unichr|execfile)\s*\(";
    let members = r"\.(has_key|iteritems|iterkeys|itervalues|maxint)\b";
    Regex::new(&format!("{functions}|{members}")).unwrap()
});
static FOR_BOTH_PYTHONS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b(?:ImportError|ModuleNotFoundError|NameError|version_info|six)\b").unwrap()
});

/// Whether it has something that works only in Python 2, and makes no provision for Python 3.
pub fn is_python_2(source: &str) -> bool {
    let code = code_only(Language::Python, source);
    let is_defined = |name: &str| {
        [
            format!("def {name}"),
            format!("{name} ="),
            format!("{name}="),
            format!("as {name}"),
        ]
        .iter()
        .any(|definition| code.contains(definition))
    };
    let has_an_old_name = PYTHON_2_NAME
        .captures_iter(&code)
        .any(|found| !is_defined(found.extract::<1>().1[0]));
    let imports = python_imports(source);
    let has_an_old_import = PYTHON_2_MODULES.iter().any(|old| {
        imports.contains(&(*old).to_owned())
            && !imports
                .iter()
                .any(|new| new != old && new.eq_ignore_ascii_case(old))
    });
    PRINT
        .find_iter(&code)
        .any(|print| PRINTED.is_match(&source[print.end()..]))
        || PYTHON_2_SYNTAX.is_match(&code)
        || (has_an_old_name || has_an_old_import) && !FOR_BOTH_PYTHONS.is_match(&code)
}

#[cfg(test)]
mod tests {
    use super::*;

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
