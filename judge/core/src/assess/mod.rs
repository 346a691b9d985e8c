//! The steps of grading, put in order. `check`, `grade`, `hunt`, Gradescope and the page all come
//! here, and differ only in their [`Host`](crate::run::host::Host) and their [`Options`].
//!
//! [`Assessor::assess`] takes one program from its source to an [`Assessment`](crate::Assessment).
//! [`choice::choose`] says which of a student's programs that is done for.

pub mod advice;
mod afterwards;
pub mod assessment;
mod assessor;
mod built;
pub mod check;
pub mod choice;
mod hunted;
pub mod memo;
mod no_host;
mod options;
mod oral;
mod outline;
pub mod public;
mod steps;
mod tools;
mod watched;

pub use assessor::Assessor;
pub use hunted::{Checkpoints, HuntExtent, Hunted};
pub use options::{Look, MethodScope, Observer, Options};
