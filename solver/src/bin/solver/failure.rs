use std::io;

use npuzzle_solver::{BoardError, SearchError, UnsupportedShape};

use crate::lines::MAX_LINE_BYTES;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Shape(#[from] UnsupportedShape),
    #[error("{0}; use --algorithm ida, which keeps only its path, or raise --max-boards")]
    Budget(SearchError),
    #[error("--algorithm bfs uses no heuristic; leave out --heuristic")]
    HeuristicForBfs,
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
    Line(usize, Box<Failure>),
}
