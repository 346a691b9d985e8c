//! Python on this machine. The core has the launcher, and reads what it reports.

mod interpreter;
mod versions;

use std::ffi::OsString;

use npuzzle_core::run::python::{self, AUDIT, LAUNCHER, Script};
use npuzzle_core::{CompileError, Output, Submission};

pub use interpreter::has_numpy;

use super::backend::{Backend, FinishedBuild, Runnable, Runtime, TrivialProgram};
use super::{BuildResult, Setting, Toolchain, Workspace, compiler};
use crate::RunnerError;
use crate::sandbox::{AnswerStream, Isolation, Launch, RawOutput};

const FORK_SERVER: &str = "fork_server.py";
/// The folder in which `plots.py` looks for the list of fonts.
const FONT_CACHE: &str = "matplotlib";
const SITE_FOLDER: &str = "site";
/// Packages that use semaphores, and so need `sitecustomize.py` under Landlock.
const PROCESS_POOLS: [&str; 3] = ["multiprocessing", "concurrent", "joblib"];

pub struct Python;

impl Backend for Python {
    fn find(&self, setting: &Setting) -> Result<Toolchain, RunnerError> {
        interpreter::find(setting.python.as_deref())
    }

    fn trivial_program(&self) -> Option<TrivialProgram> {
        Some(TrivialProgram {
            file_name: "trial.py",
            source: "pass",
        })
    }

    fn is_worth_caching(&self) -> bool {
        false
    }

    /// Puts the judge's scripts beside the working copy, and checks its syntax.
    fn compile(
        &self,
        toolchain: &Toolchain,
        submission: &Submission,
        workspace: &Workspace,
    ) -> BuildResult<()> {
        for (name, source) in &submission.sources {
            workspace.write_source(name, python::working_copy(source).as_bytes())?;
        }
        write_own_scripts(workspace)?;

        let mut args = vec![workspace.products().join(LAUNCHER).into()];
        args.extend(
            python::syntax_check_args(submission)
                .into_iter()
                .map(OsString::from),
        );
        let checked = compiler::run(toolchain, workspace, args)?;
        if let Err(CompileError::Refused(said)) = &checked {
            let error =
                python::syntax_error(submission, said).map_err(RunnerError::ProblemAtFault)?;
            return Ok(Err(error));
        }
        if checked.is_ok() && Script::new(submission).plots() {
            list_fonts(toolchain, workspace)?;
        }
        Ok(checked)
    }

    fn rule_out_the_machine(
        &self,
        toolchain: &Toolchain,
        submission: &Submission,
        _complaint: &str,
    ) -> Result<(), RunnerError> {
        versions::check_syntax(toolchain, &submission.used_sources())
    }

    fn prepare_runs(&self, build: &FinishedBuild) -> BuildResult<Runnable> {
        let runtime = PythonRuntime {
            python: build.toolchain.clone(),
            script: Script::new(build.submission),
            sources: build.submission.used_sources(),
        };
        let mut launch = runtime.launch(LAUNCHER, &[runtime.script.mode()], build.workspace);
        launch.answer_stream = if runtime.script.is_called {
            AnswerStream::Channel
        } else {
            AnswerStream::Stdout
        };
        if build.options.unbuffered {
            launch.env.push(("PYTHONUNBUFFERED".into(), "1".into()));
        }
        if !build.options.cold {
            launch.fork_server_args = Some(fork_server_args(build, &launch.args[1..]));
        }
        Ok(Ok(Runnable {
            launch,
            limits: build.limits,
            runtime: Box::new(runtime),
        }))
    }
}

fn write_own_scripts(workspace: &Workspace) -> Result<(), RunnerError> {
    let site = format!("{SITE_FOLDER}/sitecustomize.py");
    let of_this_machine = [
        (FORK_SERVER, include_str!("fork_server.py")),
        ("forkable.py", include_str!("forkable.py")),
        (&site, include_str!("sitecustomize.py")),
    ];
    for (name, text) in of_this_machine.into_iter().chain(python::OWN_FILES) {
        workspace.write_product(name, text.as_bytes())?;
    }
    Ok(())
}

/// Has matplotlib list the fonts once, so that it does not in the time of each case.
fn list_fonts(python: &Toolchain, workspace: &Workspace) -> Result<(), RunnerError> {
    let mut python = python.clone();
    let cache = workspace.products().join(FONT_CACHE);
    python.env.push(("MPLCONFIGDIR".into(), cache.into()));
    // Nothing may be imported from the working folder, which holds the student's files.
    let script = "import sys; del sys.path[0]; import matplotlib.font_manager";
    // If matplotlib is not installed, the first case says so.
    let _outcome = compiler::run(&python, workspace, vec!["-c".into(), script.into()])?;
    Ok(())
}

fn fork_server_args(build: &FinishedBuild, launcher_args: &[OsString]) -> Vec<OsString> {
    let mut args = vec![
        build.workspace.products().join(FORK_SERVER).into(),
        python::modules_to_preload(build.submission)
            .join(",")
            .into(),
    ];
    args.extend_from_slice(launcher_args);
    args.extend_from_slice(&build.options.args);
    args
}

struct PythonRuntime {
    python: Toolchain,
    script: Script,
    /// The name and the text of each source that the program uses.
    sources: Vec<(String, String)>,
}

impl Runtime for PythonRuntime {
    fn interpret(&self, run: Output, raw: &RawOutput) -> Result<Output, RunnerError> {
        let interpreted = self.script.interpret(run, &raw.channel.text());
        interpreted.map_err(|missing| RunnerError::MissingModule {
            module: missing.module,
            file: missing.file,
            namesake: missing.namesake,
            python: self.python.path.clone(),
        })
    }

    fn rule_out_the_machine(&self, run: &Output) -> Result<(), RunnerError> {
        if let Some(name) = self.script.provided_at_fault(&run.crash_report) {
            return Err(RunnerError::ProblemAtFault(name.clone()));
        }
        versions::check_crash(&self.python, &self.sources, &run.crash_report)
    }

    fn audit_launch(&self, workspace: &Workspace, of_cases: &Launch) -> Launch {
        Launch {
            files: of_cases.files.clone(),
            working_dir: of_cases.working_dir.clone(),
            answer_stream: AnswerStream::Channel,
            ..self.launch(AUDIT, &[], workspace)
        }
    }
}

impl PythonRuntime {
    /// A launch of one of the judge's scripts, which is given `args` and then the entry point.
    fn launch(&self, own_script: &str, args: &[&str], workspace: &Workspace) -> Launch {
        let mut launch = self.python.launch(&self.python.path, workspace);
        launch.args = vec![workspace.products().join(own_script).into()];
        launch.args.extend(args.iter().map(OsString::from));
        launch.args.push(OsString::from(&self.script.entry));
        for (name, value) in self.script.environment() {
            launch.env.push((name.into(), value.into()));
        }
        launch.announces_its_start = true;
        let has_a_pool = PROCESS_POOLS.iter().any(|name| self.script.imports(name));
        if has_a_pool && launch.isolation == Isolation::Landlock {
            put_the_site_folder_first(&mut launch, workspace);
        }
        launch
    }
}

fn put_the_site_folder_first(launch: &mut Launch, workspace: &Workspace) {
    for (name, folders) in &mut launch.env {
        if name != "PYTHONPATH" {
            continue;
        }
        let mut with_site = workspace.products().join(SITE_FOLDER).into_os_string();
        // An empty part would stand for the working folder, where the student's files are.
        if !folders.is_empty() {
            with_site.push(":");
            with_site.push(&folders);
        }
        *folders = with_site;
    }
}
