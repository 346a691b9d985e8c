//! Advice about a program. It changes no verdict and no score.

mod move_map;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

pub use move_map::WrongMoveMap;

use crate::problem::Problem;
use crate::runner::RunnerError;
use crate::toolchain::Program;

#[derive(Debug, Serialize, Deserialize)]
pub enum Diagnosis {
    WrongMoveMap(WrongMoveMap),
}

impl Diagnosis {
    pub fn code(&self) -> &'static str {
        match self {
            Self::WrongMoveMap(_) => "wrong-move-map",
        }
    }

    /// The board that shows it.
    pub fn board(&self) -> Board {
        match self {
            Self::WrongMoveMap(wrong) => wrong.board,
        }
    }
}

pub fn diagnose(problem: &Problem, program: &Program) -> Result<Vec<Diagnosis>, RunnerError> {
    Ok(move_map::examine(problem, program)?.map(Diagnosis::WrongMoveMap).into_iter().collect())
}
