//! In Python, the classes, methods and functions that may be meant by a name that the call needs.

use std::sync::LazyLock;

use regex::Regex;
use similar::TextDiff;

use crate::convention::Call;
use crate::examine::diagnosis::Change;
use crate::language::python::{self, Function};
use crate::{AnswerKind, Language};

const MAX_GUESSES: usize = 6;
/// Two names that are more alike than this may be one name, misspelt.
const LIKENESS_OF_A_SLIP: f32 = 0.7;
/// What it adds to a name's likeness that it is a usual one for the job.
const WORTH_OF_A_USUAL_NAME: f32 = 0.5;

static NAME_OF_A_SEARCH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i)s[oa]l[vu]|search|star|puzzle|path|run").unwrap());
static NAME_OF_A_HEURISTIC: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^h\d?$|^h_|_h$|heur|manh|dist|misplac|hamming|estim").unwrap()
});

/// The likeliest guesses, each with the code that gives the wanted names when it follows `source`.
/// What another part calls is that part's answer, so it is `taken`.
pub fn guesses(
    source: &str,
    call: &Call,
    answer: AnswerKind,
    taken: &[String],
) -> Vec<(String, Change)> {
    let called_name = call.function();
    let names = call.names();
    let first_name = names.first().map(String::as_str);
    let wanted = Function {
        class: first_name.filter(|&name| name != called_name),
        name: &called_name,
    };
    let mut defined = python::functions(&Language::Python.code(source));
    if defined.contains(&wanted) {
        return Vec::new();
    }

    defined.retain(|found| {
        let is_taken = found.name != wanted.name && taken.iter().any(|name| name == found.name);
        !is_taken && could_be_meant(*found, wanted, answer)
    });
    let promise = |found: &Function| {
        let likeness = likeness(found.name, wanted.name);
        if is_a_usual_name(found.name, answer) {
            likeness + WORTH_OF_A_USUAL_NAME
        } else {
            likeness
        }
    };
    defined.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
    defined.truncate(MAX_GUESSES);

    let mut guesses = Vec::new();
    for found in defined {
        let change = Change::Misnamed {
            found: dotted(found),
            wanted: dotted(wanted),
        };
        guesses.push((format!("\n{}\n", alias(found, wanted)), change));
    }
    guesses
}

fn could_be_meant(found: Function, wanted: Function, answer: AnswerKind) -> bool {
    let is_a_method_for_a_function = found.class.is_some() && wanted.class.is_none();
    if found.name.starts_with("__") || is_a_method_for_a_function {
        return false;
    }
    // Any function that returns a small number would pass for an admissible heuristic.
    answer != AnswerKind::Admissible
        || is_a_usual_name(found.name, answer)
        || likeness(found.name, wanted.name) > LIKENESS_OF_A_SLIP
}

fn is_a_usual_name(name: &str, answer: AnswerKind) -> bool {
    if answer.is_a_heuristic() {
        NAME_OF_A_HEURISTIC.is_match(name)
    } else {
        NAME_OF_A_SEARCH.is_match(name)
    }
}

/// It goes from 0, for names that share no letter, to 1.
fn likeness(name: &str, other: &str) -> f32 {
    TextDiff::from_chars(name.to_lowercase(), other.to_lowercase()).ratio()
}

/// The Python that makes `wanted` stand for `found`.
fn alias(found: Function, wanted: Function) -> String {
    let own_name = found.name;
    let name = wanted.name;
    match (wanted.class, found.class) {
        (None, _) => format!("{name} = {own_name}"),
        (Some(class), Some(own_class)) => {
            format!("{class} = {own_class}\n{class}.{name} = {class}.__dict__['{own_name}']")
        }
        (Some(class), None) => format!("class {class}:\n    {name} = staticmethod({own_name})"),
    }
}

fn dotted(function: Function) -> String {
    match function.class {
        Some(class) => format!("{class}.{}", function.name),
        None => function.name.to_owned(),
    }
}
