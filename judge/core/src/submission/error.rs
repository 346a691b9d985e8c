//! Why a submission has no program to run.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Debug)]
pub struct SubmissionError {
    pub path: PathBuf,
    pub obstacle: Obstacle,
}

/// Why there is no program to run. None of these is a verdict: a person has to look.
///
/// A results folder stores these under their names, so none may be renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    NotFound,
    Unreadable(String),
    NotAFile,
    /// No file is a source. These are the names of the files that there are.
    NoSource(Vec<String>),
    /// The document of this name holds a program, and no source file has it.
    PastedProgram(String),
    UnknownKind,
    Notebook,
    WindowsExecutable,
    UnsupportedArchive,
    BrokenArchive(String),
    /// An archive is compressed by the method of this name.
    UnsupportedMethod(String),
    EncryptedArchive,
    EscapingPath(String),
    Symlink(String),
    TooManyFiles,
    TooLarge,
    TooMuchSource,
    SourceTooLarge(String),
    TooDeep(String),
    TooManyZips(String),
    ZipsTooLarge,
    /// The name is too long for a file system, or is that of both a file and a folder.
    UnusableName(String),
    /// Two files that differ have this name.
    NameUsedTwice(String),
    Unopened(Box<Unopened>),
    /// The program names a zip, which was unpacked, or text that is not UTF-8.
    AwkwardData(String),
    ImportsAProgram {
        entry: String,
        imported: String,
    },
    SeveralPrograms(Vec<String>),
    /// Several programs have been run, and none is surely the answer.
    Undecided(Vec<(String, Showing)>),
    /// There are these several sources, and none can be started.
    NoMain(Vec<String>),
    /// `--entry` names none of these sources.
    NoEntryMatches(Vec<String>),
    /// No source defines any of these names, which the call needs.
    NothingToCall(Vec<String>),
    /// The globs of problem.toml name none of the sources that were found.
    NoEntryOfTheProblem {
        wanted: Vec<String>,
        found: Vec<String>,
    },
    /// These were sent under one id, with different names.
    SharedId(Vec<String>),
    /// The work bears the id of one row of the roster, and the name of another.
    IdBesideAnotherName,
    /// Partners sent different work. This is what each of them sent.
    PartnersDiffer(Vec<String>),
    /// The program only opens a window, with this library.
    OnlyAWindow(String),
    /// The instructor added the student, who sent nothing.
    NothingSent,
}

/// How one of several programs did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    NotRun,
    DoesNotBuild,
    Passes { passed: usize, total: usize },
    PassesOnceAdapted { passed: usize, total: usize },
}

/// An archive or a notebook within the submission that could not be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unopened {
    pub name: String,
    pub obstacle: Obstacle,
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::NotFound,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
