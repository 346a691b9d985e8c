//! Which of a submission's programs `check` and `hunt` take.

use npuzzle_core::choice::{self, Tried};
use npuzzle_core::submission::Candidates;
use npuzzle_core::{Assessment, Obstacle, Problem, Submission};
use npuzzle_runner::sandbox::interrupt;
use npuzzle_runner::toolchain::{Setting, Toolchain};

use super::assess::Assessor;

pub struct Choice<'a> {
    pub submission: Submission,
    /// On all the cases, if it had to be run to be chosen.
    pub assessment: Option<Assessment<'a>>,
    /// Where running them has made the choice, the entry points of all, this one's first.
    pub chosen_from: Vec<String>,
}

/// With `trusts_the_favourite`, the others are run only if there is none.
pub fn choose<'a>(
    assessor: &Assessor,
    part: &'a Problem,
    mut candidates: Candidates,
    setting: &Setting,
    trusts_the_favourite: bool,
) -> Result<Choice<'a>, Obstacle> {
    let is_plain =
        candidates.has_a_favourite && (candidates.programs.len() == 1 || trusts_the_favourite);
    let mut assessments: Vec<Option<Assessment>> =
        candidates.programs.iter().map(|_| None).collect();
    for (program, assessment) in
        candidates.programs.iter().zip(&mut assessments).filter(|_| !is_plain)
    {
        // One that cannot be judged is not taken, unless as the favourite, which then fails again.
        *assessment = Toolchain::find(program.language, setting)
            .and_then(|toolchain| {
                assessor.assess(part, &Ok((program.clone(), toolchain)), &part.cases, None, |_| {})
            })
            .ok();
        if assessment.as_ref().is_some_and(choice::is_settled_by) || interrupt::requested() {
            break;
        }
    }
    let tried = candidates.programs.iter().zip(&assessments).map(|(program, assessment)| Tried {
        assessment: assessment.as_ref(),
        mentions_a_heuristic: program.mentions_a_heuristic(),
    });
    let proven = choice::choose(part, &tried.collect::<Vec<_>>());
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
