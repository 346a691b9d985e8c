//! What the commands print.

mod findings;
pub mod gradescope;
pub mod json;
pub mod junit;
pub mod shards;
pub mod terminal;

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
    pub toolchains: Vec<(Language, Result<Toolchain, RunnerError>)>,
    /// The level in force.
    pub isolation: Isolation,
    /// Every level, with the cause if it does not work here.
    pub levels: Vec<(Isolation, Option<String>)>,
    pub has_numpy: bool,
    /// Those that are below a problem's default limits.
    pub inherited: Vec<Inherited>,
    pub cache: Option<std::path::PathBuf>,
    pub jobs: usize,
}
