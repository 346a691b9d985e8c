//! Why a problem cannot be made, changed or exported.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct AuthoringError {
    pub path: PathBuf,
    pub flaw: AuthoringFlaw,
}

#[derive(Debug)]
pub enum AuthoringFlaw {
    Exists,
    Io(io::Error),
    NoProblems,
    IsBundled,
    NotAFolderName,
    /// It lists the groups that there are.
    NoSuchGroup(Vec<String>),
    /// The group's depths have no board left that is not secret.
    NoBoardsFor(String),
    /// The name of this secret group could spell a board, and students would see it.
    BoardInGroupName(String),
    NotALinuxJudge,
    NoExamples,
    NoCheckPage,
    NotTheCheckPage,
    NotAKattisName,
    /// It lists what the problem uses and Kattis lacks.
    NotForKattis(Vec<&'static str>),
}

impl AuthoringError {
    pub fn new(path: impl AsRef<Path>, flaw: AuthoringFlaw) -> Self {
        Self {
            path: path.as_ref().to_owned(),
            flaw,
        }
    }

    pub fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::new(path, AuthoringFlaw::Io(error))
    }
}
