//! The real [`Executor`]: a built program, in a sandbox that it keeps from run to run.

use std::sync::Arc;

use npuzzle_core::run::executor::{AuditAnswers, AuditQuestions, Executor};
use npuzzle_core::{Invocation, Language, Limits, Output};

use super::turns;
use crate::RunnerError;
use crate::sandbox::{Sandbox, SandboxError};
use crate::toolchain::Program;

pub struct Sandboxed<'a> {
    /// Opened by the first run, and again after one that failed. It goes before the program's
    /// files.
    sandbox: Option<Sandbox>,
    program: Arc<Program>,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Sandboxed<'a> {
    pub fn new(program: &Arc<Program>) -> Self {
        Self::until(program, &|| false)
    }

    pub(super) fn until(program: &Arc<Program>, is_cancelled: &'a dyn Fn() -> bool) -> Self {
        Self {
            program: program.clone(),
            sandbox: None,
            is_cancelled,
        }
    }

    fn run_now(&mut self, invocation: &Invocation, limits: Limits) -> Result<Output, RunnerError> {
        let mut sandbox = match self.sandbox.take() {
            Some(open) => open,
            None => Sandbox::open(&self.program.launch)?,
        };
        let raw = sandbox.run(
            &self.program.input_for(invocation),
            limits,
            self.is_cancelled,
        )?;
        self.sandbox = Some(sandbox);
        self.program.interpret(&raw)
    }
}

impl Executor for Sandboxed<'_> {
    type Error = RunnerError;

    fn language(&self) -> Language {
        self.program.language
    }

    fn limits(&self) -> Limits {
        self.program.limits
    }

    fn run(&mut self, invocation: &Invocation, limits: Limits) -> Result<Output, RunnerError> {
        turns::beside_others(|| self.run_now(invocation, limits))
    }

    fn run_alone(
        &mut self,
        invocation: &Invocation,
        limits: Limits,
    ) -> Result<Output, RunnerError> {
        turns::alone(|| self.run_now(invocation, limits))
    }

    fn rule_out_the_machine(&self, limits: Limits, output: &Output) -> Result<(), RunnerError> {
        self.program.rule_out_the_machine(limits, output)
    }

    fn concerns_one_run(error: &RunnerError) -> bool {
        matches!(
            error,
            RunnerError::MissingModule { .. }
                | RunnerError::OtherVersion { .. }
                | RunnerError::Sandbox(
                    SandboxError::Limited(_) | SandboxError::KilledFromOutside(_)
                )
        )
    }

    fn audit(&mut self, questions: &AuditQuestions) -> Result<AuditAnswers, RunnerError> {
        Ok(turns::beside_others(|| self.program.audit(questions))?)
    }
}
