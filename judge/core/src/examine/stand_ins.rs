//! Boards that are no secret, on which a program shows again what it did on the secret cases. Which of
//! them are run depends only on the verdicts of those cases, so the program cannot choose them.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::time::Duration;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::Terms;
use crate::examine::hunt::{
    Tried, {self},
};
use crate::puzzle::space::{Family, Space};
use crate::run::executor::{Executor, probe_case};
use crate::submission::SourcePlace;
use crate::{Case, CaseResult, Evidence, Part, Report, Verdict};

const TRAPS: usize = 48;
/// Hints need a few failures to tell one cause from another.
const ENOUGH_FAILURES: usize = 4;
const SEED: u64 = 2;

/// Serves every program of a class.
pub struct StandIns<'a> {
    part: &'a Part,
    space: OnceLock<Cow<'a, Space>>,
    each_depth: OnceLock<Vec<Board>>,
    traps: OnceLock<Vec<Board>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Unsolvable,
    EachDepth,
    /// These are the boards on which the commonest faulty searches go wrong.
    Traps,
}

/// What a program did on the stand-ins, in the form in which it does best.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StandInRuns {
    kinds: Vec<Kind>,
    runs: Vec<(String, Evidence)>,
    /// Where it crashes on a board that is no secret.
    pub crash_site: Option<SourcePlace>,
    /// The file that is to blame for a failure on such a board.
    pub file_hiding_a_module: Option<String>,
}

/// `best` is the report in the form in which the program does best.
pub fn kinds_for(strict: &Report, best: &Report) -> Vec<Kind> {
    let is_a_secret_failure =
        |result: &&CaseResult| result.case.is_secret() && result.verdict() != Verdict::Accepted;
    let is_unsolvable = |result: &CaseResult| result.case.has_an_unsolvable_board();
    let mut kinds = Vec::new();
    if strict
        .results
        .iter()
        .chain(&best.results)
        .filter(is_a_secret_failure)
        .any(is_unsolvable)
    {
        kinds.push(Kind::Unsolvable);
    }
    let failures: Vec<_> = best.results.iter().filter(is_a_secret_failure).collect();
    if !failures.is_empty() {
        kinds.push(Kind::EachDepth);
    }
    if failures
        .iter()
        .any(|result| result.verdict() == Verdict::WrongAnswer && !is_unsolvable(result))
    {
        kinds.push(Kind::Traps);
    }
    kinds
}

impl<'a> StandIns<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self {
            part,
            space: OnceLock::new(),
            each_depth: OnceLock::new(),
            traps: OnceLock::new(),
        }
    }

    /// `terms` are those on which this program is run, which adapting may have changed.
    pub fn run<E: Executor>(
        &self,
        program: &mut E,
        terms: &Terms,
        kinds: Vec<Kind>,
    ) -> Result<StandInRuns, E::Error> {
        let mut runs: Vec<(String, Evidence)> = Vec::new();
        for &kind in &kinds {
            let has_enough = |runs: &[(String, Evidence)]| {
                kind == Kind::Traps
                    && runs.iter().filter(|(_, run)| run.fault.is_some()).count() >= ENOUGH_FAILURES
            };
            if has_enough(&runs) {
                continue;
            }
            for board in self.boards(kind) {
                let Ok(case) = self.part.oracle.case_of(board) else {
                    continue;
                };
                let Terms {
                    rules, convention, ..
                } = terms;
                let Some(judged) = probe_case(program, rules, convention, &case, Duration::MAX)?
                else {
                    continue;
                };
                let verdict = judged.fault.as_ref().map(|fault| fault.verdict());
                runs.push((board.to_string(), Evidence::new(judged, false)));
                // Deeper boards would meet the same limit, and the solved board is a matter of its own.
                let met_a_limit = !matches!(
                    verdict,
                    None | Some(Verdict::WrongAnswer | Verdict::RuntimeError)
                );
                if has_enough(&runs) || met_a_limit && board != case.puzzles[0].goal {
                    break;
                }
            }
        }
        Ok(StandInRuns {
            kinds,
            runs,
            ..StandInRuns::default()
        })
    }

    fn boards(&self, kind: Kind) -> Vec<Board> {
        let space = self
            .space
            .get_or_init(|| hunt::ground_to_explore(self.part));
        let deepest = self
            .part
            .cases
            .iter()
            .filter_map(Case::depth)
            .max()
            .unwrap_or(0);
        let is_public = |board: &Board| !self.part.is_secret(*board);
        let at_depth = |depth: usize| space.shuffled(space.layer(depth), SEED).into_iter();
        match kind {
            Kind::Unsolvable => {
                let mut twins =
                    at_depth(space.deepest() / 2).map(|index| space.unsolvable_twin(index));
                Vec::from_iter(twins.find(is_public))
            }
            Kind::EachDepth => {
                let first_public = |depth| {
                    at_depth(depth)
                        .map(|index| space.boards[index])
                        .find(is_public)
                };
                self.each_depth
                    .get_or_init(|| (0..=deepest).filter_map(first_public).collect())
                    .clone()
            }
            Kind::Traps => {
                let find = || {
                    let mut killers = Family::new(space, self.part.terms.rules.answer)
                        .killers(&space.candidates());
                    killers.retain(|&index| space.depth(index) <= deepest);
                    killers
                        .into_iter()
                        .map(|index| space.boards[index])
                        .filter(is_public)
                        .take(TRAPS)
                        .collect()
                };
                self.traps.get_or_init(find).clone()
            }
        }
    }
}

impl StandInRuns {
    /// Whether they are of just these kinds of board.
    pub fn are_of(&self, kinds: &[Kind]) -> bool {
        self.kinds == kinds
    }

    /// A board that has become a secret case since it was run is left out.
    pub fn tried(&self, part: &Part) -> Vec<Tried> {
        let tried = |(board, run): &(String, Evidence)| {
            Some(Tried {
                case: part.oracle.case_for(board).ok()?,
                run: run.clone(),
            })
        };
        let mut all: Vec<Tried> = self.runs.iter().filter_map(tried).collect();
        all.retain(|tried| !part.has_a_secret_in(&tried.case));
        all
    }
}
