//! One way in which a program's convention differs from the problem's.

use serde::{Deserialize, Serialize};

use crate::convention::lenient::Reader;
use crate::convention::notation::{Mover, Moves};
use crate::submission::SourcePlace;
use crate::{Convention, Rules};

/// Each says what the program does, which its author must change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// It reads a board that is set out in this way from standard input.
    Layout(Layout),
    /// It reads the size of the board too.
    Size,
    /// It reads the goal too, before the board or after it.
    Goal { is_first: bool },
    /// It reads the goal too, and nothing tells whether before the board or after it.
    GoalToo,
    /// It wants the blank to be written as this.
    Blank(String),
    /// It does not look for the blank, but must be told its row and its column.
    BlankPlace,
    /// It has a menu, at which these keys must be typed.
    Keys(Vec<String>),
    /// It waits for a key.
    Pause,
    /// It works only when each line is typed as it waits for that.
    Typed,
    /// After its answer it goes on, and passes a limit.
    GoesOn,
    /// It sleeps for so long that it fails.
    Sleep,
    /// It takes the board from its arguments.
    Argument,
    /// It prompts for what the problem gives as arguments.
    Prompted,
    /// It reads the board from the file of this name, which is `None` if it is told the name.
    InputFile(Option<String>),
    /// It solves the board that is written here in its source.
    InSource(SourcePlace),
    /// It is a notebook that works in the order in which its author last ran its cells.
    CellOrder,
    /// It is a notebook whose answer is the value that ends a cell.
    CellValue,
    /// What the problem calls has another name.
    Misnamed { found: String, wanted: String },
    /// It is a script, where the problem makes a call.
    NotCalled,
    /// It opens a window with this library.
    Window(String),
    /// Run from its start it gives no answer for the board, but the function of this name does.
    SearchCalled(String),
    /// Its answer stands among other text.
    AmongText,
    /// It shows the boards along its path.
    Boards { is_backwards: bool },
    /// It has its own words for the four moves.
    Words([String; 4]),
    /// It gives the moves, where their number is asked for.
    MovesForACount,
    /// It names the moves of this, and the problem those of the other.
    Mover(Mover),
    /// It writes its answer to the file of this name, which is `None` if it is told the name.
    OutputFile(Option<String>),
    /// It prints an answer that it should return, or write to a file.
    Printed,
    /// It returns the answer that the call should print.
    Returned,
    /// It answers, and then ends with an error.
    ExitStatus,
    /// It has its own words for a board that has no solution.
    NoSolution,
}

/// How the tiles of a board are set out, as a hint describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    Digits,
    Spaced,
    Commas,
    Rows,
    Lines,
    List,
}

impl Change {
    /// What a program whose answer `reader` finds must change.
    pub fn of_reader(reader: &Reader, own: &Convention, rules: &Rules) -> Vec<Self> {
        let format = &own.output;
        match reader {
            Reader::Exact => Vec::new(),
            Reader::Count(_) => vec![Self::AmongText],
            Reader::Boards(chain) if format.is_boards(rules) && !chain.is_backwards => {
                vec![Self::AmongText]
            }
            Reader::Boards(chain) => vec![Self::Boards {
                is_backwards: chain.is_backwards,
            }],
            Reader::Moves(_) if !rules.answer.is_a_path() => vec![Self::MovesForACount],
            Reader::Moves(moves) => {
                let has_the_problems_words = !matches!(format.moves, Moves::Boards | Moves::Tiles)
                    && moves.words == format.words().map(|word| word.to_lowercase());
                let has_wrong_capitals =
                    moves.is_in_capitals && matches!(format.moves, Moves::Letters);
                let mut changes = Vec::new();
                if !has_the_problems_words || has_wrong_capitals {
                    let mut words = moves.words.clone();
                    if moves.is_in_capitals {
                        words = words.map(|word| word.to_uppercase());
                    }
                    changes.push(Self::Words(words));
                }
                if moves.mover != format.mover {
                    changes.push(Self::Mover(moves.mover));
                }
                // A pattern passes over other text, so that may be no fault.
                let has_text_too_many = moves.is_among_text && format.find.is_none();
                if has_text_too_many || changes.is_empty() {
                    changes.push(Self::AmongText);
                }
                changes
            }
        }
    }

    /// The change's name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Layout(Layout::Digits) => "input-digits",
            Self::Layout(Layout::Spaced) => "input-spaced",
            Self::Layout(Layout::Commas) => "input-commas",
            Self::Layout(Layout::Rows) => "input-rows",
            Self::Layout(Layout::Lines) => "input-lines",
            Self::Layout(Layout::List) => "input-list",
            Self::Size => "input-size",
            Self::Goal { .. } | Self::GoalToo => "input-goal",
            Self::Blank(_) => "input-blank",
            Self::BlankPlace => "input-blank-place",
            Self::Keys(_) => "input-menu",
            Self::Pause => "input-pause",
            Self::Typed => "input-typed",
            Self::GoesOn => "goes-on",
            Self::Sleep => "sleep",
            Self::Argument => "input-argument",
            Self::Prompted => "input-prompted",
            Self::InputFile(_) => "input-file",
            Self::InSource(_) => "input-in-source",
            Self::CellOrder => "cell-order",
            Self::CellValue => "output-cell-value",
            Self::Misnamed { .. } => "misnamed",
            Self::NotCalled => "not-called",
            Self::Window(_) => "window",
            Self::SearchCalled(_) => "search-called",
            Self::AmongText => "output-among-text",
            Self::Boards { .. } => "output-boards",
            Self::Words(_) => "output-words",
            Self::MovesForACount => "output-moves",
            Self::Mover(_) => "output-mover",
            Self::OutputFile(_) => "output-file",
            Self::Printed => "output-printed",
            Self::Returned => "output-returned",
            Self::ExitStatus => "exit-status",
            Self::NoSolution => "output-unsolvable",
        }
    }

    /// Whether it is about how the board reaches the program.
    pub fn is_of_input(&self) -> bool {
        matches!(
            self.hint(),
            ChangeHint::InputStyle | ChangeHint::IgnoresInput | ChangeHint::MissingEntryPoint
        )
    }

    /// The hint under which it is given. Several changes share one.
    pub fn hint(&self) -> ChangeHint {
        match self {
            Self::Layout(_)
            | Self::Size
            | Self::Goal { .. }
            | Self::GoalToo
            | Self::Blank(_)
            | Self::BlankPlace
            | Self::Keys(_)
            | Self::Pause
            | Self::Typed => ChangeHint::InputStyle,
            Self::Argument | Self::Prompted | Self::InputFile(_) | Self::InSource(_) => {
                ChangeHint::IgnoresInput
            }
            Self::Misnamed { .. } | Self::NotCalled => ChangeHint::MissingEntryPoint,
            Self::AmongText | Self::Boards { .. } | Self::MovesForACount => ChangeHint::ExtraOutput,
            Self::Window(_) => ChangeHint::Window,
            Self::SearchCalled(_) => ChangeHint::NoAnswer,
            Self::CellOrder => ChangeHint::CellOrder,
            Self::Words(_) => ChangeHint::WrongAlphabet,
            Self::Mover(_) => ChangeHint::SwappedDirections,
            Self::OutputFile(_)
            | Self::Printed
            | Self::Returned
            | Self::CellValue
            | Self::ExitStatus
            | Self::NoSolution
            | Self::GoesOn
            | Self::Sleep => ChangeHint::OutputStyle,
        }
    }
}

/// A family of changes that have one hint's code and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeHint {
    InputStyle,
    IgnoresInput,
    MissingEntryPoint,
    Window,
    NoAnswer,
    CellOrder,
    ExtraOutput,
    WrongAlphabet,
    SwappedDirections,
    OutputStyle,
}
