//! From a [`Submission`] to a [`Program`], one file a language. Compilers run through the runner.

mod c_family;
mod cache;
mod compiler;
mod java;
mod probe;
mod program;
mod python;
mod rust;
mod setting;
mod workspace;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

pub use cache::folder as cache_folder;
pub use program::{Program, Reply, Run};
pub use python::{MoveMapAnswer, has_numpy};
pub use setting::Setting;

use crate::error::Error;
use crate::language::Language;
use crate::problem::Problem;
use crate::runner::{Isolation, Launch, Limit};
use crate::submission::Submission;
use program::Runtime;
use workspace::Workspace;

/// A compiler or an interpreter that is installed.
#[derive(Clone, Debug)]
pub struct Toolchain {
    pub language: Language,
    pub path: PathBuf,
    /// One line, for people.
    pub version: String,
    /// Everything that it says about itself, for the cache.
    identity: String,
    env: Vec<(OsString, OsString)>,
    /// Its own files and folders, which the sandbox must show.
    readable: Vec<OsString>,
    pub isolation: Isolation,
}

/// A fault of the machine, which must not cost marks.
#[derive(Debug)]
pub enum ToolchainError {
    Missing {
        language: Language,
        tried: Vec<String>,
    },
    /// The one given with `--python`.
    UnusablePython {
        path: PathBuf,
        cause: String,
    },
    /// It cannot build even a trivial program.
    Broken {
        language: Language,
        path: PathBuf,
        output: String,
    },
    MissingModule {
        module: String,
        file: String,
        python: PathBuf,
    },
    Workspace(io::Error),
}

/// The student's own fault.
#[derive(Clone, Debug)]
pub enum CompileError {
    /// With the compiler's words.
    Refused(String),
    Stopped(Limit),
    NoMainMethod,
}

impl CompileError {
    pub fn may_lack_a_file(&self) -> bool {
        let signs =
            ["undefined reference", "No such file", "symbol:   class", "does not exist", "E0583"];
        matches!(self, Self::Refused(output) if signs.iter().any(|sign| output.contains(sign)))
    }
}

type Built<T> = Result<Result<T, CompileError>, Error>;

/// How a program is to be run, beyond what the problem says.
#[derive(Default)]
pub struct RunOptions {
    pub args: Vec<OsString>,
    /// Makes prints leave the program at once, so that they survive if it is stopped.
    pub unbuffered: bool,
    /// Starts every Python case in an interpreter of its own.
    pub cold: bool,
}

impl Toolchain {
    pub fn find(language: Language, setting: &Setting) -> Result<Self, ToolchainError> {
        let mut toolchain = match language {
            Language::Python => python::find(setting.python.as_deref()),
            Language::C | Language::Cpp => c_family::find(language),
            Language::Java => java::find(),
            Language::Rust => rust::find(),
            Language::Executable => Ok(Self::new(language, PathBuf::new(), "", "", Vec::new())),
        }?;
        let mut paths: Vec<PathBuf> = toolchain.readable.drain(..).map(Into::into).collect();
        // On a cluster this is how a toolchain finds its libraries.
        if let Some(folders) = std::env::var_os("LD_LIBRARY_PATH") {
            paths.extend(std::env::split_paths(&folders));
            toolchain.env.push(("LD_LIBRARY_PATH".into(), folders));
        }
        Ok(Self {
            readable: setting.safe_to_show(paths),
            isolation: setting.isolation,
            ..toolchain
        })
    }

    fn new(
        language: Language,
        path: PathBuf,
        version: &str,
        identity: &str,
        files: Vec<PathBuf>,
    ) -> Self {
        Self {
            language,
            path,
            version: version.into(),
            identity: identity.into(),
            env: Vec::new(),
            readable: files.into_iter().map(Into::into).collect(),
            isolation: Isolation::Namespaces,
        }
    }

    fn is_clang(&self) -> bool {
        self.identity.contains("clang")
    }

    /// `program`, with this toolchain and the submission in view.
    fn launch(&self, program: &Path, workspace: &Workspace) -> Launch {
        let own = [workspace.sources().into(), workspace.products().into()];
        let readable = [&self.readable[..], &own].concat();
        Launch { env: self.env.clone(), readable, ..Launch::new(self.isolation, program) }
    }

    pub fn build(
        &self,
        submission: &Submission,
        problem: &Problem,
        options: &RunOptions,
    ) -> Built<Program> {
        let workspace = Workspace::new(submission)?;
        if let Err(error) = self.compile_or_restore(submission, &workspace)? {
            // Before the student is blamed.
            self.self_test()?;
            return Ok(Err(error));
        }
        let mut limits = problem.limits.of(self.language);
        let (mut launch, runtime) = match self.language {
            Language::Python => python::launch(self, submission, &workspace, problem, options),
            Language::Java => match java::launch(self, submission, &workspace, &mut limits) {
                Some(launch) => (launch, Runtime::Java),
                None => return Ok(Err(CompileError::NoMainMethod)),
            },
            _ => {
                let script =
                    submission.data.get(&submission.entry).and_then(|b| b.strip_prefix(b"#!"));
                let runtime = match script.and_then(|rest| rest.split(|&byte| byte == b'\n').next())
                {
                    Some(line) => Runtime::Script(String::from_utf8_lossy(line).into_owned()),
                    None => Runtime::Native {
                        returns_status: c_family::main_returns_status(&workspace),
                    },
                };
                (self.launch(&workspace.executable(), &workspace), runtime)
            }
        };
        launch.args.extend(options.args.iter().cloned());
        Ok(Ok(Program { launch, limits, runtime, workspace }))
    }

    /// Builds a trivial program, to tell a broken installation from a broken submission.
    pub fn self_test(&self) -> Result<(), Error> {
        let (name, source) = match self.language {
            Language::Python => ("trial.py", "pass"),
            Language::C => ("trial.c", "#include <stdio.h>\nint main(void) { return 0; }"),
            Language::Cpp => ("trial.cpp", "#include <cstdio>\nint main() {}"),
            Language::Java => ("Trial.java", "class Trial {}"),
            Language::Rust => ("trial.rs", "fn main() {}"),
            Language::Executable => return Ok(()),
        };
        let trial = Submission::of_one_source(self.language, name, source);
        let output = match self.compile(&trial, &Workspace::new(&trial)?)? {
            Ok(()) => return Ok(()),
            Err(CompileError::Refused(output)) => output,
            Err(other) => format!("{other:?}"),
        };
        let (language, path) = (self.language, self.path.clone());
        Err(ToolchainError::Broken { language, path, output }.into())
    }

    fn compile_or_restore(&self, submission: &Submission, workspace: &Workspace) -> Built<()> {
        if matches!(self.language, Language::Python | Language::Executable) {
            return self.compile(submission, workspace);
        }
        let entry = cache::Entry::new(self, submission);
        if entry.restore(workspace) {
            return Ok(Ok(()));
        }
        Ok(self.compile(submission, workspace)?.inspect(|()| {
            workspace.allow_to_run();
            entry.store(workspace);
        }))
    }

    fn compile(&self, submission: &Submission, workspace: &Workspace) -> Built<()> {
        match self.language {
            Language::Python => python::check_syntax(self, submission, workspace),
            Language::C | Language::Cpp => c_family::compile(self, submission, workspace),
            Language::Java => java::compile(self, submission, workspace),
            Language::Rust => rust::compile(self, submission, workspace),
            Language::Executable => {
                let bytes = &submission.data[&submission.entry];
                Ok(Ok(workspace.write_product(&workspace::executable_name(), bytes)?))
            }
        }
    }
}
