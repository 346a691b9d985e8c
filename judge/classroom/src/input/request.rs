//! What the command line asks for.

use std::path::PathBuf;

use globset::Glob;
use npuzzle_core::Lang;

use crate::input::gradebook::Choices;
use crate::input::overrides;

#[derive(Clone)]
pub struct Request {
    pub download: PathBuf,
    pub out: PathBuf,
    pub entry_globs: Vec<Glob>,
    pub overrides: Vec<PathBuf>,
    /// As it was given. The problem has its rules already.
    pub marking: Option<PathBuf>,
    pub gradebook: Option<(PathBuf, Choices)>,
    pub drop_absent: bool,
    /// Each is the path of something in the record, or the id of one entry.
    pub withdraw: Vec<PathBuf>,
    pub lang: Lang,
}

impl Request {
    /// Those that were given, or else that in the results folder.
    pub fn override_sheets(&self) -> Vec<PathBuf> {
        let default = self.out.join(overrides::DEFAULT_NAME);
        if self.overrides.is_empty() && default.exists() {
            vec![default]
        } else {
            self.overrides.clone()
        }
    }
}
