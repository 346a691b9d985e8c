//! The errors that end the command, with their messages.

use std::io;

use npuzzle_solver::{BoardError, SearchError, UnsupportedShape};

pub const MAX_LINE_BYTES: u64 = 4096;

#[derive(Debug, thiserror::Error)]
pub enum SolverError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Shape(#[from] UnsupportedShape),
    #[error("{0}; use --algorithm ida, which keeps only its path, or raise --max-boards")]
    Budget(SearchError),
    #[error("--algorithm {0} uses no heuristic; leave out --heuristic")]
    NeedlessHeuristic(String),
    #[error("pattern tables count the moves of one blank; use --heuristic manhattan")]
    NoPatternTables,
    #[error("random boards are made for one goal, so --goal cannot be any")]
    RandomWithAnyGoal,
    #[error("--format dot draws a search tree, so it needs --trace")]
    TreeWithoutTrace,
    #[error("--depth: for this goal, boards are made up to {0} moves away")]
    TooDeep(usize),
    #[error("--random: only {found} different boards were found at depth {depth}")]
    TooFew { found: usize, depth: usize },
    #[error("--random needs --depth, unless it is for --compare")]
    NoDepth,
    #[error("cannot read: {0}")]
    Read(io::Error),
    #[error("cannot write: {0}")]
    Write(#[from] io::Error),
    #[error("longer than {MAX_LINE_BYTES} bytes")]
    LongLine,
    #[error("its lines end in a bare carriage return; save it with LF or CRLF line ends")]
    BareReturn,
    #[error("--goal: {0}")]
    Goal(BoardError),
    #[error("line {0}: {1}")]
    Line(usize, Box<SolverError>),
}

impl SolverError {
    /// Says on which line of standard input the error arose.
    pub fn on_line(self, number: usize) -> Self {
        Self::Line(number, Box::new(self))
    }
}
