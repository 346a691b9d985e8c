//! Whether a program that fails everywhere is right when the board is written another way.

use std::time::Duration;

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::convention::{Form, Template};
use crate::executor::{Executor, probe_case};
use crate::{Case, Convention, Problem};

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

impl OtherStyle {
    /// `None` if that is how it is already.
    fn applied_to(self, own: &Convention) -> Option<Convention> {
        let (style, stdin) = match (self, own.style) {
            (Self::Digits, _) => (Form::Digits, None),
            (Self::Spaced, _) => (Form::Spaced, None),
            (Self::Rows, _) => (Form::Rows, None),
            (Self::WithGoal, Form::Digits) => {
                (own.style, Template::parse("{digits}\n{goal_digits}\n").ok())
            }
            (Self::WithGoal, _) => (own.style, Template::parse("{spaced}\n{goal_spaced}\n").ok()),
        };
        (style != own.style || stdin.is_some()).then(|| Convention { style, stdin, ..own.clone() })
    }
}

pub fn find<E: Executor>(
    problem: &Problem,
    program: &mut E,
) -> Result<Option<OtherStyle>, E::Error> {
    let Problem { rules, convention: own, .. } = problem;
    let cases: Vec<Case> =
        DEPTHS.iter().flat_map(|&depth| problem.case_of(walk(rules.goal, depth))).collect();
    let mut passes = |convention: &Convention| {
        for case in &cases {
            let judged = probe_case(program, rules, convention, case, MAX_CPU)?;
            if judged.is_none_or(|judged| judged.fault.is_some()) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    for style in [OtherStyle::Digits, OtherStyle::Spaced, OtherStyle::Rows, OtherStyle::WithGoal] {
        if let Some(other) = style.applied_to(own)
            && passes(&other)?
        {
            return Ok((!passes(own)?).then_some(style));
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
