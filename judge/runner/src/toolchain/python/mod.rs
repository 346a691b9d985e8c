//! Python. Every run goes through `launcher.py`, which documents what the two sides exchange.

mod cells;
mod interpreter;
mod preludes;
mod reply;

use std::sync::LazyLock;

use npuzzle_core::submission::{code_only, python_imports};
use npuzzle_core::{CompileError, Language, Submission};
use regex::Regex;

pub use interpreter::{find, has_numpy};
pub use reply::PythonProgram;

use super::{Built, RunOptions, Toolchain, Workspace, compiler};
use crate::RunnerError;
use crate::sandbox::{AnswerStream, Isolation, Launch};
use cells::Cells;

const AUDIT: &str = "audit.py";
const LAUNCHER: &str = "launcher.py";
const FORK_SERVER: &str = "fork_server.py";
/// How the launcher starts a complaint about the call or a provided file.
const OF_THE_PROBLEM: &str = "of the problem\n";
const SITE_FOLDER: &str = "site";
/// Packages that use semaphores, and so need `sitecustomize.py` under Landlock.
const PROCESS_POOLS: [&str; 3] = ["multiprocessing", "concurrent", "joblib"];

/// An encoding declaration, which is valid on the first two lines only.
static CODING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").unwrap());

/// Puts the judge's scripts beside the working copy, and checks its syntax.
pub fn prepare(python: &Toolchain, submission: &Submission, workspace: &Workspace) -> Built<()> {
    for (name, source) in &submission.sources {
        // Whatever the file was, the working copy is UTF-8.
        workspace.write_source(name, CODING.replace(source, "${1}utf-8").as_bytes())?;
    }
    workspace.write_product(LAUNCHER, include_bytes!("launcher.py"))?;
    workspace.write_product(AUDIT, include_bytes!("audit.py"))?;
    workspace.write_product(FORK_SERVER, include_bytes!("fork_server.py"))?;
    workspace.write_product(
        &format!("{SITE_FOLDER}/sitecustomize.py"),
        include_bytes!("sitecustomize.py"),
    )?;
    // Only the entry point: a program may do without a module that fails to import.
    let launcher = workspace.products().join(LAUNCHER).into();
    let call = submission.call.as_deref().unwrap_or("0");
    let mut args = vec![launcher, "syntax".into(), (&submission.entry).into(), call.into()];
    let is_python = |name: &&String| Language::of_file(name) == Some(Language::Python);
    args.extend(submission.provided.iter().filter(is_python).map(Into::into));
    let checked = compiler::run(python, workspace, args)?;
    match &checked {
        Err(CompileError::Refused(said)) if said.starts_with(OF_THE_PROBLEM) => {
            Err(RunnerError::ProblemAtFault(said[OF_THE_PROBLEM.len()..].into()))
        }
        Err(CompileError::Refused(said)) => {
            Ok(Err(CompileError::Refused(Cells::of(submission).named_in(said))))
        }
        Err(_) => Ok(checked),
        Ok(()) => preludes::prepare(python, submission, workspace).map(Ok),
    }
}

pub fn launch(
    python: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    options: &RunOptions,
) -> (Launch, PythonProgram) {
    let program = PythonProgram::new(python, submission, submission.call.is_some());
    let (mode, answer_stream) = match program.is_called {
        true => ("call", AnswerStream::Channel),
        false => ("stdio", AnswerStream::Stdout),
    };
    let mut launch = Launch { answer_stream, ..program.launch(LAUNCHER, Some(mode), workspace) };
    launch.env.extend(options.unbuffered.then(|| ("PYTHONUNBUFFERED".into(), "1".into())));
    if !options.cold {
        let server = [
            workspace.products().join(FORK_SERVER).into(),
            modules_to_preload(submission).join(",").into(),
        ];
        launch.fork_server_args = Some([&server, &launch.args[1..], &options.args].concat());
    }
    (launch, program)
}

impl PythonProgram {
    /// `of_cases` is the launch of its cases.
    pub fn audit_launch(&self, workspace: &Workspace, of_cases: &Launch) -> Launch {
        let (Launch { files, working_dir, .. }, answer_stream) =
            (of_cases.clone(), AnswerStream::Channel);
        Launch { files, working_dir, answer_stream, ..self.launch(AUDIT, None, workspace) }
    }

    fn launch(&self, script: &str, mode: Option<&str>, workspace: &Workspace) -> Launch {
        let mut args = vec![workspace.products().join(script).into()];
        args.extend(mode.map(Into::into));
        args.push((&self.entry).into());
        let mut launch = Launch { args, ..self.python.launch(&self.python.path, workspace) };
        launch.env.push(("JUDGE_PACKAGE_DEPTH".into(), self.package_depth.to_string().into()));
        launch.env.push(("JUDGE_PRELUDES".into(), self.preludes.join(" ").into()));
        if launch.isolation == Isolation::Landlock
            && PROCESS_POOLS.iter().any(|name| self.imports(name))
        {
            for (_, path) in launch.env.iter_mut().filter(|(name, _)| name == "PYTHONPATH") {
                // An empty part would stand for the working folder, where the student's files are.
                let site = workspace.products().join(SITE_FOLDER).into_os_string();
                *path = if path.is_empty() { site } else { [&*site, path].join(":".as_ref()) };
            }
        }
        launch
    }
}

/// Those imported at the left margin. An import in a function or under an `if` may never happen,
/// and must not cost memory then.
fn modules_to_preload(submission: &Submission) -> Vec<String> {
    let unindented = |name: &String| {
        let code = code_only(Language::Python, &submission.sources[name]);
        let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
        python_imports(&code.lines().filter(is_import).collect::<Vec<_>>().join("\n"))
    };
    submission.used.iter().flat_map(unindented).filter(|module| !module.starts_with('.')).collect()
}

pub fn crash_report(stderr: &str) -> &str {
    &stderr[stderr.rfind("Traceback (most recent call last):").unwrap_or(0)..]
}
