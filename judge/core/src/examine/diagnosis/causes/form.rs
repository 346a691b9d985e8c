//! Right answers in the wrong form, as far as the cases' own output shows them. Adapting says more,
//! but only of a search that is right on every trial board.

use super::{Found, Seen, distinct_depths, failures, those};
use crate::convention::lenient::{
    Journey, Reader, Said, {self},
};
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Change};
use crate::{AnswerKind, Terms};

/// Readers are suggested by this many outputs, since the search may be wrong on one.
const SEEDS: usize = 2;
/// Longer outputs than those of the first few boards may not have been kept whole.
const WEIGHED: usize = 8;

pub fn find<'s>(terms: &Terms, answered: &Seen<'s>) -> Found<'s> {
    let Terms {
        rules,
        convention: own,
        ..
    } = terms;
    let is_bare = |seen: &Observation| match rules.answer {
        AnswerKind::Steps => seen.number().is_some(),
        _ => seen.text().chars().all(|letter| "udlr".contains(letter)),
    };
    let wordy = those(&failures(answered), |seen| {
        seen.is_solvable() && !is_bare(seen)
    });
    let seeds = wordy.iter().skip(wordy.len() / 2).take(SEEDS);
    let readers = seeds.flat_map(|seen| Reader::suggested_by(own, rules, seen.puzzle, seen.said()));
    // Among many numbers, one is right by chance.
    let is_credible = |reader: &Reader| {
        distinct_depths(&wordy) >= 3
            || !matches!(reader, Reader::Count(place) if !place.is_at_an_end())
    };
    readers.filter(is_credible).find_map(|reader| {
        let holding = those(&wordy, |seen| {
            reader.finds(own, rules, seen.puzzle, seen.said())
        });
        let is_enough = holding.iter().map(|seen| seen.depth()).sum::<usize>() >= 2;
        if !is_enough || 5 * holding.len() < 4 * wordy.len() || is_contradicted(terms, &holding) {
            return None;
        }
        let states_the_count = holding
            .iter()
            .all(|seen| lenient::states(seen.said(), seen.depth()));
        if states_the_count && rules.answer == AnswerKind::Steps {
            return Some((Cause::Form(Change::AmongText), holding));
        }
        let change = Change::of_reader(&reader, own, rules).into_iter().next()?;
        Some((Cause::Form(change), holding))
    })
}

/// Whether the rest of these outputs gives another answer than the right one that was found in them.
fn is_contradicted(terms: &Terms, holding: &Seen) -> bool {
    let said = |seen: &&Observation| {
        let journey = Journey {
            start: seen.puzzle.board,
            goal: seen.puzzle.goal,
            length: seen.depth(),
        };
        Said {
            journey,
            text: seen.said().into(),
        }
    };
    let telling = holding
        .iter()
        .filter(|seen| seen.depth() >= lenient::MIN_MOVES_TO_CONTRADICT);
    let all: Vec<_> = telling.take(WEIGHED).map(said).collect();
    !all.is_empty() && lenient::claims_in(&terms.convention, &terms.rules, &all).is_err()
}
