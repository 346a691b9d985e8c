//! When a program fails in the problem's convention, looks for one in which it works. A form is fixed
//! on trial boards and then held for every case, so no answer is picked because it is the right one.

mod adaptation;
mod attempt;
mod clues;
mod goal_order;
mod menu;
mod naming;
mod notebooks;
mod renaming;
mod rewrite;
mod routes;
mod script;
mod search;
mod series;
mod trial;
mod trials;
mod written;

use std::collections::BTreeSet;
use std::sync::OnceLock;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

pub use adaptation::Adaptation;

use crate::base::stored_board;
use crate::convention::lenient::{Objection, closing_denial, says_no_solution};
use crate::examine::diagnosis::{Change, Diagnosis, common_goals};
use crate::run::host::Host;
use crate::{Case, CaseResult, Part, Submission, Verdict};
use clues::Clues;
use routes::Routes;
use search::Search;
use trial::Bench;

/// How many runs the search for a form may make.
const BUDGET: usize = 400;
const BUDGET_FOR_OTHER_GOALS: usize = 180;
const BUDGET_FOR_A_NOTEBOOK: usize = 80;
const MAX_OTHER_GOALS: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Discovery {
    Form(Box<Adaptation>),
    /// It is right for this one, which earns nothing.
    OtherGoal(#[serde(with = "stored_board")] Board),
    /// With these changes it takes a board in, and gives a wrong answer.
    Flawed {
        flaw: Flaw,
        changes: Vec<Change>,
    },
    #[default]
    Nothing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Flaw {
    /// It showed a legal path that is not the shortest.
    TooLong {
        #[serde(with = "stored_board")]
        board: Board,
        depth: usize,
        moves: usize,
    },
    Contradicted(Objection),
}

/// Serves every program of a class.
pub struct Adapter<'a> {
    part: &'a Part,
    trials: OnceLock<Vec<Case>>,
}

/// Not for a program that the convention plainly suits, whatever its faults.
pub fn is_worth_trying(results: &[CaseResult], diagnoses: &[Diagnosis]) -> bool {
    let (passed, failed): (Vec<_>, Vec<_>) = results
        .iter()
        .partition(|result| result.verdict() == Verdict::Accepted);
    let depths: BTreeSet<_> = passed
        .iter()
        .map(|result| result.case.depth())
        .filter(|&depth| depth > Some(2))
        .collect();
    let is_understood = depths.len() >= 3
        || diagnoses
            .iter()
            .any(|found| found.explains_all && found.cause.is_of_a_program_that_is_understood());
    let has_run = failed.iter().any(|result| result.evidence().is_some());
    has_run && (!is_understood || failed.into_iter().any(has_its_own_words_for_no_solution))
}

pub fn has_its_own_words_for_no_solution(result: &CaseResult) -> bool {
    let is_unsolvable = result.case.has_an_unsolvable_board();
    let says_so =
        |said: &str| said == "None" || says_no_solution(said).or(closing_denial(said)).is_some();
    is_unsolvable && result.evidence().is_some_and(|run| says_so(&run.actual))
}

impl Discovery {
    pub fn adaptation(&self) -> Option<&Adaptation> {
        match self {
            Self::Form(form) => Some(form),
            _ => None,
        }
    }
}

impl<'a> Adapter<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self {
            part,
            trials: OnceLock::new(),
        }
    }

    pub fn search<H: Host>(
        &self,
        submission: &Submission,
        host: &H,
    ) -> Result<Discovery, H::Error> {
        let part = self.part;
        let own = part.oracle.goal();
        let trials = self.trials.get_or_init(|| trials::towards(own, part));
        if trials.is_empty() {
            return Ok(Discovery::Nothing);
        }
        let mut bench = Bench::new(host);
        let clues = &Clues::of(submission, own.shape());
        let routes = &self.routes(submission, clues, own);
        let discovery = Search {
            bench: &mut bench,
            routes,
            trials,
        }
        .run(BUDGET)?;
        if !matches!(discovery, Discovery::Nothing) {
            return Ok(discovery);
        }
        if let Some(discovery) = self.search_as_its_author_ran_it(submission, trials, host)? {
            return Ok(discovery);
        }
        let others = self.other_goals(clues);
        for &goal in &others {
            let routes = &self.routes(submission, clues, goal);
            let trials = &trials::towards(goal, part);
            let found = Search {
                bench: &mut bench,
                routes,
                trials,
            }
            .run(BUDGET_FOR_OTHER_GOALS / others.len())?;
            if !matches!(found, Discovery::Nothing) {
                return Ok(Discovery::OtherGoal(goal));
            }
        }
        match bench.lost {
            // The machine must not cost the marks that adapting could have given.
            Some(error) if part.adapted_credit > 0.0 => Err(error),
            _ => Ok(Discovery::Nothing),
        }
    }

    /// `None` unless it is a notebook that works in some other way than from the top.
    fn search_as_its_author_ran_it<H: Host>(
        &self,
        submission: &Submission,
        trials: &[Case],
        host: &H,
    ) -> Result<Option<Discovery>, H::Error> {
        let goal = self.part.oracle.goal();
        for (script, more) in notebooks::variants(submission) {
            let mut variant = submission.clone();
            variant
                .sources
                .insert(variant.entry.clone(), script.clone());
            let clues = &Clues::of(&variant, goal.shape());
            let routes = &self.routes(&variant, clues, goal);
            let bench = &mut Bench::new(host);
            let mut discovery = Search {
                bench,
                routes,
                trials,
            }
            .run(BUDGET_FOR_A_NOTEBOOK)?;
            let changes = match &mut discovery {
                Discovery::Form(form) => {
                    form.sources.entry(variant.entry.clone()).or_insert(script);
                    &mut form.changes
                }
                Discovery::Flawed { changes, .. } => changes,
                Discovery::OtherGoal(_) | Discovery::Nothing => continue,
            };
            changes.splice(..0, more);
            return Ok(Some(discovery));
        }
        Ok(None)
    }

    /// Those that the program may head for in place of the problem's.
    fn other_goals(&self, clues: &Clues) -> Vec<Board> {
        let own = self.part.oracle.goal();
        let answer = self.part.terms.rules.answer;
        if !answer.takes_a_search() || clues.boards.iter().any(|(_, found)| found.board == own) {
            return Vec::new();
        }
        let mut others = clues
            .goal()
            .map_or_else(|| common_goals(own.shape()), |goal| vec![goal]);
        others.retain(|&goal| goal != own);
        others.truncate(MAX_OTHER_GOALS);
        others
    }

    fn routes<'r>(
        &'r self,
        submission: &'r Submission,
        clues: &'r Clues,
        goal: Board,
    ) -> Routes<'r> {
        Routes {
            part: self.part,
            submission,
            clues,
            goal,
            called: &self.part.called_functions,
        }
    }
}
