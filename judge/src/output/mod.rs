//! What the commands print.

mod findings;
pub mod gradescope;
pub mod json;
pub mod junit;
pub mod shards;
pub mod terminal;

use std::path::PathBuf;
use std::sync::Arc;

use npuzzle_core::assess::check::Programs;
use npuzzle_core::{Language, Problem};
use npuzzle_runner::RunnerError;
use npuzzle_runner::sandbox::Isolation;
use npuzzle_runner::sandbox::inherited::Inherited;
use npuzzle_runner::toolchain::Toolchain;

/// What `check` and `hunt` run.
pub struct Checked<'a> {
    pub problem: &'a Problem,
    pub programs: Programs<'a>,
    /// The toolchain of the first program.
    pub toolchain: Arc<Toolchain>,
}

/// What `doctor` found.
pub struct Checkup {
    pub toolchains: Vec<TriedToolchain>,
    /// This is the level in force.
    pub isolation: Isolation,
    pub levels: Vec<TriedIsolation>,
    pub has_numpy: bool,
    /// These inherited limits are below a problem's default ones.
    pub inherited: Vec<Inherited>,
    pub cache: Option<PathBuf>,
    pub jobs: usize,
}

pub struct TriedToolchain {
    pub language: Language,
    pub found: Result<Toolchain, RunnerError>,
}

pub struct TriedIsolation {
    pub level: Isolation,
    /// This is the cause, if the level does not work here.
    pub refusal: Option<String>,
}
