//! Answers that do not come from the board: one for all, or "unsolvable".

use std::sync::LazyLock;

use regex::Regex;

use super::{Found, Seen, distinct_depths, failures, those};
use crate::Terms;
use crate::convention::lenient::says_no_solution;
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, GivesUp};

pub fn ignores_input<'s>(terms: &Terms, answered: &Seen<'s>) -> Found<'s> {
    // Where it depends on the board only in its timings, it is the same output.
    static DECIMAL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[0-9]+\.[0-9]+(e-?[0-9]+)?").unwrap());
    let output = |seen: &Observation| DECIMAL.replace_all(seen.text(), "#").into_owned();
    let solvable = those(answered, Observation::is_solvable);
    let first = solvable.first()?;
    let is_always_the_same = solvable.iter().all(|seen| output(seen) == output(first));
    let is_an_answer =
        !["", "None", "#"].contains(&&*output(first)) && !says_unsolvable(terms, first);
    (is_always_the_same && is_an_answer && distinct_depths(&solvable) >= 3)
        .then(|| (Cause::IgnoresInput, failures(answered)))
}

/// The cause, and the observations that are left for other causes.
pub fn split<'s>(terms: &Terms, answered: &Seen<'s>) -> (Found<'s>, Vec<&'s Observation<'s>>) {
    let solvable = those(answered, Observation::is_solvable);
    let last_right = solvable.iter().rposition(|seen| seen.is_right);
    // A search that stops early may also say nothing, but so may much else.
    let deeper = &solvable[last_right.map_or(solvable.len(), |at| at + 1)..];
    let is_silent = |seen: &Observation| ["", "None", "0"].contains(&seen.text());
    let falls_silent = deeper.len() >= 2 && deeper.iter().all(|seen| is_silent(seen));
    let gave_up = |seen: &Observation| {
        seen.is_solvable()
            && !seen.is_right
            && (says_unsolvable(terms, seen) || falls_silent && is_silent(seen))
    };
    let found = those(answered, gave_up);
    let Some(first) = found.first() else {
        return (None, answered.to_vec());
    };
    let others = those(&solvable, |seen| !gave_up(seen));
    let when = match others.last() {
        None if found.len() >= 3 => GivesUp::Always,
        // A cap on nodes has a ragged edge.
        Some(deepest)
            if first.depth() >= 5
                && deepest.depth() < found[found.len() - 1].depth()
                && deeper.len() >= 3 =>
        {
            GivesUp::WhenDeep
        }
        _ => GivesUp::Sometimes,
    };
    (
        Some((Cause::FalseUnsolvable(when), found)),
        those(answered, |seen| !gave_up(seen)),
    )
}

pub fn says_unsolvable(terms: &Terms, seen: &Observation) -> bool {
    let last_line = seen.text().lines().last().unwrap_or_default().trim();
    terms.rules.unsolvable.as_deref() == Some(seen.text()) || says_no_solution(last_line).is_some()
}
