//! Holds a heuristic, and a called class's swap, to the truth. It is advice.

mod heuristic;
mod swap;

use std::cell::Cell;

use npuzzle_solver::{AStar, Board, Heuristic, Manhattan};
use serde::{Deserialize, Serialize};

pub use heuristic::{Excess, HeuristicAudit, KnownHeuristic};
pub use swap::WrongMove;

use crate::Part;
use crate::puzzle::space::{Estimate, Space};
use crate::run::executor::{AuditQuestions, Executor};
use crate::{CaseResult, Language, Terms};

const SHALLOW_DEPTH: usize = 10;
/// Several, so that one can be quoted that is no secret case.
const EXAMPLES_KEPT: usize = 12;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Audit {
    pub wrong_moves: Vec<WrongMove>,
    pub heuristic: Option<Result<HeuristicAudit, NotAudited>>,
    pub calls: Option<Calls>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum NotAudited {
    /// With the exception, if there was one.
    NoValues(Option<String>),
    OtherArguments,
    TooManyBoards,
}

/// Of the heuristic, in solving one shallow board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Calls {
    pub depth: usize,
    pub made: u64,
    pub has_finished: bool,
    pub reference: u64,
}

/// What is the same for every program.
pub struct Auditor<'a> {
    part: &'a Part,
    space: Option<&'a Space>,
    boards: String,
    shallow: (Board, usize),
}

impl Audit {
    /// The audit asks about every board alike, so only its examples could name a secret one.
    pub fn without_secret_boards(&self, part: &Part) -> Self {
        let mut audit = self.clone();
        audit
            .wrong_moves
            .retain(|wrong| !part.is_secret(wrong.board) && !part.is_secret(wrong.expected));
        if let Some(Ok(found)) = &mut audit.heuristic {
            for examples in [
                &mut found.smallest_overestimates,
                &mut found.smallest_inconsistencies,
            ] {
                examples
                    .retain(|excess| !part.is_secret(excess.board) && !part.is_secret(excess.next));
            }
        }
        audit
    }
}

/// Whether there is anything to audit in a program in `language` that has given these results.
pub fn is_called_for(
    terms: &Terms,
    language: Language,
    covers_the_heuristic: bool,
    results: &[CaseResult],
) -> bool {
    let mut runs = results.iter().filter_map(CaseResult::evidence);
    let is_a_heuristic =
        terms.rules.answer.is_a_heuristic() && terms.convention.own_call().is_some();
    if is_a_heuristic && covers_the_heuristic {
        // It must have given a value at least once, right or wrong.
        return runs.any(|run| run.fault.is_none() || run.wrong_answer().is_some());
    }
    terms.convention.class_for(language).is_some() && runs.any(|run| !run.failed_at_import)
}

impl<'a> Auditor<'a> {
    /// Without `covers_the_heuristic`, only the swap is examined.
    pub fn new(part: &'a Part, covers_the_heuristic: bool) -> Self {
        let space = covers_the_heuristic.then(|| part.oracle.space()).flatten();
        let all = space.iter().flat_map(|space| &space.boards);
        let convention = &part.terms.convention;
        let line = |&board| match convention.own_call() {
            Some(call) => call.values(board, part.oracle.goal(), &convention.blank) + "\n",
            None => convention.board(board) + "\n",
        };
        let boards = all.map(line).collect();
        let shallow = space.map_or((part.oracle.goal(), 0), |space| telling_board(part, space));
        Self {
            part,
            space,
            boards,
            shallow,
        }
    }

    pub fn audit<E: Executor>(&self, program: &mut E) -> Result<Audit, E::Error> {
        let (part, (shallow, depth)) = (self.part, self.shallow);
        let text = |board| part.terms.convention.board(board);
        let class = part.terms.convention.class;
        let moves = class.map_or(Vec::new(), |_| swap::every_kind_of_move(part.oracle.goal()));
        let answers = program.audit(&AuditQuestions {
            class,
            goal: text(part.oracle.goal()),
            shallow: text(shallow),
            moves: moves
                .iter()
                .map(|&(from, to)| (text(from), from.blank(), to.blank()))
                .collect(),
            boards: &self.boards,
        })?;
        let heuristic = match self.space {
            None => (!part.oracle.has_table()).then_some(Err(NotAudited::TooManyBoards)),
            Some(_) if answers.takes_other_arguments => Some(Err(NotAudited::OtherArguments)),
            Some(space) => (class.is_none() || answers.calls.is_some())
                .then(|| heuristic::examine(space, &answers.values, answers.failure)),
        };
        let calls = answers
            .calls
            .filter(|&(made, has_finished)| made > 0 || has_finished);
        let calls = calls.map(|(made, has_finished)| Calls {
            depth,
            made,
            has_finished,
            reference: reference_calls(part.oracle.goal(), shallow),
        });
        Ok(Audit {
            wrong_moves: swap::examine(part, moves, answers.moves),
            heuristic,
            calls,
        })
    }
}

/// One that is not solved by just following the Manhattan distance.
fn telling_board(part: &Part, space: &Space) -> (Board, usize) {
    let (depth, manhattan) = (
        SHALLOW_DEPTH.min(space.deepest()),
        Estimate::Manhattan.towards(space.goal()),
    );
    let hardest = space.boards[space.layer(depth)]
        .iter()
        .min_by_key(|&&board| (part.is_secret(board), manhattan(board) as u32));
    (*hardest.expect("no layer is empty"), depth)
}

fn reference_calls(goal: Board, board: Board) -> u64 {
    let (calls, manhattan) = (Cell::new(0), Manhattan::new(goal));
    let counted = |board| {
        calls.set(calls.get() + 1);
        manhattan.estimate(board)
    };
    AStar::new(goal, counted)
        .solve(board)
        .expect("the board is shallow");
    calls.get()
}
