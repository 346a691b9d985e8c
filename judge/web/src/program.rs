//! The browser's [`Executor`]: a Python program, which the worker runs afresh for each invocation.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use npuzzle_core::run::executor::call::{
    Caller, {self},
};
use npuzzle_core::run::executor::{AuditAnswers, AuditQuestions, Executor};
use npuzzle_core::run::python::{
    AUDIT, LAUNCHER, Script, {self},
};
use npuzzle_core::{CompileError, Ending, Invocation, Language, Limits, Output, Submission, Terms};
use serde::Deserialize;
use serde_json::json;

use crate::error::WebError;
use crate::host::{
    Bytes, {self},
};

/// How many times slower Python is taken to be here. Times are divided by it.
pub const SLOWDOWN: u32 = 4;
/// As `page/worker/disk.js` has it.
const HOME: &str = "/case/";
/// How Python says that a browser has no threads or processes.
const LACKS: [&str; 3] = [
    "can't start new thread",
    "does not support processes",
    "[Errno 52]",
];

pub struct Program {
    script: Script,
    caller: Option<Caller>,
    limits: Limits,
    answers_in_a_file: bool,
    files: BTreeMap<String, Bytes>,
    submission: Submission,
}

/// Each run starts afresh, so it holds nothing but its program.
pub struct ProgramExecutor(pub Arc<Program>);

#[derive(Deserialize)]
struct Ran {
    ending: Ending,
    seconds: f64,
    memory: u64,
    stdout: Bytes,
    stderr: Bytes,
    channel: Bytes,
    file: Option<Result<Bytes, Vec<String>>>,
}

impl Program {
    pub fn build(
        submission: &Submission,
        terms: &Terms,
    ) -> Result<Result<Self, CompileError>, WebError> {
        if submission.language != Language::Python {
            return Err(WebError::OtherLanguage(submission.language));
        }
        let mut files: BTreeMap<_, _> = submission
            .files()
            .map(|(name, bytes)| (name.clone(), Bytes(bytes.into())))
            .collect();
        for (name, source) in &submission.sources {
            files.insert(
                name.clone(),
                Bytes(python::working_copy(source).as_bytes().into()),
            );
        }
        let program = Self {
            script: Script::new(submission),
            caller: Caller::of(submission, &terms.convention),
            limits: terms.limits.of(Language::Python),
            answers_in_a_file: terms.convention.output.file.is_some(),
            files,
            submission: submission.clone(),
        };
        let check = Invocation {
            args: python::syntax_check_args(submission),
            ..Invocation::default()
        };
        let limits = Limits {
            cpu: Duration::from_secs(15),
            ..program.limits
        };
        let ran = program.start(&[LAUNCHER], "", &check, limits, "");
        match ran.ending {
            Ending::Exited(0) => Ok(Ok(program)),
            Ending::Stopped(limit) => Ok(Err(CompileError::Stopped(limit))),
            _ => python::syntax_error(submission, &ran.stderr.text())
                .map(Err)
                .map_err(WebError::ProblemAtFault),
        }
    }

    /// `answer` names the stream that the limit on output is for.
    fn start(
        &self,
        command: &[&str],
        folder: &str,
        invocation: &Invocation,
        limits: Limits,
        answer: &str,
    ) -> Ran {
        let args = command
            .iter()
            .copied()
            .chain(invocation.args.iter().map(String::as_str));
        host::ask(json!({
            "ask": "run",
            "ownFiles": python::OWN_FILES,
            "preload": python::modules_to_preload(&self.submission),
            "needsNumpy": self.script.imports("numpy"),
            "files": self.files,
            "folders": self.submission.layout.empty_folders,
            "workingFolder": folder,
            "inputFiles": invocation.files,
            "outputFile": invocation.output_file,
            "args": Vec::from_iter(args),
            "environment": BTreeMap::from(self.script.environment()),
            "stdin": call::stdin(self.caller.as_ref(), invocation),
            "answer": answer,
            "slowdown": SLOWDOWN,
            "seconds": (limits.cpu_kill() * SLOWDOWN).as_secs_f64(),
            "memoryBytes": limits.memory_bytes,
            "outputBytes": limits.output_bytes,
            "diskBytes": limits.disk_bytes,
        }))
    }
}

impl Executor for ProgramExecutor {
    type Error = WebError;

    fn language(&self) -> Language {
        Language::Python
    }

    fn limits(&self) -> Limits {
        self.0.limits
    }

    fn run(&mut self, invocation: &Invocation, limits: Limits) -> Result<Output, WebError> {
        let answer = match (self.0.answers_in_a_file, self.0.script.is_called) {
            (true, _) => "file",
            (_, true) => "channel",
            _ => "stdout",
        };
        let command = [LAUNCHER, self.0.script.mode(), &self.0.script.entry];
        let Ran {
            ending,
            seconds,
            memory,
            stdout,
            stderr,
            channel,
            file,
        } = self.0.start(
            &command,
            &self.0.submission.layout.working_folder,
            invocation,
            limits,
            answer,
        );
        if ending == Ending::Crashed(npuzzle_core::Crash::BadAddress) {
            return Err(WebError::TooDeep);
        }
        let (cpu, stderr) = (
            Duration::from_secs_f64(seconds) / SLOWDOWN,
            stderr.text().replace(HOME, ""),
        );
        let run = Output {
            ending,
            cpu,
            peak_memory_bytes: memory,
            stdout: stdout.text(),
            stderr,
            file: file.map(|file| file.map(|bytes| bytes.text())),
            ..Output::default()
        };
        self.0
            .script
            .interpret(run, &channel.text())
            .map_err(WebError::MissingModule)
    }

    fn rule_out_the_machine(&self, _: Limits, run: &Output) -> Result<(), WebError> {
        let error = run.crash_report.lines().last().unwrap_or_default();
        match self.0.script.provided_at_fault(&run.crash_report) {
            Some(name) => Err(WebError::ProblemAtFault(name.clone())),
            None if LACKS.iter().any(|sign| error.contains(sign)) => Err(WebError::NotInABrowser),
            None => Ok(()),
        }
    }

    fn concerns_one_run(error: &WebError) -> bool {
        matches!(
            error,
            WebError::MissingModule(_) | WebError::NotInABrowser | WebError::TooDeep
        )
    }

    fn audit(&mut self, questions: &AuditQuestions) -> Result<AuditAnswers, WebError> {
        let Some(caller) = &self.0.caller else {
            return Ok(AuditAnswers::default());
        };
        let (stdin, limits) = caller.audit(questions, self.0.limits);
        let (command, folder) = (
            [AUDIT, &self.0.script.entry],
            &self.0.submission.layout.working_folder,
        );
        let ran = self.0.start(
            &command,
            folder,
            &Invocation {
                stdin,
                ..Invocation::default()
            },
            limits,
            "channel",
        );
        Ok(call::audit_answers(&ran.channel.text()))
    }
}
