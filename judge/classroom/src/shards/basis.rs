//! What all the shards of one grading must have in common.

use npuzzle_core::{Digest, Language, Problem};
use serde::{Deserialize, Serialize};

use super::command_line::CommandLine;
use crate::{Enrolment, Unready};

/// Points are not part of it, since it is the merge that scores.
#[derive(Serialize, Deserialize)]
pub struct Basis {
    judge: String,
    submissions: Digest,
    cases: Digest,
    limits: Digest,
    options: Digest,
}

impl Basis {
    pub fn of(enrolment: &Enrolment, command_line: &CommandLine) -> Self {
        let problem = enrolment.problem;
        Self {
            judge: enrolment.store.judge.into(),
            submissions: digest_of_the_programs(enrolment),
            cases: digest_of_the_cases(problem),
            limits: digest_of_the_limits(problem),
            options: digest_of_the_options(problem, command_line),
        }
    }

    /// Gives the first way in which this is not what is wanted.
    pub fn difference_from(&self, wanted: &Self) -> Option<Unready> {
        if self.judge != wanted.judge {
            Some(Unready::OtherJudge)
        } else if self.cases != wanted.cases {
            Some(Unready::OtherCases)
        } else if self.limits != wanted.limits {
            Some(Unready::OtherLimits)
        } else if self.submissions != wanted.submissions {
            Some(Unready::OtherSubmissions)
        } else if self.options != wanted.options {
            Some(Unready::OtherOptions)
        } else {
            None
        }
    }
}

fn digest_of_the_programs(enrolment: &Enrolment) -> Digest {
    let mut programs = Vec::new();
    for shortlist in enrolment.shortlists() {
        programs.push(&shortlist.first().digest);
    }
    Digest::of(&programs)
}

/// It covers the order of the cases, and which are secret, since those decide what is skipped.
fn digest_of_the_cases(problem: &Problem) -> Digest {
    let mut parts = Vec::new();
    for part in problem.parts() {
        let mut cases = Vec::new();
        for case in &part.cases {
            cases.push((case.is_secret(), case.digest()));
        }
        parts.push((part.rules_digest(&part.terms), cases));
    }
    Digest::of(&parts)
}

fn digest_of_the_limits(problem: &Problem) -> Digest {
    let mut parts = Vec::new();
    for part in problem.parts() {
        let limits = &part.terms.limits;
        let by_language: Vec<_> = Language::all()
            .map(|language| limits.of(language))
            .collect();
        parts.push((by_language, limits.stop_after_timeouts));
    }
    Digest::of(&parts)
}

fn digest_of_the_options(problem: &Problem, command_line: &CommandLine) -> Digest {
    let extras = command_line.extras;
    let mut methods = Vec::new();
    for part in problem.parts() {
        methods.push(part.method);
    }
    Digest::of(&(
        methods,
        extras.method,
        extras.hunt,
        extras.adapts,
        &command_line.options,
    ))
}
