//! One class graded by several processes that share only a results folder. Each stores its runs as
//! any grading does, and leaves a note of what it was asked and what it did. A merge runs nothing.

mod basis;
mod command_line;
mod note;
mod survey;

use npuzzle_core::Verdict;
use npuzzle_runner::sandbox::interrupt;

pub use command_line::CommandLine;
pub use survey::{latest_command_line, merge, missing};

use crate::{ClassHost, ClassroomError, Enrolment, Grader, Recorded};
pub use note::Shard;
use note::{Done, Note};

pub const MAX_SHARDS: usize = 10_000;

/// What one shard has done.
pub struct Tally {
    pub programs: usize,
    pub cases_run: usize,
    /// The error of each program that the judge failed to grade.
    pub failures: Vec<Recorded>,
}

/// Grades one shard's share of the programs. They are dealt out like cards, so each shard has as
/// many of each language, within one.
pub fn grade<'a>(
    grader: &Grader<'_, 'a, impl ClassHost>,
    enrolment: &mut Enrolment<'_, 'a>,
    shard: Shard,
    command_line: CommandLine,
) -> Result<Tally, ClassroomError> {
    let mut note = Note::new(enrolment, shard, command_line);
    note.save(enrolment.store)?;

    let shortlists = enrolment.shortlists().into_iter();
    let share: Vec<_> = shortlists.skip(shard.index).step_by(shard.count).collect();
    let mut outcomes = grader.no_outcomes_yet();
    grader.assess(&share, &mut outcomes)?;
    // A signal to the whole job can break a sandbox a moment before the judge hears of it.
    if outcomes.by_program.values().any(Result::is_err) {
        interrupt::wait_in_case_it_follows()?;
    }

    let done = Done::of(&outcomes);
    let failures = done
        .ungraded()
        .filter(|error| error.verdict == Verdict::JudgeError);
    let tally = Tally {
        programs: share.len(),
        cases_run: done.cases_run,
        failures: failures.cloned().collect(),
    };
    // The record is saved here and not in the merge, since a latecomers' download may come first.
    enrolment.commit()?;
    note.done = Some(done);
    note.save(enrolment.store)?;
    Ok(tally)
}
