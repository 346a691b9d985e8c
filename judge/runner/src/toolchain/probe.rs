//! Asks an installed tool about itself. No student code is involved, so it runs directly.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use npuzzle_core::Language;

use super::Toolchain;
use crate::RunnerError;

pub struct Reply {
    pub path: PathBuf,
    pub stdout: String,
    pub stderr: String,
}

impl Reply {
    pub fn first_line(&self) -> &str {
        self.stdout.lines().next().unwrap_or_default()
    }
}

pub fn ask(program: impl AsRef<OsStr>, args: &[&str]) -> Result<Reply, String> {
    let path = which::which(program).map_err(|error| error.to_string())?;
    let path = std::path::absolute(path).map_err(|error| error.to_string())?;
    let output = Command::new(&path).args(args).stdin(Stdio::null()).output();
    let output = output.map_err(|error| error.to_string())?;
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| npuzzle_core::base::text::decode(&bytes));
    match output.status.success() {
        true => Ok(Reply {
            path,
            stdout,
            stderr,
        }),
        // Java complains on standard output.
        false => Err((stderr.lines().last().or(stdout.lines().take(2).last()))
            .map_or(output.status.to_string(), String::from)),
    }
}

/// The parts of the installation that `program` belongs to. Not the whole of its folder's parent,
/// which can be a home.
pub fn installation(program: &Path) -> Vec<PathBuf> {
    let is_part = |name: &str| {
        ["bin", "lib", "lib64", "libexec", "include"].contains(&name) || name.contains("-linux-")
    };
    let places = [
        program.to_owned(),
        program.canonicalize().unwrap_or_default(),
    ];
    let prefixes = places.iter().filter_map(|place| place.ancestors().nth(2));
    let entries = prefixes.flat_map(Path::read_dir).flatten().flatten();
    let parts = entries.filter(|entry| is_part(&entry.file_name().to_string_lossy()));
    parts
        .map(|entry| entry.path())
        .chain([program.to_owned()])
        .collect()
}

/// The first of `names` that works. `examine` gives the tool's words if it does not.
pub fn first(
    language: Language,
    names: &[&str],
    examine: impl Fn(&str) -> Result<Toolchain, String>,
) -> Result<Toolchain, RunnerError> {
    let mut first_failure = None;
    for (name, path) in names
        .iter()
        .filter_map(|name| Some((name, which::which(name).ok()?)))
    {
        match examine(name) {
            Ok(toolchain) => return Ok(toolchain),
            Err(output) => {
                _ = first_failure.get_or_insert(RunnerError::DoesNotStart {
                    language,
                    path,
                    output,
                })
            }
        }
    }
    let tried = names.iter().map(|&name| name.to_owned()).collect();
    Err(first_failure.unwrap_or(RunnerError::Missing { language, tried }))
}
