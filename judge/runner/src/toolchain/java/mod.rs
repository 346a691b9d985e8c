//! Java, under any file, class or package name.

mod blame;
mod compiling;
mod kit;
mod outline;
mod running;
mod versions;

use npuzzle_core::{CompileError, Submission};

use super::backend::{Backend, FinishedBuild, Runnable, TrivialProgram};
use super::{BuildResult, Setting, Toolchain, Workspace, hooks};
use crate::RunnerError;

/// The judge's own class, which makes the call of a problem that has one.
const CALLER: &str = "JudgeCall";

pub struct Java;

impl Backend for Java {
    fn find(&self, _setting: &Setting) -> Result<Toolchain, RunnerError> {
        kit::find()
    }

    fn trivial_program(&self) -> Option<TrivialProgram> {
        Some(TrivialProgram {
            file_name: "Trial.java",
            source: "class Trial {}",
        })
    }

    fn is_worth_caching(&self) -> bool {
        true
    }

    fn compile(
        &self,
        toolchain: &Toolchain,
        submission: &Submission,
        workspace: &Workspace,
    ) -> BuildResult<()> {
        if submission.recorder.is_none() {
            return compiling::compile(toolchain, submission, workspace);
        }
        if let Err(error) = hooks::java::add_the_recorder(toolchain, workspace)? {
            return Ok(Err(error));
        }
        compiling::compile(toolchain, &hooks::java::with_hooks(submission), workspace)
    }

    fn rule_out_the_machine(
        &self,
        toolchain: &Toolchain,
        submission: &Submission,
        complaint: &str,
    ) -> Result<(), RunnerError> {
        blame::check_is_the_students(submission, complaint)?;
        versions::check(toolchain, submission, complaint)
    }

    fn prepare_runs(&self, build: &FinishedBuild) -> BuildResult<Runnable> {
        if build.submission.call.is_none() {
            versions::check_can_start(build.toolchain, build.submission)?;
        }
        Ok(running::runnable(build).ok_or(CompileError::NoMainMethod))
    }
}
