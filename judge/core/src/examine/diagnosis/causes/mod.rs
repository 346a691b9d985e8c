//! Finds causes in a program's answers. Each family of causes has a file. A cause is named only if
//! it fits the right answers as well as the wrong ones.

mod counts;
mod explanation;
mod giving_up;
mod goals;
mod paths;
mod solved_board;
mod speed;
mod start_and_end;
mod too_long;
mod wording;
mod wrapping;

pub use goals::common_goals;

use super::Findings;
use super::observation::Observation;
use crate::{AnswerKind, Terms};
use explanation::{Explanation, Observations, failures, select};

pub fn find<'s>(
    terms: &Terms,
    observations: &'s [Observation<'s>],
    findings: &Findings,
) -> Vec<Explanation<'s>> {
    let all: Vec<_> = observations.iter().collect();
    if all.iter().all(|seen| seen.is_right) {
        return Vec::new();
    }
    if let Some(explanation) = start_and_end::find(terms, &all) {
        return vec![explanation];
    }
    if !terms.rules.answer.takes_a_search() {
        return Vec::new();
    }

    // Programs treat the solved board apart, so it is no evidence for a rule, nor against one.
    let answered = select(&all, |seen| {
        seen.answer.is_some() && !seen.is_solved_already()
    });
    let mut explanations = match of_every_answer(terms, &answered) {
        Some(explanation) => vec![explanation],
        None => of_some_answers(terms, &answered, findings),
    };

    if let Some(explanation) = solved_board::find(&all) {
        explanations.insert(0, explanation);
    } else if let Some(first) = explanations.first_mut()
        && first.cause.kind().is_of_input_or_output()
    {
        add_the_boards_without_moves(first, &all);
    }
    explanations.extend(speed::find(terms, &all));
    explanations
}

/// Looks for a cause that spoils every answer alike, and so leaves nothing else to be seen.
fn of_every_answer<'s>(terms: &Terms, answered: &Observations<'s>) -> Option<Explanation<'s>> {
    if let Some(explanation) = goals::find(terms, answered) {
        return Some(explanation);
    }
    if let Some(explanation) = wording::find(terms, answered) {
        return Some(explanation);
    }
    giving_up::ignores_input(terms, answered)
}

/// Sets aside the boards on which the program gave up, and looks for a cause in the rest.
fn of_some_answers<'s>(
    terms: &Terms,
    answered: &Observations<'s>,
    findings: &Findings,
) -> Vec<Explanation<'s>> {
    let solvable = select(answered, Observation::is_solvable);
    let split = giving_up::split(terms, &solvable);
    let mut explanations = Vec::new();
    explanations.extend(split.explanation);
    if split.rest.iter().all(|seen| seen.is_right) {
        return explanations;
    }
    let suspect = too_long::suspect(findings);
    if terms.rules.answer == AnswerKind::Steps {
        explanations.extend(counts::find(&split.rest, suspect));
    } else {
        explanations.extend(paths::find(&split.rest, suspect));
    }
    explanations
}

/// A fault of input or output also explains wrong answers for solved and unsolvable boards.
fn add_the_boards_without_moves<'s>(explanation: &mut Explanation<'s>, all: &Observations<'s>) {
    for seen in failures(all) {
        if seen.depth() > 0 || seen.answer.is_none() {
            continue;
        }
        let mut explained = explanation.failures.iter();
        if !explained.any(|other| std::ptr::eq(*other, seen)) {
            explanation.failures.push(seen);
        }
    }
}
