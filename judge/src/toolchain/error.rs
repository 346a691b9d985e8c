use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::limits::Limit;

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
    /// A temporary file of the judge's.
    Vanished(PathBuf),
    Workspace(io::Error),
}

/// The student's own fault.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CompileError {
    /// With the compiler's words.
    Refused(String),
    Stopped(Limit),
    NoMainMethod,
}

impl CompileError {
    /// For a class, whose reports are all held at once.
    pub fn shortened(self) -> Self {
        match self {
            Self::Refused(output) => Self::Refused(crate::text::shorten(&output, 16 << 10)),
            other => other,
        }
    }

    pub fn lacks_main(&self) -> bool {
        let signs = ["undefined reference to `main'", "error[E0601]"];
        match self {
            Self::Refused(output) => signs.iter().any(|sign| output.contains(sign)),
            other => matches!(other, Self::NoMainMethod),
        }
    }

    pub fn may_lack_a_file(&self) -> bool {
        let Self::Refused(output) = self else { return false };
        let signs = ["undefined reference", "symbol:   class", "does not exist", "E0583"];
        // A header in angle brackets, such as `windows.h`, is no file of the student's.
        let lacks_a_header = output.contains("No such file") && !output.contains("#include <");
        !self.lacks_main() && (lacks_a_header || signs.iter().any(|sign| output.contains(sign)))
    }
}
