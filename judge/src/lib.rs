//! Grades sliding-puzzle solvers.
//!
//! The stable interface is the `judge` command line and its JSON. `docs/architecture.md` explains
//! the modules.

#[macro_use]
extern crate npuzzle_core;

mod audit;
mod authoring;
mod classroom;
mod cli;
mod diagnosis;
mod digest;
mod error;
mod grading;
mod hunt;
mod journal;
mod language;
mod method;
mod problem;
mod report;
mod runner;
mod sheet;
mod space;
mod submission;
mod text;
mod toolchain;
mod verdict;

pub use cli::run;
