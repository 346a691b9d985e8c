//! Which of a student's programs is graded, once they have been run. Only a program that is right
//! throughout settles it: one that fails may simply be the wrong one.

use crate::{Assessment, Obstacle, Problem, Verdict};

/// One of the programs, in the order in which they are tried.
pub struct Tried<'t, 'a> {
    /// `None` if it could not be judged.
    pub assessment: Option<&'t Assessment<'a>>,
    pub mentions_a_heuristic: bool,
}

/// Nothing could better it, so the rest need not be run.
pub fn is_settled_by(assessment: &Assessment) -> bool {
    assessment.report.verdict() == Verdict::Accepted
}

pub fn choose(problem: &Problem, all: &[Tried]) -> Option<usize> {
    let has_astar = all.iter().any(|tried| tried.mentions_a_heuristic);
    let best_strict = all
        .iter()
        .filter_map(|tried| tried.assessment)
        .map(|found| found.report.score(None).0)
        .fold(0.0, f64::max);
    // A breadth-first search that lies beside a faulty A* is not the student's answer.
    let is_right_once_adapted = |tried: &Tried| {
        (tried.mentions_a_heuristic || !has_astar)
            && tried.assessment.is_some_and(|found| {
                found.best_report().verdict() == Verdict::Accepted
                    && found.earned(problem) + problem.max_score() / 10.0 >= best_strict
            })
    };
    let strict = all.iter().position(|tried| tried.assessment.is_some_and(is_settled_by));
    strict.or_else(|| all.iter().position(is_right_once_adapted))
}

/// `window` is the library with which the program opens one. The judge cannot work it, so a program
/// that shows no search in any other way gets no score.
pub fn only_a_window(window: Option<&str>, assessment: Option<&Assessment>) -> Option<Obstacle> {
    let results = assessment.into_iter().flat_map(|found| &found.best_report().results);
    let mut passed = results.filter(|result| result.verdict() == Verdict::Accepted);
    let has_searched = passed.any(|result| result.case.depth() > Some(0));
    window.filter(|_| !has_searched).map(|library| Obstacle::OnlyAWindow(library.into()))
}
