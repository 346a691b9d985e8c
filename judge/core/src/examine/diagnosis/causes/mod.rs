//! Finds causes in a program's answers. Each family of causes has a file. A cause is named only if
//! it fits the right answers as well as the wrong ones.

mod counts;
mod found_cause;
mod giving_up;
mod goals;
mod other_puzzles;
mod paths;
mod solved_board;
mod speed;
mod start_and_end;
mod too_long;
mod wording;
mod wrapping;

use super::Findings;
use super::observation::Observation;
use crate::Terms;
use found_cause::{FoundCause, Observations, failures, select};

pub fn find<'s>(
    terms: &Terms,
    observations: &'s [Observation<'s>],
    findings: &Findings,
) -> Vec<FoundCause<'s>> {
    let all: Vec<_> = observations.iter().collect();
    if all.iter().all(|seen| seen.is_right) {
        return Vec::new();
    }
    if let Some(found) = start_and_end::find(terms, &all) {
        return vec![found];
    }
    if let Some(found) = other_puzzles::forgotten_blank(terms, &all) {
        return vec![found];
    }
    if !terms.rules.answer.takes_a_search() {
        return Vec::new();
    }

    // Programs treat the solved board apart, so it is no evidence for a rule, nor against one.
    let answered = select(&all, |seen| {
        seen.answer.is_some() && !seen.is_solved_already()
    });
    let mut found_causes = match of_every_answer(terms, &answered) {
        Some(found) => vec![found],
        None => of_some_answers(terms, &answered, findings),
    };

    if let Some(found) = solved_board::find(&all) {
        found_causes.insert(0, found);
    } else if let Some(first) = found_causes.first_mut()
        && first.cause.kind().is_of_input_or_output()
    {
        add_the_boards_without_moves(first, &all);
    }
    found_causes.extend(speed::find(terms, &all));
    found_causes
}

/// Looks for a cause that spoils every answer alike, and so leaves nothing else to be seen.
fn of_every_answer<'s>(terms: &Terms, answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    if let Some(found) = goals::find(terms, answered) {
        return Some(found);
    }
    if let Some(found) = wording::find(terms, answered) {
        return Some(found);
    }
    giving_up::ignores_input(terms, answered)
}

/// Sets aside the boards on which the program gave up, and looks for a cause in the rest.
fn of_some_answers<'s>(
    terms: &Terms,
    answered: &Observations<'s>,
    findings: &Findings,
) -> Vec<FoundCause<'s>> {
    let solvable = select(answered, Observation::is_solvable);
    let split = giving_up::split(terms, &solvable);
    let mut found_causes = Vec::new();
    found_causes.extend(split.found);
    if split.rest.iter().all(|seen| seen.is_right) {
        return found_causes;
    }
    let suspect = too_long::suspect(findings);
    if let Some(found) = other_puzzles::ignored_cost(terms, &split.rest) {
        found_causes.push(found);
    } else if terms.rules.answer.is_a_total() {
        found_causes.extend(counts::find(terms, &split.rest, suspect));
    } else {
        found_causes.extend(paths::find(&split.rest, suspect));
    }
    found_causes
}

/// A fault of input or output also explains wrong answers for solved and unsolvable boards.
fn add_the_boards_without_moves<'s>(found: &mut FoundCause<'s>, all: &Observations<'s>) {
    for seen in failures(all) {
        if seen.depth() > 0 || seen.answer.is_none() {
            continue;
        }
        let mut explained = found.failures.iter();
        if !explained.any(|other| std::ptr::eq(*other, seen)) {
            found.failures.push(seen);
        }
    }
}
