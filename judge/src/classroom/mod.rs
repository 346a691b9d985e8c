//! A whole class: from a download to a mark for each student, with nothing lost and nothing redone.

mod assignment;
mod error;
mod gradebook;
mod graded;
mod intake;
mod marking;
mod newcomers;
pub mod out_folder;
pub mod overrides;
mod plan;
mod previous;
mod program;
mod roll;
pub mod shards;
mod store;
mod student;

pub use error::{ClassError, ClassFlaw, GradebookFlaw, OverridesFlaw};
pub use gradebook::{Choices, Filled};
pub use graded::{Class, Graded, Likeness};
pub use intake::MAX_ENTRIES;
pub use marking::Marker;
pub use overrides::Override;
pub use plan::{Plan, Request};
pub use roll::Roll;
pub use store::{Extras, Store};
pub use student::{Origin, Student};

use crate::error::Error;

/// The whole class, in one process.
pub fn grade<'a>(marker: &Marker<'_, 'a>, mut roll: Roll<'_, 'a>) -> Result<Class<'a>, Error> {
    let mut marks = marker.mark(&roll.programs())?;
    roll.commit()?;
    // A later merge must not bring an older download back.
    roll.store.forget_shards();
    if !roll.request.drop_absent {
        roll.admit_latecomers()?;
        let mut unmarked = roll.programs();
        unmarked.retain(|chosen| !marks.outcomes.contains_key(&chosen.digest));
        let more = marker.mark(&unmarked)?;
        marks.outcomes.extend(more.outcomes);
        marks.cases_run += more.cases_run;
    }
    roll.into_class(marks)
}
