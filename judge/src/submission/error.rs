use std::io;
use std::path::PathBuf;

#[derive(Debug)]
pub struct SubmissionError {
    pub path: PathBuf,
    pub obstacle: Obstacle,
}

/// Why there is no program to run. None of these is a verdict: a person has to look.
#[derive(Debug)]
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
    EncryptedArchive,
    EscapingPath(String),
    Symlink(String),
    TooManyFiles,
    TooLarge,
    SourceTooLarge(String),
    TooDeep(String),
    ImportsAProgram {
        entry: String,
        imported: String,
    },
    SeveralPrograms(Vec<String>),
    /// With the sources that `--entry` could have named.
    NoEntryMatches(Vec<String>),
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::NotFound,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
