//! The method that moves the blank must be a true swap, for every move from every cell.

use std::collections::HashSet;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use super::EXAMPLES_KEPT;
use crate::Part;
use crate::base::stored_board;
use crate::run::executor::SwapAnswer;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrongMove {
    #[serde(with = "stored_board")]
    pub board: Board,
    #[serde(with = "stored_board")]
    pub expected: Board,
    pub answer: SwapAnswer,
}

pub fn examine(
    part: &Part,
    moves: Vec<(Board, Board)>,
    answers: Vec<SwapAnswer>,
) -> Vec<WrongMove> {
    let is_wrong = |call: &WrongMove| {
        call.answer
            != SwapAnswer::Returned(format!("'{}'", part.terms.convention.board(call.expected)))
    };
    let calls = moves.into_iter().zip(answers);
    let calls = calls.map(|((board, expected), answer)| WrongMove {
        board,
        expected,
        answer,
    });
    calls.filter(is_wrong).take(EXAMPLES_KEPT).collect()
}

/// Each move, before and after, from one board for each place of the blank.
pub fn every_kind_of_move(goal: Board) -> Vec<(Board, Board)> {
    let mut boards = vec![goal];
    let mut blanks = HashSet::from([goal.blank()]);
    let mut moves = Vec::new();
    while let Some(board) = boards.pop() {
        for (_, next) in board.successors() {
            moves.push((board, next));
            boards.extend(blanks.insert(next.blank()).then_some(next));
        }
    }
    moves
}
