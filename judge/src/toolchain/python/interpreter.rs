//! Finds the interpreter, and the environment in which it sees the packages that its user does.

use std::ffi::OsStr;
use std::path::Path;

use crate::language::Language;
use crate::toolchain::{Toolchain, ToolchainError, probe};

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

pub fn find(chosen: Option<&Path>) -> Result<Toolchain, ToolchainError> {
    match chosen {
        Some(path) => examine(path.as_os_str())
            .map_err(|cause| ToolchainError::UnusablePython { path: path.to_owned(), cause }),
        None => probe::first(Language::Python, &["python3", "python", "py"], |name| {
            examine(name.as_ref()).ok()
        }),
    }
}

pub fn has_numpy(python: &Toolchain) -> bool {
    probe::ask(&python.path, &["-c", "import sys; del sys.path[0]; import numpy"]).is_ok()
}

fn examine(program: &OsStr) -> Result<Toolchain, String> {
    let answer = probe::ask(program, &["-c", include_str!("probe.py")])?;
    // A start-up hook may have printed before the probe did.
    let [.., path, version, user_base] = answer.stdout.lines().collect::<Vec<_>>()[..] else {
        return Err("it does not answer as Python does".to_owned());
    };
    let mut numbers = version.split('.').map(|number| number.parse().unwrap_or(0));
    if (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0)) < OLDEST {
        return Err(format!("it is version {version}"));
    }

    // The real path, because a shim such as pyenv's is slow and needs the user's home.
    let mut python =
        Toolchain::new(Language::Python, path.into(), &format!("Python {version}"), "");
    python.env.extend(FIXED_ENVIRONMENT.map(|(name, value)| (name.into(), value.into())));
    python.env.push(("PYTHONUSERBASE".into(), user_base.into()));
    for name in ["PYTHONPATH", "PYTHONHOME", "PYTHONNOUSERSITE"] {
        python.env.extend(std::env::var_os(name).map(|value| (name.into(), value)));
    }
    Ok(python)
}
