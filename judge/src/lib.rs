//! Grades sliding-puzzle solvers.
//!
//! The stable interface is the `judge` command line and its JSON. `docs/architecture.md` explains
//! the modules.

mod classroom;
mod cli;
mod diagnosis;
mod error;
mod grading;
mod language;
mod problem;
mod report;
mod runner;
mod sheet;
mod submission;
mod text;
mod toolchain;
mod verdict;

pub use cli::run;
