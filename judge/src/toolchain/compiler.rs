//! One run of a compiler, and the choice among several that failed.

use std::ffi::OsString;
use std::time::Duration;

use super::{Built, CompileError, Toolchain, Workspace};
use crate::runner::{self, Ending, Launch, Limit, Limits};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(15),
    memory_bytes: 2 << 30,
    output_bytes: 1 << 20,
    disk_bytes: 512 << 20,
};

/// Runs in the working copy, so that messages carry the student's file names.
pub fn run(toolchain: &Toolchain, workspace: &Workspace, args: Vec<OsString>) -> Built<()> {
    let launch = Launch {
        args,
        working_dir: Some(workspace.sources().into()),
        writable: Some(workspace.products().into()),
        ..toolchain.launch(&toolchain.path, workspace)
    };
    let outcome = runner::run_once(&launch, b"", LIMITS)?;
    let output = workspace.with_own_names(&(outcome.stderr.text() + &outcome.stdout.text()));
    Ok(match outcome.ending {
        Ending::Exited(0) => Ok(()),
        Ending::Stopped(limit) if limit != Limit::Output => Err(CompileError::Stopped(limit)),
        _ => {
            // The words alone could be the student's, so the disk is tried.
            if output.contains("No space left on device") {
                workspace.write_product("trial", &vec![1; 16 << 20])?;
            }
            // A driver's words for a part of the compiler that was killed.
            if output.contains("signal") {
                runner::interrupt::wait_in_case_it_follows()?;
            }
            Err(CompileError::Refused(output))
        }
    })
}

/// Tries each different set of files. If none builds, the complaint is that about the first.
pub fn first_that_builds(
    mut sets: Vec<Vec<&String>>,
    build: impl Fn(&[&String]) -> Built<()>,
) -> Built<()> {
    sets.dedup();
    let first = build(&sets[0])?;
    if matches!(first, Err(CompileError::Refused(_))) {
        for set in sets[1..].iter().filter(|set| **set != sets[0]) {
            if build(set)?.is_ok() {
                return Ok(Ok(()));
            }
        }
    }
    Ok(first)
}

/// A file name that no compiler can take for an option, or for a file of options.
pub fn file_argument(name: &str) -> OsString {
    if name.starts_with(['-', '@']) { format!("./{name}").into() } else { name.into() }
}

/// Of the outputs for several versions of a language, the first with the fewest errors: that is
/// the version the student wrote for, and those errors are the real ones.
pub fn most_telling(outputs: Vec<String>, errors: impl Fn(&str) -> usize) -> CompileError {
    CompileError::Refused(outputs.into_iter().min_by_key(|text| errors(text)).unwrap_or_default())
}
