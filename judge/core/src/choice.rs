//! Which of a student's programs is graded, once they have been run. A program that fails may simply
//! be the wrong one, so it is taken only if no other could be the answer.

use std::collections::BTreeSet;

use crate::diagnosis::Cause;
use crate::submission::Candidates;
use crate::{Assessment, Obstacle, Problem, Submission, Verdict};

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

fn is_right_in_some_form(assessment: &Assessment) -> bool {
    assessment.best_report().verdict() == Verdict::Accepted
}

pub fn choose(problem: &Problem, all: &[Tried]) -> Option<usize> {
    let holds = |tried: &Tried, test: fn(&Assessment) -> bool| tried.assessment.is_some_and(test);
    if let Some(index) = all.iter().position(|tried| holds(tried, is_settled_by)) {
        return Some(index);
    }
    // A breadth-first search that lies beside a faulty A* is not the student's answer.
    let has_astar = all.iter().any(|tried| tried.mentions_a_heuristic);
    let right_once_adapted = all.iter().position(|tried| {
        (tried.mentions_a_heuristic || !has_astar) && holds(tried, is_right_in_some_form)
    });
    // The choice must not cost more than what a constant gets by luck.
    let earned = |tried: &Tried| tried.assessment.map_or(0.0, |found| found.earned(problem));
    let least = all.iter().map(earned).fold(0.0, f64::max) - problem.max_score() / 10.0;
    right_once_adapted
        .or_else(|| the_only_search(all))
        .filter(|&index| earned(&all[index]) >= least)
}

/// As beside a program that makes boards, or one that tries out a library.
fn the_only_search(all: &[Tried]) -> Option<usize> {
    let is_something_else = |tried: &Tried| {
        !tried.mentions_a_heuristic && tried.assessment.is_some_and(|found| !shows_a_search(found))
    };
    let mut rest = all.iter().enumerate().filter(|(_, tried)| !is_something_else(tried));
    let (index, only) = rest.next().filter(|_| rest.next().is_none())?;
    (only.mentions_a_heuristic && only.assessment.is_some_and(shows_a_search)).then_some(index)
}

fn shows_a_search(found: &Assessment) -> bool {
    let results = found.best_report().results.iter();
    let passed = results.filter(|result| result.verdict() == Verdict::Accepted);
    // A constant is right at one depth.
    let depths: BTreeSet<_> = passed.filter_map(|result| result.case.depth()).collect();
    let mut causes = found.diagnoses.iter().map(|diagnosis| &diagnosis.cause);
    is_right_in_some_form(found)
        || depths.len() > 1
        || causes.any(Cause::is_of_a_program_that_is_understood)
}

/// `window` is the library with which the program opens one. The judge cannot work it, so a program
/// that shows no search in any other way gets no score.
pub fn only_a_window(window: Option<&str>, assessment: Option<&Assessment>) -> Option<Obstacle> {
    let window = window.filter(|_| !assessment.is_some_and(shows_a_search));
    window.map(|library| Obstacle::OnlyAWindow(library.into()))
}

pub struct Choice<'a> {
    pub submission: Submission,
    /// On all the cases, if it had to be run to be chosen.
    pub assessment: Option<Assessment<'a>>,
    /// Where running them has made the choice, the entry points of all, this one's first.
    pub chosen_from: Vec<String>,
}

/// For one student by themselves. With `trusts_the_favourite`, the others are run only if there is none.
/// One for which `assess` gives nothing is not taken, unless as the favourite, which then fails again.
/// It is told whether adapting could still change the choice.
pub fn run_and_choose<'a>(
    part: &Problem,
    mut candidates: Candidates,
    trusts_the_favourite: bool,
    mut assess: impl FnMut(&Submission, bool) -> Option<Assessment<'a>>,
) -> Result<Choice<'a>, Obstacle> {
    let is_plain =
        candidates.has_a_favourite && (candidates.programs.len() == 1 || trusts_the_favourite);
    let mut assessments: Vec<Option<Assessment>> =
        candidates.programs.iter().map(|_| None).collect();
    let mut adapts = true;
    for (program, assessment) in
        candidates.programs.iter().zip(&mut assessments).filter(|_| !is_plain)
    {
        *assessment = assess(program, adapts);
        adapts &= !(program.mentions_a_heuristic()
            && assessment.as_ref().is_some_and(is_right_in_some_form));
        if assessment.as_ref().is_some_and(is_settled_by) {
            break;
        }
    }
    let tried = candidates.programs.iter().zip(&assessments).map(|(program, assessment)| Tried {
        assessment: assessment.as_ref(),
        mentions_a_heuristic: program.mentions_a_heuristic(),
    });
    let proven = choose(part, &tried.collect::<Vec<_>>());
    let Some(index) = proven.filter(|&index| index > 0 || !candidates.has_a_favourite) else {
        let assessment = assessments.swap_remove(0);
        return Ok(Choice {
            submission: candidates.favourite()?,
            assessment,
            chosen_from: Vec::new(),
        });
    };
    let submission = candidates.programs.remove(index);
    let chosen_from =
        [&submission].into_iter().chain(&candidates.programs).map(|it| it.entry.clone()).collect();
    Ok(Choice { submission, assessment: assessments.swap_remove(index), chosen_from })
}
