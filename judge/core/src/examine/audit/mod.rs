//! Asks a program's heuristic about every board, and a called class's swap about every move, and
//! holds the answers to the truth. What it finds is advice, and changes no score.

mod heuristic;
mod swap;

use std::cell::Cell;

use npuzzle_solver::{AStar, Board, Heuristic, Manhattan};
use serde::{Deserialize, Serialize};

pub use heuristic::{Excess, HeuristicAudit, KnownHeuristic};
pub use swap::WrongMove;

use crate::puzzle::space::{Estimate, Space};
use crate::run::executor::{AuditAnswers, AuditQuestions, CallCount, Executor, SwapQuestion};
use crate::{CaseResult, Language, Part, Terms};
use swap::AskedMove;

const SHALLOW_DEPTH: usize = 10;
/// Several examples are kept, so that one can be quoted that is no secret case.
const EXAMPLES_KEPT: usize = 12;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Audit {
    pub wrong_moves: Vec<WrongMove>,
    /// It is `None` if no heuristic was asked about.
    pub heuristic: Option<Result<HeuristicAudit, NotAudited>>,
    pub calls: Option<Calls>,
}

/// Why a heuristic could not be audited.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum NotAudited {
    /// It gave no value. This is the exception, if there was one.
    NoValues(Option<String>),
    OtherArguments,
    TooManyBoards,
}

/// How often the heuristic was called in solving one shallow board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Calls {
    pub depth: usize,
    pub made: u64,
    pub has_finished: bool,
    /// How many calls the reference solver makes.
    pub reference: u64,
}

/// How much of a program is audited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AuditScope {
    SwapAndHeuristic,
    SwapOnly,
}

/// Holds the questions, which are the same for every program of a class.
pub struct Auditor<'a> {
    part: &'a Part,
    /// The boards that the heuristic is asked about. It is `None` if it is not asked.
    space: Option<&'a Space>,
    /// The same boards as the program is sent them, a line each.
    board_lines: String,
    shallow: ShallowBoard,
}

/// The board on which the calls of the heuristic are counted.
struct ShallowBoard {
    board: Board,
    depth: usize,
}

impl Audit {
    /// The audit asks about every board alike, so only its examples could name a secret one.
    pub fn without_secret_boards(&self, part: &Part) -> Self {
        let mut audit = self.clone();
        audit
            .wrong_moves
            .retain(|wrong| !part.is_secret(wrong.board) && !part.is_secret(wrong.expected));
        if let Some(Ok(heuristic)) = &mut audit.heuristic {
            let is_public =
                |excess: &Excess| !part.is_secret(excess.board) && !part.is_secret(excess.next);
            heuristic.smallest_overestimates.retain(is_public);
            heuristic.smallest_inconsistencies.retain(is_public);
        }
        audit
    }
}

/// Whether there is anything to audit in a program in `language` that has given these results.
pub fn is_called_for(
    terms: &Terms,
    language: Language,
    scope: AuditScope,
    results: &[CaseResult],
) -> bool {
    let mut runs = results.iter().filter_map(CaseResult::evidence);
    let is_a_heuristic =
        terms.rules.answer.is_a_heuristic() && terms.convention.own_call().is_some();
    if is_a_heuristic && scope == AuditScope::SwapAndHeuristic {
        // It must have given a value at least once, right or wrong.
        return runs.any(|run| run.fault.is_none() || run.wrong_answer().is_some());
    }
    terms.convention.class_for(language).is_some() && runs.any(|run| !run.failed_at_import)
}

impl<'a> Auditor<'a> {
    pub fn new(part: &'a Part, scope: AuditScope) -> Self {
        if scope == AuditScope::SwapAndHeuristic
            && let Some(space) = part.oracle.space()
        {
            return Self {
                part,
                space: Some(space),
                board_lines: board_lines(part, space),
                shallow: telling_board(part, space),
            };
        }
        Self {
            part,
            space: None,
            board_lines: String::new(),
            shallow: ShallowBoard {
                board: part.oracle.goal(),
                depth: 0,
            },
        }
    }

    pub fn audit<E: Executor>(&self, program: &mut E) -> Result<Audit, E::Error> {
        let convention = &self.part.terms.convention;
        let goal = self.part.oracle.goal();
        let mut moves = Vec::new();
        // A swap is asked about by the cell of the one blank.
        if convention.class.is_some() && goal.shape().blanks() == 1 {
            moves = swap::every_kind_of_move(goal);
        }
        let answers = program.audit(&self.questions(&moves))?;
        Ok(Audit {
            heuristic: self.heuristic(&answers),
            calls: self.calls(&answers),
            wrong_moves: swap::wrong_moves(convention, &moves, answers.moves),
        })
    }

    fn questions(&self, moves: &[AskedMove]) -> AuditQuestions<'_> {
        let convention = &self.part.terms.convention;
        let question = |AskedMove { before, after }: &AskedMove| SwapQuestion {
            board: convention.board(*before),
            blank: before.blank(),
            target: after.blank(),
        };
        AuditQuestions {
            class: convention.class,
            goal: convention.board(self.part.oracle.goal()),
            shallow: convention.board(self.shallow.board),
            moves: moves.iter().map(question).collect(),
            boards: &self.board_lines,
        }
    }

    fn heuristic(&self, answers: &AuditAnswers) -> Option<Result<HeuristicAudit, NotAudited>> {
        let Some(space) = self.space else {
            if self.part.oracle.has_table() {
                return None;
            }
            return Some(Err(NotAudited::TooManyBoards));
        };
        if answers.takes_other_arguments {
            return Some(Err(NotAudited::OtherArguments));
        }
        // A class gives no count of calls if it has no heuristic, or if the run ended before that.
        if self.part.terms.convention.class.is_some() && answers.calls.is_none() {
            return None;
        }
        Some(heuristic::examine(
            space,
            self.part.terms.rules.measure(),
            &answers.values,
            answers.failure.clone(),
        ))
    }

    fn calls(&self, answers: &AuditAnswers) -> Option<Calls> {
        let CallCount { made, has_finished } = answers.calls?;
        if made == 0 && !has_finished {
            return None;
        }
        Some(Calls {
            depth: self.shallow.depth,
            made,
            has_finished,
            reference: reference_calls(self.part.oracle.goal(), self.shallow.board),
        })
    }
}

fn board_lines(part: &Part, space: &Space) -> String {
    let convention = &part.terms.convention;
    let mut lines = String::new();
    for &board in &space.boards {
        lines += &match convention.own_call() {
            Some(call) => call.values(board, part.oracle.goal(), &convention.blank),
            None => convention.board(board),
        };
        lines.push('\n');
    }
    lines
}

/// A board that is not solved by just following the Manhattan distance, and if possible no secret.
fn telling_board(part: &Part, space: &Space) -> ShallowBoard {
    let depth = SHALLOW_DEPTH.min(space.deepest());
    let manhattan = Estimate::Manhattan.towards(space.goal());
    let board = *space.boards[space.layer(depth)]
        .iter()
        .min_by_key(|&&board| (part.is_secret(board), manhattan(board) as u32))
        .expect("no layer is empty");
    ShallowBoard { board, depth }
}

fn reference_calls(goal: Board, board: Board) -> u64 {
    let calls = Cell::new(0);
    let manhattan = Manhattan::new(goal);
    let counted = |board| {
        calls.set(calls.get() + 1);
        manhattan.estimate(board)
    };
    AStar::new(goal, counted)
        .solve(board)
        .expect("the board is shallow");
    calls.get()
}
