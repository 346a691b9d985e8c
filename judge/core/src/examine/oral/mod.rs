//! The questions of an oral check, with their answers. An answer about a program is only ever what
//! was seen of it, and no board is a secret case.

mod excerpt;
mod flaw;
mod own_functions;

use npuzzle_solver::Board;

pub use excerpt::Excerpt;
pub use flaw::{Flaw, Symptom, without_secret_boards};

use super::diagnosis::Diagnosis;
use super::watch::{HeuristicValue, Opening, Search};
use crate::puzzle::space::Estimate;

/// What can be asked of one student about one part.
#[derive(Default)]
pub struct Questions {
    pub step: Option<StepQuestion>,
    pub board: Option<BoardQuestion>,
    pub flaw: Option<Flaw>,
    /// The program's search, if watching has named it.
    pub search: Option<Search>,
    /// The hints that the student may be given.
    pub hints: Vec<Diagnosis>,
}

/// Which board does the search take next?
pub struct StepQuestion {
    pub owner: Owner,
    pub opening: Opening,
    /// The lines around the one that takes the boards.
    pub excerpt: Option<Excerpt>,
}

/// Whose search a question is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Student,
    Reference,
}

/// What is worked out for one board?
pub enum BoardQuestion {
    OwnHeuristic {
        value: HeuristicValue,
        /// It is empty if the heuristic's lines were not found.
        excerpts: Vec<Excerpt>,
    },
    /// The part asks for a heuristic's value, and the program has given this answer.
    OwnAnswer {
        board: Board,
        answer: String,
        excerpts: Vec<Excerpt>,
    },
    ReferenceHeuristic {
        board: Board,
        estimate: Estimate,
        h: f64,
    },
    /// A course that asks for no heuristic is asked which boards are one move away.
    Neighbours(Board),
}

impl BoardQuestion {
    pub fn owner(&self) -> Owner {
        match self {
            Self::OwnHeuristic { .. } | Self::OwnAnswer { .. } => Owner::Student,
            Self::ReferenceHeuristic { .. } | Self::Neighbours(_) => Owner::Reference,
        }
    }
}
