//! Asks an installed tool about itself. No student code is involved, so it runs directly.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use npuzzle_core::Language;
use npuzzle_core::base::text;

use super::Toolchain;
use crate::RunnerError;

pub struct ToolReply {
    /// Where the tool was found.
    pub path: PathBuf,
    pub stdout: String,
    pub stderr: String,
}

impl ToolReply {
    /// For a compiler that has been asked for its version.
    pub fn into_toolchain(self, language: Language) -> Toolchain {
        let version = self.stdout.lines().next().unwrap_or_default();
        let mut toolchain = Toolchain::new(language, self.path.clone(), version);
        toolchain.make_readable(installation(&self.path));
        toolchain.identity = self.stdout;
        toolchain
    }
}

/// Runs a tool. The error is the line in which it says why it failed.
pub fn ask(program: impl AsRef<OsStr>, args: &[&str]) -> Result<ToolReply, String> {
    let path = which::which(program).map_err(|error| error.to_string())?;
    let path = std::path::absolute(path).map_err(|error| error.to_string())?;
    let output = Command::new(&path).args(args).stdin(Stdio::null()).output();
    let output = output.map_err(|error| error.to_string())?;
    let stdout = text::decode(&output.stdout);
    let stderr = text::decode(&output.stderr);
    if output.status.success() {
        return Ok(ToolReply {
            path,
            stdout,
            stderr,
        });
    }
    // Java complains on standard output.
    match stderr.lines().last().or(stdout.lines().take(2).last()) {
        Some(complaint) => Err(complaint.to_owned()),
        None => Err(output.status.to_string()),
    }
}

/// The parts of the installation that `program` belongs to. They are not the whole of its
/// folder's parent, which can be a home.
fn installation(program: &Path) -> Vec<PathBuf> {
    let is_part = |name: &str| {
        ["bin", "lib", "lib64", "libexec", "include"].contains(&name) || name.contains("-linux-")
    };
    let behind_links = program.canonicalize().unwrap_or_default();
    let mut parts = Vec::new();
    for place in [program, &behind_links] {
        let prefix = place.ancestors().nth(2);
        let Some(Ok(listing)) = prefix.map(Path::read_dir) else {
            continue;
        };
        for entry in listing.flatten() {
            if is_part(&entry.file_name().to_string_lossy()) {
                parts.push(entry.path());
            }
        }
    }
    parts.push(program.to_owned());
    parts
}

/// The first of `names` that works. `examine` gives the tool's words if it does not.
pub fn first(
    language: Language,
    names: &[&str],
    examine: impl Fn(&str) -> Result<Toolchain, String>,
) -> Result<Toolchain, RunnerError> {
    let mut first_failure = None;
    for name in names {
        let Ok(path) = which::which(name) else {
            continue;
        };
        let output = match examine(name) {
            Ok(toolchain) => return Ok(toolchain),
            Err(output) => output,
        };
        if first_failure.is_none() {
            first_failure = Some(RunnerError::DoesNotStart {
                language,
                path,
                output,
            });
        }
    }
    let tried = names.iter().map(|&name| name.to_owned()).collect();
    Err(first_failure.unwrap_or(RunnerError::Missing { language, tried }))
}
