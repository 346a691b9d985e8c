//! One run of a compiler, and the choice among several that failed.

use std::ffi::OsString;
use std::sync::LazyLock;
use std::time::Duration;

use npuzzle_core::{CompileError, Ending, Limit, Limits};
use regex::Regex;

use super::{BuildResult, Toolchain, Workspace};
use crate::RunnerError;
use crate::sandbox::{self, Launch, inherited};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(15),
    memory_bytes: 2 << 30,
    output_bytes: 1 << 20,
    disk_bytes: 512 << 20,
};

/// A line of a compiler's output that quotes the source or points into it.
static OF_THE_SOURCE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[ 0-9]*\||^\S.*?:[0-9]+:|^\s+[^=\s]").unwrap());

/// How gcc, clang and rustc say that a part of theirs was killed, crashed or could not run.
static OF_THE_MACHINE: LazyLock<Regex> = LazyLock::new(|| {
    let signs = "signal terminated program|terminated with signal|failed: signal:|failed due to signal|\
        unable to execute command|cannot execute|vfork|Please submit a full bug report|\
        out of memory allocating|memory exhausted|Input/output error|Too many open files";
    Regex::new(signs).unwrap()
});

/// Runs the compiler in the working copy, so that messages carry the student's file names.
pub fn run(toolchain: &Toolchain, workspace: &Workspace, args: Vec<OsString>) -> BuildResult<()> {
    let launch = Launch {
        args,
        working_dir: workspace.sources().into(),
        writable: Some(workspace.products().into()),
        ..toolchain.launch(&toolchain.path, workspace)
    };
    let raw = sandbox::run_once(&launch, b"", LIMITS);
    workspace.check_is_whole()?;
    let raw = raw?;
    if raw.ending == Ending::Exited(0) {
        return Ok(Ok(()));
    }

    let output = workspace.with_own_names(&(raw.stderr.text() + &raw.stdout.text()));
    // The words in the other lines are the student's.
    let own_lines: Vec<&str> = output
        .lines()
        .filter(|line| !OF_THE_SOURCE.is_match(line))
        .collect();
    inherited::rule_out(LIMITS, raw.ending, raw.cpu, &own_lines)?;
    if let Some(limit) = limit_reached(raw.ending, raw.cpu, &own_lines) {
        return Ok(Err(CompileError::Stopped(limit)));
    }
    if let Some(cause) = fault_of_the_machine(raw.ending, raw.cpu, &own_lines) {
        sandbox::interrupt::wait_in_case_it_follows()?;
        let path = toolchain.path.clone();
        return Err(RunnerError::CompilerFailed { path, cause });
    }
    // The words alone could be the student's, so the disk is tried.
    if output.contains("No space left on device") || output.contains("Disk quota exceeded") {
        workspace.write_product("trial", &vec![1; 16 << 20])?;
    }
    Ok(Err(CompileError::Refused(output)))
}

/// Whether the compiler's time ran out while it was doing nothing.
fn has_stalled(ending: Ending, cpu: Duration) -> bool {
    ending == Ending::Stopped(Limit::Wall) && cpu < LIMITS.cpu
}

/// The limit that the program has driven the compiler to. A flood of errors is only a refusal.
fn limit_reached(ending: Ending, cpu: Duration, own_lines: &[&str]) -> Option<Limit> {
    if has_stalled(ending, cpu) {
        return None;
    }
    if let Ending::Stopped(limit) = ending
        && limit != Limit::Output
    {
        return Some(limit);
    }
    if own_lines
        .iter()
        .any(|line| line.contains("File size limit"))
    {
        return Some(Limit::Disk);
    }
    None
}

/// What went wrong, if the compiler has failed and not merely refused the program.
fn fault_of_the_machine(ending: Ending, cpu: Duration, own_lines: &[&str]) -> Option<String> {
    if let Some(line) = own_lines.iter().find(|line| OF_THE_MACHINE.is_match(line)) {
        return Some(line.trim().to_owned());
    }
    if has_stalled(ending, cpu) {
        return Some("it stopped working".to_owned());
    }
    match ending {
        // Every compiler refuses a program with this status.
        Ending::Exited(1) | Ending::Stopped(_) => None,
        Ending::Exited(status) => Some(format!("exit status {status}")),
        Ending::Crashed(crash) => Some(format!("{crash:?}")),
    }
}

/// Tries each different set of files. If none builds, the complaint is that about the first.
pub fn first_that_builds(
    mut sets: Vec<Vec<&String>>,
    build: impl Fn(&[&String]) -> BuildResult<()>,
) -> BuildResult<()> {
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
    if name.starts_with(['-', '@']) {
        format!("./{name}").into()
    } else {
        name.into()
    }
}

/// Of the outputs for several versions of a language, the first with the fewest errors: that is
/// the version the student wrote for, and those errors are the real ones.
pub fn most_telling(outputs: Vec<String>, count_errors: fn(&str) -> usize) -> CompileError {
    let fewest = outputs
        .into_iter()
        .min_by_key(|output| count_errors(output));
    CompileError::Refused(fewest.unwrap_or_default())
}
