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
    /// With the names of the files that there are.
    NoSource(Vec<String>),
    UnknownKind,
    Notebook,
    WindowsExecutable,
    UnsupportedArchive,
    BrokenArchive(String),
    /// With the name of its method of compression.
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
    /// Too long for a file system, or the name of both a file and a folder.
    UnusableName(String),
    /// By two files that differ.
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
    /// With the sources, of which there are several.
    NoMain(Vec<String>),
    /// With the sources that `--entry` could have named.
    NoEntryMatches(Vec<String>),
    /// With the names that the call needs.
    NothingToCall(Vec<String>),
    /// With the globs of problem.toml, and the sources that there are.
    NoEntryOfTheProblem {
        wanted: Vec<String>,
        found: Vec<String>,
    },
    /// What was sent under one id, with different names.
    SharedId(Vec<String>),
    /// The work bears the id of one row of the roster, and the name of another.
    IdBesideAnotherName,
    /// With what each of the partners sent.
    PartnersDiffer(Vec<String>),
    /// With the library that opens it.
    OnlyAWindow(String),
    /// The instructor added the student.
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

/// An archive within the submission that could not be read.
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
