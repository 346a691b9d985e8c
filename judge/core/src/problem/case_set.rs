//! A folder of cases, as the problem's author keeps it.

use npuzzle_solver::Board;

use super::{Case, Oracle, Terms};
use crate::AnswerKind;

/// The cases in one pair of `sample` and `secret` folders. They all have one goal.
pub struct CaseSet {
    /// The part whose own cases these are. The main set has none.
    pub owner: Option<String>,
    pub problem_name: String,
    /// The `.in` and `.ans` files are written on these terms.
    pub terms: Terms,
    /// The samples come first, and then the secret cases from shallow to deep.
    pub cases: Vec<Case>,
    pub oracle: Oracle,
    /// No part runs a case that is deeper.
    pub max_depth: Option<usize>,
    /// Of the answers that its parts ask for, this is the one that most faulty searches get wrong.
    pub strictest_answer: AnswerKind,
}

impl CaseSet {
    /// Its path from the problem's root, which is empty or ends with a `/`.
    pub fn folder(&self) -> String {
        match &self.owner {
            Some(part) => format!("parts/{part}/"),
            None => String::new(),
        }
    }

    /// The cases that `max_depth` leaves in.
    pub fn cases_in_reach(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| self.reaches(case.depth()))
    }

    /// An unsolvable board has no depth, so it is never too deep.
    pub fn reaches(&self, depth: Option<usize>) -> bool {
        self.max_depth.is_none() || depth <= self.max_depth
    }

    /// An empty set on the same terms, for another goal of the same shape.
    pub fn with_goal(&self, goal: Board) -> Self {
        Self {
            owner: self.owner.clone(),
            problem_name: self.problem_name.clone(),
            terms: self.terms.clone(),
            cases: Vec::new(),
            oracle: self.oracle.with_goal(goal),
            max_depth: self.max_depth,
            strictest_answer: self.strictest_answer,
        }
    }
}
