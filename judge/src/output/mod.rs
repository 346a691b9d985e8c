//! What the commands print.

mod findings;
pub mod gradescope;
pub mod json;
pub mod junit;
pub mod shards;
pub mod terminal;

use npuzzle_core::{Language, Problem, Submission};
use npuzzle_runner::RunnerError;
use npuzzle_runner::sandbox::Isolation;
use npuzzle_runner::sandbox::inherited::Inherited;
use npuzzle_runner::toolchain::{PartProgram, Toolchain};

/// What `check` and `hunt` run.
pub struct Checked<'a> {
    pub problem: &'a Problem,
    /// For each part, its program or why it has none. One at least has one.
    pub programs: Vec<PartProgram>,
    /// Where running them has chosen among several programs, their entry points, the chosen one first.
    pub chosen_from: Vec<String>,
}

impl Checked<'_> {
    pub fn first(&self) -> &(Submission, Toolchain) {
        self.programs
            .iter()
            .flatten()
            .next()
            .expect("some part has a program")
    }

    pub fn language_of(&self, part: usize) -> Language {
        self.programs[part]
            .as_ref()
            .unwrap_or(self.first())
            .0
            .language
    }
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
