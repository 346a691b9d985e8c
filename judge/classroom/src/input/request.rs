//! What the command line asks for.

use std::path::{Path, PathBuf};

use globset::Glob;
use npuzzle_core::Lang;

use crate::input::gradebook::Choices;
use crate::input::overrides;

#[derive(Clone)]
pub struct Request {
    pub download: PathBuf,
    /// The results folder.
    pub out: PathBuf,
    pub entry_globs: Vec<Glob>,
    pub overrides: Vec<PathBuf>,
    /// The path that `--marking` gave. The rules in that file are in the problem already.
    pub marking: Option<PathBuf>,
    pub gradebook: Option<(PathBuf, Choices)>,
    /// Whether to set aside the earlier work of everyone who has none in this download.
    pub drop_absent: bool,
    /// Each is the path of something in the record, or the id of one entry.
    pub withdraw: Vec<PathBuf>,
    pub lang: Lang,
}

impl Request {
    /// The sheets of overrides that were given, or else the one in the results folder.
    pub fn override_sheets(&self) -> Vec<PathBuf> {
        let default = self.out.join(overrides::DEFAULT_NAME);
        if self.overrides.is_empty() && default.exists() {
            vec![default]
        } else {
            self.overrides.clone()
        }
    }

    pub(crate) fn gradebook_path(&self) -> Option<&Path> {
        self.gradebook.as_ref().map(|(path, _)| path.as_path())
    }

    /// The sheets of overrides, and then the gradebook.
    pub(crate) fn all_sheets(&self) -> Vec<PathBuf> {
        let mut sheets = self.override_sheets();
        if let Some(gradebook) = self.gradebook_path() {
            sheets.push(gradebook.to_owned());
        }
        sheets
    }
}
