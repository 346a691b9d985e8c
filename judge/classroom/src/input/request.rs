//! What the command line, or the desk, asks for.

use std::path::{Path, PathBuf};

use globset::Glob;
use npuzzle_core::Lang;

use crate::input::gradebook::Choices;
use crate::input::{marking_rules, overrides};

#[derive(Clone)]
pub struct Request {
    /// Without one, the class is graded as the record has it.
    pub download: Option<PathBuf>,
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
    /// The work from elsewhere to compare with. It is `None` if nothing is compared at all.
    pub compare: Option<Vec<PathBuf>>,
    pub lang: Lang,
}

impl Request {
    /// A request that gives the record at `out` nothing new, and has every default.
    pub fn new(out: &Path, lang: Lang) -> Self {
        Self {
            download: None,
            out: out.into(),
            entry_globs: Vec::new(),
            overrides: Vec::new(),
            marking: None,
            gradebook: None,
            drop_absent: false,
            withdraw: Vec::new(),
            compare: Some(Vec::new()),
            lang,
        }
    }

    /// The sheets of overrides that were given, or else the one in the results folder.
    pub fn override_sheets(&self) -> Vec<PathBuf> {
        let default = self.out.join(overrides::DEFAULT_NAME);
        if self.overrides.is_empty() && default.exists() {
            vec![default]
        } else {
            self.overrides.clone()
        }
    }

    /// The sheets of overrides, and then the gradebook.
    pub(crate) fn all_sheets(&self) -> Vec<PathBuf> {
        let mut sheets = self.override_sheets();
        if let Some((gradebook, _)) = &self.gradebook {
            sheets.push(gradebook.clone());
        }
        sheets
    }

    /// The file of marking rules that was given, or else the one in the results folder.
    pub fn marking_file(&self) -> Option<PathBuf> {
        marking_rules::file(self.marking.as_deref(), &self.out)
    }

    /// The instructor's own files that the command reads.
    pub(crate) fn own_files(&self) -> Vec<PathBuf> {
        let mut files = self.all_sheets();
        if let Some(rules) = self.marking_file() {
            files.push(rules);
        }
        files
    }
}
