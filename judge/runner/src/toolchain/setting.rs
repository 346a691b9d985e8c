//! The circumstances in which toolchains are found and run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::cache;
use crate::sandbox::{Isolation, SandboxError};

pub struct Setting {
    pub isolation: Isolation,
    /// From `--python`.
    pub python: Option<PathBuf>,
    /// A toolchain's folder that holds one of these is kept out of the sandbox.
    private: Vec<PathBuf>,
}

/// How a program is to be run, beyond what the problem says.
#[derive(Clone)]
pub struct RunOptions {
    pub args: Vec<OsString>,
    /// Makes prints leave the program at once, so that they survive if it is stopped.
    pub unbuffered: bool,
    /// Starts every Python case in an interpreter of its own.
    pub cold: bool,
}

impl Setting {
    /// `secret` must be hidden from programs. `personal` should be, but can be a system's own file.
    pub fn new(
        isolation: Isolation,
        python: Option<PathBuf>,
        secret: &[&Path],
        personal: Option<&Path>,
    ) -> Result<Self, SandboxError> {
        let resolved = |path: PathBuf| path.canonicalize().unwrap_or(path);
        let secret = secret.iter().map(PathBuf::from).chain(cache::folder());
        let mut private: Vec<_> = secret.chain([std::env::temp_dir()]).map(resolved).collect();
        isolation.check_hides(&private)?;
        let personal = [
            personal.map(Into::into),
            std::env::home_dir(),
            std::env::current_dir().ok(),
        ];
        private.extend(personal.into_iter().flatten().map(resolved));
        Ok(Self {
            isolation,
            python,
            private,
        })
    }

    /// Those of `paths` that exist, and that give nothing private away. An editable install or
    /// `PYTHONPATH` can put the whole of a course's folder among a Python's own.
    pub(super) fn safe_to_show(&self, paths: Vec<PathBuf>) -> Vec<OsString> {
        let is_safe = |path: &PathBuf| {
            let holds_nothing_private = |real: PathBuf| {
                !self
                    .private
                    .iter()
                    .any(|private| private.starts_with(&real))
            };
            path.is_absolute() && path.canonicalize().is_ok_and(holds_nothing_private)
        };
        paths.into_iter().filter(is_safe).map(Into::into).collect()
    }
}
