//! Right answers in the wrong words, as far as the cases' own output shows them. Adapting says
//! more, but only of a search that is right on every trial board.

use super::found_cause::{
    FoundCause, Observations, distinct_depths, failures, select, total_depth,
};
use crate::Terms;
use crate::convention::lenient::{self, Journey, Reader, Said};
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Change};

/// Readers are suggested by this many outputs, since the search may be wrong on one.
const OUTPUTS_THAT_SUGGEST: usize = 2;
/// Longer outputs than those of the first few boards may not have been kept whole.
const OUTPUTS_WEIGHED: usize = 8;
/// Among many numbers one is right by chance, unless it is so at this many depths.
const MIN_DEPTHS_FOR_AN_INNER_NUMBER: usize = 3;
/// The answers that a reader finds must have this many moves between them.
const MIN_MOVES: usize = 2;

pub fn find<'s>(terms: &Terms, answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    let wordy = select(&failures(answered), |seen| {
        seen.is_solvable() && !is_bare(terms, seen)
    });
    let from_the_middle = &wordy[wordy.len() / 2..];
    for seen in from_the_middle.iter().take(OUTPUTS_THAT_SUGGEST) {
        for reader in
            Reader::suggested_by(&terms.convention, &terms.rules, seen.puzzle, seen.said())
        {
            if let Some(found) = explain_by(&reader, terms, &wordy) {
                return Some(found);
            }
        }
    }
    None
}

/// Whether the answer is just a count or just a path, as the problem asks.
fn is_bare(terms: &Terms, seen: &Observation) -> bool {
    if terms.rules.answer.is_a_total() {
        seen.number().is_some()
    } else {
        seen.puzzle.question().path_in(seen.text()).is_some()
    }
}

/// The reader must find the right answer in four outputs of five.
fn explain_by<'s>(
    reader: &Reader,
    terms: &Terms,
    wordy: &Observations<'s>,
) -> Option<FoundCause<'s>> {
    let convention = &terms.convention;
    let rules = &terms.rules;
    if let Reader::Count(place) = reader
        && !place.is_at_an_end()
        && distinct_depths(wordy) < MIN_DEPTHS_FOR_AN_INNER_NUMBER
    {
        return None;
    }
    let read = select(wordy, |seen| {
        reader.finds(convention, rules, seen.puzzle, seen.said())
    });
    if total_depth(&read) < MIN_MOVES || 5 * read.len() < 4 * wordy.len() {
        return None;
    }
    if is_contradicted(terms, &read) {
        return None;
    }
    let states_the_count = read
        .iter()
        .all(|seen| lenient::states(seen.said(), seen.minimum()));
    let change = if states_the_count && rules.answer.is_a_total() {
        Change::AmongText
    } else {
        Change::of_reader(reader, convention, rules)
            .into_iter()
            .next()?
    };
    Some(FoundCause::new(Cause::Convention(change), read))
}

/// Whether the rest of these outputs gives another answer than the right one that was read in them.
fn is_contradicted(terms: &Terms, read: &Observations) -> bool {
    let telling = select(read, |seen| {
        seen.depth() >= lenient::MIN_MOVES_TO_CONTRADICT
    });
    let mut outputs = Vec::new();
    for seen in telling.iter().take(OUTPUTS_WEIGHED) {
        let right = terms.rules.expected(seen.puzzle);
        let journey = Journey::of(&terms.rules, seen.puzzle.question(), &right);
        outputs.push(Said {
            journey,
            text: seen.said().into(),
        });
    }
    if outputs.is_empty() {
        return false;
    }
    let objection = lenient::claims_in(&terms.convention, &terms.rules, &outputs).err();
    objection.is_some()
}
