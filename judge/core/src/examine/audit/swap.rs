//! The method that moves the blank must be a true swap, for every move from every cell.

use std::collections::HashSet;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use super::EXAMPLES_KEPT;
use crate::Convention;
use crate::base::stored_board;
use crate::run::executor::SwapAnswer;

/// One move that the method is asked to make.
pub struct AskedMove {
    pub before: Board,
    pub after: Board,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrongMove {
    #[serde(with = "stored_board")]
    pub board: Board,
    #[serde(with = "stored_board")]
    pub expected: Board,
    pub answer: SwapAnswer,
}

/// Every move from one board for each place of the blank.
pub fn every_kind_of_move(goal: Board) -> Vec<AskedMove> {
    let mut boards = vec![goal];
    let mut blanks = HashSet::from([goal.blank()]);
    let mut moves = Vec::new();
    while let Some(before) = boards.pop() {
        for (_, after) in before.successors() {
            moves.push(AskedMove { before, after });
            if blanks.insert(after.blank()) {
                boards.push(after);
            }
        }
    }
    moves
}

/// The program answers in the order in which it was asked, as far as it gets.
pub fn wrong_moves(
    convention: &Convention,
    asked: &[AskedMove],
    answers: Vec<SwapAnswer>,
) -> Vec<WrongMove> {
    let mut wrong = Vec::new();
    for (asked, answer) in asked.iter().zip(answers) {
        let right_answer = SwapAnswer::Returned(format!("'{}'", convention.board(asked.after)));
        if answer != right_answer {
            wrong.push(WrongMove {
                board: asked.before,
                expected: asked.after,
                answer,
            });
        }
    }
    wrong.truncate(EXAMPLES_KEPT);
    wrong
}
