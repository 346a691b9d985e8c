//! A ready executable, or a script with a `#!` line.

use std::path::PathBuf;

use npuzzle_core::{Ending, Language, Output, Submission};

use super::backend::{Backend, FinishedBuild, Runnable, Runtime, TrivialProgram};
use super::native::NativeRuntime;
use super::{BuildResult, Setting, Toolchain, Workspace, workspace};
use crate::RunnerError;
use crate::sandbox::{RawOutput, SandboxError};

const NOT_FOUND_STATUS: i32 = 127;

pub struct Executable;

impl Backend for Executable {
    fn find(&self, _setting: &Setting) -> Result<Toolchain, RunnerError> {
        Ok(Toolchain::new(Language::Executable, PathBuf::new(), ""))
    }

    fn trivial_program(&self) -> Option<TrivialProgram> {
        None
    }

    fn is_worth_caching(&self) -> bool {
        false
    }

    fn compile(
        &self,
        _: &Toolchain,
        submission: &Submission,
        workspace: &Workspace,
    ) -> BuildResult<()> {
        let bytes = &submission.data[&submission.entry];
        workspace.write_product(&workspace::executable_name(), bytes)?;
        Ok(Ok(()))
    }

    fn prepare_runs(&self, build: &FinishedBuild) -> BuildResult<Runnable> {
        let name = name_in_errors(build.submission);
        Ok(Ok(build.run_as_executable(ExecutableRuntime { name })))
    }
}

/// Its own name, with a script's `#!` line.
fn name_in_errors(submission: &Submission) -> String {
    let mut lines = submission.data[&submission.entry].split(|&byte| byte == b'\n');
    match lines.next() {
        Some(line) if line.starts_with(b"#!") => {
            format!("{} ({})", submission.entry, String::from_utf8_lossy(line))
        }
        _ => submission.entry.clone(),
    }
}

struct ExecutableRuntime {
    name: String,
}

impl Runtime for ExecutableRuntime {
    fn interpret(&self, run: Output, raw: &RawOutput) -> Result<Output, RunnerError> {
        if let Some(cause) = what_the_machine_lacks(&run) {
            let program = self.name.as_str().into();
            let cause = cause.into();
            return Err(SandboxError::CannotStart { program, cause }.into());
        }
        NativeRuntime.interpret(run, raw)
    }
}

/// The cause, if this machine lacks what the program needs to start. Nothing that it printed is
/// repeated, since that could be a secret board.
fn what_the_machine_lacks(run: &Output) -> Option<&'static str> {
    if run.ending != Ending::Exited(NOT_FOUND_STATUS) {
        None
    } else if run.stderr.starts_with("/usr/bin/env: ") {
        Some("its interpreter was not found")
    } else if run.stderr.contains("error while loading shared libraries") {
        Some("a shared library was not found")
    } else {
        None
    }
}
