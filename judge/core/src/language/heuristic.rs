//! Whether a source names or computes a heuristic. Where a student has sent several programs, this
//! helps to tell their A* from a blind search or a maker of boards.

use std::collections::HashSet;
use std::ops::Range;

use super::code::{Code, TokenKind};

/// Parts of the names that students give to heuristics, in lower case.
const PARTS_OF_NAMES: [&str; 7] = [
    "heuris",
    "manha",
    "misplac",
    "hamming",
    "曼哈顿",
    "启发",
    "估价",
];
const NAMES_OF_A_STAR: [&str; 2] = ["astar", "a_star"];

/// The `h` of the textbooks may follow one of these.
const VERBS_BEFORE_H: [&str; 7] = ["", "get", "get_", "cal", "cal_", "calc", "calc_"];
const FORMS_OF_H: [&str; 4] = ["h", "hn", "h1", "h2"];

const ABSOLUTE_VALUE: &str = "abs|fabs|labs|abs_diff|unsigned_abs (";
const TALLIES: [&str; 4] = ["+= 1", "++ ;", "++ <name> ;", "sum ("];
/// A term of a sum is not looked for beyond this many tokens.
const LONGEST_TERM: usize = 60;

pub fn is_in_file_name(name: &str) -> bool {
    let base = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    base.contains("a*") || has_a_part_of_a_name(&base)
}

pub fn is_in(code: &Code) -> bool {
    is_named(code) || adds_up_distances(code)
}

/// Whether a function of this name is likely to be the heuristic itself.
pub fn is_its_name(name: &str) -> bool {
    let lower_case = name.to_lowercase();
    is_the_letter_h(name) || PARTS_OF_NAMES.iter().any(|part| lower_case.contains(part))
}

fn has_a_part_of_a_name(lower_case: &str) -> bool {
    let mut parts = PARTS_OF_NAMES.iter().chain(&NAMES_OF_A_STAR);
    parts.any(|part| lower_case.contains(part))
}

fn is_named(code: &Code) -> bool {
    // One search of all the names together is much quicker than a search of each.
    let mut all_names = String::new();
    for (index, token) in code.tokens.iter().enumerate() {
        if token.kind != TokenKind::Name {
            continue;
        }
        if matches!(code.text(index + 1), "(" | "=") && is_the_letter_h(token.text) {
            return true;
        }
        all_names.push_str(token.text);
        all_names.push(' ');
    }
    all_names.make_ascii_lowercase();
    has_a_part_of_a_name(&all_names)
}

/// Whether `name` is one such as `h`, `H2` or `calc_hn`.
fn is_the_letter_h(name: &str) -> bool {
    let Some(at) = name.find(['h', 'H']) else {
        return false;
    };
    let (verb, h) = name.split_at(at);
    let is_among = |all: &[&str], text: &str| all.iter().any(|one| one.eq_ignore_ascii_case(text));
    is_among(&VERBS_BEFORE_H, verb) && is_among(&FORMS_OF_H, h)
}

/// Whether it adds absolute values up, as the Manhattan distance does under any name. One absolute
/// value alone shows nothing: a blind search may use it to see whether two cells are neighbours.
pub fn adds_up_distances(code: &Code) -> bool {
    let calls = calls_of_abs(code);
    let is_a_sum = |pair: &[Range<usize>]| are_added(code, &pair[0], &pair[1]);
    calls.windows(2).any(is_a_sum)
        || calls.iter().any(|call| is_accumulated(code, call))
        || are_added_by_name(code, &calls)
}

/// Whether it counts where two things differ, as in `if a != b: count += 1` and `sum(a != b ...)`.
pub fn counts_differences(code: &Code) -> bool {
    let line_of = |found: Range<usize>| code.tokens[found.start].line;
    let lines_with = |pattern| Vec::from_iter(code.find_all(pattern).into_iter().map(line_of));
    let comparisons = lines_with("!=");
    let distances = lines_with(ABSOLUTE_VALUE);
    let mut tallies = TALLIES.into_iter().flat_map(lines_with);
    tallies.any(|line| {
        let is_near = |other: &u32| other.abs_diff(line) <= 1;
        comparisons.iter().any(is_near) && !distances.iter().any(is_near)
    })
}

/// The indices of the tokens of each call, with any `Math.` or `std::` before it.
fn calls_of_abs(code: &Code) -> Vec<Range<usize>> {
    let mut calls = Vec::new();
    for opening in code.find_all(ABSOLUTE_VALUE) {
        let Some(closing) = closing_bracket(code, opening.end) else {
            continue;
        };
        let mut start = opening.start;
        if start >= 2 && code.has_at(start - 2, "<name> .") {
            start -= 2;
        } else if start >= 3 && code.has_at(start - 3, "<name> ::") {
            start -= 3;
        }
        calls.push(start..closing + 1);
    }
    calls
}

/// The index of the `)` that closes the bracket which opens just before `inside`.
fn closing_bracket(code: &Code, inside: usize) -> Option<usize> {
    let mut depth = 1;
    for index in inside..inside + LONGEST_TERM {
        match code.text(index) {
            "(" => depth += 1,
            ")" if depth == 1 => return Some(index),
            ")" => depth -= 1,
            _ => {}
        }
    }
    None
}

/// As in `abs(a - b) + abs(c - d)`, and `(a - b).abs() + (c - d).abs()`.
fn are_added(code: &Code, first: &Range<usize>, second: &Range<usize>) -> bool {
    let plus = after_brackets(code, first.end);
    if code.text(plus) != "+" || !(plus..plus + LONGEST_TERM).contains(&second.start) {
        return false;
    }
    let is_one_expression =
        (plus..second.start).all(|index| !matches!(code.text(index), ";" | "=" | "{" | ":"));
    is_one_expression && !is_compared_with_one(code, second.end)
}

/// As in `total += abs(a - b)`, `sum(abs(a - b) for ...)` and `np.abs(a - b).sum()`.
fn is_accumulated(code: &Code, call: &Range<usize>) -> bool {
    let has_before = |pattern| call.start >= 2 && code.has_at(call.start - 2, pattern);
    has_before("+=") || has_before("sum (") || code.has_at(call.end, ". sum (")
}

/// As in `dx = abs(a - b)` and `dy = abs(c - d)`, with `dx + dy` later.
fn are_added_by_name(code: &Code, calls: &[Range<usize>]) -> bool {
    let mut distances = HashSet::new();
    for call in calls {
        if call.start >= 2 && code.has_at(call.start - 2, "<name> =") {
            distances.insert(code.text(call.start - 2));
        }
    }
    if distances.len() < 2 {
        return false;
    }
    code.find_all("<name> + <name>").into_iter().any(|sum| {
        distances.contains(code.text(sum.start))
            && distances.contains(code.text(sum.end - 1))
            && !is_compared_with_one(code, sum.end)
    })
}

/// A distance of 1 is the test of whether two cells are neighbours. `end` is just past the
/// distance.
fn is_compared_with_one(code: &Code, end: usize) -> bool {
    code.has_at(after_brackets(code, end), "==|!=|<=|> 1")
}

fn after_brackets(code: &Code, mut index: usize) -> usize {
    while code.text(index) == ")" {
        index += 1;
    }
    index
}
