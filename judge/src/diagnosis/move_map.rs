//! Holds an Educoder solution's `moveMap` to the true swap, for every move from every cell.

use std::collections::HashSet;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::problem::{Problem, stored_board};
use crate::runner::RunnerError;
use crate::toolchain::{MoveMapAnswer, Program};

#[derive(Debug, Serialize, Deserialize)]
pub struct WrongMoveMap {
    #[serde(with = "stored_board")]
    pub board: Board,
    pub target: usize,
    #[serde(with = "stored_board")]
    pub expected: Board,
    pub answer: MoveMapAnswer,
}

pub fn examine(problem: &Problem, program: &Program) -> Result<Option<WrongMoveMap>, RunnerError> {
    let text = |board| problem.input.board(board);
    let moves = every_kind_of_move(problem);
    let calls = moves.iter().map(|&(from, to)| (text(from), from.blank(), to.blank()));
    let answers = program.call_move_map(calls)?;
    Ok(moves.into_iter().zip(answers).find_map(|((board, expected), answer)| {
        let is_right = answer == MoveMapAnswer::Returned(format!("'{}'", text(expected)));
        (!is_right).then_some(WrongMoveMap { board, target: expected.blank(), expected, answer })
    }))
}

/// Each move, before and after, from one board for each place of the blank.
fn every_kind_of_move(problem: &Problem) -> Vec<(Board, Board)> {
    // The advice quotes a board, so the boards come from the goal, which is public.
    let mut boards = vec![problem.rules.goal];
    let mut blanks = HashSet::from([problem.rules.goal.blank()]);
    let mut moves = Vec::new();
    while let Some(board) = boards.pop() {
        for (_, next) in board.successors() {
            moves.push((board, next));
            boards.extend(blanks.insert(next.blank()).then_some(next));
        }
    }
    moves
}
