//! Grades sliding-puzzle solvers.
//!
//! The stable interface is the `judge` command line and its JSON. `docs/architecture.md` explains
//! the crates.

#[macro_use]
extern crate npuzzle_core;

mod authoring;
mod class_job;
mod cli;
mod desk;
mod output;
mod problems;
mod report_reader;

pub use cli::run;

/// An error of any crate, which can explain itself in the user's language.
type Error = Box<dyn npuzzle_core::show::words::Explain>;

/// This is part of the key of every stored run, so that none outlives the code that judged it.
const FINGERPRINT: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("JUDGE_FINGERPRINT"));
