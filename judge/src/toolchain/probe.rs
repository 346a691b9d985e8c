//! Asks an installed tool about itself. No student code is involved, so it runs directly.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{Toolchain, ToolchainError};
use crate::language::Language;

pub struct Answer {
    pub path: PathBuf,
    pub stdout: String,
    pub stderr: String,
}

pub fn ask(program: impl AsRef<OsStr>, args: &[&str]) -> Result<Answer, String> {
    let path = which::which(program).map_err(|error| error.to_string())?;
    let path = std::path::absolute(path).map_err(|error| error.to_string())?;
    let output = Command::new(&path).args(args).stdin(Stdio::null()).output();
    let output = output.map_err(|error| error.to_string())?;
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| crate::text::decode(&bytes));
    match output.status.success() {
        true => Ok(Answer { path, stdout, stderr }),
        false => Err(stderr.lines().last().map_or(output.status.to_string(), String::from)),
    }
}

/// The parts of the installation that `program` belongs to. Not the whole of its folder's parent,
/// which can be a home.
pub fn installation(program: &Path) -> Vec<PathBuf> {
    let is_part = |name: &str| {
        ["bin", "lib", "lib64", "libexec", "include"].contains(&name) || name.contains("-linux-")
    };
    let places = [program.to_owned(), program.canonicalize().unwrap_or_default()];
    let prefixes = places.iter().filter_map(|place| place.ancestors().nth(2));
    let entries = prefixes.flat_map(Path::read_dir).flatten().flatten();
    let parts = entries.filter(|entry| is_part(&entry.file_name().to_string_lossy()));
    parts.map(|entry| entry.path()).chain([program.to_owned()]).collect()
}

/// The first of `names` that works.
pub fn first(
    language: Language,
    names: &[&str],
    examine: impl Fn(&str) -> Option<Toolchain>,
) -> Result<Toolchain, ToolchainError> {
    let tried = || names.iter().map(|&name| name.to_owned()).collect();
    let found = names.iter().find_map(|name| examine(name));
    found.ok_or_else(|| ToolchainError::Missing { language, tried: tried() })
}
