//! In Python, the classes, methods and functions that may be meant by a name that the call needs.

use std::sync::LazyLock;

use regex::Regex;
use similar::TextDiff;

use crate::convention::Call;
use crate::examine::diagnosis::Change;
use crate::submission::code_only;
use crate::{AnswerKind, Language};

const MAX_GUESSES: usize = 6;

static DEFINITION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^([ \t]*)(class|def)[ \t]+(\w+)").unwrap());
static OF_A_SEARCH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i)s[oa]l[vu]|search|star|puzzle|path|run").unwrap());
static OF_A_HEURISTIC: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^h\d?$|^h_|_h$|heur|manh|dist|misplac|hamming|estim").unwrap()
});

/// Each is the code that gives the wanted names, to follow `source`. What another part calls is that
/// part's answer, so it is `taken`.
pub fn guesses(
    source: &str,
    call: &Call,
    answer: AnswerKind,
    taken: &[String],
) -> Vec<(String, Change)> {
    let (code, method) = (code_only(Language::Python, source), call.function());
    let owner = call
        .names()
        .into_iter()
        .next()
        .filter(|name| *name != method);
    let (mut class, mut defined) = (None, Vec::new());
    for (_, [indent, kind, name]) in DEFINITION.captures_iter(&code).map(|found| found.extract()) {
        match (indent, kind) {
            ("", "class") => class = Some(name),
            ("", _) => (class, _) = (None, defined.push((None, name))),
            _ => defined.extend(class.map(|class| (Some(class), name))),
        }
    }
    if defined.contains(&(owner.as_deref(), &method)) {
        return Vec::new();
    }
    let usual = if answer.is_a_heuristic() {
        &OF_A_HEURISTIC
    } else {
        &OF_A_SEARCH
    };
    let likeness =
        |name: &str| TextDiff::from_chars(name.to_lowercase(), method.to_lowercase()).ratio();
    defined.retain(|&(class, name)| {
        // Any function that returns a small number would pass for an admissible heuristic.
        let is_credible =
            answer != AnswerKind::Admissible || usual.is_match(name) || likeness(name) > 0.7;
        is_credible
            && !name.starts_with("__")
            && (owner.is_some() || class.is_none())
            && (name == method || !taken.iter().any(|other| other == name))
    });
    let promise = |name: &str| likeness(name) + f32::from(usual.is_match(name)) / 2.0;
    defined.sort_by(|a, b| promise(b.1).total_cmp(&promise(a.1)));

    let dotted = |class: Option<&str>, name: &str| {
        class.map_or(name.into(), |class| format!("{class}.{name}"))
    };
    let guess = |(class, name): (Option<&str>, &str)| {
        let code = match (&owner, class) {
            (None, _) => format!("{method} = {name}"),
            (Some(owner), Some(class)) => {
                format!("{owner} = {class}\n{owner}.{method} = {owner}.__dict__['{name}']")
            }
            (Some(owner), None) => format!("class {owner}:\n    {method} = staticmethod({name})"),
        };
        (
            format!("\n{code}\n"),
            Change::Misnamed {
                found: dotted(class, name),
                wanted: dotted(owner.as_deref(), &method),
            },
        )
    };
    defined.into_iter().take(MAX_GUESSES).map(guess).collect()
}
