//! A built submission, and what its runs mean in its language.

use std::path::MAIN_SEPARATOR;
use std::sync::LazyLock;

use npuzzle_core::base::text::{
    Encoding, {self},
};
use npuzzle_core::run::executor::call::{
    Caller, {self},
};
use npuzzle_core::run::executor::{AuditAnswers, AuditQuestions};
use npuzzle_core::submission::code_only;
use npuzzle_core::{Crash, Ending, Invocation, Language, Limits, Output, Submission};
use regex::Regex;

use super::python::PythonProgram;
use super::{Workspace, executable, java};
use crate::RunnerError;
use crate::sandbox::{
    AnswerStream, Captured, Input, Launch, RawOutput, SandboxError, inherited, {self},
};

pub struct Program {
    pub language: Language,
    pub launch: Launch,
    pub limits: Limits,
    pub(super) runtime: Runtime,
    pub(super) caller: Option<Caller>,
    pub(super) may_signal_itself: bool,
    pub(super) workspace: Workspace,
}

pub(super) enum Runtime {
    Native {
        returns_status: bool,
        encoding: &'static Encoding,
    },
    /// With its name.
    Executable(String),
    Java,
    Python(Box<PythonProgram>),
}

const OUT_OF_MEMORY_SIGNS: [&str; 3] = [
    "std::bad_alloc",
    "java.lang.OutOfMemoryError",
    "memory allocation of ",
];

/// Whether it names any way to send a signal.
pub(super) fn may_signal_itself(submission: &Submission) -> bool {
    static SIGNALLING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"kill|\braise\s*\(|raise_signal|KeyboardInterrupt|\bsyscall\b").unwrap()
    });
    let mut sources = submission
        .used
        .iter()
        .map(|name| submission.sources.get(name));
    sources.any(|source| {
        source.is_none_or(|text| SIGNALLING.is_match(&code_only(submission.language, text)))
    })
}

impl Program {
    pub fn audit(&self, questions: &AuditQuestions) -> Result<AuditAnswers, SandboxError> {
        let Some(caller) = &self.caller else {
            return Ok(AuditAnswers::default());
        };
        let launch = match &self.runtime {
            Runtime::Python(python) => python.audit_launch(&self.workspace, &self.launch),
            _ => self.launch.clone(),
        };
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
        let Invocation {
            args,
            files,
            output_file,
            ..
        } = invocation.clone();
        Input {
            stdin: call::stdin(self.caller.as_ref(), invocation).into(),
            args,
            files,
            output_file,
        }
    }

    fn interpret_java(&self, run: &mut Output) {
        // It catches a signal, and ends in its own way.
        let signal = run.ending.signal_from_outside();
        run.ending = signal.map_or(run.ending, |signal| Ending::Crashed(Crash::Signal(signal)));
        run.crash_report = java::crash_report(&run.stderr);
        if self.caller.is_some() {
            run.returned = call::returned(&std::mem::take(&mut run.stdout));
        }
    }

    /// For a run that has failed, before the program is blamed.
    pub fn rule_out_the_machine(&self, limits: Limits, run: &Output) -> Result<(), RunnerError> {
        self.workspace.check_is_whole()?;
        if let Runtime::Python(python) = &self.runtime {
            python.rule_out_the_machine(run)?;
        }
        inherited::rule_out(limits, run.ending, run.cpu, &[&run.stdout, &run.stderr])?;
        match (run.ending, run.ending.signal_from_outside()) {
            (Ending::Crashed(_), Some(signal)) if !self.may_signal_itself => {
                Err(SandboxError::KilledFromOutside(signal).into())
            }
            _ => Ok(()),
        }
    }

    /// A module or an interpreter that this machine lacks is an error, not a verdict.
    pub fn interpret(&self, raw: &RawOutput) -> Result<Output, RunnerError> {
        self.workspace.check_is_there()?;
        let stderr = raw
            .stderr
            .text()
            .replace(&format!("{}{MAIN_SEPARATOR}", raw.scratch), "");
        let RawOutput {
            ending,
            cpu,
            peak_memory_bytes,
            pages_touched,
            ..
        } = *raw;
        let encoding = match self.runtime {
            Runtime::Native { encoding, .. } => encoding,
            _ => text::UTF_8,
        };
        let decode = |captured: &Captured| text::decode_output(&captured.bytes(), encoding);
        let file = raw
            .file
            .as_ref()
            .map(|file| file.as_ref().map(decode).map_err(Clone::clone));
        let stdout = decode(&raw.stdout);
        let mut run = Output {
            ending,
            cpu,
            peak_memory_bytes,
            pages_touched,
            file,
            stdout,
            stderr,
            ..Output::default()
        };
        match &self.runtime {
            Runtime::Python(python) => return python.interpret(run, &raw.channel.text()),
            Runtime::Java => self.interpret_java(&mut run),
            runtime => {
                if let Runtime::Executable(name) = runtime
                    && let Some(cause) = executable::lacks(ending, &run.stderr)
                {
                    return Err(SandboxError::CannotStart {
                        program: name.into(),
                        cause: cause.into(),
                    }
                    .into());
                }
                if matches!(
                    (runtime, ending),
                    (
                        Runtime::Native {
                            returns_status: false,
                            ..
                        },
                        Ending::Exited(_)
                    )
                ) {
                    run.ending = Ending::Exited(0);
                }
                run.crash_report = native_crash_report(&run.stderr);
            }
        }
        run.out_of_memory = run.ending != Ending::Exited(0)
            && OUT_OF_MEMORY_SIGNS
                .iter()
                .any(|sign| run.crash_report.contains(sign));
        run.thread_crashed = run.stderr.contains("Exception in thread");
        Ok(run)
    }
}

fn native_crash_report(stderr: &str) -> String {
    let start = ["thread '", "terminate called"]
        .iter()
        .find_map(|opening| stderr.rfind(opening));
    let lines = stderr[start.unwrap_or(0)..].split_inclusive('\n');
    lines
        .filter(|line| !line.contains("RUST_BACKTRACE"))
        .collect()
}
