//! The ways in which building or running a program can fail without its being the student's fault.

use std::io;
use std::path::PathBuf;

use npuzzle_core::Language;

use crate::sandbox::SandboxError;

/// A fault of the machine, which must not cost marks.
#[derive(Debug)]
pub enum RunnerError {
    /// No compiler or interpreter was found under any of the names that were `tried`.
    Missing {
        language: Language,
        tried: Vec<String>,
    },
    /// The interpreter that was given with `--python` cannot be used.
    UnusablePython {
        path: PathBuf,
        cause: String,
    },
    /// The compiler cannot build even a trivial program.
    Broken {
        language: Language,
        path: PathBuf,
        output: String,
    },
    /// The compiler or interpreter is installed, but fails when it is asked for its version.
    DoesNotStart {
        language: Language,
        path: PathBuf,
        output: String,
    },
    /// The compiler, or a part of it, was killed or crashed.
    CompilerFailed {
        path: PathBuf,
        cause: String,
    },
    /// The student's `file` imports a module that this Python cannot load.
    MissingModule {
        module: String,
        file: String,
        python: PathBuf,
        /// A file or folder of the student's that bears the module's name.
        namesake: Option<String>,
    },
    /// The student's `file` uses a library that this machine lacks.
    MissingJavaLibrary {
        library: &'static str,
        file: String,
    },
    /// The program is written for another version of its language than this machine has.
    OtherVersion {
        file: String,
        /// A piece of code that shows what it uses.
        feature: String,
        needs: Needs,
        found: String,
    },
    /// The error came from a run on a secret board, so the program may have chosen its details.
    OnASecretBoard(Box<RunnerError>),
    /// The problem's call, or a file that it provides, does not compile or load. This holds the
    /// compiler's words, or the file's name.
    ProblemAtFault(String),
    /// Something has removed a temporary file of the judge's.
    Vanished(PathBuf),
    /// The judge cannot read or write its temporary files.
    Workspace(io::Error),
    Sandbox(SandboxError),
}

/// The versions of a language that a program can run on. Each holds a name such as `Python 3.12`.
#[derive(Debug)]
pub enum Needs {
    AtLeast(String),
    OlderThan(String),
}

impl RunnerError {
    /// Marks the error as one whose details students must not see. An interrupt has no details.
    pub fn on_a_secret_board(self) -> Self {
        match self {
            Self::Sandbox(SandboxError::Interrupted | SandboxError::Cancelled) => self,
            other => Self::OnASecretBoard(other.into()),
        }
    }
}

impl From<SandboxError> for RunnerError {
    fn from(error: SandboxError) -> Self {
        Self::Sandbox(error)
    }
}
