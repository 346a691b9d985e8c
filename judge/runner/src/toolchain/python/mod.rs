//! Python on this machine. The core has the launcher, and reads what it reports.

mod interpreter;

use npuzzle_core::run::python::{
    AUDIT, LAUNCHER, MissingModule, Script, {self},
};
use npuzzle_core::{CompileError, Output, Submission};

pub use interpreter::{find, has_numpy};

use super::{Built, RunOptions, Toolchain, Workspace, compiler, versions};
use crate::RunnerError;
use crate::sandbox::{AnswerStream, Isolation, Launch};

const FORK_SERVER: &str = "fork_server.py";
/// Where `plots.py` looks.
const FONT_CACHE: &str = "matplotlib";
const SITE_FOLDER: &str = "site";
/// Packages that use semaphores, and so need `sitecustomize.py` under Landlock.
const PROCESS_POOLS: [&str; 3] = ["multiprocessing", "concurrent", "joblib"];

pub struct PythonProgram {
    python: Toolchain,
    script: Script,
    sources: Vec<(String, String)>,
}

/// Puts the judge's scripts beside the working copy, and checks its syntax.
pub fn prepare(python: &Toolchain, submission: &Submission, workspace: &Workspace) -> Built<()> {
    for (name, source) in &submission.sources {
        workspace.write_source(name, python::working_copy(source).as_bytes())?;
    }
    let site = format!("{SITE_FOLDER}/sitecustomize.py");
    let own = [
        (FORK_SERVER, include_str!("fork_server.py")),
        ("forkable.py", include_str!("forkable.py")),
        (&site, include_str!("sitecustomize.py")),
    ];
    for (name, text) in own.into_iter().chain(python::OWN_FILES) {
        workspace.write_product(name, text.as_bytes())?;
    }
    let mut args = vec![workspace.products().join(LAUNCHER).into()];
    args.extend(
        python::syntax_check_args(submission)
            .into_iter()
            .map(Into::into),
    );
    match compiler::run(python, workspace, args)? {
        Err(CompileError::Refused(said)) => python::syntax_error(submission, &said)
            .map(Err)
            .map_err(RunnerError::ProblemAtFault),
        Ok(()) if Script::new(submission).plots() => list_fonts(python, workspace).map(Ok),
        checked => Ok(checked),
    }
}

/// Once, and not in the time of each case.
fn list_fonts(python: &Toolchain, workspace: &Workspace) -> Result<(), RunnerError> {
    let mut python = python.clone();
    python.env.push((
        "MPLCONFIGDIR".into(),
        workspace.products().join(FONT_CACHE).into(),
    ));
    // Not from the working folder, which holds the student's files.
    let script = "import sys; del sys.path[0]; import matplotlib.font_manager";
    // If matplotlib is not installed, the first case says so.
    compiler::run(&python, workspace, vec!["-c".into(), script.into()]).map(drop)
}

pub fn launch(
    python: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    options: &RunOptions,
) -> (Launch, PythonProgram) {
    let program = PythonProgram {
        python: python.clone(),
        script: Script::new(submission),
        sources: submission.used_sources(),
    };
    let answer_stream = if program.script.is_called {
        AnswerStream::Channel
    } else {
        AnswerStream::Stdout
    };
    let mode = program.script.mode();
    let mut launch = Launch {
        answer_stream,
        ..program.launch(LAUNCHER, Some(mode), workspace)
    };
    launch.env.extend(
        options
            .unbuffered
            .then(|| ("PYTHONUNBUFFERED".into(), "1".into())),
    );
    if !options.cold {
        let server = [
            workspace.products().join(FORK_SERVER).into(),
            python::modules_to_preload(submission).join(",").into(),
        ];
        launch.fork_server_args = Some([&server, &launch.args[1..], &options.args].concat());
    }
    (launch, program)
}

impl PythonProgram {
    pub fn interpret(&self, run: Output, channel: &str) -> Result<Output, RunnerError> {
        self.script.interpret(run, channel).map_err(
            |MissingModule {
                 module,
                 file,
                 namesake,
             }| {
                RunnerError::MissingModule {
                    module,
                    file,
                    namesake,
                    python: self.python.path.clone(),
                }
            },
        )
    }

    /// For a run that has failed, before the program is blamed.
    pub fn rule_out_the_machine(&self, run: &Output) -> Result<(), RunnerError> {
        if let Some(name) = self.script.provided_at_fault(&run.crash_report) {
            return Err(RunnerError::ProblemAtFault(name.clone()));
        }
        versions::python::check_crash(&self.python, &self.sources, &run.crash_report)
    }

    /// `of_cases` is the launch of its cases.
    pub fn audit_launch(&self, workspace: &Workspace, of_cases: &Launch) -> Launch {
        let (
            Launch {
                files, working_dir, ..
            },
            answer_stream,
        ) = (of_cases.clone(), AnswerStream::Channel);
        Launch {
            files,
            working_dir,
            answer_stream,
            ..self.launch(AUDIT, None, workspace)
        }
    }

    fn launch(&self, script: &str, mode: Option<&str>, workspace: &Workspace) -> Launch {
        let mut args = vec![workspace.products().join(script).into()];
        args.extend(mode.map(Into::into));
        args.push((&self.script.entry).into());
        let mut launch = Launch {
            args,
            ..self.python.launch(&self.python.path, workspace)
        };
        launch.env.extend(
            self.script
                .environment()
                .map(|(name, value)| (name.into(), value.into())),
        );
        launch.announces_its_start = true;
        if launch.isolation == Isolation::Landlock
            && PROCESS_POOLS.iter().any(|name| self.script.imports(name))
        {
            for (_, path) in launch
                .env
                .iter_mut()
                .filter(|(name, _)| name == "PYTHONPATH")
            {
                // An empty part would stand for the working folder, where the student's files are.
                let site = workspace.products().join(SITE_FOLDER).into_os_string();
                *path = if path.is_empty() {
                    site
                } else {
                    [&*site, path].join(":".as_ref())
                };
            }
        }
        launch
    }
}
