//! One case of a problem.

use std::collections::HashSet;

use npuzzle_solver::Board;

use super::layout::SECRET;
use crate::{Digest, Puzzle, Question};

/// What a program is given in one run, and what that is worth.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its path without the extension, such as `secret/deep/03`, after its part's name if it has
    /// one.
    pub name: String,
    /// There is always one, and there are more only if the problem has `many = true`.
    pub puzzles: Vec<Puzzle>,
    pub points: f64,
    /// Whether its points are given whatever the verdict.
    pub is_void: bool,
}

impl Case {
    pub(super) fn on_its_own(puzzles: Vec<Puzzle>) -> Self {
        Self {
            name: "board".to_owned(),
            puzzles,
            points: 0.0,
            is_void: false,
        }
    }

    /// The folder that it is in.
    pub fn group(&self) -> &str {
        match self.name.rsplit_once('/') {
            Some((group, _)) => group,
            None => &self.name,
        }
    }

    pub fn boards(&self) -> impl Iterator<Item = Board> {
        self.puzzles.iter().map(|puzzle| puzzle.board)
    }

    /// What a program is told of the case.
    pub fn questions(&self) -> Vec<Question> {
        self.puzzles.iter().map(Puzzle::question).collect()
    }

    /// It is the same for two cases just if they ask the same.
    pub fn digest(&self) -> Digest {
        let ends = |puzzle: &Puzzle| (puzzle.board.to_string(), puzzle.goal.to_string());
        Digest::of(&Vec::from_iter(self.puzzles.iter().map(ends)))
    }

    pub fn is_secret(&self) -> bool {
        // A part's name may come before `secret`.
        self.group()
            .split('/')
            .take(2)
            .any(|folder| folder == SECRET)
    }

    /// The depth of its deepest solvable board.
    pub fn depth(&self) -> Option<usize> {
        self.puzzles.iter().filter_map(Puzzle::depth).max()
    }

    pub fn has_an_unsolvable_board(&self) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.shortest.is_none())
    }

    /// Whether timing out here foretells timing out on the later cases. It does not for a sample,
    /// which is out of depth order, or for an unsolvable board, which has no depth.
    pub fn is_in_depth_order(&self) -> bool {
        self.is_secret() && !self.has_an_unsolvable_board()
    }

    /// The key that puts the samples first, and then sorts from shallow to deep.
    pub(super) fn order(&self) -> (bool, usize) {
        (self.is_secret(), self.depth().unwrap_or(usize::MAX))
    }

    /// The same case under the name that it has in a part.
    pub(super) fn in_part(mut self, part: Option<&str>) -> Self {
        if let Some(part) = part {
            self.name = format!("{part}/{}", self.name);
        }
        self
    }
}

/// The groups of `cases`, in the order of their first cases.
pub fn groups<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    cases
        .into_iter()
        .map(Case::group)
        .filter(|group| seen.insert(*group))
        .collect()
}
