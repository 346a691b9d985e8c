//! A sample as the handout prints it.

use super::Case;
use crate::Puzzle;

/// One of the samples, in the instructor's own words. Students are shown these as they are.
#[derive(Clone, Debug)]
pub struct HandoutSample {
    pub case: Case,
    pub input: Option<String>,
    pub output: Option<String>,
}

impl HandoutSample {
    /// Whether `puzzle` is all that it shows.
    pub fn is_of(&self, puzzle: &Puzzle) -> bool {
        let [own] = &self.case.puzzles[..] else {
            return false;
        };
        own.board == puzzle.board && own.goal == puzzle.goal
    }
}
