//! Finds the parts that nobody passes, and that most of the class fail throughout in the same way.
//! That points at the problem: its call, its driver or its patterns.

use std::mem::{Discriminant, discriminant};

use npuzzle_core::puzzle::rules::Mistake;
use npuzzle_core::{CaseResult, Evidence, Part, Verdict};

use super::class::Class;
use super::graded_program::GradedPart;

/// One student's failure says nothing of the problem.
const MIN_STUDENTS: usize = 2;

pub struct FailedAlike<'a> {
    pub part: &'a Part,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq)]
struct WayOfFailing {
    verdict: Verdict,
    /// The kind of mistake, if the answer was wrong.
    mistake: Option<Discriminant<Mistake>>,
}

pub fn parts<'a>(class: &Class<'a>) -> Vec<FailedAlike<'a>> {
    if !class.problem.has_its_own_convention() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for part in class.problem.parts() {
        if let Some(verdict) = usual_failure(&class.results_on(part)) {
            found.push(FailedAlike { part, verdict });
        }
    }
    found
}

fn usual_failure(results: &[&GradedPart]) -> Option<Verdict> {
    let passes = |result: &&GradedPart| result.assessment.report.verdict() == Verdict::Accepted;
    if results.iter().any(passes) {
        return None;
    }
    let majority = (results.len() / 2 + 1).max(MIN_STUDENTS);
    let ways: Vec<WayOfFailing> = results.iter().copied().filter_map(only_failure).collect();
    for way in &ways {
        let alike = ways.iter().filter(|other| *other == way);
        if alike.count() >= majority {
            return Some(way.verdict);
        }
    }
    None
}

/// If a program fails every case that takes any moves with one verdict, this gives how it fails the
/// first of them.
fn only_failure(graded: &GradedPart) -> Option<WayOfFailing> {
    let is_telling = |result: &&CaseResult| {
        result.case.depth() > Some(0) && result.verdict() != Verdict::Skipped
    };
    let mut results = graded.assessment.report.results.iter().filter(is_telling);
    let first = results.next()?;
    let verdict = first.verdict();
    if verdict == Verdict::Accepted || results.any(|result| result.verdict() != verdict) {
        return None;
    }
    let wrong_answer = first.evidence().and_then(Evidence::wrong_answer);
    let mistake = wrong_answer.map(|wrong| discriminant(&wrong.mistake));
    Some(WayOfFailing { verdict, mistake })
}
