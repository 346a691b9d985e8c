//! What the last `grade` or `merge` was asked. With it and the record, a later command comes to the
//! same program and the same mark for each student.

use std::path::{Path, PathBuf};

use globset::Glob;
use npuzzle_core::{Lang, Problem};
use serde::{Deserialize, Serialize};

use super::extras::Extras;
use crate::folder::record::GivenPath;
use crate::{Choices, ClassError, Request, Store};

#[derive(Serialize, Deserialize)]
pub struct LastGrading {
    problem_name: String,
    /// A bundled problem has no folder.
    problem_folder: Option<GivenPath>,
    /// The last download that any grading was given.
    download: Option<GivenPath>,
    entry_globs: Vec<String>,
    pub extras: Extras,
    #[serde(default)]
    marking: Option<GivenPath>,
    /// The last gradebook that any grading was given.
    #[serde(default)]
    gradebook: Option<(GivenPath, Choices)>,
    #[serde(default = "with_nothing_from_elsewhere")]
    compare: Option<Vec<GivenPath>>,
}

/// Where the problem of a results folder is now.
#[derive(Clone)]
pub enum ProblemPlace {
    Bundled(String),
    Folder(PathBuf),
    /// It is no longer in this folder.
    Gone(PathBuf),
}

impl LastGrading {
    /// Keeps what a grading was asked, once it has come to its end.
    pub(crate) fn keep(
        problem: &Problem,
        request: &Request,
        extras: Extras,
        store: &Store,
    ) -> Result<(), ClassError> {
        let given = |path: &PathBuf| GivenPath::of(path, &request.out);
        let mut download = request.download.as_ref().map(given);
        let mut gradebook = None;
        if let Some((path, choices)) = &request.gradebook {
            gradebook = Some((given(path), choices.clone()));
        }
        if let Some(earlier) = Self::read(store) {
            download = download.or(earlier.download);
            // A gradebook that may just have been withdrawn must not come back.
            if request.withdraw.is_empty() {
                gradebook = gradebook.or(earlier.gradebook);
            }
        }
        let entry_globs = request.entry_globs.iter().map(|glob| glob.glob().into());
        let compare = request.compare.as_ref();
        store.keep_last_grading(&Self {
            problem_name: problem.name.clone(),
            problem_folder: problem.path().map(|path| given(&path.into())),
            download,
            entry_globs: entry_globs.collect(),
            extras,
            marking: request.marking.as_ref().map(given),
            gradebook,
            compare: compare.map(|paths| paths.iter().map(given).collect()),
        })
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
        self.download.as_ref()?.find(out)
    }

    /// The same request again, without its download and its sheets, which the record has. A
    /// gradebook or a path to compare with is left out if it has gone. The rules are not, since the
    /// marks would be wrong without them.
    pub fn request(&self, out: &Path, lang: Lang) -> Request {
        let mut request = Request::new(out, lang);
        let entry_globs = self.entry_globs.iter().flat_map(|glob| Glob::new(glob));
        request.entry_globs = entry_globs.collect();
        if let Some(rules) = &self.marking {
            request.marking = Some(rules.find(out).unwrap_or(rules.absolute.clone().into()));
        }
        if let Some((gradebook, choices)) = &self.gradebook
            && let Some(path) = gradebook.find(out)
        {
            request.gradebook = Some((path, choices.clone()));
        }
        let still_there =
            |paths: &Vec<GivenPath>| paths.iter().filter_map(|path| path.find(out)).collect();
        request.compare = self.compare.as_ref().map(still_there);
        request
    }
}

fn with_nothing_from_elsewhere() -> Option<Vec<GivenPath>> {
    Some(Vec::new())
}
