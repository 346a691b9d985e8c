//! A whole class: from a download to a mark for each student, with nothing lost and nothing redone.
//! It is internal, and has no stable interface.
#![doc(hidden)]

#[macro_use]
extern crate npuzzle_core;

mod assignment;
mod error;
mod gradebook;
mod graded;
mod grader;
mod headers;
mod intake;
mod label;
mod later_download;
mod mark;
pub mod marking_rules;
mod name_words;
pub mod out_folder;
pub mod outputs;
pub mod overrides;
mod plan;
mod previous;
mod program;
mod request;
mod roster;
pub mod shards;
pub mod sheet;
mod store;
mod student;
mod systems;
mod timings;
mod words;

pub use error::{
    ClassError, ClassFlaw, ClassroomError, GradebookFlaw, OverridesFlaw, Recorded, Unready,
};
pub use gradebook::{Choices, Filled};
pub use graded::{Class, Graded, Likeness};
pub use grader::Grader;
pub use intake::MAX_ENTRIES;
pub use overrides::Override;
pub use plan::Plan;
pub use request::Request;
pub use roster::Roster;
pub use store::{Extras, Store};
pub use student::{Origin, Student};

/// The whole class, in one process.
pub fn grade<'a>(
    grader: &Grader<'_, 'a>,
    mut roster: Roster<'_, 'a>,
) -> Result<Class<'a>, ClassroomError> {
    let mut marks = grader.mark(&roster.programs())?;
    roster.commit()?;
    // A later merge must not bring an older download back.
    roster.store.forget_shards();
    if !roster.request.drop_absent {
        roster.admit_latecomers()?;
        let mut unmarked = roster.programs();
        unmarked.retain(|chosen| !marks.outcomes.contains_key(&chosen.digest));
        let more = grader.mark(&unmarked)?;
        marks.outcomes.extend(more.outcomes);
        marks.cases_run += more.cases_run;
    }
    roster.into_class(marks)
}
