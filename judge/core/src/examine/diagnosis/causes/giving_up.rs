//! Answers that do not come from the board: one for all, or "unsolvable".

use std::sync::LazyLock;

use regex::Regex;

use super::found_cause::{FoundCause, Observations, distinct_depths, failures, select};
use crate::Terms;
use crate::convention::lenient::says_no_solution;
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, GivesUp};

/// It takes this many boards, or depths, to show that a program always does something.
const MIN_FOR_A_HABIT: usize = 3;
/// Giving up on a shallower board is not for want of nodes.
const MIN_DEPTH_OF_A_CAP: usize = 5;

static DECIMAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[0-9]+\.[0-9]+(e-?[0-9]+)?").unwrap());
const IN_PLACE_OF_A_DECIMAL: &str = "#";

/// Solvable boards, divided by whether the program gave up on them.
pub struct Split<'s> {
    /// It is `None` if the program never gave up.
    pub found: Option<FoundCause<'s>>,
    /// These are left for other causes.
    pub rest: Vec<&'s Observation<'s>>,
}

/// Finds a program that gives one answer for every board.
pub fn ignores_input<'s>(terms: &Terms, answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    let solvable = select(answered, Observation::is_solvable);
    if distinct_depths(&solvable) < MIN_FOR_A_HABIT {
        return None;
    }
    let first = solvable[0];
    let output = without_timings(first);
    let is_empty = ["", "None", IN_PLACE_OF_A_DECIMAL].contains(&output.as_str());
    if is_empty || says_unsolvable(terms, first) {
        return None;
    }
    if solvable.iter().any(|seen| without_timings(seen) != output) {
        return None;
    }
    Some(FoundCause::new(Cause::IgnoresInput, failures(answered)))
}

/// An output that depends on the board only in its timings is the same output.
fn without_timings(seen: &Observation) -> String {
    DECIMAL
        .replace_all(seen.text(), IN_PLACE_OF_A_DECIMAL)
        .into_owned()
}

pub fn split<'s>(terms: &Terms, solvable: &Observations<'s>) -> Split<'s> {
    // A search that stops early may also say nothing, but so may much else.
    let deeper = beyond_the_last_right(solvable);
    let falls_silent = deeper.len() >= 2 && deeper.iter().all(|seen| is_silent(seen));

    let mut given_up = Vec::new();
    let mut rest = Vec::new();
    for &seen in solvable {
        if !seen.is_right && (says_unsolvable(terms, seen) || (falls_silent && is_silent(seen))) {
            given_up.push(seen);
        } else {
            rest.push(seen);
        }
    }
    if given_up.is_empty() {
        return Split { found: None, rest };
    }

    let when = if rest.is_empty() && given_up.len() >= MIN_FOR_A_HABIT {
        GivesUp::Always
    } else if deeper.len() >= MIN_FOR_A_HABIT && could_be_a_cap_on_nodes(&given_up, &rest) {
        GivesUp::WhenDeep
    } else {
        GivesUp::Sometimes
    };
    Split {
        found: Some(FoundCause::new(Cause::FalseUnsolvable(when), given_up)),
        rest,
    }
}

/// It is empty if no answer was right.
fn beyond_the_last_right<'o, 's>(solvable: &'o Observations<'s>) -> &'o Observations<'s> {
    match solvable.iter().rposition(|seen| seen.is_right) {
        Some(last_right) => &solvable[last_right + 1..],
        None => &[],
    }
}

/// A cap on nodes has a ragged edge, so the depths of the two may overlap. `given_up` is not empty.
fn could_be_a_cap_on_nodes(given_up: &Observations, rest: &Observations) -> bool {
    let Some(deepest_answered) = rest.last() else {
        return false;
    };
    let shallowest = given_up[0];
    let deepest = given_up[given_up.len() - 1];
    shallowest.depth() >= MIN_DEPTH_OF_A_CAP && deepest_answered.depth() < deepest.depth()
}

fn is_silent(seen: &Observation) -> bool {
    ["", "None", "0"].contains(&seen.text())
}

/// Whether the answer is that there is no solution, in the problem's words or in the program's.
pub fn says_unsolvable(terms: &Terms, seen: &Observation) -> bool {
    let last_line = seen.text().lines().last().unwrap_or_default().trim();
    terms.rules.unsolvable.as_deref() == Some(seen.text()) || says_no_solution(last_line).is_some()
}
