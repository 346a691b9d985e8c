//! The browser's [`Executor`]: a Python program, which the worker runs afresh for each invocation.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use npuzzle_core::base::recorder::Recorder;
use npuzzle_core::language::python::PYTHON_2_MODULES;
use npuzzle_core::run::executor::call::{self, Caller};
use npuzzle_core::run::executor::{AuditAnswers, AuditQuestions, Executor};
use npuzzle_core::run::python::{self, AUDIT, LAUNCHER, Script};
use npuzzle_core::{
    CompileError, Crash, Ending, InputWanted, Invocation, Language, Limits, Output, Submission,
    Terms,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::difference::{Difference, SLOWDOWN};
use crate::error::WebError;
use crate::host::{self, Bytes};

/// A run's files are in this folder, as `pages/worker/disk.js` has it.
const HOME: &str = "/case/";
const SYNTAX_CHECK_TIME: Duration = Duration::from_secs(15);

/// A program whose syntax has been checked.
pub struct PythonProgram {
    script: Script,
    caller: Option<Caller>,
    limits: Limits,
    answer_place: AnswerPlace,
    files: BTreeMap<String, Bytes>,
    submission: Submission,
}

pub struct ProgramExecutor {
    program: Arc<PythonProgram>,
    /// The last run met this. If that run has failed, the page is to blame.
    difference_met: Option<Difference>,
}

/// Where the answer comes out. The limit on output is for that stream.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum AnswerPlace {
    Stdout,
    Channel,
    File,
    /// A program that is watched has every stream kept.
    All,
    /// A check of syntax gives no answer.
    #[serde(rename = "")]
    None,
}

/// One start of Python, as the worker is asked for it.
struct PythonRun<'a> {
    /// This is one of the judge's own scripts, and its first arguments.
    command: &'a [&'a str],
    working_folder: &'a str,
    invocation: &'a Invocation,
    limits: Limits,
    answer_place: AnswerPlace,
}

/// What the worker says of a run that has ended.
#[derive(Deserialize)]
struct Ran {
    ending: Ending,
    #[serde(rename = "inputWanted")]
    input_wanted: InputWanted,
    seconds: f64,
    memory: u64,
    stdout: Bytes,
    stderr: Bytes,
    channel: Bytes,
    file: Option<Result<Bytes, Vec<String>>>,
    differences: Vec<Difference>,
}

impl PythonProgram {
    pub fn build(
        submission: &Submission,
        terms: &Terms,
    ) -> Result<Result<Self, CompileError>, WebError> {
        if submission.language != Language::Python {
            return Err(Difference::OtherLanguage(submission.language).into());
        }
        let script = Script::new(submission);
        let answer_place = if submission.recorder.is_some() {
            AnswerPlace::All
        } else if terms.convention.output.file.is_some() {
            AnswerPlace::File
        } else if script.is_called {
            AnswerPlace::Channel
        } else {
            AnswerPlace::Stdout
        };
        let program = Self {
            script,
            caller: Caller::of(submission, &terms.convention),
            limits: terms.limits.of(Language::Python),
            answer_place,
            files: working_copies(submission),
            submission: submission.clone(),
        };
        match program.check_syntax()? {
            Some(error) => Ok(Err(error)),
            None => Ok(Ok(program)),
        }
    }

    fn check_syntax(&self) -> Result<Option<CompileError>, WebError> {
        let invocation = Invocation {
            args: python::syntax_check_args(&self.submission),
            ..Invocation::default()
        };
        let ran = self.start(PythonRun {
            command: &[LAUNCHER],
            working_folder: "",
            invocation: &invocation,
            limits: Limits {
                cpu: SYNTAX_CHECK_TIME,
                ..self.limits
            },
            answer_place: AnswerPlace::None,
        });
        match ran.ending {
            Ending::Exited(0) => Ok(None),
            Ending::Stopped(limit) => Ok(Some(CompileError::Stopped(limit))),
            _ => match python::syntax_error(&self.submission, &ran.stderr.text()) {
                Ok(error) => Ok(Some(error)),
                Err(said) => Err(WebError::ProblemAtFault(said)),
            },
        }
    }

    /// Whether the command could do what the program has asked for in vain here.
    fn is_spared_by_the_command(&self, difference: &Difference) -> bool {
        let Difference::MissingModule(module) = difference else {
            return true;
        };
        // No machine has a module of Python 2, and none can open a window.
        !PYTHON_2_MODULES.contains(&module.as_str()) && self.submission.window().is_none()
    }

    fn start(&self, run: PythonRun) -> Ran {
        let invocation = run.invocation;
        let limits = run.limits;
        let mut args = run.command.to_vec();
        args.extend(invocation.args.iter().map(String::as_str));
        let mut environment = BTreeMap::from(self.script.environment());
        environment.extend(self.submission.recorder.map(Recorder::environment));
        host::ask(json!({
            "ask": "run",
            "ownFiles": python::OWN_FILES,
            "preload": python::modules_to_preload(&self.submission),
            "needsNumpy": self.script.imports("numpy"),
            "files": self.files,
            "folders": self.submission.layout.empty_folders,
            "workingFolder": run.working_folder,
            "inputFiles": invocation.files,
            "outputFile": invocation.output_file,
            "args": args,
            "environment": environment,
            "stdin": call::stdin(self.caller.as_ref(), invocation),
            "delivery": invocation.delivery,
            "answer": run.answer_place,
            "slowdown": SLOWDOWN,
            "seconds": (limits.cpu_kill() * SLOWDOWN).as_secs_f64(),
            "memoryBytes": limits.memory_bytes,
            "outputBytes": limits.output_bytes,
            "diskBytes": limits.disk_bytes,
        }))
    }
}

fn working_copies(submission: &Submission) -> BTreeMap<String, Bytes> {
    let mut files = BTreeMap::new();
    for (name, bytes) in submission.files() {
        files.insert(name.clone(), Bytes(bytes.into()));
    }
    for (name, source) in &submission.sources {
        let copy = python::working_copy(source);
        files.insert(name.clone(), Bytes(copy.as_bytes().into()));
    }
    files
}

impl ProgramExecutor {
    pub fn new(program: Arc<PythonProgram>) -> Self {
        Self {
            program,
            difference_met: None,
        }
    }
}

impl Executor for ProgramExecutor {
    type Error = WebError;

    fn language(&self) -> Language {
        Language::Python
    }

    fn limits(&self) -> Limits {
        self.program.limits
    }

    fn run(&mut self, invocation: &Invocation, limits: Limits) -> Result<Output, WebError> {
        let program = &self.program;
        let script = &program.script;
        let ran = program.start(PythonRun {
            command: &[LAUNCHER, script.mode(), &script.entry],
            working_folder: &program.submission.layout.working_folder,
            invocation,
            limits,
            answer_place: program.answer_place,
        });
        if ran.ending == Ending::Crashed(Crash::BadAddress) {
            return Err(Difference::SmallStack.into());
        }
        let mut differences = ran.differences.into_iter();
        self.difference_met = differences.find(|met| program.is_spared_by_the_command(met));
        let output = Output {
            ending: ran.ending,
            input_wanted: ran.input_wanted,
            cpu: Duration::from_secs_f64(ran.seconds) / SLOWDOWN,
            peak_memory_bytes: ran.memory,
            stdout: ran.stdout.text(),
            stderr: ran.stderr.text().replace(HOME, ""),
            file: ran.file.map(|file| file.map(|bytes| bytes.text())),
            ..Output::default()
        };
        script
            .interpret(output, &ran.channel.text())
            .map_err(|missing| Difference::MissingModule(missing.module).into())
    }

    fn rule_out_the_machine(&self, _: Limits, run: &Output) -> Result<(), WebError> {
        if let Some(name) = self.program.script.provided_at_fault(&run.crash_report) {
            return Err(WebError::ProblemAtFault(name.clone()));
        }
        match &self.difference_met {
            Some(difference) => Err(difference.clone().into()),
            None => Ok(()),
        }
    }

    fn concerns_one_run(error: &WebError) -> bool {
        matches!(error, WebError::Differs(_))
    }

    fn audit(&mut self, questions: &AuditQuestions) -> Result<AuditAnswers, WebError> {
        let program = &self.program;
        let Some(caller) = &program.caller else {
            return Ok(AuditAnswers::default());
        };
        let (stdin, limits) = caller.audit(questions, program.limits);
        let invocation = Invocation {
            stdin,
            ..Invocation::default()
        };
        let ran = program.start(PythonRun {
            command: &[AUDIT, &program.script.entry],
            working_folder: &program.submission.layout.working_folder,
            invocation: &invocation,
            limits,
            answer_place: AnswerPlace::Channel,
        });
        Ok(call::audit_answers(&ran.channel.text()))
    }
}
