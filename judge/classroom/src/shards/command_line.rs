//! A shard's command line, from which a merge finds the problem and the class again.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use globset::Glob;
use npuzzle_core::{Digest, Lang};
use serde::{Deserialize, Serialize};

use crate::{Enrolment, Extras, Request};

/// Its paths are as they were typed, in `working_folder`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CommandLine {
    working_folder: OsString,
    problem: OsString,
    is_bundled: bool,
    download: OsString,
    out: OsString,
    #[serde(default)]
    sheets: Vec<OsString>,
    #[serde(default)]
    marking: Option<OsString>,
    entry_globs: Vec<String>,
    drop_absent: bool,
    pub extras: Extras,
    /// A digest of the other options that can change a result.
    pub(super) options: Digest,
}

impl CommandLine {
    /// `problem` is as it was typed.
    pub fn new(
        enrolment: &Enrolment,
        problem: &Path,
        extras: Extras,
        options: &impl Serialize,
    ) -> Self {
        let request = enrolment.request;
        let entry_globs = request.entry_globs.iter().map(|glob| glob.glob().into());
        Self {
            working_folder: std::env::current_dir().unwrap_or_default().into(),
            problem: problem.into(),
            is_bundled: enrolment.problem.path().is_none(),
            download: request.download.clone().unwrap_or_default().into(),
            out: request.out.clone().into(),
            sheets: request.overrides.iter().map(OsString::from).collect(),
            marking: request.marking.as_ref().map(OsString::from),
            entry_globs: entry_globs.collect(),
            drop_absent: request.drop_absent,
            extras,
            options: Digest::of(options),
        }
    }

    /// Gives the name or the path of the problem, for a merge of the results at `out`.
    pub fn problem(&self, out: &Path) -> PathBuf {
        if self.is_bundled {
            self.problem.clone().into()
        } else {
            self.find(&self.problem, out)
        }
    }

    /// Gives what the shard was asked, for a merge of the results at `out`. It has no gradebook.
    pub fn request(&self, out: &Path, lang: Lang) -> Request {
        let entry_globs = self.entry_globs.iter().flat_map(|glob| Glob::new(glob));
        let overrides = self.sheets.iter().map(|path| self.find(path, out));
        Request {
            download: Some(self.find(&self.download, out)),
            entry_globs: entry_globs.collect(),
            overrides: overrides.collect(),
            marking: self.marking.as_deref().map(|path| self.find(path, out)),
            drop_absent: self.drop_absent,
            ..Request::new(out, lang)
        }
    }

    /// A path starts from the shard's working folder, unless the results at `out` are a copy, and
    /// the file has been copied along with them.
    fn find(&self, typed: &OsStr, out: &Path) -> PathBuf {
        let typed = Path::new(typed);
        let shards_folder = Path::new(&self.working_folder);
        if std::env::current_dir().is_ok_and(|here| here == shards_folder) {
            return typed.into();
        }
        let shards_out = shards_folder.join(&self.out);
        let is_a_copy = shards_out.canonicalize().ok() != out.canonicalize().ok();
        if is_a_copy && typed.exists() {
            return typed.into();
        }
        shards_folder.join(typed)
    }
}
