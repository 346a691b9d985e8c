//! Whether anything shows that a convention can be met. An accepted example is the proof.

use npuzzle_core::problem::MANIFEST;
use npuzzle_core::{Part, Problem, Terms};

use super::FindingKind;

pub fn examine(problem: &Problem) -> Option<(String, FindingKind)> {
    let has_no_answer = |part: &Part| {
        let Terms {
            convention, rules, ..
        } = &part.terms;
        let puzzle = part
            .cases
            .iter()
            .map(|case| &case.puzzles[0])
            .find(|puzzle| puzzle.depth() > Some(1));
        puzzle.is_some_and(|puzzle| convention.example_output(rules, puzzle).is_none())
    };
    let is_untried = problem
        .files("submissions/accepted")
        .is_ok_and(|files| files.is_empty());
    let kind = match problem.parts().iter().any(has_no_answer) {
        true => FindingKind::PatternsFindNoAnswer,
        false => FindingKind::ConventionUntried,
    };
    (is_untried && problem.has_its_own_convention()).then(|| (MANIFEST.to_owned(), kind))
}
