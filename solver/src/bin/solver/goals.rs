//! Reads what is to be solved: a start, and the goal that the options give it.

use npuzzle_solver::{Board, Shape};

use crate::failure::SolverError;

/// With this as `--goal`, each start is followed by a goal of its own.
const ANY: &str = "any";

/// A start and its goal.
#[derive(Clone, Copy)]
pub struct Task {
    pub start: Board,
    pub goal: Board,
}

/// What `--goal` and `--shape` say. Without a shape, a board must be square.
#[derive(Clone, Copy)]
pub enum Goals {
    /// Each size of board has its tiles in order.
    Ordered(Option<Shape>),
    One(Board),
    Any(Option<Shape>),
}

impl Goals {
    pub fn new(goal: Option<&str>, shape: Option<Shape>) -> Result<Self, SolverError> {
        if let Some(shape) = shape {
            shape.check_is_supported()?;
        }
        match goal {
            None => Ok(Self::Ordered(shape)),
            Some(ANY) => Ok(Self::Any(shape)),
            Some(text) => Board::parse_goal(text, shape)
                .map(Self::One)
                .map_err(SolverError::Goal),
        }
    }

    pub fn read(self, text: &str) -> Result<Task, SolverError> {
        let (start, goal) = match self {
            Self::Ordered(shape) => {
                let start = match shape {
                    Some(shape) => Board::parse(text, shape)?,
                    None => text.parse()?,
                };
                (start, Board::ordered(start.shape()))
            }
            Self::One(goal) => (Board::parse(text, goal.shape())?, goal),
            Self::Any(shape) => Board::parse_pair(text, shape)?,
        };
        Ok(Task { start, goal })
    }

    /// Gives the goal for boards that the command makes itself. It is 3x3, unless the options say
    /// otherwise.
    pub fn for_random_boards(self) -> Result<Board, SolverError> {
        let usual_shape = Shape::new(3, 3).expect("it has nine cells");
        match self {
            Self::Ordered(shape) => Ok(Board::ordered(shape.unwrap_or(usual_shape))),
            Self::One(goal) => Ok(goal),
            Self::Any(_) => Err(SolverError::RandomWithAnyGoal),
        }
    }
}
