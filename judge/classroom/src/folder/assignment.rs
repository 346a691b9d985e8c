//! A results folder belongs to one assignment. The problem may be edited or moved, so it is known
//! by any one of three things: its name, its private seed, or its secret boards.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use npuzzle_core::{Case, Digest, Problem};
use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use super::out_folder::RESULTS;
use crate::{ClassError, ClassFlaw, Store};

/// What tells one assignment from another. The store has one, so a field may be added only with a
/// default.
#[derive(Serialize, Deserialize)]
struct Assignment {
    name: String,
    /// Only a digest of the seed is kept, since the results may be passed to more people than the
    /// problem is.
    private_seed: Option<Digest>,
    secret_boards: Vec<String>,
}

/// As much of `results.json` as tells which assignment it is of.
#[derive(Deserialize)]
struct ListedClass {
    problem: String,
    students: Vec<ListedStudent>,
}

#[derive(Deserialize)]
struct ListedStudent {
    cases: Vec<ListedCase>,
}

#[derive(Deserialize)]
struct ListedCase {
    secret: bool,
    input: String,
}

/// Refuses a results folder that holds the results of another problem.
pub fn check_is_the_same(problem: &Problem, out: &Path, store: &Store) -> Result<(), ClassError> {
    let Some(earlier) = store.assignment().or_else(|| Assignment::of_results(out)) else {
        return Ok(());
    };
    if earlier.is(problem) {
        return Ok(());
    }
    let flaw = ClassFlaw::AnotherProblem {
        earlier: earlier.name,
        now: problem.name.clone(),
    };
    Err(ClassError::new(out, flaw))
}

pub fn remember(problem: &Problem, store: &Store) -> Result<(), ClassError> {
    store.keep_assignment(&Assignment::of(problem))
}

impl Assignment {
    fn of(problem: &Problem) -> Self {
        Self {
            name: problem.name.clone(),
            private_seed: seed_digest(problem),
            secret_boards: secret_boards(problem)
                .map(|board| board.to_string())
                .collect(),
        }
    }

    /// This serves for a store that is lost, or that the first release made.
    fn of_results(out: &Path) -> Option<Self> {
        let file = File::open(out.join(RESULTS)).ok()?;
        let class: ListedClass = serde_json::from_reader(BufReader::new(file)).ok()?;
        let mut secret_boards = Vec::new();
        if let Some(student) = class
            .students
            .iter()
            .find(|student| !student.cases.is_empty())
        {
            for case in student.cases.iter().filter(|case| case.secret) {
                secret_boards.extend(case.input.lines().map(String::from));
            }
        }
        Some(Self {
            name: class.problem,
            private_seed: None,
            secret_boards,
        })
    }

    fn is(&self, problem: &Problem) -> bool {
        if self.name == problem.name {
            return true;
        }
        if self.private_seed.is_some() && self.private_seed == seed_digest(problem) {
            return true;
        }
        self.has_half_its_boards_in(problem)
    }

    fn has_half_its_boards_in(&self, problem: &Problem) -> bool {
        let goal = problem.main_set.oracle.goal();
        // All the boards that are not of this problem's shape count as one, which is `None`.
        let mut earlier: HashSet<Option<Board>> = self
            .secret_boards
            .iter()
            .map(|text| Board::parse(text, goal.shape()).ok())
            .collect();
        // Every generated problem has the solved board.
        earlier.remove(&Some(goal));
        let now: HashSet<Option<Board>> = secret_boards(problem).map(Some).collect();
        let kept = now.intersection(&earlier).count();
        kept > 0 && 2 * kept >= earlier.len()
    }
}

fn seed_digest(problem: &Problem) -> Option<Digest> {
    problem.private_seed.as_ref().map(Digest::of)
}

fn secret_boards(problem: &Problem) -> impl Iterator<Item = Board> {
    let cases = problem.main_set.cases.iter();
    cases.filter(|case| case.is_secret()).flat_map(Case::boards)
}
