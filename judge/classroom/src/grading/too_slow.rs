//! Finds the parts in which most right programs lose marks to time alone. That points at the
//! problem: its cases may be deeper than the course ever asked for.

use npuzzle_core::{Case, CaseResult, Part, Verdict};

use super::class::Class;
use super::graded_program::GradedPart;

/// One student's slowness says nothing of the problem.
const MIN_STUDENTS: usize = 2;
/// Any search gets this deep at once, so a program that times out sooner is stuck and not slow.
const TRIVIAL_DEPTH: usize = 5;

pub struct TooSlow<'a> {
    pub part: &'a Part,
    /// This many programs give no wrong answer, and use the method that was asked for.
    pub right: usize,
    /// This many of those run out of time on a solvable board.
    pub slow: usize,
    /// They all pass every case up to this depth.
    pub depth: usize,
    /// Some of the slow ones run out of time on an unsolvable board too.
    pub is_slow_on_unsolvable: bool,
    /// This many other programs pass every case up to `depth`, and answer a deeper one wrongly.
    pub wrong_only_when_deeper: usize,
}

pub fn parts<'a>(class: &Class<'a>) -> Vec<TooSlow<'a>> {
    let parts = class.problem.parts().iter();
    parts
        .filter_map(|part| in_part(part, &class.results_on(part)))
        .collect()
}

fn in_part<'a>(part: &'a Part, programs: &[&GradedPart]) -> Option<TooSlow<'a>> {
    let mut right = 0;
    let mut first_timeouts = Vec::new();
    let mut is_slow_on_unsolvable = false;
    for program in programs {
        let Some(failed) = cases_lost_to_time(program) else {
            continue;
        };
        let solvable = failed.iter().filter(|case| !case.has_an_unsolvable_board());
        let first_timeout = solvable.filter_map(|case| case.depth()).min();
        if first_timeout.is_some_and(|depth| depth <= TRIVIAL_DEPTH) {
            continue;
        }
        right += 1;
        if let Some(depth) = first_timeout {
            first_timeouts.push(depth);
            is_slow_on_unsolvable |= failed.iter().any(|case| case.has_an_unsolvable_board());
        }
    }

    let slow = first_timeouts.len();
    if slow < MIN_STUDENTS || 2 * slow <= right {
        return None;
    }
    let first_timeout = first_timeouts.into_iter().min()?;
    let depths = part.cases.iter().filter_map(Case::depth);
    let depth = depths.filter(|&depth| depth < first_timeout).max()?;
    let hidden = |program: &&&GradedPart| is_wrong_only_beyond(depth, program);
    Some(TooSlow {
        part,
        right,
        slow,
        depth,
        is_slow_on_unsolvable,
        wrong_only_when_deeper: programs.iter().filter(hidden).count(),
    })
}

fn is_wrong_only_beyond(depth: usize, program: &GradedPart) -> bool {
    let mut failed = Vec::from_iter(&program.assessment.best_report().results);
    failed.retain(|result| result.verdict() != Verdict::Accepted);
    let is_deeper = |result: &&CaseResult| result.case.depth() > Some(depth);
    let is_wrong = |result: &&CaseResult| result.verdict() == Verdict::WrongAnswer;
    failed.iter().all(is_deeper) && failed.iter().any(is_wrong)
}

/// Gives the cases that a right program has failed, or `None` if the program is not right.
fn cases_lost_to_time<'a>(program: &GradedPart<'a>) -> Option<Vec<&'a Case>> {
    let assessment = &program.assessment;
    // A breadth-first search that was handed in for A* deserves to be slow.
    if let Some(search) = &assessment.search
        && search.watched.breach.is_some()
    {
        return None;
    }
    let mut failed = Vec::new();
    for result in &assessment.best_report().results {
        match result.verdict() {
            Verdict::Accepted => {}
            Verdict::TimeLimitExceeded | Verdict::Skipped => failed.push(result.case),
            _ => return None,
        }
    }
    Some(failed)
}
