//! What one program is graded on.

use std::collections::HashSet;
use std::sync::Arc;

use npuzzle_solver::Board;
use serde::Serialize;

use super::load_cases::UnsolvableCases;
use super::{Case, HandoutSample, Method, Oracle, Terms, total_points};
use crate::{Digest, Language, Rules};

/// Some of a problem's cases, with the terms on which they are put to a program.
pub struct Part {
    /// The one part of a problem without `[parts]` has no name.
    pub name: Option<String>,
    pub problem_name: String,
    pub title: String,
    pub terms: Terms,
    /// The samples come first, and then the secret cases from shallow to deep.
    pub cases: Vec<Case>,
    /// It makes further cases like these, for hunts and hints.
    pub oracle: Oracle,
    /// The lesser of its own `max_depth` and the one at the top.
    pub max_depth: Option<usize>,
    /// A part's own `max_depth` leaves these out. The one at the top does not.
    pub(super) unsolvable_cases: UnsolvableCases,
    /// The search that the course asks for, if it names one.
    pub method: Option<Method>,
    /// The sample as the handout prints it, if problem.toml gives one.
    pub handout: Option<HandoutSample>,
    /// The percentage of an adapted score that counts.
    pub adapted_credit: f64,
    /// Whether a line of the rubric follows a hint.
    pub hints_may_cost_marks: bool,
    /// The functions that any part of the problem calls.
    pub called_functions: Vec<String>,
    /// The boards that only a secret case has, in any part of the problem.
    pub(super) secret_boards: Arc<HashSet<Board>>,
}

/// Two parts of one problem are the same part if they have the same name.
impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Part {
    /// What its cases are worth.
    pub fn max_score(&self) -> f64 {
        total_points(self.cases.iter().map(|case| case.points))
    }

    /// Gives its copy of the case that has this name in its set, if it runs that case.
    pub fn case_named(&self, name_in_set: &str) -> Option<&Case> {
        let name = match &self.name {
            Some(part) => format!("{part}/{name_in_set}"),
            None => name_in_set.to_owned(),
        };
        self.cases.iter().find(|case| case.name == name)
    }

    /// The header of its table in problem.toml, such as `[parts.bfs]`.
    pub fn table_name(&self) -> String {
        let name = self.name.as_deref().unwrap_or_default();
        let is_bare =
            |character: char| character.is_ascii_alphanumeric() || "_-".contains(character);
        if name.chars().all(is_bare) {
            format!("[parts.{name}]")
        } else {
            format!("[parts.\"{name}\"]")
        }
    }

    /// Whether an unsolvable board may be put to a program.
    pub fn takes_unsolvable_boards(&self) -> bool {
        self.unsolvable_cases == UnsolvableCases::Kept
            && self.terms.rules.has_an_answer_for_unsolvable()
    }

    /// Whether all the boards of `case` may be put to a program.
    pub(super) fn takes(&self, case: &Case) -> bool {
        case.puzzles.iter().all(|puzzle| match puzzle.depth() {
            Some(depth) => self.max_depth.is_none_or(|most| depth <= most),
            None => self.takes_unsolvable_boards(),
        })
    }

    /// Whether only a secret case has this board. The goal is no secret.
    pub fn is_secret(&self, board: Board) -> bool {
        board != self.oracle.goal() && self.secret_boards.contains(&board)
    }

    /// Whether a case that is not the problem's own, such as a hunt's, has a board that is secret.
    pub fn has_a_secret_in(&self, case: &Case) -> bool {
        case.boards().any(|board| self.is_secret(board))
    }

    /// A digest of all that affects a run on these `terms` but its input: `context` stands for the
    /// judge, the machine and the program. Runs that were stored under one key can be used again.
    pub fn run_key(&self, terms: &Terms, language: Language, context: &impl Serialize) -> Digest {
        Digest::of(&(context, self.rules_digest(terms), terms.limits.of(language)))
    }

    /// A digest of how a program is called on these `terms`, and of what counts as right.
    pub fn rules_digest(&self, terms: &Terms) -> Digest {
        let Rules {
            answer,
            cost,
            unsolvable,
            many,
        } = &terms.rules;
        let goal = self.oracle.goal();
        let goal = (goal.shape().to_string(), terms.convention.board(goal));
        let puzzle = (goal, self.oracle.goals().is_any(), format!("{cost:?}"));
        Digest::of(&(puzzle, answer, unsolvable, many, terms.convention.digest()))
    }
}
