//! Results as text and as JSON. Only here do values become English or Chinese.

pub mod class;
mod findings_json;
pub mod gradescope;
pub mod json;
pub mod junit;
pub mod shards;
pub mod terminal;
mod visible;
mod words;

pub use npuzzle_core::i18n::Lang;

use crate::error::Error;
use crate::language::Language;
use crate::problem::{Case, Problem};
use crate::runner::Isolation;
use crate::runner::inherited::Inherited;
use crate::submission::Submission;
use crate::toolchain::Toolchain;

/// What a report is about, and how much of it the reader may see.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub language: Language,
    pub hide_secret: bool,
}

/// What `check` runs.
pub struct Checked<'a> {
    pub subject: Subject<'a>,
    pub submission: &'a Submission,
    pub toolchain: &'a Toolchain,
}

impl Subject<'_> {
    fn hides(&self, case: &Case) -> bool {
        self.hide_secret && case.is_secret()
    }
}

/// What `doctor` found.
pub struct Checkup {
    pub toolchains: Vec<(Language, Result<Toolchain, Error>)>,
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
