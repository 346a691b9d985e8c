//! A results folder belongs to one assignment. The problem may be edited or moved, so it is known
//! by any one of three marks.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use npuzzle_core::{Case, Digest, Problem};
use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::folder::out_folder::RESULTS;
use crate::{ClassError, ClassFlaw, Store};

/// The store has one, so a field may be added only with a default.
#[derive(Serialize, Deserialize)]
struct Assignment {
    name: String,
    /// Its digest, since the results may be passed to more people than the problem is.
    private_seed: Option<Digest>,
    secret_boards: Vec<String>,
}

pub fn check_is_the_same(problem: &Problem, out: &Path, store: &Store) -> Result<(), ClassError> {
    let Some(earlier) = store.assignment().or_else(|| Assignment::of_results(out)) else {
        return Ok(());
    };
    let now = Assignment::of(problem);
    let goal = problem.main_set.oracle.goal();
    // Every generated problem has the solved board.
    let boards = earlier
        .secret_boards
        .iter()
        .map(|text| Board::parse(text, goal.shape()).ok());
    let boards: HashSet<_> = boards.filter(|&board| board != Some(goal)).collect();
    let kept = secret_boards(problem)
        .map(Some)
        .collect::<HashSet<_>>()
        .intersection(&boards)
        .count();
    let is_the_same = now.name == earlier.name
        || now.private_seed.is_some() && now.private_seed == earlier.private_seed
        || kept > 0 && 2 * kept >= boards.len();
    let flaw = ClassFlaw::AnotherProblem {
        earlier: earlier.name,
        now: now.name,
    };
    if is_the_same {
        Ok(())
    } else {
        Err(ClassError::new(out, flaw))
    }
}

pub fn remember(problem: &Problem, store: &Store) -> Result<(), ClassError> {
    store.keep_assignment(&Assignment::of(problem))
}

fn secret_boards(problem: &Problem) -> impl Iterator<Item = Board> {
    problem
        .main_set
        .cases
        .iter()
        .filter(|case| case.is_secret())
        .flat_map(Case::boards)
}

impl Assignment {
    fn of(problem: &Problem) -> Self {
        Self {
            name: problem.name.clone(),
            private_seed: problem.private_seed.as_ref().map(Digest::of),
            secret_boards: secret_boards(problem)
                .map(|board| board.to_string())
                .collect(),
        }
    }

    /// For a store that is lost, or that the first release made.
    fn of_results(out: &Path) -> Option<Self> {
        #[derive(Deserialize)]
        struct Results {
            problem: String,
            students: Vec<Row>,
        }
        #[derive(Deserialize)]
        struct Row {
            cases: Vec<Run>,
        }
        #[derive(Deserialize)]
        struct Run {
            secret: bool,
            input: String,
        }

        let file = BufReader::new(File::open(out.join(RESULTS)).ok()?);
        let Results { problem, students } = serde_json::from_reader(file).ok()?;
        let runs = students
            .iter()
            .map(|row| &row.cases)
            .find(|cases| !cases.is_empty());
        let boards = runs
            .into_iter()
            .flatten()
            .filter(|run| run.secret)
            .flat_map(|run| run.input.lines());
        Some(Self {
            name: problem,
            private_seed: None,
            secret_boards: boards.map(String::from).collect(),
        })
    }
}
