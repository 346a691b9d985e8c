//! Finds the interpreter, and the environment in which it sees the packages that its user does.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use npuzzle_core::Language;
use serde::Deserialize;

use crate::RunnerError;
use crate::toolchain::{Toolchain, probe};

const OLDEST: (u32, u32) = (3, 7);

const FIXED_ENVIRONMENT: [(&str, &str); 7] = [
    // The order of a set must not change a verdict from one run to the next.
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // Idle threads of numerical libraries spin, and that is charged as CPU time.
    ("OPENBLAS_NUM_THREADS", "1"),
    ("OMP_NUM_THREADS", "1"),
    ("MKL_NUM_THREADS", "1"),
    ("MPLBACKEND", "Agg"),
];

/// `chosen` is the interpreter that the user has named, if any.
pub fn find(chosen: Option<&Path>) -> Result<Toolchain, RunnerError> {
    match chosen {
        Some(path) => examine(path.as_os_str()).map_err(|cause| RunnerError::UnusablePython {
            path: path.to_owned(),
            cause,
        }),
        None => probe::first(Language::Python, &["python3", "python", "py"], |name| {
            examine(name.as_ref())
        }),
    }
}

pub fn has_numpy(python: &Toolchain) -> bool {
    probe::ask(
        &python.path,
        &["-c", "import sys; del sys.path[0]; import numpy"],
    )
    .is_ok()
}

/// What `probe.py` prints.
#[derive(Deserialize)]
struct Installation {
    executable: PathBuf,
    version: (u32, u32, u32),
    user_base: PathBuf,
    files: Vec<PathBuf>,
}

fn examine(program: &OsStr) -> Result<Toolchain, String> {
    let answer = probe::ask(program, &["-c", include_str!("probe.py")])?;
    // A start-up hook may have printed before the probe did.
    let last_line = answer.stdout.lines().last().unwrap_or_default();
    let installation: Installation =
        serde_json::from_str(last_line).map_err(|_| "it does not answer as Python does")?;
    let (major, minor, patch) = installation.version;
    let version = format!("Python {major}.{minor}.{patch}");
    if (major, minor) < OLDEST {
        return Err(format!("it is {version}"));
    }

    // The real path is used, because a shim such as pyenv's is slow and needs the user's home.
    let mut python = Toolchain::new(Language::Python, installation.executable, &version);
    python.make_readable(installation.files);
    python.env = environment(installation.user_base);
    Ok(python)
}

fn environment(user_base: PathBuf) -> Vec<(OsString, OsString)> {
    let mut env = Vec::new();
    for (name, value) in FIXED_ENVIRONMENT {
        env.push((name.into(), value.into()));
    }
    env.push(("PYTHONUSERBASE".into(), user_base.into()));
    // The folders are made absolute, since a case has another working folder.
    let python_path = std::env::var_os("PYTHONPATH").unwrap_or_default();
    let folders = std::env::split_paths(&python_path).flat_map(std::path::absolute);
    if let Ok(absolute) = std::env::join_paths(folders) {
        env.push(("PYTHONPATH".into(), absolute));
    }
    for name in ["PYTHONHOME", "PYTHONNOUSERSITE"] {
        if let Some(value) = std::env::var_os(name) {
            env.push((name.into(), value));
        }
    }
    env
}
