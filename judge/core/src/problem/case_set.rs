//! A folder of cases, as the problem's author keeps it.

use std::collections::HashSet;

use npuzzle_solver::Board;

use super::{Case, Oracle, Terms};
use crate::puzzle::Goals;
use crate::{Question, Rules};

/// The cases in one pair of `sample` and `secret` folders.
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
    /// Of the rules that its parts have, these are the ones that most faulty searches break.
    pub strictest_rules: Rules,
    /// No part with such rules runs a deeper case, so a deeper one catches no faulty search.
    pub strictest_depth: usize,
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

    /// The boards from which its cases could have been made, by [`Goals::vary`] or as they are.
    pub fn usual_boards<'c>(&self, cases: impl IntoIterator<Item = &'c Case>) -> HashSet<Board> {
        let goals = self.oracle.goals();
        let questions = cases.into_iter().flat_map(Case::questions);
        questions
            .filter_map(|each| goals.usual_board(each))
            .collect()
    }

    /// What the `.in` file of a case with these questions holds.
    pub fn case_file(&self, questions: &[Question]) -> String {
        let goals = self.oracle.goals();
        let boards = questions.iter().flat_map(|&each| goals.boards_of(each));
        self.terms.convention.case_file(boards)
    }

    /// An empty set on the same terms, for other goals of the same shape.
    pub fn with_goals(&self, goals: Goals) -> Self {
        Self {
            owner: self.owner.clone(),
            problem_name: self.problem_name.clone(),
            terms: self.terms.clone(),
            cases: Vec::new(),
            oracle: self.oracle.with_goals(goals),
            max_depth: self.max_depth,
            strictest_depth: self.strictest_depth,
            strictest_rules: self.strictest_rules.clone(),
        }
    }
}
