//! One run of a compiler, and the choice among several that failed.

use std::ffi::OsString;
use std::sync::LazyLock;
use std::time::Duration;

use npuzzle_core::{CompileError, Ending, Limit, Limits};
use regex::Regex;

use super::{Built, Toolchain, Workspace};
use crate::RunnerError;
use crate::sandbox::{
    Launch, RawOutput, inherited, {self},
};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(15),
    memory_bytes: 2 << 30,
    output_bytes: 1 << 20,
    disk_bytes: 512 << 20,
};

static OF_THE_SOURCE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[ 0-9]*\||^\S.*?:[0-9]+:|^\s+[^=\s]").unwrap());

/// How gcc, clang and rustc say that a part of theirs was killed, crashed or could not run.
static OF_THE_MACHINE: LazyLock<Regex> = LazyLock::new(|| {
    let signs = "signal terminated program|terminated with signal|failed: signal:|failed due to signal|\
        unable to execute command|cannot execute|vfork|Please submit a full bug report|\
        out of memory allocating|memory exhausted|Input/output error|Too many open files";
    Regex::new(signs).unwrap()
});

/// Runs in the working copy, so that messages carry the student's file names.
pub fn run(toolchain: &Toolchain, workspace: &Workspace, args: Vec<OsString>) -> Built<()> {
    let launch = Launch {
        args,
        working_dir: workspace.sources().into(),
        writable: Some(workspace.products().into()),
        ..toolchain.launch(&toolchain.path, workspace)
    };
    let raw = sandbox::run_once(&launch, b"", LIMITS);
    workspace.check_is_whole()?;
    let RawOutput {
        ending,
        cpu,
        stdout,
        stderr,
        ..
    } = raw?;
    let output = workspace.with_own_names(&(stderr.text() + &stdout.text()));
    if ending == Ending::Exited(0) {
        return Ok(Ok(()));
    }
    // Not the lines that quote the source or point into it, whose words are the student's.
    let own_lines: Vec<&str> = output
        .lines()
        .filter(|line| !OF_THE_SOURCE.is_match(line))
        .collect();
    inherited::rule_out(LIMITS, ending, cpu, &own_lines)?;
    let cause = match ending {
        Ending::Stopped(Limit::Wall) if cpu < LIMITS.cpu => Some("it stopped working".to_owned()),
        Ending::Stopped(limit) if limit != Limit::Output => {
            return Ok(Err(CompileError::Stopped(limit)));
        }
        _ if own_lines
            .iter()
            .any(|line| line.contains("File size limit")) =>
        {
            return Ok(Err(CompileError::Stopped(Limit::Disk)));
        }
        // Every compiler refuses a program with this status.
        Ending::Exited(1) | Ending::Stopped(_) => None,
        Ending::Exited(status) => Some(format!("exit status {status}")),
        Ending::Crashed(crash) => Some(format!("{crash:?}")),
    };
    let said = own_lines.iter().find(|line| OF_THE_MACHINE.is_match(line));
    if let Some(cause) = said.map(|line| line.trim().to_owned()).or(cause) {
        sandbox::interrupt::wait_in_case_it_follows()?;
        return Err(RunnerError::CompilerFailed {
            path: toolchain.path.clone(),
            cause,
        });
    }
    // The words alone could be the student's, so the disk is tried.
    if ["No space left on device", "Disk quota exceeded"]
        .iter()
        .any(|words| output.contains(words))
    {
        workspace.write_product("trial", &vec![1; 16 << 20])?;
    }
    Ok(Err(CompileError::Refused(output)))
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
    if name.starts_with(['-', '@']) {
        format!("./{name}").into()
    } else {
        name.into()
    }
}

/// Of the outputs for several versions of a language, the first with the fewest errors: that is
/// the version the student wrote for, and those errors are the real ones.
pub fn most_telling(outputs: Vec<String>, errors: impl Fn(&str) -> usize) -> CompileError {
    CompileError::Refused(
        outputs
            .into_iter()
            .min_by_key(|text| errors(text))
            .unwrap_or_default(),
    )
}
