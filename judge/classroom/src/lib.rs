//! A whole class: from a download to a mark for each student, with nothing lost and nothing redone.
//! It is internal, and has no stable interface.
//!
//! What people give goes into the `record`, which only grows. `resolve` works out the students from
//! it, `work` what counts for each, and `mark` what that comes to. `docs/architecture.md` has the
//! picture.
#![doc(hidden)]

#[macro_use]
extern crate npuzzle_core;

pub mod documents;
mod enrolment;
mod error;
mod facts;
pub mod folder;
mod grading;
pub mod input;
mod live_record;
pub mod oral;
pub mod outputs;
pub mod shards;
pub mod sheet;
mod similarity;
mod students;
mod systems;
#[cfg(test)]
mod tests;
mod words;

pub use enrolment::Enrolment;
pub use error::{
    ClassError, ClassFlaw, ClassroomError, GradebookFlaw, OverridesFlaw, Recorded, Unready,
};
pub use facts::decision::Decision;
pub use facts::origin::Origin;
pub use folder::store::Store;
pub use grading::class::Class;
pub use grading::extras::Extras;
pub use grading::falls::{Fall, falls};
pub use grading::graded::{Graded, Likeness};
pub use grading::grader::{ClassHost, Grader, StoredRuns};
pub use grading::last_grading::{LastGrading, ProblemPlace};
pub use input::gradebook::{Choices, Filled};
pub use input::intake::{MAX_ENTRIES, MAX_UNPACKED_BYTES};
pub use input::plan::Plan;
pub use input::request::Request;
pub use live_record::{ChangedRow, LiveRecord, Refusal};
pub use similarity::Comparison;
pub use students::student::Student;

/// The whole class, in one process.
pub fn grade<'a>(
    grader: &Grader<'_, 'a, impl ClassHost>,
    mut enrolment: Enrolment<'_, 'a>,
) -> Result<Class<'a>, ClassroomError> {
    let mut outcomes = grader.no_outcomes_yet();
    grader.assess(&enrolment.shortlists(), &mut outcomes)?;
    enrolment.commit()?;
    // A later merge must not go back to an older command line.
    enrolment.store.forget_shards();
    if enrolment.catch_up() {
        grader.assess(&enrolment.shortlists(), &mut outcomes)?;
    }
    enrolment.conclude(outcomes, grader.extras)
}

/// Gives the class as [`grade`] would, and adds nothing to the record. The runs are stored.
pub fn try_grading<'a>(
    grader: &Grader<'_, 'a, impl ClassHost>,
    enrolment: Enrolment<'_, 'a>,
) -> Result<Class<'a>, ClassroomError> {
    let mut outcomes = grader.no_outcomes_yet();
    grader.assess(&enrolment.shortlists(), &mut outcomes)?;
    enrolment.into_class(outcomes)
}
