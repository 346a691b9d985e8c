//! What the commands print.

mod findings;
pub mod gradescope;
pub mod json;
pub mod junit;
pub mod shards;
pub mod terminal;

use npuzzle_core::{Language, Subject, Submission};
use npuzzle_runner::RunnerError;
use npuzzle_runner::sandbox::Isolation;
use npuzzle_runner::sandbox::inherited::Inherited;
use npuzzle_runner::toolchain::Toolchain;

/// What `check` runs.
pub struct Checked<'a> {
    pub subject: Subject<'a>,
    pub submission: &'a Submission,
    pub toolchain: &'a Toolchain,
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
