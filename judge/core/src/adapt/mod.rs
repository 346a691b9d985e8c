//! When a program fails in the problem's convention, looks for one in which it works. An adaptation
//! is fixed on trial boards and then held for every case, so no answer is picked because it is the
//! right one.
//!
//! `clues` reads the source, and `routes` lists the ways by which a board may reach the program.
//! `search` takes those attempts from the likeliest on, and `trial` puts each to the trial boards.
//! Input is typed as the program waits for it. If it waits for more, `prompt` reads what it asks
//! for, and `replies` makes further attempts of that.
//!
//! If nothing comes of that, `calling` looks for the search among a Python program's functions.

mod adaptation;
mod attempt;
mod bench;
mod blank_place;
mod calling;
mod clues;
mod discovery;
mod file_names;
mod goal_order;
mod menu;
mod naming;
mod notebooks;
mod prompt;
mod renaming;
mod replies;
mod rewrite;
mod routes;
mod script;
mod search;
mod series;
mod trial;
mod trial_boards;
mod written;

use std::collections::BTreeSet;
use std::sync::OnceLock;

use npuzzle_solver::Board;

pub use adaptation::Adaptation;
pub use discovery::{AnswerFlaw, Discovery};

use crate::convention::lenient::{closing_denial, says_no_solution};
use crate::examine::diagnosis::{Change, Diagnosis};
use crate::puzzle::common_goals;
use crate::run::host::Host;
use crate::{Case, CaseResult, Fault, Part, Submission, Verdict};
use bench::Bench;
use clues::SourceClues;
use routes::Routes;

/// How many runs the search for an adaptation may make.
const BUDGET: usize = 400;
/// The other goals share this between them.
const BUDGET_FOR_OTHER_GOALS: usize = 180;
/// A goal that the source names in place of the problem's is tried first, with this.
const BUDGET_FOR_ITS_OWN_GOAL: usize = 50;
/// This is all that is left for a program that has answered for its own goal, and asked nothing.
const BUDGET_BESIDE_ITS_OWN_GOAL: usize = 25;
/// Each variant of a notebook has this.
const BUDGET_FOR_A_NOTEBOOK: usize = 80;
const MAX_OTHER_GOALS: usize = 3;

/// A program that passes cases of this many depths is suited by the convention.
const DEPTHS_THAT_SHOW_A_FIT: usize = 3;
/// A case of this depth or less may be passed by chance.
const TRIVIAL_DEPTH: usize = 2;

/// Holds the trial boards, which are the same for every program of a class.
pub struct Adapter<'a> {
    part: &'a Part,
    trials: OnceLock<Vec<Case>>,
}

/// A goal that is not the problem's, for which a program has passed the trials.
enum OwnGoal {
    /// It asks nothing that could change the goal. Such a program takes long over a board that is
    /// garbled, and little is to be gained by trying many.
    Fixed(Board),
    PerhapsADefault(Board),
}

/// Adapting is not for a program that the convention plainly suits, whatever its faults.
pub fn is_worth_trying(results: &[CaseResult], diagnoses: &[Diagnosis]) -> bool {
    let failed_runs: Vec<_> = results
        .iter()
        .filter(|result| result.verdict() != Verdict::Accepted && result.evidence().is_some())
        .collect();
    if failed_runs.is_empty() {
        return false;
    }
    if !convention_suits(results, diagnoses) {
        return true;
    }
    failed_runs
        .into_iter()
        .any(has_its_own_words_for_no_solution)
}

fn convention_suits(results: &[CaseResult], diagnoses: &[Diagnosis]) -> bool {
    let depths_passed: BTreeSet<usize> = results
        .iter()
        .filter(|result| is_in_the_right_form(result))
        .filter_map(|result| result.case.depth())
        .filter(|&depth| depth > TRIVIAL_DEPTH)
        .collect();
    if depths_passed.len() >= DEPTHS_THAT_SHOW_A_FIT {
        return true;
    }
    diagnoses.iter().any(|diagnosis| {
        diagnosis.explains_all && diagnosis.cause.kind().shows_that_the_convention_suits()
    })
}

fn is_in_the_right_form(result: &CaseResult) -> bool {
    match result.evidence().and_then(|run| run.fault.as_ref()) {
        Some(Fault::Wrong(wrong)) => wrong.mistake.is_untrue_of_the_answer(),
        _ => result.verdict() == Verdict::Accepted,
    }
}

/// Whether the case is unsolvable, and the program says so in any words.
pub fn has_its_own_words_for_no_solution(result: &CaseResult) -> bool {
    let Some(run) = result.evidence() else {
        return false;
    };
    if !result.case.has_an_unsolvable_board() {
        return false;
    }
    let said = run.actual.as_str();
    said == "None" || says_no_solution(said).is_some() || closing_denial(said).is_some()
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
        let goal = part.oracle.goal();
        let trials = self
            .trials
            .get_or_init(|| trial_boards::towards(goal, part));
        if trials.is_empty() {
            return Ok(Discovery::Nothing);
        }
        let clues = SourceClues::of(submission, goal.shape());
        let routes = Routes {
            part,
            submission,
            clues: &clues,
            goal,
        };
        let mut bench = Bench::new(host);

        let own_goal = own_goal(&mut bench, &routes)?;
        let budget = match own_goal {
            Some(OwnGoal::Fixed(_)) => BUDGET_BESIDE_ITS_OWN_GOAL,
            Some(OwnGoal::PerhapsADefault(_)) | None => BUDGET,
        };
        let discovery = search::run(&mut bench, &routes, trials, budget)?;
        if !matches!(discovery, Discovery::Nothing) {
            return Ok(discovery);
        }
        if let Some(discovery) = self.search_as_its_author_ran_it(submission, trials, host)? {
            return Ok(discovery);
        }
        let other_goal = match own_goal {
            Some(OwnGoal::Fixed(goal)) => return Ok(Discovery::OtherGoal(goal)),
            Some(OwnGoal::PerhapsADefault(goal)) => Some(goal),
            None => search_for_another_goal(&mut bench, &routes)?,
        };
        // That goal may be only an argument, in place of which the search can be given ours.
        if let Some(discovery) = calling::search(&mut bench, &routes, trials)? {
            return Ok(discovery);
        }
        if let Some(other_goal) = other_goal {
            return Ok(Discovery::OtherGoal(other_goal));
        }
        // The machine must not cost the marks that adapting could have given.
        if let Some(error) = bench.lost
            && part.adapted_credit > 0.0
        {
            return Err(error);
        }
        Ok(Discovery::Nothing)
    }

    /// It is `None` unless the program is a notebook that works in some other way than from the
    /// top.
    fn search_as_its_author_ran_it<H: Host>(
        &self,
        submission: &Submission,
        trials: &[Case],
        host: &H,
    ) -> Result<Option<Discovery>, H::Error> {
        let goal = self.part.oracle.goal();
        let entry = &submission.entry;
        for (script, notebook_changes) in notebooks::variants(submission) {
            let mut variant = submission.clone();
            variant.sources.insert(entry.clone(), script.clone());
            let routes = Routes {
                part: self.part,
                submission: &variant,
                clues: &SourceClues::of(&variant, goal.shape()),
                goal,
            };
            // A bench knows a program by how it differs from the submission, so each variant needs
            // its own.
            let mut bench = Bench::new(host);
            let mut discovery = search::run(&mut bench, &routes, trials, BUDGET_FOR_A_NOTEBOOK)?;
            let changes = match &mut discovery {
                Discovery::Adapted(adaptation) => {
                    adaptation.sources.entry(entry.clone()).or_insert(script);
                    &mut adaptation.changes
                }
                Discovery::Flawed { changes, .. } => changes,
                Discovery::OtherGoal(_) | Discovery::Nothing => continue,
            };
            changes.splice(..0, notebook_changes);
            return Ok(Some(discovery));
        }
        Ok(None)
    }
}

/// Tries the goal that the source names, if that is not the problem's.
fn own_goal<H: Host>(
    bench: &mut Bench<H>,
    own_routes: &Routes,
) -> Result<Option<OwnGoal>, H::Error> {
    let part = own_routes.part;
    let Some(goal) = own_routes.clues.goal() else {
        return Ok(None);
    };
    if !other_goals(part, own_routes.clues).contains(&goal) {
        return Ok(None);
    }
    let routes = Routes {
        goal,
        ..*own_routes
    };
    let trials = trial_boards::towards(goal, part);
    let discovery = search::run(bench, &routes, &trials, BUDGET_FOR_ITS_OWN_GOAL)?;
    let Some(adaptation) = discovery.adaptation() else {
        return Ok(None);
    };
    // With its board in its source, it may only have been showing an example.
    let leaves_a_choice = |change: &Change| {
        matches!(
            change,
            Change::Keys(_) | Change::Pause | Change::InSource(_)
        )
    };
    if adaptation.changes.iter().any(leaves_a_choice) {
        return Ok(Some(OwnGoal::PerhapsADefault(goal)));
    }
    Ok(Some(OwnGoal::Fixed(goal)))
}

/// Gives a goal for which the program answers. `own_routes` are those towards the problem's goal.
fn search_for_another_goal<H: Host>(
    bench: &mut Bench<H>,
    own_routes: &Routes,
) -> Result<Option<Board>, H::Error> {
    let part = own_routes.part;
    let goals = other_goals(part, own_routes.clues);
    for &goal in &goals {
        let routes = Routes {
            goal,
            ..*own_routes
        };
        let trials = trial_boards::towards(goal, part);
        let discovery = search::run(
            bench,
            &routes,
            &trials,
            BUDGET_FOR_OTHER_GOALS / goals.len(),
        )?;
        if !matches!(discovery, Discovery::Nothing) {
            return Ok(Some(goal));
        }
    }
    Ok(None)
}

/// The goals that the program may head for in place of the problem's.
fn other_goals(part: &Part, clues: &SourceClues) -> Vec<Board> {
    let own = part.oracle.goal();
    if clues.has_written(own) || !part.terms.rules.answer.takes_a_search() {
        return Vec::new();
    }
    let mut goals = match clues.goal() {
        Some(goal) => vec![goal],
        None => common_goals(own.shape()),
    };
    goals.retain(|&goal| goal != own);
    goals.truncate(MAX_OTHER_GOALS);
    goals
}
