//! Boards that are no secret, on which a program shows again what it did on the secret cases. Which
//! of them are run depends only on the verdicts of those cases, so the program cannot choose them.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::time::Duration;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::examine::{CaseRun, hunt};
use crate::puzzle::space::{Family, Space};
use crate::run::executor::{Executor, probe_case};
use crate::run::report::Prints;
use crate::submission::SourcePlace;
use crate::{Case, CaseResult, Evidence, Part, Report, Terms, Verdict};

const MAX_TRAPS: usize = 48;
/// Hints need a few failures to tell one cause from another.
const ENOUGH_FAILURES: usize = 4;
const SEED: u64 = 2;

/// Holds the boards, which are the same for every program of a class.
pub struct StandIns<'a> {
    part: &'a Part,
    space: OnceLock<Cow<'a, Space>>,
    each_depth: OnceLock<Vec<Board>>,
    traps: OnceLock<Vec<Board>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum StandInKind {
    Unsolvable,
    EachDepth,
    /// These are the boards on which the commonest faulty searches go wrong.
    Traps,
}

/// What a program did on the stand-ins, in the convention in which it does best.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StandInRuns {
    kinds: Vec<StandInKind>,
    runs: Vec<BoardRun>,
    /// Where it crashes on a board that is no secret.
    pub crash_site: Option<SourcePlace>,
    /// The file that is to blame for a failure on such a board.
    pub file_hiding_a_module: Option<String>,
}

/// A board, and its run. It is stored as a pair.
#[derive(Clone, Serialize, Deserialize)]
struct BoardRun(String, Evidence);

/// The kinds of board that could show why the secret cases failed. `best` is the report in the
/// convention in which the program does best.
pub fn kinds_for(strict: &Report, best: &Report) -> Vec<StandInKind> {
    let strict_failures = secret_failures(strict);
    let failures = secret_failures(best);
    let is_unsolvable = |result: &&CaseResult| result.case.has_an_unsolvable_board();
    let is_a_wrong_solution =
        |result: &&CaseResult| result.verdict() == Verdict::WrongAnswer && !is_unsolvable(result);

    let mut kinds = Vec::new();
    if strict_failures.iter().any(is_unsolvable) || failures.iter().any(is_unsolvable) {
        kinds.push(StandInKind::Unsolvable);
    }
    if !failures.is_empty() {
        kinds.push(StandInKind::EachDepth);
    }
    if failures.iter().any(is_a_wrong_solution) {
        kinds.push(StandInKind::Traps);
    }
    kinds
}

fn secret_failures<'r, 'c>(report: &'r Report<'c>) -> Vec<&'r CaseResult<'c>> {
    report
        .results
        .iter()
        .filter(|result| result.case.is_secret() && result.verdict() != Verdict::Accepted)
        .collect()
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
        kinds: Vec<StandInKind>,
    ) -> Result<StandInRuns, E::Error> {
        let mut runs = Vec::new();
        for &kind in &kinds {
            if !has_enough(kind, &runs) {
                self.run_kind(program, terms, kind, &mut runs)?;
            }
        }
        Ok(StandInRuns {
            kinds,
            runs,
            ..StandInRuns::default()
        })
    }

    /// Adds to `runs` those of one kind of board.
    fn run_kind<E: Executor>(
        &self,
        program: &mut E,
        terms: &Terms,
        kind: StandInKind,
        runs: &mut Vec<BoardRun>,
    ) -> Result<(), E::Error> {
        let goals = self.part.oracle.goals();
        for board in self.boards(kind) {
            let question = goals.vary(board);
            let Ok(case) = self.part.oracle.case_asking(question) else {
                continue;
            };
            let judged = probe_case(
                program,
                &terms.rules,
                &terms.convention,
                &case,
                Duration::MAX,
            )?;
            let Some(judged) = judged else {
                continue;
            };
            let run = Evidence::new(judged, Prints::Dropped);
            // Deeper boards would meet the same limit, but the solved board is a matter of its own.
            let is_the_last = has_met_a_limit(&run) && case.depth() != Some(0);
            runs.push(BoardRun(goals.write(question), run));
            if is_the_last || has_enough(kind, runs) {
                break;
            }
        }
        Ok(())
    }

    fn boards(&self, kind: StandInKind) -> Vec<Board> {
        let space = self
            .space
            .get_or_init(|| hunt::ground_to_explore(self.part));
        match kind {
            StandInKind::Unsolvable => self.an_unsolvable_board(space).into_iter().collect(),
            StandInKind::EachDepth => self
                .each_depth
                .get_or_init(|| self.one_of_each_depth(space))
                .clone(),
            StandInKind::Traps => self.traps.get_or_init(|| self.find_traps(space)).clone(),
        }
    }

    fn an_unsolvable_board(&self, space: &Space) -> Option<Board> {
        let middle_layer = space.layer(space.deepest() / 2);
        space
            .shuffled(middle_layer, SEED)
            .into_iter()
            .filter_map(|index| space.unsolvable_twin(index))
            .find(|&board| !self.part.is_secret(board))
    }

    fn one_of_each_depth(&self, space: &Space) -> Vec<Board> {
        let mut boards = Vec::new();
        for depth in 0..=self.depth_of_the_cases() {
            let indices = space.shuffled(space.layer(depth), SEED);
            let mut layer = indices.into_iter().map(|index| space.boards[index]);
            boards.extend(layer.find(|&board| !self.part.is_secret(board)));
        }
        boards
    }

    fn find_traps(&self, space: &Space) -> Vec<Board> {
        let deepest = self.depth_of_the_cases();
        let killers = Family::new(space, &self.part.terms.rules).killers(&space.candidates());
        killers
            .into_iter()
            .filter(|&index| space.depth(index) <= deepest)
            .map(|index| space.boards[index])
            .filter(|&board| !self.part.is_secret(board))
            .take(MAX_TRAPS)
            .collect()
    }

    /// No stand-in is deeper than the deepest case.
    fn depth_of_the_cases(&self) -> usize {
        self.part
            .cases
            .iter()
            .filter_map(Case::depth)
            .max()
            .unwrap_or(0)
    }
}

/// Traps are run only until there are enough failures. The other kinds are run in full.
fn has_enough(kind: StandInKind, runs: &[BoardRun]) -> bool {
    let failures = runs.iter().filter(|BoardRun(_, run)| run.fault.is_some());
    kind == StandInKind::Traps && failures.count() >= ENOUGH_FAILURES
}

fn has_met_a_limit(run: &Evidence) -> bool {
    match &run.fault {
        Some(fault) => !matches!(
            fault.verdict(),
            Verdict::WrongAnswer | Verdict::RuntimeError
        ),
        None => false,
    }
}

impl StandInRuns {
    /// Whether they are of just these kinds of board.
    pub fn are_of(&self, kinds: &[StandInKind]) -> bool {
        self.kinds == kinds
    }

    /// A board that has become a secret case since it was run is left out.
    pub fn tried(&self, part: &Part) -> Vec<CaseRun> {
        let mut all = Vec::new();
        for BoardRun(board, run) in &self.runs {
            if let Ok(case) = part.oracle.case_for(board)
                && !part.has_a_secret_in(&case)
            {
                all.push(CaseRun {
                    case,
                    run: run.clone(),
                });
            }
        }
        all
    }
}
