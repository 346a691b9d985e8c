use std::io;
use std::path::{Path, PathBuf};

use npuzzle_core::problem::{Item, ProblemError};
use npuzzle_core::submission::SubmissionError;
use npuzzle_core::{Explain, Lang, Obstacle, Verdict};
use npuzzle_runner::RunnerError;
use npuzzle_runner::sandbox::SandboxError;
use serde::{Deserialize, Serialize};

use crate::sheet::SheetError;

/// Why there is no mark, for the whole class or for one student.
#[derive(Debug)]
pub enum ClassroomError {
    Class(ClassError),
    Sheet(SheetError),
    Problem(Vec<ProblemError>),
    Submission(SubmissionError),
    Runner(RunnerError),
    OfAShard(Recorded),
}

macro_rules! from {
    ($($kind:ty => $variant:ident),*) => {$(
        impl From<$kind> for ClassroomError {
            fn from(error: $kind) -> Self {
                Self::$variant(error.into())
            }
        }
    )*};
}

from!(ClassError => Class, SheetError => Sheet, SubmissionError => Submission);
from!(RunnerError => Runner, SandboxError => Runner);

/// An error of another process, already in words, in each language in turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recorded {
    pub verdict: Verdict,
    pub for_the_instructor: Vec<String>,
    pub for_the_student: Vec<String>,
}

/// Why a shard must be run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unready {
    Missing,
    Unfinished,
    OtherJudge,
    OtherCases,
    OtherLimits,
    OtherSubmissions,
    OtherOptions,
    /// Some of its runs are not in the store.
    Damaged,
}

/// Why a class cannot be graded. What is wrong with one student's files is never one of these.
#[derive(Debug)]
pub struct ClassError {
    pub path: Box<Path>,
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
    /// With the path and the id of each entry of the record that is gone or damaged.
    EntriesLost(Vec<String>),
    /// With each hand-in of which a stored file is gone or damaged, and its download.
    FilesLost(Vec<String>),
    /// With the entries that could be withdrawn.
    NothingToWithdraw(Vec<String>),
    /// With the entries that have its path.
    GivenAndWithdrawn(Vec<String>),
    /// A course system's own file in the download, and the parser's words.
    BadPaperwork {
        name: String,
        cause: String,
    },
    /// With a time that has one.
    DueWithoutOffset(String),
    /// The file that the last run's rules came from.
    MarkingForgotten(String),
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
        like: String,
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
    AnothersName {
        id: String,
        name: String,
    },
    NotDays(String),
    OutOfRange {
        item: Item,
        mark: f64,
    },
    /// A `same_as` or a `partner` has an id that is no student's.
    NamesNobody {
        column: String,
        id: String,
    },
    /// An earlier release took this column for notes.
    FormerNotes(String),
    BadHistory,
    /// The row's history is that of another row.
    AnothersHistory {
        id: String,
        of: String,
    },
    SignedScore(String),
    ScoreAndAdjustment,
    BadGlob(String),
    NoSuchFiles(PathBuf),
}

#[derive(Clone, Debug)]
pub enum GradebookFlaw {
    /// With some of the ids that were looked for.
    NoIdColumn(Vec<String>),
    /// Its course system gives the cause, and what to do.
    OfItsSystem(fn(Lang) -> (String, String)),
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
    /// `--out-of` differs from what the sheet says of the column.
    AnotherMaximum {
        header: String,
        stated: f64,
        given: f64,
    },
}

impl Recorded {
    pub fn of(error: &dyn Explain) -> Self {
        Self {
            verdict: error.verdict(),
            for_the_instructor: Lang::all()
                .map(|lang| error.for_the_instructor(lang))
                .collect(),
            for_the_student: Lang::all()
                .map(|lang| error.for_the_student(lang))
                .collect(),
        }
    }
}

impl ClassError {
    pub fn new(path: &Path, flaw: ClassFlaw) -> Self {
        Self {
            path: path.into(),
            line: None,
            flaw,
        }
    }

    pub fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::new(path, ClassFlaw::Unwritable(error))
    }
}
