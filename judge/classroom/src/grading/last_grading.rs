//! What the last `grade` or `merge` was asked. With it and the record, a later command comes to the
//! same program for each student.

use std::path::{Path, PathBuf};

use globset::Glob;
use npuzzle_core::{Lang, Problem};
use serde::{Deserialize, Serialize};

use super::extras::Extras;
use crate::folder::record::GivenPath;
use crate::{ClassError, Request, Store};

#[derive(Serialize, Deserialize)]
pub struct LastGrading {
    problem_name: String,
    /// A bundled problem has no folder.
    problem_folder: Option<GivenPath>,
    download: GivenPath,
    entry_globs: Vec<String>,
    pub(crate) extras: Extras,
}

/// Where the problem of a results folder is now.
pub enum ProblemPlace {
    Bundled(String),
    Folder(PathBuf),
    /// It is no longer in this folder.
    Gone(PathBuf),
}

impl LastGrading {
    pub(crate) fn of(problem: &Problem, request: &Request, extras: Extras) -> Self {
        let out = &request.out;
        let entry_globs = request.entry_globs.iter().map(|glob| glob.glob().into());
        Self {
            problem_name: problem.name.clone(),
            problem_folder: problem.path().map(|path| GivenPath::of(path, out)),
            download: GivenPath::of(&request.download, out),
            entry_globs: entry_globs.collect(),
            extras,
        }
    }

    pub(crate) fn keep(&self, store: &Store) -> Result<(), ClassError> {
        store.keep_last_grading(self)
    }

    /// It gives `None` if no grading has come to its end there, or only one by an older release.
    pub fn read(store: &Store) -> Option<Self> {
        store.last_grading()
    }

    /// `out` is the results folder, here and below.
    pub fn problem(&self, out: &Path) -> ProblemPlace {
        let Some(folder) = &self.problem_folder else {
            return ProblemPlace::Bundled(self.problem_name.clone());
        };
        match folder.find(out) {
            Some(path) => ProblemPlace::Folder(path),
            None => ProblemPlace::Gone(folder.absolute.clone().into()),
        }
    }

    /// The download, if it is still there.
    pub fn download(&self, out: &Path) -> Option<PathBuf> {
        self.download.find(out)
    }

    /// As much of the request as bears on the choice of programs. It gives the record nothing new.
    pub(crate) fn request(&self, out: &Path) -> Request {
        let entry_globs = self.entry_globs.iter().flat_map(|glob| Glob::new(glob));
        Request {
            download: self.download.absolute.clone().into(),
            out: out.into(),
            entry_globs: entry_globs.collect(),
            overrides: Vec::new(),
            marking: None,
            gradebook: None,
            drop_absent: false,
            withdraw: Vec::new(),
            lang: Lang::ENGLISH,
        }
    }
}
