//! Python. Every run goes through `launcher.py`, which documents what the two sides exchange.

mod interpreter;
mod move_map;
mod reply;

use std::sync::LazyLock;

use regex::Regex;

pub use interpreter::{find, has_numpy};
pub use move_map::MoveMapAnswer;
pub use reply::PythonProgram;

use super::program::Runtime;
use super::{Built, RunOptions, Toolchain, Workspace, compiler};
use crate::problem::{Interface, Problem};
use crate::runner::{AnswerStream, Launch};
use crate::submission::Submission;

const LAUNCHER: &str = "launcher.py";

/// An encoding declaration, which is valid on the first two lines only.
static CODING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").unwrap());

pub fn check_syntax(
    python: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
) -> Built<()> {
    for (name, source) in &submission.sources {
        // Whatever the file was, the working copy is UTF-8.
        workspace.write_source(name, CODING.replace(source, "${1}utf-8").as_bytes())?;
    }
    workspace.write_product(LAUNCHER, include_bytes!("launcher.py"))?;
    // Only the entry point: a program may do without a module that fails to import.
    let launcher = workspace.products().join(LAUNCHER).into();
    compiler::run(python, workspace, vec![launcher, "syntax".into(), (&submission.entry).into()])
}

pub fn launch(
    python: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    problem: &Problem,
    options: &RunOptions,
) -> (Launch, Runtime) {
    let program = PythonProgram::new(python, submission, problem.interface);
    let mut launch = match problem.interface {
        Interface::Stdio => program.launch("stdio", workspace),
        Interface::Educoder => {
            let mut launch = program.launch("educoder", workspace);
            launch.args.push(problem.input.board(problem.rules.goal).into());
            Launch { answer_stream: AnswerStream::Channel, ..launch }
        }
    };
    launch.env.extend(options.unbuffered.then(|| ("PYTHONUNBUFFERED".into(), "1".into())));
    (launch, Runtime::Python(program))
}

impl PythonProgram {
    fn launch(&self, mode: &str, workspace: &Workspace) -> Launch {
        let args = vec![
            workspace.products().join(LAUNCHER).into(),
            mode.into(),
            workspace.sources().into(),
            workspace.sources().join(&self.entry).into(),
        ];
        let (program, env) = (self.python.path.clone().into(), self.python.env.clone());
        Launch { program, args, env, ..Launch::default() }
    }
}

pub fn crash_report(stderr: &str) -> &str {
    &stderr[stderr.rfind("Traceback (most recent call last):").unwrap_or(0)..]
}
