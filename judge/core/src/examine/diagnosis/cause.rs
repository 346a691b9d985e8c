//! What may be wrong with a program. Each cause is told to the student as one hint.

use std::time::Duration;

use npuzzle_solver::Board;

use super::{Change, ChangeHint};
use crate::examine::audit::KnownHeuristic;
use crate::examine::watch::SearchHint;
use crate::submission::SourcePlace;

/// What `u`, `d`, `l` and `r` mean to a program that names the tile's moves.
pub(super) const OPPOSITES: [char; 4] = ['d', 'u', 'r', 'l'];

#[derive(Clone, Debug)]
pub enum Cause {
    /// It gives right answers, but not in the way that the problem asks.
    Convention(Change),
    /// It gives the same answer for every board.
    IgnoresInput,
    /// Its count is one too many, or one too few.
    OffByOne {
        is_over: bool,
    },
    /// Its path has a move too many or too few, at one end.
    PathOffByOne {
        is_over: bool,
        is_at_start: bool,
    },
    /// Its answers are right for this goal.
    WrongGoal(Board),
    /// It states a wrong count, though the right one can be found elsewhere in its output.
    StatesAWrongCount,
    /// The path that it shows beside a right count is no legal one.
    ShowsAnIllegalPath,
    /// Its count is less than any path's. It `wraps` if a blank that steps from the end of one row
    /// to the start of the next would explain that.
    BelowMinimum {
        wraps: bool,
    },
    /// Its path takes the blank from the end of one row to the start of the next, or back.
    PathWraps,
    NotShortest(Suspect),
    /// It finds the fewest moves, where the least cost is asked for.
    IgnoresCost,
    /// It moves only one of the two blanks.
    ForgetsABlank,
    /// It counts the nodes of its search, and not the moves.
    CountsNodes,
    /// Its paths are right if `u`, `d`, `l` and `r` are taken to mean these.
    SwappedDirections([char; 4]),
    /// Its moves come last to first. If it `starts_at_goal`, they also lead the other way.
    ReversedPath {
        starts_at_goal: bool,
    },
    /// It fails on the board that is solved already, and not on the next shallowest.
    SolvedBoard,
    /// It says that a solvable board has no solution.
    FalseUnsolvable(GivesUp),
    MissingEntryPoint(EntryPoint),
    /// Its test code runs, and fails, when the judge loads it to make a call.
    RunsAtImport(ImportFailure),
    /// It is right until it runs out of time. The times show how its cost grows.
    SlowSearch {
        times: Vec<TimeAtDepth>,
    },
    /// It runs out of time only on unsolvable boards.
    NoParityTest,
    /// Its heuristic overestimates on this many boards.
    Inadmissible {
        boards: usize,
        known: Option<KnownHeuristic>,
    },
    /// From this many boards, some move lowers its heuristic by more than one.
    Inconsistent {
        boards: usize,
    },
    /// The method of this name, which moves the blank, is no true swap.
    WrongSwap(&'static str),
    /// Watching has seen this in its search.
    Search(Box<SearchHint>),
    Python2,
    /// This file of the student's has the name of a module that the program needs.
    HiddenModule(String),
    WidePunctuation(SourcePlace),
    Crash(SourcePlace),
    /// It does not build, and has a cell that its author never ran. This is the cell's name.
    UnrunCell(String),
}

/// The sort of fault that a cause is. It decides how the rest of the judge treats the hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CauseKind {
    /// The board does not reach the program, or its answer does not come back as the problem asks.
    Convention,
    /// The program finds the path, and writes it in a way that is wrong in any convention.
    MiswrittenPath,
    /// Its answers follow from the board, and are wrong by one rule.
    WrongAnswer,
    /// Time is its only trouble.
    Speed,
    /// The audit found it, so it holds in any convention, and even if every case passes.
    Audit,
    /// It does not tell whether the convention suits the program.
    Other,
}

/// What to blame for paths that are not the shortest.
#[derive(Clone, Copy, Debug)]
pub enum Suspect {
    Heuristic,
    OpenList,
    Either,
    /// The paths are far too long, as those of a greedy or depth-first search are.
    Order,
    /// Another hint has the cause, from watching the search.
    WhatWasWatched,
}

/// When a program says that a solvable board has no solution.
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

/// The time that a program took on a board of some depth.
#[derive(Clone, Copy, Debug)]
pub struct TimeAtDepth {
    pub depth: usize,
    pub time: Duration,
}

impl Cause {
    /// The hint's name in JSON. Several causes may share one.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Convention(change) => match change.hint() {
                ChangeHint::InputStyle => "input-style",
                ChangeHint::IgnoresInput => "ignores-input",
                ChangeHint::MissingEntryPoint => "missing-entry-point",
                ChangeHint::Window => "window",
                ChangeHint::NoAnswer => "no-answer",
                ChangeHint::CellOrder => "cell-order",
                ChangeHint::ExtraOutput => "extra-output",
                ChangeHint::WrongAlphabet => "wrong-alphabet",
                ChangeHint::SwappedDirections => "swapped-directions",
                ChangeHint::OutputStyle => "output-style",
            },
            Self::IgnoresInput => "ignores-input",
            Self::OffByOne { .. } | Self::PathOffByOne { .. } => "off-by-one",
            Self::WrongGoal(_) => "wrong-goal",
            Self::StatesAWrongCount => "wrong-count",
            Self::ShowsAnIllegalPath => "illegal-path",
            Self::UnrunCell(_) => "unrun-cell",
            Self::BelowMinimum { .. } | Self::PathWraps => "below-minimum",
            Self::NotShortest(_) => "not-shortest",
            Self::IgnoresCost => "ignores-cost",
            Self::ForgetsABlank => "forgets-a-blank",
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
            Self::Search(hint) => hint.flaw.code(),
            Self::HiddenModule(_) => "hidden-module",
            Self::Python2 => "python-2",
            Self::WidePunctuation(_) => "wide-punctuation",
            Self::Crash(_) => "crash-line",
        }
    }

    pub fn kind(&self) -> CauseKind {
        match self {
            Self::Convention(_)
            | Self::IgnoresInput
            | Self::MissingEntryPoint(_)
            | Self::RunsAtImport(_) => CauseKind::Convention,
            // Of all exchanges of the letters, only that which names the tile's moves is a
            // convention.
            Self::SwappedDirections(OPPOSITES) => CauseKind::Convention,
            Self::SwappedDirections(_) | Self::ReversedPath { .. } => CauseKind::MiswrittenPath,
            Self::OffByOne { .. }
            | Self::PathOffByOne { .. }
            | Self::WrongGoal(_)
            | Self::NotShortest(_)
            | Self::IgnoresCost
            | Self::ForgetsABlank
            | Self::CountsNodes => CauseKind::WrongAnswer,
            Self::SlowSearch { .. } | Self::NoParityTest => CauseKind::Speed,
            Self::Inadmissible { .. } | Self::Inconsistent { .. } | Self::WrongSwap(_) => {
                CauseKind::Audit
            }
            Self::StatesAWrongCount
            | Self::ShowsAnIllegalPath
            | Self::BelowMinimum { .. }
            | Self::PathWraps
            | Self::SolvedBoard
            | Self::FalseUnsolvable(_)
            | Self::Search(_)
            | Self::Python2
            | Self::HiddenModule(_)
            | Self::WidePunctuation(_)
            | Self::Crash(_)
            | Self::UnrunCell(_) => CauseKind::Other,
        }
    }
}

impl CauseKind {
    /// Whether the fault is in how the program talks to the judge, and not in its search.
    pub fn is_of_input_or_output(self) -> bool {
        match self {
            Self::Convention | Self::MiswrittenPath => true,
            Self::WrongAnswer | Self::Speed | Self::Audit | Self::Other => false,
        }
    }

    /// Whether it shows that the program takes the board in, and has its answer read. Adapting
    /// cannot help such a program.
    pub fn shows_that_the_convention_suits(self) -> bool {
        match self {
            Self::MiswrittenPath | Self::WrongAnswer => true,
            Self::Convention | Self::Speed | Self::Audit | Self::Other => false,
        }
    }

    pub fn is_from_the_audit(self) -> bool {
        self == Self::Audit
    }
}
