//! Programs that solve the usual puzzle, where this one has two blanks or moves that differ in cost.

use npuzzle_solver::{Blank, Board};

use super::found_cause::{FoundCause, Observations, failures, select, total_depth};
use crate::examine::diagnosis::Cause;
use crate::examine::diagnosis::observation::Observation;
use crate::{AnswerKind, Terms};

/// A right program may move the same blank for a while, but not for so long.
const MOVES_OF_A_HABIT: usize = 12;
const MIN_BOARDS: usize = 3;

/// `all` has the boards without an answer too, since one blank alone may never reach the goal.
pub fn forgotten_blank<'s>(terms: &Terms, all: &Observations<'s>) -> Option<FoundCause<'s>> {
    if all.first()?.puzzle.goal.shape().blanks() == 1 {
        return None;
    }
    let is_forgetful = |blank| {
        if terms.rules.answer == AnswerKind::Neighbours {
            all.iter().all(|seen| lists_only_the_moves_of(blank, seen))
        } else {
            paths_move_only(blank, all)
        }
    };
    if !is_forgetful(Blank::First) && !is_forgetful(Blank::Second) {
        return None;
    }
    Some(FoundCause::new(Cause::ForgetsABlank, failures(all)))
}

fn paths_move_only(blank: Blank, all: &Observations) -> bool {
    let solutions = all.iter().filter_map(|seen| seen.solution());
    let steps: Vec<_> = solutions.flat_map(|path| path.steps()).collect();
    steps.len() >= MOVES_OF_A_HABIT && steps.iter().all(|step| step.blank == blank)
}

fn lists_only_the_moves_of(blank: Blank, seen: &Observation) -> bool {
    let start = seen.puzzle.board;
    let mut listed: Vec<Option<Board>> = Vec::new();
    for line in seen.text().lines() {
        listed.push(Board::parse(line, start.shape()).ok());
    }
    // Such a program may exchange the two blanks too, which leaves the board as it was.
    listed.retain(|&board| board != Some(start));
    let own: Vec<_> = start
        .steps()
        .filter(|(step, _)| step.blank == blank)
        .collect();
    listed.len() == own.len() && own.iter().all(|&(_, near)| listed.contains(&Some(near)))
}

/// `answered` are solvable boards that take at least one move, and some of them have failed.
pub fn ignored_cost<'s>(terms: &Terms, answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    if !terms.rules.wants_the_cheapest() {
        return None;
    }
    let moves_of = |seen: &Observation| match seen.solution() {
        Some(path) => Some(path.len() as i64),
        None => seen.number(),
    };
    let shortest = select(answered, |seen| moves_of(seen) == Some(seen.depth() as i64));
    let is_enough = shortest.len() >= MIN_BOARDS || total_depth(&shortest) >= MOVES_OF_A_HABIT;
    if shortest.len() < answered.len() || !is_enough {
        return None;
    }
    Some(FoundCause::new(Cause::IgnoresCost, failures(answered)))
}
