//! One way in which a program's form differs from what the problem asks.

use serde::{Deserialize, Serialize};

use crate::convention::lenient::Reader;
use crate::convention::notation::{Mover, Moves};
use crate::submission::SourcePlace;
use crate::{Convention, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Of a board on standard input.
    Layout(Layout),
    Size,
    Goal {
        is_first: bool,
    },
    /// It reads the goal too, and nothing tells whether before the board or after it.
    GoalToo,
    Blank(String),
    Keys(Vec<String>),
    Pause,
    Sleep,
    Argument,
    /// For what the problem gives as arguments.
    Prompted,
    /// `None` if it is told the name.
    InputFile(Option<String>),
    InSource(SourcePlace),
    /// It is a notebook that works in the order in which its author last ran its cells.
    CellOrder,
    /// It is a notebook whose answer is the value that ends a cell.
    CellValue,
    Misnamed {
        found: String,
        wanted: String,
    },
    /// It is a script, where the problem makes a call.
    NotCalled,
    AmongText,
    Boards {
        is_backwards: bool,
    },
    Words([String; 4]),
    /// It gives the moves, where their number is asked for.
    MovesForACount,
    Mover(Mover),
    OutputFile(String),
    Printed,
    ExitStatus,
    /// Its own words for there being none.
    NoSolution,
}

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
                let has_own_words = !matches!(format.moves, Moves::Boards | Moves::Tiles)
                    && moves.words == format.words().map(|word| word.to_lowercase());
                let is_in_capitals = moves.is_in_capitals && matches!(format.moves, Moves::Letters);
                let spelt = |word: String| {
                    if moves.is_in_capitals {
                        word.to_uppercase()
                    } else {
                        word
                    }
                };
                let words = (!has_own_words || is_in_capitals)
                    .then(|| Self::Words(moves.words.clone().map(spelt)));
                let mover = (moves.mover != format.mover).then_some(Self::Mover(moves.mover));
                let text = (moves.is_among_text || words.is_none() && mover.is_none())
                    .then_some(Self::AmongText);
                [words, mover, text].into_iter().flatten().collect()
            }
        }
    }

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
            Self::Keys(_) => "input-menu",
            Self::Pause => "input-pause",
            Self::Sleep => "sleep",
            Self::Argument => "input-argument",
            Self::Prompted => "input-prompted",
            Self::InputFile(_) => "input-file",
            Self::InSource(_) => "input-in-source",
            Self::CellOrder => "cell-order",
            Self::CellValue => "output-cell-value",
            Self::Misnamed { .. } => "misnamed",
            Self::NotCalled => "not-called",
            Self::AmongText => "output-among-text",
            Self::Boards { .. } => "output-boards",
            Self::Words(_) => "output-words",
            Self::MovesForACount => "output-moves",
            Self::Mover(_) => "output-mover",
            Self::OutputFile(_) => "output-file",
            Self::Printed => "output-printed",
            Self::ExitStatus => "exit-status",
            Self::NoSolution => "output-unsolvable",
        }
    }

    pub fn is_of_input(&self) -> bool {
        matches!(
            self.hint(),
            FormHint::InputStyle | FormHint::IgnoresInput | FormHint::MissingEntryPoint
        )
    }

    /// The hint that it is given as, of which there are fewer.
    pub fn hint(&self) -> FormHint {
        match self {
            Self::Layout(_)
            | Self::Size
            | Self::Goal { .. }
            | Self::GoalToo
            | Self::Blank(_)
            | Self::Keys(_)
            | Self::Pause => FormHint::InputStyle,
            Self::Argument | Self::Prompted | Self::InputFile(_) | Self::InSource(_) => {
                FormHint::IgnoresInput
            }
            Self::Misnamed { .. } | Self::NotCalled => FormHint::MissingEntryPoint,
            Self::AmongText | Self::Boards { .. } | Self::MovesForACount => FormHint::ExtraOutput,
            Self::CellOrder => FormHint::CellOrder,
            Self::Words(_) => FormHint::WrongAlphabet,
            Self::Mover(_) => FormHint::SwappedDirections,
            Self::OutputFile(_)
            | Self::Printed
            | Self::CellValue
            | Self::ExitStatus
            | Self::NoSolution
            | Self::Sleep => FormHint::OutputStyle,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormHint {
    InputStyle,
    IgnoresInput,
    MissingEntryPoint,
    CellOrder,
    ExtraOutput,
    WrongAlphabet,
    SwappedDirections,
    OutputStyle,
}
