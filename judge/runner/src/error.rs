use std::io;
use std::path::PathBuf;

use npuzzle_core::Language;

use crate::sandbox::SandboxError;

/// A fault of the machine, which must not cost marks.
#[derive(Debug)]
pub enum RunnerError {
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
    /// It is installed, and fails when it is asked for its version.
    DoesNotStart {
        language: Language,
        path: PathBuf,
        output: String,
    },
    /// It, or a part of it, was killed or crashed.
    CompilerFailed {
        path: PathBuf,
        cause: String,
    },
    MissingModule {
        module: String,
        file: String,
        python: PathBuf,
        /// A file or folder of the student's that bears its name.
        namesake: Option<String>,
    },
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
    /// It came from a run on a secret board, so the program may have chosen its details.
    OnASecretBoard(Box<RunnerError>),
    /// Its call or a provided file does not compile or load. With the compiler's words, or the file.
    ProblemAtFault(String),
    /// A temporary file of the judge's.
    Vanished(PathBuf),
    Workspace(io::Error),
    Sandbox(SandboxError),
}

/// Each has the name of a version, such as `Python 3.12`.
#[derive(Debug)]
pub enum Needs {
    AtLeast(String),
    OlderThan(String),
}

impl RunnerError {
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
