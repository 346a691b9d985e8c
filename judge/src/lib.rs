//! Grades sliding-puzzle solvers.
//!
//! The stable interface is the `judge` command line and its JSON. `docs/architecture.md` explains
//! the crates.

#[macro_use]
extern crate npuzzle_core;

mod authoring;
mod cli;
mod output;
mod problems;

pub use cli::run;

/// Of any crate.
type Error = Box<dyn npuzzle_core::show::words::Explain>;

/// No stored run outlives the code that judged it.
const FINGERPRINT: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("JUDGE_FINGERPRINT"));
