//! One class graded by several processes that share only a results folder. Each stores its runs as
//! any grading does, and leaves a note of what it was asked and what it did. A merge runs nothing.

mod note;
mod survey;

use std::fmt;

use npuzzle_core::Verdict;
use npuzzle_runner::sandbox::interrupt;

pub use note::CommandLine;
pub use survey::{latest_command_line, merge, missing};

use crate::{ClassHost, ClassroomError, Enrolment, Grader, Recorded};
use note::{Done, Note, ProgramResult};

pub const MAX_SHARDS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Shard {
    /// From 0.
    pub index: usize,
    pub count: usize,
}

pub struct Tally {
    pub programs: usize,
    pub cases_run: usize,
    /// One for each program that the judge failed to grade.
    pub failures: Vec<Recorded>,
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// The programs are dealt out like cards, so each shard has as many of each language, within one.
pub fn grade<'a>(
    grader: &Grader<'_, 'a, impl ClassHost>,
    enrolment: &mut Enrolment<'_, 'a>,
    shard: Shard,
    command_line: CommandLine,
) -> Result<Tally, ClassroomError> {
    let mut note = Note::new(enrolment, shard, command_line);
    note.save(enrolment.store)?;
    let share: Vec<_> = enrolment
        .shortlists()
        .into_iter()
        .skip(shard.index)
        .step_by(shard.count)
        .collect();
    let mut outcomes = grader.no_outcomes_yet();
    grader.assess(&share, &mut outcomes)?;
    // A signal to the whole job can break a sandbox a moment before the judge hears of it.
    if outcomes.by_program.values().any(Result::is_err) {
        interrupt::wait_in_case_it_follows()?;
    }
    let results = outcomes.by_program.iter().map(|(program, outcome)| {
        let result = match outcome {
            Ok(_) => ProgramResult::Runs(outcomes.run_keys[program].clone()),
            Err(error) => ProgramResult::Ungraded(Recorded::of(&**error)),
        };
        (program.clone(), result)
    });
    let done = Done {
        isolation: outcomes.isolation,
        cases_run: outcomes.cases_run,
        results: results.collect(),
    };
    let tally = Tally {
        programs: share.len(),
        cases_run: done.cases_run,
        failures: done
            .ungraded()
            .filter(|error| error.verdict == Verdict::JudgeError)
            .cloned()
            .collect(),
    };
    // Here and not in the merge, since a latecomers' download may come before that.
    enrolment.commit()?;
    note.done = Some(done);
    note.save(enrolment.store)?;
    Ok(tally)
}

impl Done {
    fn ungraded(&self) -> impl Iterator<Item = &Recorded> {
        self.results.values().filter_map(|result| match result {
            ProgramResult::Ungraded(error) => Some(error),
            ProgramResult::Runs(_) => None,
        })
    }
}
