//! The puzzle itself: what counts as a right answer, and every board as a graph.

mod goals;
mod mistake;
pub mod rules;
pub mod space;

use npuzzle_solver::{AStar, Board, Cost, Manhattan, Path};

pub use goals::{Goals, common_goals};

/// A board to solve, with its goal, what a move costs, and its exact answers.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub goal: Board,
    /// It is `None` if the board is unsolvable.
    pub shortest: Option<Path>,
    pub cost: Cost,
    /// It is kept only where moves differ in cost.
    cheapest: Option<Path>,
}

/// A puzzle without its answer. The code that gives a program its input, and reads its output, gets
/// only this, so it cannot pick out an answer because it is the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub board: Board,
    pub goal: Board,
}

impl Question {
    /// Whether `path` stays on the board and ends at the goal.
    pub fn is_solved_by(self, path: &Path) -> bool {
        self.board.replay(path) == Ok(self.goal)
    }

    /// Reads an answer in the judge's own letters, if it is a path.
    pub fn path_in(self, letters: &str) -> Option<Path> {
        Path::parse(letters, self.goal.shape()).ok()
    }
}

impl Puzzle {
    /// Where moves differ in cost, this searches for the cheapest path. A table would serve only
    /// one goal, since other numbers on the tiles make other paths cheap.
    pub fn new(question: Question, shortest: Option<Path>, cost: Cost) -> Self {
        let Question { board, goal } = question;
        let mut cheapest = None;
        if cost != Cost::Move {
            let mut search = AStar::new(goal, Manhattan::with_cost(goal, cost)).with_cost(cost);
            cheapest = search.solve(board).ok().map(|solution| solution.path);
        }
        Self {
            board,
            goal,
            shortest,
            cost,
            cheapest,
        }
    }

    /// The puzzle whose board is the goal already.
    pub fn solved(goal: Board) -> Self {
        let question = Question { board: goal, goal };
        Self::new(question, Some(Path::default()), Cost::Move)
    }

    /// The same start and goal, with moves of another cost.
    pub fn with_cost(&self, cost: Cost) -> Self {
        Self::new(self.question(), self.shortest.clone(), cost)
    }

    /// A path that costs least, or `None` if there is no path.
    pub fn cheapest(&self) -> Option<&Path> {
        self.cheapest.as_ref().or(self.shortest.as_ref())
    }

    pub fn least_cost(&self) -> Option<usize> {
        Some(self.cost.of_path(self.board, self.cheapest()?) as usize)
    }

    /// Whether the cheapest path has more moves than the shortest, so that costs make a difference.
    pub fn takes_a_detour(&self) -> bool {
        self.cheapest().map(|path| path.len()) > self.depth()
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
