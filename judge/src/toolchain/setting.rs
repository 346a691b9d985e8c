//! The circumstances in which toolchains are found and run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::cache;
use crate::runner::{Isolation, RunnerError};

pub struct Setting {
    pub isolation: Isolation,
    /// From `--python`.
    pub python: Option<PathBuf>,
    /// A toolchain's folder that holds one of these is kept out of the sandbox.
    private: Vec<PathBuf>,
}

impl Setting {
    /// `secret` must be hidden from programs. `personal` should be, but can be a system's own file.
    pub fn new(
        isolation: Isolation,
        python: Option<PathBuf>,
        secret: Option<&Path>,
        personal: Option<&Path>,
    ) -> Result<Self, RunnerError> {
        let resolved = |paths: [Option<PathBuf>; 3]| {
            paths.into_iter().flatten().map(|path| path.canonicalize().unwrap_or(path))
        };
        let mut private: Vec<PathBuf> =
            resolved([secret.map(Into::into), cache::folder(), Some(std::env::temp_dir())])
                .collect();
        isolation.check_hides(&private)?;
        private.extend(resolved([
            personal.map(Into::into),
            std::env::home_dir(),
            std::env::current_dir().ok(),
        ]));
        Ok(Self { isolation, python, private })
    }

    /// Those of `paths` that exist, and that give nothing private away. An editable install or
    /// `PYTHONPATH` can put the whole of a course's folder among a Python's own.
    pub(super) fn safe_to_show(&self, paths: Vec<PathBuf>) -> Vec<OsString> {
        let is_safe = |path: &PathBuf| {
            let holds_nothing_private =
                |real: PathBuf| !self.private.iter().any(|private| private.starts_with(&real));
            path.is_absolute() && path.canonicalize().is_ok_and(holds_nothing_private)
        };
        paths.into_iter().filter(is_safe).map(Into::into).collect()
    }
}
