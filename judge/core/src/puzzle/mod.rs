//! The puzzle itself: what counts as a right answer, and every board as a graph.

mod goals;
mod mistake;
pub mod rules;
pub mod space;

use npuzzle_solver::{Board, Path};

pub use goals::common_goals;

/// A board to solve, with its goal and its exact answer.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub goal: Board,
    /// It is `None` if the board is unsolvable.
    pub shortest: Option<Path>,
}

/// A puzzle without its answer. The code that gives a program its input, and reads its output, gets
/// only this, so it cannot pick out an answer because it is the right one.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub board: Board,
    pub goal: Board,
}

impl Question {
    /// Whether `path` stays on the board and ends at the goal.
    pub fn is_solved_by(self, path: &Path) -> bool {
        self.board.replay(path) == Ok(self.goal)
    }
}

impl Puzzle {
    /// The puzzle whose board is the goal already.
    pub fn solved(goal: Board) -> Self {
        Self {
            board: goal,
            goal,
            shortest: Some(Path::default()),
        }
    }

    /// The number of moves on a shortest path, or `None` if there is no path.
    pub fn depth(&self) -> Option<usize> {
        self.shortest.as_ref().map(|path| path.len())
    }

    pub fn question(&self) -> Question {
        Question {
            board: self.board,
            goal: self.goal,
        }
    }
}
