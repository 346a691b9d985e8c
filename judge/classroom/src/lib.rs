//! A whole class: from a download to a mark for each student, with nothing lost and nothing redone.
//! It is internal, and has no stable interface.
//!
//! What people give goes into the `record`, which only grows. `resolve` works out the students from
//! it, `work` what counts for each, and `mark` what that comes to. `docs/architecture.md` has the picture.
#![doc(hidden)]

#[macro_use]
extern crate npuzzle_core;

mod assignment;
mod attendance;
mod decision;
mod enrolment;
mod error;
mod gradebook;
mod graded;
mod grader;
mod hand_in;
mod headers;
mod history;
mod ids;
mod intake;
mod label;
mod lateness;
mod manifest;
mod mark;
pub mod marking_rules;
mod migration;
mod name_words;
mod new_work;
mod origin;
pub mod out_folder;
pub mod outputs;
pub mod overrides;
mod plan;
mod previous;
mod program;
mod record;
mod request;
mod resolve;
mod roster;
mod ruling;
pub mod shards;
pub mod sheet;
mod store;
mod student;
mod submitted;
mod systems;
#[cfg(test)]
mod tests;
mod timing;
mod words;
mod work;
mod zipped;

pub use enrolment::Enrolment;
pub use error::{
    ClassError, ClassFlaw, ClassroomError, GradebookFlaw, OverridesFlaw, Recorded, Unready,
};
pub use gradebook::{Choices, Filled};
pub use graded::{Class, Graded, Likeness};
pub use grader::Grader;
pub use intake::MAX_ENTRIES;
pub use origin::Origin;
pub use plan::Plan;
pub use request::Request;
pub use store::{Extras, Store};
pub use student::Student;

/// The whole class, in one process.
pub fn grade<'a>(
    grader: &Grader<'_, 'a>,
    mut enrolment: Enrolment<'_, 'a>,
) -> Result<Class<'a>, ClassroomError> {
    let mut marks = grader.mark(&enrolment.programs())?;
    enrolment.commit()?;
    // A later merge must not go back to an older command line.
    enrolment.store.forget_shards();
    if enrolment.catch_up() {
        let mut unmarked = enrolment.programs();
        unmarked.retain(|chosen| !marks.outcomes.contains_key(&chosen.digest));
        let more = grader.mark(&unmarked)?;
        marks.outcomes.extend(more.outcomes);
        marks.cases_run += more.cases_run;
    }
    enrolment.into_class(marks)
}
