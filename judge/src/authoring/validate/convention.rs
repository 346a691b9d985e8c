//! Whether anything shows that a convention can be met. An accepted example is the proof.

use npuzzle_core::problem::MANIFEST;
use npuzzle_core::{Part, Problem};

use super::finding::{FindingKind, RawFinding};

pub fn examine(problem: &Problem) -> Option<RawFinding> {
    let has_no_accepted_example = problem
        .files("submissions/accepted")
        .is_ok_and(|files| files.is_empty());
    if !has_no_accepted_example || !problem.has_its_own_convention() {
        return None;
    }
    if problem.parts().iter().any(patterns_find_no_answer) {
        return Some(RawFinding::new(MANIFEST, FindingKind::PatternsFindNoAnswer));
    }
    Some(RawFinding::new(MANIFEST, FindingKind::ConventionUntried))
}

/// Tries to write a right output for the first puzzle that takes several moves.
fn patterns_find_no_answer(part: &Part) -> bool {
    let mut puzzles = part.cases.iter().map(|case| &case.puzzles[0]);
    let Some(puzzle) = puzzles.find(|puzzle| puzzle.depth() > Some(1)) else {
        return false;
    };
    let terms = &part.terms;
    let output = terms.convention.example_output(&terms.rules, puzzle);
    output.is_none()
}
