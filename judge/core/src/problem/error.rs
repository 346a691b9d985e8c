//! What can be wrong with a problem, or with what is asked of it.

use npuzzle_solver::{Board, BoardError, Shape};

use crate::AnswerKind;
use crate::convention::{AnswerFormat, BadCall};
use crate::puzzle::rules::{Mistake, WrongAnswer};

/// One thing wrong with a problem, and where.
#[derive(Debug)]
pub struct ProblemError {
    pub file: String,
    pub line: Option<usize>,
    pub flaw: Flaw,
}

impl ProblemError {
    pub(super) fn at_line(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }
}

#[derive(Debug)]
pub enum Flaw {
    NoSuchProblem {
        similar: Option<&'static str>,
    },
    NoManifest,
    IsAnArchive,
    Unreadable(String),
    FileTooLarge {
        max_bytes: u64,
    },
    TooManyFiles {
        max: usize,
    },

    Manifest(ManifestFlaw),
    WrongSample(Box<WrongSample>),

    NoCases,
    CasesOfNoPart,
    MisplacedCase,
    MisnamedFolder {
        expected: &'static str,
    },
    HiddenExtension,
    BoardInTextFile,
    DuplicateCase,
    AnswerWithoutInput,

    NoBoard,
    BadBoard(BoardError),
    WrongRows(Shape),
    SeveralBoards,
    Unsolvable {
        board: Board,
        goal: Board,
    },
    TooDeepToSolve(Board),
    /// `right` is the right answer at that place, and `whole` is all that the file should hold.
    WrongAnswerFile {
        wrong: Box<WrongAnswer>,
        right: String,
        whole: String,
    },
}

impl Flaw {
    /// The name that this kind of flaw has in the JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Manifest(ManifestFlaw::PointsForMissingGroup { .. }) => {
                "points-for-missing-group"
            }
            Self::NoSuchProblem { .. }
            | Self::NoManifest
            | Self::IsAnArchive
            | Self::Manifest(_) => "bad-manifest",
            Self::Unreadable(_) | Self::FileTooLarge { .. } | Self::TooManyFiles { .. } => {
                "unreadable"
            }
            Self::WrongSample(_) => "wrong-sample",
            Self::NoCases => "no-cases",
            Self::MisplacedCase
            | Self::CasesOfNoPart
            | Self::MisnamedFolder { .. }
            | Self::HiddenExtension
            | Self::BoardInTextFile
            | Self::DuplicateCase => "misplaced-case",
            Self::AnswerWithoutInput => "orphan-answer",
            Self::NoBoard | Self::BadBoard(_) | Self::WrongRows(_) | Self::SeveralBoards => {
                "malformed-board"
            }
            Self::Unsolvable { .. } => "unsolvable-board",
            Self::TooDeepToSolve(_) => "too-deep",
            Self::WrongAnswerFile { .. } => "wrong-answer-file",
        }
    }
}

#[derive(Debug)]
pub enum ManifestFlaw {
    /// The TOML parser's own words, and the line that it objects to.
    Toml {
        message: String,
        source_line: String,
    },
    UnknownFormat(i64),
    BadShape,
    UnsupportedShape(Shape),
    BadGoal(BoardError),
    OutOfRange {
        key: String,
        min: f64,
        max: f64,
    },
    NoPoints,
    EmptyUnsolvable,
    DigitsAboveTenCells,
    CallWithMany,
    ManyWithAConvention,
    /// The board has two blanks, or moves that differ in cost, and is too large for a table.
    TooLargeForThisPuzzle(Shape),
    TwoBlanksWithoutBoards,
    NoGoalIsGiven,
    BadLine,
    HeuristicOfNoMethod,
    BadBlank,
    /// What stands in the braces, or the brace that has no partner.
    UnknownPlaceholder(String),
    AmbiguousDigits,
    NoBoardIsGiven,
    BadCall(BadCall),
    /// A glob or a regular expression was refused, in these words of its library's.
    BadPattern(String),
    PatternWithoutGroup,
    BadMoves,
    ClashingWord(String),
    BadFileName(String),
    OutputIsAnInput(String),
    BadDue,
    UnknownTimeZone(String),
    BadItemName(String),
    /// This holds the name of the line.
    BadRubricLine(String, RubricFlaw),
    /// `void` has this name, which is no case's.
    NoCaseToVoid(String),
    BadPartName(String),
    PartWithoutPoints(String),
    PartWithoutCases(String),
    AllCasesTooDeep,
    PointsForMissingGroup {
        group: String,
        groups: Vec<String>,
    },
}

/// A program that did as the handout shows would not pass.
#[derive(Debug)]
pub struct WrongSample {
    pub part: Option<String>,
    pub flaw: SampleFlaw,
    /// The offset in problem.toml of the text that is to blame.
    pub(super) offset: usize,
}

#[derive(Debug)]
pub enum SampleFlaw {
    /// There is no case in `sample/` for it to show.
    NoCase,
    /// In `case` a program is given this line, and the handout does not show it.
    Input { case: String, line: String },
    Output {
        case: String,
        answer: AnswerKind,
        format: Box<AnswerFormat>,
        mistake: Mistake,
        /// This output would be right.
        example: Option<String>,
    },
    /// The problem asks for a count of nodes, and its pattern finds none.
    NoNodes,
}

/// A flaw of problem.toml, with its place in the text.
pub(super) struct LocatedFlaw {
    pub flaw: ManifestFlaw,
    /// The offset of the value or the key that is to blame, if one is.
    pub offset: Option<usize>,
}

impl ManifestFlaw {
    pub(super) fn at(self, offset: usize) -> LocatedFlaw {
        LocatedFlaw {
            flaw: self,
            offset: Some(offset),
        }
    }
}

impl From<ManifestFlaw> for LocatedFlaw {
    fn from(flaw: ManifestFlaw) -> Self {
        Self { flaw, offset: None }
    }
}

/// The command line asks a valid problem for something that it does not have.
#[derive(Debug)]
pub enum RequestError {
    NoSuchCase {
        name: String,
        groups: Vec<String>,
    },
    BadBoard {
        board: String,
        flaw: Flaw,
    },
    /// This is the greatest depth to which the boards can all be listed.
    TooManyBoards(usize),
    /// `problem` is as it was typed.
    WhichStarter {
        problem: String,
        names: Vec<String>,
    },
    NoStarter {
        problem: String,
    },
}

/// What is wrong with one line of a rubric.
#[derive(Clone, Debug)]
pub enum RubricFlaw {
    BadName,
    /// The text is empty, or has more than this many characters.
    BadText(usize),
    /// It has both `points` and `percent`, or neither.
    NotOneCost,
    UnknownHint(String),
    UnknownItem(String),
}
