//! A built submission, and what its runs mean in its language.

use std::path::MAIN_SEPARATOR;
use std::sync::LazyLock;

use npuzzle_core::executor::{AuditAnswers, AuditQuestions};
use npuzzle_core::submission::code_only;
use npuzzle_core::{Crash, Ending, Invocation, Language, Limits, Output, Submission};
use regex::Regex;

use super::call::{self, Caller};
use super::python::{self, PythonProgram};
use super::{Workspace, executable, java};
use crate::RunnerError;
use crate::sandbox::{self, AnswerStream, Input, Launch, RawOutput, SandboxError, inherited};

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
    },
    /// With its name.
    Executable(String),
    Java,
    Python(Box<PythonProgram>),
}

const OUT_OF_MEMORY_SIGNS: [&str; 4] =
    ["std::bad_alloc", "java.lang.OutOfMemoryError", "memory allocation of ", "MemoryError"];

/// Whether it names any way to send a signal.
pub(super) fn may_signal_itself(submission: &Submission) -> bool {
    static SIGNALLING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"kill|\braise\s*\(|raise_signal|KeyboardInterrupt|\bsyscall\b").unwrap()
    });
    let mut sources = submission.used.iter().map(|name| submission.sources.get(name));
    sources.any(|source| {
        source.is_none_or(|text| SIGNALLING.is_match(&code_only(submission.language, text)))
    })
}

impl Program {
    pub fn audit(&self, questions: &AuditQuestions) -> Result<AuditAnswers, SandboxError> {
        let Some(caller) = &self.caller else { return Ok(AuditAnswers::default()) };
        let launch = match &self.runtime {
            Runtime::Python(python) => python.audit_launch(&self.workspace, &self.launch),
            _ => self.launch.clone(),
        };
        let (input, cpu) = caller.audit_input(questions);
        // Room for the boards, and for a program that remembers each.
        let memory_bytes = self.limits.memory_bytes + (512 << 20);
        let limits = Limits { cpu, memory_bytes, output_bytes: 64 << 20, ..self.limits };
        let raw = sandbox::run_once(&launch, input.as_bytes(), limits)?;
        let reply =
            if launch.answer_stream == AnswerStream::Channel { raw.channel } else { raw.stdout };
        Ok(call::audit_answers(&reply.text()))
    }

    pub fn input_for(&self, invocation: &Invocation) -> Input {
        let Invocation { stdin, args, files, call_values, output_file } = invocation.clone();
        let header =
            self.caller.as_ref().zip(call_values).map(|(caller, values)| caller.header(&values));
        Input { stdin: (header.unwrap_or_default() + &stdin).into(), args, files, output_file }
    }

    /// For a run that has failed, before the program is blamed.
    pub fn rule_out_the_machine(&self, limits: Limits, run: &Output) -> Result<(), RunnerError> {
        self.workspace.check_is_whole()?;
        if let Runtime::Python(python) = &self.runtime {
            python.rule_out_the_provided(&run.crash_report)?;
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
        let stderr = raw.stderr.text().replace(&format!("{}{MAIN_SEPARATOR}", raw.scratch), "");
        let stderr = match &self.runtime {
            Runtime::Python(python) => python.cells.named_in(&stderr),
            _ => stderr,
        };
        if let Runtime::Executable(name) = &self.runtime
            && let Some(cause) = executable::lacks(raw.ending, &stderr)
        {
            return Err(
                SandboxError::CannotStart { program: name.into(), cause: cause.into() }.into()
            );
        }
        let (failed_at_import, returned) = match &self.runtime {
            Runtime::Python(python) => python.reply(&raw.channel.text())?,
            Runtime::Java if self.caller.is_some() => (false, call::returned(&raw.stdout.text())),
            _ => (false, None),
        };
        let ending = match (&self.runtime, raw.ending) {
            (Runtime::Native { returns_status: false }, Ending::Exited(_)) => Ending::Exited(0),
            // These two catch a signal, and end in their own way.
            (Runtime::Java, ending) => ending
                .signal_from_outside()
                .map_or(ending, |signal| Ending::Crashed(Crash::Signal(signal))),
            (Runtime::Python(_), Ending::Exited(1))
                if stderr.ends_with("\nKeyboardInterrupt\n") =>
            {
                Ending::Crashed(Crash::Signal(2))
            }
            (_, ending) => ending,
        };
        let crash_report = match &self.runtime {
            Runtime::Python(_) => python::crash_report(&stderr).to_owned(),
            Runtime::Java => java::crash_report(&stderr),
            _ => native_crash_report(&stderr),
        };
        let out_of_memory = ending != Ending::Exited(0)
            && OUT_OF_MEMORY_SIGNS.iter().any(|sign| match self.runtime {
                // The lines above the last quote the student's source.
                Runtime::Python(_) => stderr.lines().last().is_some_and(|line| line.contains(sign)),
                _ => crash_report.contains(sign),
            });
        let RawOutput { cpu, peak_memory_bytes, pages_touched, .. } = *raw;
        Ok(Output {
            pages_touched,
            ending,
            cpu,
            peak_memory_bytes,
            out_of_memory,
            thread_crashed: stderr.contains("Exception in thread"),
            returned,
            failed_at_import,
            file: raw
                .file
                .as_ref()
                .map(|file| file.as_ref().map(|file| file.text()).map_err(Clone::clone)),
            stdout: if matches!(self.runtime, Runtime::Java) && self.caller.is_some() {
                String::new()
            } else {
                raw.stdout.text()
            },
            stderr,
            crash_report,
        })
    }
}

fn native_crash_report(stderr: &str) -> String {
    let start = ["thread '", "terminate called"].iter().find_map(|opening| stderr.rfind(opening));
    let lines = stderr[start.unwrap_or(0)..].split_inclusive('\n');
    lines.filter(|line| !line.contains("RUST_BACKTRACE")).collect()
}
