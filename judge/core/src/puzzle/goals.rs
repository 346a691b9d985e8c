//! The goals that a program may have in place of the problem's.

use npuzzle_solver::{Board, Shape};

/// Textbooks and exercises use these, beside the tiles in order with the blank first or last.
const OTHER_GOALS: [&str; 4] = ["123804765", "135702684", "147258360", "876543210"];

/// The goals that programs are often written for. The commonest comes first.
pub fn common_goals(shape: Shape) -> Vec<Board> {
    let mut blank_last: Vec<u8> = (1..shape.cells() as u8).collect();
    blank_last.push(0);
    let mut goals = Vec::new();
    goals.extend(Board::new(shape, &blank_last));
    goals.push(Board::ordered(shape));
    for text in OTHER_GOALS {
        if let Ok(goal) = Board::parse(text, shape) {
            goals.push(goal);
        }
    }
    goals
}
