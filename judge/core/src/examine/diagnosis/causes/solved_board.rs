//! A program that fails on the board that is solved already, and not on the next shallowest.

use super::found_cause::{FoundCause, Observations, select};
use crate::examine::diagnosis::Cause;
use crate::examine::diagnosis::observation::Observation;

const MIN_OTHER_BOARDS: usize = 2;
/// This many of the shallowest other boards must be right.
const OTHER_BOARDS_CHECKED: usize = 5;

pub fn find<'s>(all: &Observations<'s>) -> Option<FoundCause<'s>> {
    let failed = select(all, |seen| seen.is_solved_already() && !seen.is_right);
    if failed.is_empty() || !failed.iter().all(|seen| is_the_boards_own_failure(seen)) {
        return None;
    }
    let others = select(all, |seen| seen.depth() > 0);
    let mut shallowest = others.iter().take(OTHER_BOARDS_CHECKED);
    if others.len() < MIN_OTHER_BOARDS || !shallowest.all(|seen| seen.is_right) {
        return None;
    }
    Some(FoundCause::new(Cause::SolvedBoard, failed))
}

/// A wrong output that gives this board no answer counts against it only if a line is missing.
fn is_the_boards_own_failure(seen: &Observation) -> bool {
    if seen.answer.is_some() {
        return true;
    }
    match seen.run.wrong_answer() {
        Some(wrong) => wrong.lines_short > 0,
        None => true,
    }
}
