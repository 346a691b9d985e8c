//! Grades sliding-puzzle solvers.
//!
//! The stable interface is the `judge` command line and its JSON. `docs/architecture.md` explains
//! the modules.

#[macro_use]
extern crate npuzzle_core;

mod audit;
mod authoring;
mod checkpoint;
mod classroom;
mod cli;
mod convention;
mod diagnosis;
mod digest;
mod error;
mod executor;
mod grading;
mod hunt;
mod journal;
mod language;
mod limits;
mod method;
mod probes;
mod problem;
mod progress;
mod report;
mod rules;
mod runner;
mod sheet;
mod space;
mod stored_board;
mod submission;
mod text;
mod toolchain;
mod verdict;

pub use cli::run;
