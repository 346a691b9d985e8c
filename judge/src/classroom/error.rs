use std::io;
use std::path::{Path, PathBuf};

use super::shards::Unready;
use crate::submission::Obstacle;

/// Why a class cannot be graded. What is wrong with one student's files is never one of these.
#[derive(Debug)]
pub struct ClassError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub flaw: ClassFlaw,
}

#[derive(Debug)]
pub enum ClassFlaw {
    NotIsolated,
    Download(Obstacle),
    TooManyEntries,
    /// With the names of the files that there are.
    NoStudents(Vec<String>),
    Unwritable(io::Error),
    /// It has the name of an output, and is not the judge's.
    InTheWay,
    OutIsTheClass,
    /// With the name of the one that the results are of, and of this one.
    AnotherProblem {
        earlier: String,
        now: String,
    },
    /// Their ids. They are in the last results, but neither in the download nor in the store.
    WouldLoseMarks(Vec<String>),
    /// With the name that it had, and the new one.
    IdIsTaken {
        id: String,
        names: [String; 2],
    },
    StoredCopyDamaged,
    NoShards,
    /// Of `count` shards, the index of each that must be run again.
    ShardsNotReady {
        count: usize,
        unready: Vec<(usize, Unready)>,
    },
    Overrides(OverridesFlaw),
    Gradebook(GradebookFlaw),
}

#[derive(Debug)]
pub enum OverridesFlaw {
    NoHeader,
    /// With the column that it is like.
    MisspeltColumn {
        found: String,
        like: &'static str,
    },
    RepeatedColumn(String),
    /// A value under no header, as an unquoted comma makes.
    StrayCell(String),
    NoId,
    UnknownId(String),
    RepeatedId {
        id: String,
        first_line: usize,
    },
    NotANumber(String),
    SignedScore(String),
    ScoreAndAdjustment,
    BadGlob(String),
    NoSuchFiles(PathBuf),
}

#[derive(Debug)]
pub enum GradebookFlaw {
    /// With some of the ids that were looked for.
    NoIdColumn {
        ids: Vec<String>,
        from_moodle: bool,
    },
    /// Excel has turned long ids into the like of this.
    RoundedIds(String),
    SeveralIdColumns(Vec<String>),
    SeveralSheets(Vec<String>),
    NoSuchSheet(Vec<String>),
    NoHeader,
    NoSuchColumn {
        wanted: String,
        headers: Vec<String>,
    },
    /// With the likely ones, or with all if none is.
    WhichColumn(Vec<String>),
    NotAScoreColumn(String),
    UnclearMaximum(String),
}

impl ClassError {
    pub fn new(path: &Path, flaw: ClassFlaw) -> Self {
        Self { path: path.to_owned(), line: None, flaw }
    }

    pub fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::new(path, ClassFlaw::Unwritable(error))
    }
}
