//! The board that a hint quotes, and what the program did on it.

use npuzzle_solver::Board;

use crate::examine::audit::{Excess, WrongMove};

#[derive(Clone, Debug)]
pub struct HintExample {
    pub board: Board,
    /// It is `None` for the problem's usual goal.
    pub goal: Option<Board>,
    pub shown: Behaviour,
}

impl HintExample {
    /// The board is one that the judge chose for the usual goal.
    pub fn on(board: Board, shown: Behaviour) -> Self {
        let goal = None;
        Self { board, goal, shown }
    }
}

/// What a program did on one board. Where the answer is about cost, so are `depth` and `moves`.
#[derive(Clone, Debug)]
pub enum Behaviour {
    /// It gave this answer. An unsolvable board has no depth.
    Answer { depth: Option<usize>, text: String },
    /// It gave a legal path of this many moves, however that was written.
    Path { depth: usize, moves: usize },
    /// It has classes or methods of these names, and not the one that was called.
    Names(Vec<String>),
    /// Its heuristic was too large.
    Heuristic(Excess),
    /// Its swap was wrong.
    Move(WrongMove),
    /// The hint names the board, and nothing that the program said of it.
    Board,
    /// There is nothing to quote.
    Nothing,
}
