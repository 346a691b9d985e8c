//! Which of a student's programs is graded, once they have been run. A program that fails may simply
//! be the wrong one, so it is taken only if no other could be the answer. `check`, `grade`, Gradescope
//! and the page all come to [`decide`].

use std::collections::BTreeSet;

use crate::examine::diagnosis::Cause;
use crate::submission::{Candidates, Showing, notebook};
use crate::{Assessment, Obstacle, Part, Submission, Verdict};

/// One of the programs, in the order in which they are tried.
pub struct Tried<'t, 'a> {
    pub entry: &'t str,
    /// `None` if it could not be judged.
    pub assessment: Option<&'t Assessment<'a>>,
    pub mentions_a_heuristic: bool,
    /// The library with which it opens a window.
    pub window: Option<&'static str>,
}

/// What is known of a student's programs before any has run.
#[derive(Clone)]
pub struct Doubts {
    /// Why the first cannot be graded unless it proves right.
    pub obstacle: Option<Obstacle>,
    /// Whether the first is likelier than the rest by more than its name.
    pub has_a_favourite: bool,
    /// Whether something that cannot be run may be the answer.
    pub has_untried_rivals: bool,
}

impl Doubts {
    /// For a program that a person has named.
    pub const NONE: Self = Self {
        obstacle: None,
        has_a_favourite: true,
        has_untried_rivals: false,
    };

    pub fn of(candidates: &Candidates) -> Self {
        Self {
            obstacle: candidates.doubt.clone(),
            has_a_favourite: candidates.has_a_favourite,
            has_untried_rivals: !matches!(
                candidates.doubt,
                None | Some(Obstacle::SeveralPrograms(_))
            ),
        }
    }
}

pub enum Decision {
    /// Its runs have shown that the program at this index is the answer.
    Proven(usize),
    /// The first stands, with its failures or with the reason why it could not be judged.
    TheFirst,
    /// There is no score until a person has looked.
    Withheld(Obstacle),
}

pub fn decide(part: &Part, all: &[Tried], doubts: &Doubts) -> Decision {
    if let Some(index) = choose(part, all)
        && (!doubts.has_untried_rivals || all[index].assessment.is_some_and(is_settled_by))
    {
        return Decision::Proven(index);
    }
    let first = &all[0];
    // The judge cannot work a window, so it needs the search shown in some other way.
    if let Some(library) = first.window
        && doubts.has_a_favourite
        && !first.assessment.is_some_and(shows_a_search)
    {
        return Decision::Withheld(Obstacle::OnlyAWindow(library.into()));
    }
    if first.assessment.is_none() && doubts.has_a_favourite {
        return Decision::TheFirst;
    }
    match &doubts.obstacle {
        Some(Obstacle::SeveralPrograms(names)) => Decision::Withheld(undecided(names, all)),
        Some(other) => Decision::Withheld(other.clone()),
        None => Decision::TheFirst,
    }
}

fn undecided(names: &[String], all: &[Tried]) -> Obstacle {
    let with_its_showing = |name: &String| {
        let assessment = all
            .iter()
            .find(|tried| tried.entry == name)
            .and_then(|tried| tried.assessment);
        (
            notebook::sent_name(name).to_owned(),
            assessment.map_or(Showing::NotRun, showing),
        )
    };
    Obstacle::Undecided(names.iter().take(MAX_NAMED).map(with_its_showing).collect())
}

const MAX_NAMED: usize = 12;

fn showing(assessment: &Assessment) -> Showing {
    if assessment.report.compile_error.is_some() {
        return Showing::DoesNotBuild;
    }
    let results = &assessment.best_report().results;
    let passed = results
        .iter()
        .filter(|result| result.verdict() == Verdict::Accepted)
        .count();
    let total = results.len();
    if assessment.adapted.is_some() {
        return Showing::PassesOnceAdapted { passed, total };
    }
    Showing::Passes { passed, total }
}

/// Nothing could better it, so the rest need not be run.
pub fn is_settled_by(assessment: &Assessment) -> bool {
    assessment.report.verdict() == Verdict::Accepted
}

fn is_right_in_some_form(assessment: &Assessment) -> bool {
    assessment.best_report().verdict() == Verdict::Accepted
}

fn choose(part: &Part, all: &[Tried]) -> Option<usize> {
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
    let earned = |tried: &Tried| tried.assessment.map_or(0.0, |found| found.earned(part));
    let least = all.iter().map(earned).fold(0.0, f64::max) - part.max_score() / 10.0;
    right_once_adapted
        .or_else(|| the_only_search(all))
        .filter(|&index| earned(&all[index]) >= least)
}

/// As beside a program that makes boards, or one that tries out a library.
fn the_only_search(all: &[Tried]) -> Option<usize> {
    let is_something_else = |tried: &Tried| {
        !tried.mentions_a_heuristic && tried.assessment.is_some_and(|found| !shows_a_search(found))
    };
    let mut rest = all
        .iter()
        .enumerate()
        .filter(|(_, tried)| !is_something_else(tried));
    let (index, only) = rest.next().filter(|_| rest.next().is_none())?;
    (only.mentions_a_heuristic && only.assessment.is_some_and(shows_a_search)).then_some(index)
}

fn shows_a_search(found: &Assessment) -> bool {
    let results = found.best_report().results.iter();
    let passed = results.filter(|result| result.verdict() == Verdict::Accepted);
    // A constant is right at one depth.
    let depths: BTreeSet<_> = passed.filter_map(|result| result.case.depth()).collect();
    let mut causes = found
        .advice
        .diagnoses
        .iter()
        .map(|diagnosis| &diagnosis.cause);
    is_right_in_some_form(found)
        || depths.len() > 1
        || causes.any(Cause::is_of_a_program_that_is_understood)
}

pub struct Choice<'a> {
    pub submission: Submission,
    /// On all the cases, if it had to be run to be chosen.
    pub assessment: Option<Assessment<'a>>,
    /// Where running them has made the choice, the entry points of all, this one's first.
    pub chosen_from: Vec<String>,
    /// What its run has yet to settle.
    pub doubts: Doubts,
}

impl<'t, 'a> Tried<'t, 'a> {
    fn of(program: &'t Submission, assessment: Option<&'t Assessment<'a>>) -> Self {
        let mentions_a_heuristic = program.mentions_a_heuristic();
        Self {
            entry: &program.entry,
            assessment,
            mentions_a_heuristic,
            window: program.window(),
        }
    }
}

/// For a [`Choice`] that has now been run on all the cases: why it gets no score, if it gets none.
pub fn obstacle_to(
    part: &Part,
    program: &Submission,
    assessment: Option<&Assessment>,
    doubts: &Doubts,
) -> Option<Obstacle> {
    match decide(part, &[Tried::of(program, assessment)], doubts) {
        Decision::Withheld(obstacle) => Some(obstacle),
        Decision::Proven(_) | Decision::TheFirst => None,
    }
}

/// For one student by themselves. With `trusts_the_favourite`, the others are run only if there is none.
/// One for which `assess` gives nothing is not taken, unless as the favourite, which then fails again.
/// It is told whether adapting could still change the choice.
pub fn run_and_choose<'a>(
    part: &Part,
    candidates: Candidates,
    trusts_the_favourite: bool,
    mut assess: impl FnMut(&Submission, bool) -> Option<Assessment<'a>>,
) -> Result<Choice<'a>, Obstacle> {
    let doubts = Doubts::of(&candidates);
    let mut programs = candidates.programs;
    if doubts.has_a_favourite && (programs.len() == 1 || trusts_the_favourite) {
        let doubts = if trusts_the_favourite {
            Doubts::NONE
        } else {
            doubts
        };
        let submission = programs.swap_remove(0);
        return Ok(Choice {
            submission,
            assessment: None,
            chosen_from: Vec::new(),
            doubts,
        });
    }

    let mut assessments: Vec<Option<Assessment>> = programs.iter().map(|_| None).collect();
    let mut adapts = true;
    for (program, assessment) in programs.iter().zip(&mut assessments) {
        *assessment = assess(program, adapts);
        if program.mentions_a_heuristic() && assessment.as_ref().is_some_and(is_right_in_some_form)
        {
            adapts = false;
        }
        if assessment.as_ref().is_some_and(is_settled_by) {
            break;
        }
    }
    let tried = programs
        .iter()
        .zip(&assessments)
        .map(|(program, it)| Tried::of(program, it.as_ref()));
    let index = match decide(part, &tried.collect::<Vec<_>>(), &doubts) {
        Decision::Proven(index) => index,
        Decision::TheFirst => 0,
        Decision::Withheld(obstacle) => return Err(obstacle),
    };
    let submission = programs.remove(index);
    let mut chosen_from = Vec::new();
    if index > 0 || !doubts.has_a_favourite {
        chosen_from.extend(
            [&submission]
                .into_iter()
                .chain(&programs)
                .map(|it| it.entry.clone()),
        );
    }
    let assessment = assessments.swap_remove(index);
    Ok(Choice {
        submission,
        assessment,
        chosen_from,
        doubts: Doubts::NONE,
    })
}
