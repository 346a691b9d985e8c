//! What may be wrong with a program.

use std::time::Duration;

use npuzzle_solver::Board;

use super::{Change, FormHint};
use crate::examine::audit::KnownHeuristic;
use crate::submission::SourcePlace;

/// What `u`, `d`, `l` and `r` mean to a program that names the tile's moves.
pub(super) const OPPOSITES: [char; 4] = ['d', 'u', 'r', 'l'];

#[derive(Clone, Debug)]
pub enum Cause {
    /// It gives right answers, but not as the problem asks.
    Form(Change),
    IgnoresInput,
    OffByOne {
        is_over: bool,
    },
    /// A path with a move too many or too few, at one end.
    PathOffByOne {
        is_over: bool,
        is_at_start: bool,
    },
    WrongGoal(Board),
    /// It states a wrong count, though the right one can be found elsewhere in its output.
    StatesAWrongCount,
    /// The path that it shows beside a right count is no legal one.
    ShowsAnIllegalPath,
    BelowMinimum {
        wraps: bool,
    },
    PathWraps,
    NotShortest(Suspect),
    CountsNodes,
    /// What `u`, `d`, `l` and `r` would have to mean.
    SwappedDirections([char; 4]),
    ReversedPath {
        starts_at_goal: bool,
    },
    SolvedBoard,
    FalseUnsolvable(GivesUp),
    MissingEntryPoint(EntryPoint),
    RunsAtImport(ImportFailure),
    /// It holds depths, each with its time.
    SlowSearch {
        times: Vec<(usize, Duration)>,
    },
    NoParityTest,
    Inadmissible {
        boards: usize,
        known: Option<KnownHeuristic>,
    },
    Inconsistent {
        boards: usize,
    },
    /// With the method's name.
    WrongSwap(&'static str),
    Python2,
    /// With the file that has its name.
    HiddenModule(String),
    WidePunctuation(SourcePlace),
    Crash(SourcePlace),
    /// It does not build, and has a cell that its author never ran. This is the cell's name.
    UnrunCell(String),
}

#[derive(Clone, Copy, Debug)]
pub enum Suspect {
    Heuristic,
    OpenList,
    Either,
    /// Far too long, as a greedy or depth-first search is.
    Order,
}

#[derive(Clone, Copy, Debug)]
pub enum GivesUp {
    Always,
    WhenDeep,
    Sometimes,
    AfterAnswering,
}

#[derive(Clone, Copy, Debug)]
pub enum EntryPoint {
    Class,
    Method,
    Main,
}

#[derive(Clone, Copy, Debug)]
pub enum ImportFailure {
    Hangs,
    ReadsInput,
    Ends,
}

impl Cause {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Form(change) => match change.hint() {
                FormHint::InputStyle => "input-style",
                FormHint::IgnoresInput => "ignores-input",
                FormHint::MissingEntryPoint => "missing-entry-point",
                FormHint::CellOrder => "cell-order",
                FormHint::ExtraOutput => "extra-output",
                FormHint::WrongAlphabet => "wrong-alphabet",
                FormHint::SwappedDirections => "swapped-directions",
                FormHint::OutputStyle => "output-style",
            },
            Self::IgnoresInput => "ignores-input",
            Self::OffByOne { .. } | Self::PathOffByOne { .. } => "off-by-one",
            Self::WrongGoal(_) => "wrong-goal",
            Self::StatesAWrongCount => "wrong-count",
            Self::ShowsAnIllegalPath => "illegal-path",
            Self::UnrunCell(_) => "unrun-cell",
            Self::BelowMinimum { .. } | Self::PathWraps => "below-minimum",
            Self::NotShortest(_) => "not-shortest",
            Self::CountsNodes => "counts-nodes",
            Self::SwappedDirections(_) => "swapped-directions",
            Self::ReversedPath { .. } => "reversed-path",
            Self::SolvedBoard => "solved-board",
            Self::FalseUnsolvable(_) => "false-unsolvable",
            Self::MissingEntryPoint(_) => "missing-entry-point",
            Self::RunsAtImport(_) => "runs-at-import",
            Self::SlowSearch { .. } | Self::NoParityTest => "slow-search",
            Self::Inadmissible { .. } => "inadmissible-heuristic",
            Self::Inconsistent { .. } => "inconsistent-heuristic",
            Self::WrongSwap(_) => "wrong-move-map",
            Self::HiddenModule(_) => "hidden-module",
            Self::Python2 => "python-2",
            Self::WidePunctuation(_) => "wide-punctuation",
            Self::Crash(_) => "crash-line",
        }
    }

    /// Whether the fault is in how the program talks to the judge, and not in its search.
    pub fn is_of_input_or_output(&self) -> bool {
        matches!(
            self,
            Self::Form(_)
                | Self::IgnoresInput
                | Self::SwappedDirections(_)
                | Self::ReversedPath { .. }
                | Self::MissingEntryPoint(_)
                | Self::RunsAtImport(_)
        )
    }

    /// Whether it shows that the program takes the board in, and has its answer read.
    pub fn is_of_a_program_that_is_understood(&self) -> bool {
        // Of all exchanges of the letters, only that which names the tile's moves is a matter of form.
        if let Self::SwappedDirections(meant) = self {
            return *meant != OPPOSITES;
        }
        matches!(
            self,
            Self::OffByOne { .. }
                | Self::PathOffByOne { .. }
                | Self::WrongGoal(_)
                | Self::ReversedPath { .. }
                | Self::NotShortest(_)
                | Self::CountsNodes
        )
    }

    pub fn is_from_the_audit(&self) -> bool {
        matches!(
            self,
            Self::Inadmissible { .. } | Self::Inconsistent { .. } | Self::WrongSwap(_)
        )
    }
}
