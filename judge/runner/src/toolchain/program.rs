//! A built submission, and what its runs mean in its language.

use std::path::MAIN_SEPARATOR;

use npuzzle_core::base::text;
use npuzzle_core::run::executor::call::{self, Caller};
use npuzzle_core::run::executor::{AuditAnswers, AuditQuestions};
use npuzzle_core::{Ending, Invocation, Language, Limits, Output};

use super::Workspace;
use super::backend::Runtime;
use crate::RunnerError;
use crate::sandbox::{
    self, AnswerStream, Captured, Input, Launch, RawOutput, SandboxError, inherited,
};

pub struct Program {
    pub language: Language,
    pub launch: Launch,
    pub limits: Limits,
    pub(super) runtime: Box<dyn Runtime>,
    /// It is there if the problem calls a function, in place of running a `main`.
    pub(super) caller: Option<Caller>,
    /// If it cannot, a signal that ends it has come from outside, and is no fault of its own.
    pub(super) may_signal_itself: bool,
    pub(super) workspace: Workspace,
}

impl Program {
    pub fn audit(&self, questions: &AuditQuestions) -> Result<AuditAnswers, SandboxError> {
        let Some(caller) = &self.caller else {
            return Ok(AuditAnswers::default());
        };
        let launch = self.runtime.audit_launch(&self.workspace, &self.launch);
        let (input, limits) = caller.audit(questions, self.limits);
        let raw = sandbox::run_once(&launch, input.as_bytes(), limits)?;
        let reply = if launch.answer_stream == AnswerStream::Channel {
            raw.channel
        } else {
            raw.stdout
        };
        Ok(call::audit_answers(&reply.text()))
    }

    pub fn input_for(&self, invocation: &Invocation) -> Input {
        Input {
            stdin: call::stdin(self.caller.as_ref(), invocation).into(),
            delivery: invocation.delivery,
            args: invocation.args.clone(),
            files: invocation.files.clone(),
            output_file: invocation.output_file.clone(),
        }
    }

    /// Fails if a run that has failed is no fault of the program's.
    pub fn rule_out_the_machine(&self, limits: Limits, run: &Output) -> Result<(), RunnerError> {
        self.workspace.check_is_whole()?;
        self.runtime.rule_out_the_machine(run)?;
        inherited::rule_out(limits, run.ending, run.cpu, &[&run.stdout, &run.stderr])?;
        if matches!(run.ending, Ending::Crashed(_))
            && !self.may_signal_itself
            && let Some(signal) = run.ending.signal_from_outside()
        {
            return Err(SandboxError::KilledFromOutside(signal).into());
        }
        Ok(())
    }

    /// Reads a run. A module or an interpreter that this machine lacks is an error, not a verdict.
    pub fn interpret(&self, raw: &RawOutput) -> Result<Output, RunnerError> {
        self.workspace.check_is_there()?;
        let encoding = self.runtime.encoding();
        let decode = |captured: &Captured| text::decode_output(&captured.bytes(), encoding);
        let file = match &raw.file {
            Some(Ok(captured)) => Some(Ok(decode(captured))),
            Some(Err(why_not)) => Some(Err(why_not.clone())),
            None => None,
        };
        let scratch_folder = format!("{}{MAIN_SEPARATOR}", raw.scratch);
        let run = Output {
            ending: raw.ending,
            input_wanted: raw.input_wanted,
            cpu: raw.cpu,
            peak_memory_bytes: raw.peak_memory_bytes,
            pages_touched: raw.pages_touched,
            file,
            stdout: decode(&raw.stdout),
            stderr: raw.stderr.text().replace(&scratch_folder, ""),
            ..Output::default()
        };
        self.runtime.interpret(run, raw)
    }
}
