//! Whether a program that fails everywhere is right when the board is written another way.

use std::time::Duration;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::problem::{Case, Problem};
use crate::runner::{Limits, Sandbox};
use crate::toolchain::Program;
use crate::verdict;

const DEPTHS: [usize; 3] = [3, 4, 5];
const MAX_CPU: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum OtherStyle {
    Digits,
    Spaced,
    Rows,
    /// The board, and then the goal on a second line.
    WithGoal,
}

pub fn find(problem: &Problem, program: &Program) -> Result<Option<OtherStyle>, Error> {
    let mut sandbox = Sandbox::open(&program.launch)?;
    let limits = Limits { cpu: program.limits.cpu.min(MAX_CPU), ..program.limits };
    let cases: Vec<Case> =
        DEPTHS.iter().flat_map(|&depth| problem.case_of(walk(problem.rules.goal, depth))).collect();
    let mut passes = |style: Option<OtherStyle>, cases: &[Case]| -> Result<bool, Error> {
        for case in cases {
            let input = written(problem, case.puzzles[0].board, style) + "\n";
            let raw = sandbox.run(input.as_bytes(), limits, &|| false)?;
            let is_right = |run| verdict::judge(&problem.rules, case, limits, &run).is_ok();
            if !program.interpret(&raw).is_ok_and(is_right) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let own = written(problem, problem.rules.goal, None);
    for style in [OtherStyle::Digits, OtherStyle::Spaced, OtherStyle::Rows, OtherStyle::WithGoal] {
        if written(problem, problem.rules.goal, Some(style)) != own && passes(Some(style), &cases)?
        {
            return Ok((!passes(None, &cases)?).then_some(style));
        }
    }
    Ok(None)
}

/// A board that many moves from `goal`.
fn walk(goal: Board, moves: usize) -> Board {
    let step = |(before, board): (Board, Board), _| {
        let onward = board.successors().map(|(_, next)| next).find(|&next| next != before);
        (board, onward.unwrap_or(before))
    };
    (0..moves).fold((goal, goal), step).1
}

fn written(problem: &Problem, board: Board, style: Option<OtherStyle>) -> String {
    let (own, tiles) = (problem.input.board(board), problem.input.tiles(board));
    match style {
        None => own,
        Some(OtherStyle::Digits) => tiles.concat(),
        Some(OtherStyle::Spaced) => tiles.join(" "),
        Some(OtherStyle::Rows) => tiles
            .chunks(board.shape().columns())
            .map(|row| row.join(" "))
            .collect::<Vec<_>>()
            .join("\n"),
        Some(OtherStyle::WithGoal) => format!("{own}\n{}", problem.input.board(problem.rules.goal)),
    }
}
