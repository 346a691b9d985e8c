//! The causes. What one holds may be told to a student from whom the cases are hidden, unless it
//! says otherwise.

use std::time::Duration;

use npuzzle_solver::Board;

use super::OtherStyle;
use crate::audit::KnownHeuristic;

#[derive(Clone, Debug)]
pub enum Cause {
    ExtraOutput,
    IgnoresInput,
    InputStyle(OtherStyle),
    WaitsForInput,
    OffByOne {
        is_over: bool,
    },
    /// A path with a move too many or too few, at one end.
    PathOffByOne {
        is_over: bool,
        is_at_start: bool,
    },
    /// Only a common goal is no secret.
    WrongGoal {
        goal: Option<Board>,
        is_common: bool,
    },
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
    WrongAlphabet,
    SolvedBoard,
    FalseUnsolvable(GivesUp),
    MissingEntryPoint(EntryPoint),
    RunsAtImport(ImportFailure),
    /// Depths with their times, which are secret.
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
            Self::ExtraOutput => "extra-output",
            Self::IgnoresInput => "ignores-input",
            Self::InputStyle(_) | Self::WaitsForInput => "input-style",
            Self::OffByOne { .. } | Self::PathOffByOne { .. } => "off-by-one",
            Self::WrongGoal { .. } => "wrong-goal",
            Self::BelowMinimum { .. } | Self::PathWraps => "below-minimum",
            Self::NotShortest(_) => "not-shortest",
            Self::CountsNodes => "counts-nodes",
            Self::SwappedDirections(_) => "swapped-directions",
            Self::ReversedPath { .. } => "reversed-path",
            Self::WrongAlphabet => "wrong-alphabet",
            Self::SolvedBoard => "solved-board",
            Self::FalseUnsolvable(_) => "false-unsolvable",
            Self::MissingEntryPoint(_) => "missing-entry-point",
            Self::RunsAtImport(_) => "runs-at-import",
            Self::SlowSearch { .. } | Self::NoParityTest => "slow-search",
            Self::Inadmissible { .. } => "inadmissible-heuristic",
            Self::Inconsistent { .. } => "inconsistent-heuristic",
            Self::WrongSwap(_) => "wrong-move-map",
        }
    }

    /// Whether the fault is in how the program talks to the judge, and not in its search.
    pub fn is_of_input_or_output(&self) -> bool {
        matches!(
            self,
            Self::ExtraOutput
                | Self::IgnoresInput
                | Self::InputStyle(_)
                | Self::WaitsForInput
                | Self::SwappedDirections(_)
                | Self::ReversedPath { .. }
                | Self::WrongAlphabet
                | Self::MissingEntryPoint(_)
                | Self::RunsAtImport(_)
        )
    }

    pub fn is_from_the_audit(&self) -> bool {
        matches!(self, Self::Inadmissible { .. } | Self::Inconsistent { .. } | Self::WrongSwap(_))
    }
}
