//! A ready executable, or a script with a `#!` line.

use npuzzle_core::{Ending, Submission};

use super::{Built, Workspace, workspace};

const NOT_FOUND_STATUS: i32 = 127;

pub fn install(submission: &Submission, workspace: &Workspace) -> Built<()> {
    let bytes = &submission.data[&submission.entry];
    Ok(Ok(
        workspace.write_product(&workspace::executable_name(), bytes)?
    ))
}

/// What to call it in an error: its own name, with a script's `#!` line.
pub fn name(submission: &Submission) -> String {
    let first_line = submission.data[&submission.entry]
        .split(|&byte| byte == b'\n')
        .next();
    match first_line.filter(|line| line.starts_with(b"#!")) {
        Some(line) => format!("{} ({})", submission.entry, String::from_utf8_lossy(line)),
        None => submission.entry.clone(),
    }
}

/// The cause, if this machine lacks what it needs to start. Nothing that it printed is repeated,
/// since that could be a secret board.
pub fn lacks(ending: Ending, stderr: &str) -> Option<&'static str> {
    if ending != Ending::Exited(NOT_FOUND_STATUS) {
        None
    } else if stderr.starts_with("/usr/bin/env: ") {
        Some("its interpreter was not found")
    } else {
        stderr
            .contains("error while loading shared libraries")
            .then_some("a shared library was not found")
    }
}
