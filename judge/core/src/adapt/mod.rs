//! When a program fails in the problem's convention, looks for one in which it works. A form is fixed
//! on trial boards and then held for every case, so no answer is picked because it is the right one.

mod adaptation;
mod attempt;
mod clues;
mod menu;
mod renaming;
mod rewrite;
mod routes;
mod script;
mod search;
mod series;
mod trials;
mod written;

use std::collections::BTreeSet;
use std::sync::OnceLock;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

pub use adaptation::Adaptation;

use crate::convention::lenient::{closing_denial, says_no_solution};
use crate::diagnosis::{Change, Diagnosis, common_goals};
use crate::executor::Executor;
use crate::{Case, CaseResult, Problem, Submission, Verdict, stored_board};
use clues::Clues;
use routes::Routes;
use search::Search;

/// In runs.
const BUDGET: usize = 400;
const BUDGET_FOR_OTHER_GOALS: usize = 180;

/// Makes programs of the working copies that adapting tries.
pub trait Builder {
    type Program: Executor;

    /// `None` if it does not build.
    fn build(
        &self,
        submission: &Submission,
        problem: &Problem,
    ) -> Result<Option<Self::Program>, <Self::Program as Executor>::Error>;
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Discovery {
    Form(Box<Adaptation>),
    /// It is right for this one, which earns nothing.
    OtherGoal(#[serde(with = "stored_board")] Board),
    /// It showed a legal path that is not the shortest.
    TooLong {
        #[serde(with = "stored_board")]
        board: Board,
        depth: usize,
        moves: usize,
        changes: Vec<Change>,
    },
    #[default]
    Nothing,
}

/// Serves every program of a class.
pub struct Adapter<'a> {
    part: &'a Problem,
    called: Vec<String>,
    trials: OnceLock<Vec<Case>>,
}

/// Not for a program that the convention plainly suits, whatever its faults.
pub fn is_worth_trying(results: &[CaseResult], diagnoses: &[Diagnosis]) -> bool {
    let (passed, failed): (Vec<_>, Vec<_>) =
        results.iter().partition(|result| result.verdict() == Verdict::Accepted);
    let depths: BTreeSet<_> =
        passed.iter().map(|result| result.case.depth()).filter(|&depth| depth > Some(2)).collect();
    let is_understood = depths.len() >= 3
        || diagnoses
            .iter()
            .any(|found| found.explains_all && found.cause.is_of_a_program_that_is_understood());
    let has_run = failed.iter().any(|result| result.evidence().is_some());
    has_run && (!is_understood || failed.into_iter().any(has_its_own_words_for_no_solution))
}

pub fn has_its_own_words_for_no_solution(result: &CaseResult) -> bool {
    let is_unsolvable = result.case.puzzles.iter().any(|puzzle| puzzle.shortest.is_none());
    let says_so =
        |said: &str| said == "None" || says_no_solution(said).or(closing_denial(said)).is_some();
    is_unsolvable && result.evidence().is_some_and(|run| says_so(&run.actual))
}

impl Discovery {
    pub fn form(&self) -> Option<&Adaptation> {
        match self {
            Self::Form(form) => Some(form),
            _ => None,
        }
    }
}

impl<'a> Adapter<'a> {
    pub fn new(part: &'a Problem, whole: &Problem) -> Self {
        let calls = whole.parts().iter().filter_map(|part| part.convention.call.as_ref());
        Self { part, called: calls.map(|call| call.function()).collect(), trials: OnceLock::new() }
    }

    pub fn search<B: Builder>(
        &self,
        submission: &Submission,
        builder: &B,
    ) -> Result<Discovery, <B::Program as Executor>::Error> {
        let Self { part: problem, called, .. } = self;
        let own = problem.rules.goal;
        let trials = self.trials.get_or_init(|| trials::towards(own, problem));
        if trials.is_empty() {
            return Ok(Discovery::Nothing);
        }
        let clues = &Clues::of(submission, own.shape());
        let routes = |goal| Routes { problem, submission, clues, goal, called };
        let mut search = Search::new(builder);
        let discovery = search.run(&routes(own), trials, BUDGET)?;
        if !matches!(discovery, Discovery::Nothing) {
            return Ok(discovery);
        }
        let mut others = clues.goal().map_or_else(|| common_goals(own.shape()), |goal| vec![goal]);
        others.retain(|&goal| goal != own && problem.rules.answer.takes_a_search());
        others.truncate(if clues.boards.iter().any(|(_, found)| found.board == own) {
            0
        } else {
            3
        });
        for &goal in &others {
            let (trials, budget) =
                (trials::towards(goal, problem), BUDGET_FOR_OTHER_GOALS / others.len());
            if !matches!(search.run(&routes(goal), &trials, budget)?, Discovery::Nothing) {
                return Ok(Discovery::OtherGoal(goal));
            }
        }
        // The machine must not cost the marks that adapting could have given.
        search.lost.filter(|_| problem.marking.adapted > 0.0).map_or(Ok(Discovery::Nothing), Err)
    }
}
