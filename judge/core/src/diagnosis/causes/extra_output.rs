//! The right answer, among other text.

use std::sync::LazyLock;

use regex::Regex;

use super::{Found, Seen, distinct_depths, failures, those};
use crate::diagnosis::Cause;
use crate::diagnosis::observation::Observation;
use crate::{AnswerKind, Problem, Puzzle, Rules};

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"-?[0-9]+(?:\.[0-9]+)?").unwrap());
static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new("[A-Za-z]+").unwrap());
/// Single moves with something between them, as in `l d` or `['l', 'd']`.
static SPACED_MOVES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?-u:\b)[udlr](?:[^A-Za-z]+[udlr])+(?-u:\b)").unwrap());

/// Among many numbers, one is right by chance. So it must always stand at one of these places from
/// the end or from the start.
const PLACES: usize = 3;

pub fn find<'s>(problem: &Problem, answered: &Seen<'s>) -> Found<'s> {
    let rules = &problem.rules;
    let is_bare = |seen: &Observation| match rules.answer {
        AnswerKind::Steps => seen.number().is_some(),
        _ => seen.text().chars().all(|letter| "udlr".contains(letter)),
    };
    let wordy = those(&failures(answered), |seen| seen.is_solvable() && !is_bare(seen));
    let holding = match rules.answer {
        AnswerKind::Steps => at_the_best_place(&wordy)?,
        _ => those(&wordy, |seen| contains_the_answer(rules, seen.puzzle, seen.text())),
    };
    let is_enough = holding.iter().map(|seen| seen.depth()).sum::<usize>() >= 2;
    (is_enough && 5 * holding.len() >= 4 * wordy.len()).then_some((Cause::ExtraOutput, holding))
}

fn at_the_best_place<'s>(wordy: &Seen<'s>) -> Option<Vec<&'s Observation<'s>>> {
    let holding = |place: usize, from_the_end: bool| {
        those(wordy, |seen| {
            let numbers: Vec<_> = NUMBER.find_iter(seen.text()).collect();
            let place = if from_the_end { numbers.len().wrapping_sub(place + 1) } else { place };
            numbers.get(place).is_some_and(|number| number.as_str() == seen.depth().to_string())
        })
    };
    let places = if distinct_depths(wordy) >= 3 { PLACES } else { 1 };
    let candidates = (0..places).flat_map(|place| [holding(place, true), holding(place, false)]);
    candidates.max_by_key(Vec::len)
}

pub fn contains_the_answer(rules: &Rules, puzzle: &Puzzle, text: &str) -> bool {
    let accepts = |candidate: &str| rules.accepts(puzzle, candidate);
    let only_moves = |run: &str| run.replace(|letter| !"udlr".contains(letter), "");
    match rules.answer {
        kind if !kind.is_a_path() => NUMBER.find_iter(text).any(|number| accepts(number.as_str())),
        _ => {
            WORD.find_iter(text).any(|word| accepts(word.as_str()))
                || SPACED_MOVES.find_iter(text).any(|run| accepts(&only_moves(run.as_str())))
        }
    }
}
