//! The reasons why a class, or one student, gets no mark. `words` puts them into sentences.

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
    /// The process that graded a shard has stored this error.
    OfAShard(Recorded),
}

impl From<ClassError> for ClassroomError {
    fn from(error: ClassError) -> Self {
        Self::Class(error)
    }
}

impl From<SheetError> for ClassroomError {
    fn from(error: SheetError) -> Self {
        Self::Sheet(error)
    }
}

impl From<SubmissionError> for ClassroomError {
    fn from(error: SubmissionError) -> Self {
        Self::Submission(error)
    }
}

impl From<RunnerError> for ClassroomError {
    fn from(error: RunnerError) -> Self {
        Self::Runner(error)
    }
}

impl From<SandboxError> for ClassroomError {
    fn from(error: SandboxError) -> Self {
        Self::Runner(error.into())
    }
}

/// An error of another process, which is already in words. Each list has one text for each
/// language, in the order of `Lang::all`.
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
    /// The download has no student's work. This holds the names of the files that it does have.
    NoStudents(Vec<String>),
    /// `--compare` names a path that cannot be read, or else one with no program and no report.
    NothingToCompare(Option<Obstacle>),
    Unwritable(io::Error),
    /// A file has the name of an output, and is not the judge's.
    InTheWay,
    /// The results folder is the download itself.
    OutIsTheClass,
    /// The results folder is that of the problem called `earlier`, and this one is called `now`.
    AnotherProblem {
        earlier: String,
        now: String,
    },
    /// The students with these ids are in the last results, but neither in the download nor in the
    /// store.
    WouldLoseMarks(Vec<String>),
    /// These entries of the record are gone or damaged. Each is given by its path and its id.
    EntriesLost(Vec<String>),
    /// A stored file of each of these hand-ins is gone or damaged. Each is given with its download.
    FilesLost(Vec<String>),
    /// `--withdraw` names nothing in the record. This holds the entries that could be withdrawn.
    NothingToWithdraw(Vec<String>),
    /// One command both gives and withdraws a path. This holds the entries that have that path.
    GivenAndWithdrawn(Vec<String>),
    /// A course system's own file in the download cannot be read. `cause` is in the parser's words.
    BadPaperwork {
        name: String,
        cause: String,
    },
    /// The deadline has neither an offset nor a zone, and this time of a hand-in has an offset.
    DueWithoutOffset(String),
    /// The last run's rules came from this file, and `--marking` has not been given again.
    MarkingForgotten(String),
    StoredCopyDamaged,
    NoShards,
    /// There are `count` shards. `unready` has the index of each that must be run again, and why.
    ShardsNotReady {
        count: usize,
        unready: Vec<(usize, Unready)>,
    },
    Overrides(OverridesFlaw),
    Gradebook(GradebookFlaw),
}

/// What is wrong with a sheet of overrides. A variant's one text is the cell or the header at
/// fault, unless it says otherwise.
#[derive(Debug)]
pub enum OverridesFlaw {
    NoHeader,
    /// The header `found` is unknown, but is much like the known one in `like`.
    MisspeltColumn {
        found: String,
        like: String,
    },
    RepeatedColumn(String),
    /// A value lies under no header, which an unquoted comma can cause.
    StrayCell(String),
    NoId,
    UnknownId(String),
    RepeatedId {
        id: String,
        first_line: usize,
    },
    NotANumber(String),
    /// The id is one student's, and the name is another's.
    AnothersName {
        id: String,
        name: String,
    },
    NotDays(String),
    /// The mark is below zero, or above the item's points.
    OutOfRange {
        item: Item,
        mark: f64,
    },
    /// A `same_as` or a `partner` has an id that is no student's.
    NamesNobody {
        column: String,
        id: String,
    },
    /// A `rubric` has this name, which is no line's.
    UnknownLine(String),
    /// A `rubric` both ticks and lifts the line of this name.
    TickedAndLifted(String),
    BadLineComment(String),
    /// An earlier release took this column for notes.
    FormerNotes(String),
    /// The row's history cell cannot be read.
    BadHistory,
    /// The row with this `id` has the history of the row whose id is `of`.
    AnothersHistory {
        id: String,
        of: String,
    },
    /// A score has a sign, as only an adjustment should.
    SignedScore(String),
    ScoreAndAdjustment,
    /// The `entry` is no glob. This holds the parser's words.
    BadGlob(String),
    NoSuchFiles(PathBuf),
}

/// Why a gradebook cannot be read or filled.
#[derive(Clone, Debug)]
pub enum GradebookFlaw {
    /// No column has the senders' ids. This holds some of those that were looked for.
    NoIdColumn(Vec<String>),
    /// Its course system gives the cause, and what to do.
    OfItsSystem(fn(Lang) -> (String, String)),
    /// Excel has rounded the long ids. This holds one such cell.
    RoundedIds(String),
    /// The columns with these headers all hold senders' ids, and disagree.
    SeveralIdColumns(Vec<String>),
    /// Each of these sheets lists some of the senders.
    SeveralSheets(Vec<String>),
    /// `--sheet` names none of these sheets.
    NoSuchSheet(Vec<String>),
    NoHeader,
    /// `--column` names no column, and none can be added. `headers` are those to choose from.
    NoSuchColumn {
        wanted: String,
        headers: Vec<String>,
    },
    /// It is not clear which column takes the scores. This holds the headers to choose from: the
    /// likely ones, or all if none is.
    WhichColumn(Vec<String>),
    /// `--column` names this column, which says who each student is.
    NotAScoreColumn(String),
    /// The sheet may say what the column with this header is out of, but not plainly.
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
        let for_the_instructor = Lang::all().map(|lang| error.for_the_instructor(lang));
        let for_the_student = Lang::all().map(|lang| error.for_the_student(lang));
        Self {
            verdict: error.verdict(),
            for_the_instructor: for_the_instructor.collect(),
            for_the_student: for_the_student.collect(),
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

    /// Gives a function for `map_err`, for an error in writing to this path.
    pub fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::new(path, ClassFlaw::Unwritable(error))
    }
}
