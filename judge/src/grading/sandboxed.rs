//! The real [`Executor`]: a built program, in a sandbox that it keeps from run to run.

use crate::toolchain::{Program, input_for, ToolchainError};
use crate::executor::{Executor, AuditAnswers, AuditQuestions};
use crate::language::Language;
use crate::runner::{RunnerError, Sandbox};
use crate::convention::{Invocation, Output};
use crate::error::Error;
use super::turns;
use crate::limits::Limits;

pub struct Sandboxed<'a> {
    program: &'a Program,
    /// Opened by the first run, and again after one that failed.
    sandbox: Option<Sandbox>,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Sandboxed<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self::until(program, &|| false)
    }

    pub(super) fn until(program: &'a Program, is_cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { program, sandbox: None, is_cancelled }
    }

    fn run_now(&mut self, invocation: &Invocation, limits: Limits) -> Result<Output, Error> {
        let mut sandbox =
            self.sandbox.take().map_or_else(|| Sandbox::open(&self.program.launch), Ok)?;
        let raw = sandbox.run(input_for(invocation).as_bytes(), limits, self.is_cancelled)?;
        self.sandbox = Some(sandbox);
        self.program.interpret(&raw)
    }
}

impl Executor for Sandboxed<'_> {
    type Error = Error;

    fn language(&self) -> Language {
        self.program.language
    }

    fn limits(&self) -> Limits {
        self.program.limits
    }

    fn run(&mut self, invocation: &Invocation, limits: Limits) -> Result<Output, Error> {
        turns::beside_others(|| self.run_now(invocation, limits))
    }

    fn run_alone(&mut self, invocation: &Invocation, limits: Limits) -> Result<Output, Error> {
        turns::alone(|| self.run_now(invocation, limits))
    }

    fn rule_out_the_machine(&self, limits: Limits, output: &Output) -> Result<(), Error> {
        self.program.rule_out_the_machine(limits, output)
    }

    fn concerns_one_run(error: &Error) -> bool {
        matches!(
            error,
            Error::Toolchain(ToolchainError::MissingModule { .. })
                | Error::Runner(RunnerError::Limited(_) | RunnerError::KilledFromOutside(_))
        )
    }

    fn audit(&mut self, questions: &AuditQuestions) -> Result<AuditAnswers, Error> {
        Ok(turns::beside_others(|| self.program.audit(questions))?)
    }
}
