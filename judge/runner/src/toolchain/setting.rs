//! The circumstances in which toolchains are found and run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::cache;
use crate::sandbox::{Isolation, SandboxError};

pub struct Setting {
    pub isolation: Isolation,
    /// The interpreter that `--python` names.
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
        let mut private: Vec<PathBuf> = secret.iter().map(PathBuf::from).collect();
        if let Some(cache) = cache::folder() {
            private.push(cache);
        }
        private.push(std::env::temp_dir());
        let mut private: Vec<PathBuf> = private.into_iter().map(resolved).collect();
        isolation.check_hides(&private)?;

        let personal = [
            personal.map(PathBuf::from),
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
        let safe = paths.into_iter().filter(|path| self.is_safe_to_show(path));
        safe.map(OsString::from).collect()
    }

    fn is_safe_to_show(&self, path: &Path) -> bool {
        let Ok(real) = path.canonicalize() else {
            return false;
        };
        let mut private = self.private.iter();
        path.is_absolute() && !private.any(|private| private.starts_with(&real))
    }
}
