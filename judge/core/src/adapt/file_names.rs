//! The files that adapting gives a program, where the program has no names of its own for them.

/// The libraries in `readers/` know this name too. For them it holds the tiles, with 0 for the blank,
/// and the blank's row and column may follow.
pub const BOARD_FILE: &str = "judge_board.txt";
pub const GOAL_FILE: &str = "judge_goal.txt";
pub const OUTPUT_FILE: &str = "judge_output.txt";
