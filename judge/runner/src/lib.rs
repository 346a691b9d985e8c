//! Builds and runs real programs. It is internal, and has no stable interface.
#![doc(hidden)]

#[macro_use]
extern crate npuzzle_core;

pub mod cache;
pub mod disk;
mod error;
pub mod journal;
pub mod sandbox;
pub mod toolchain;
pub mod words;
pub mod workers;

pub use error::{Needs, RunnerError};
