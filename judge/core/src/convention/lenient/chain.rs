//! A path given as its boards. They must follow each other with no other between, so the boards that
//! a search has expanded make no path, though they contain one.

use npuzzle_solver::{Board, Path};
use serde::{Deserialize, Serialize};

use super::boards::{Drawn, drawn};
use super::nth;
use crate::convention::notation::path_through;

pub(super) const BLANKS: [&str; 16] = [
    "0", "x", "X", "_", "__", "*", "-1", "#", "None", "' '", "''", "9", "16", "-", ".", "□",
];

/// So near the goal, an echo of the start or a trace runs on into the path.
const SHALLOW: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    blank: Option<String>,
    pub is_backwards: bool,
    /// A program may show the paths of several searches.
    index: isize,
}

impl Chain {
    /// Those that find a path in `text`.
    pub(super) fn leading(text: &str, start: Board, goal: Board) -> Vec<Self> {
        let mut found = Vec::new();
        for is_backwards in [false, true] {
            for blank in BLANKS
                .map(|blank| Some(blank.to_owned()))
                .into_iter()
                .chain([None])
            {
                let chain = Self {
                    blank,
                    is_backwards,
                    index: -1,
                };
                let count = chain.paths(text, start, goal).len().min(4) as isize;
                found.extend((-1..count - 1).map(|index| Self {
                    index,
                    ..chain.clone()
                }));
            }
        }
        found
    }

    /// The last that is drawn with this blank, in either direction.
    pub(super) fn any_path(
        text: &str,
        blank: &Option<String>,
        start: Board,
        goal: Board,
    ) -> Option<Path> {
        let chain = |is_backwards| Self {
            blank: blank.clone(),
            is_backwards,
            index: -1,
        };
        chain(false)
            .path_in(text, start, goal)
            .or_else(|| chain(true).path_in(text, start, goal))
    }

    pub(super) fn path_in(&self, text: &str, start: Board, goal: Board) -> Option<Path> {
        nth(self.paths(text, start, goal), self.index)
    }

    fn paths(&self, text: &str, start: Board, goal: Board) -> Vec<Path> {
        let mut all = drawn(text, start.shape(), self.blank.as_deref());
        if self.is_backwards {
            all.reverse();
            all.iter_mut()
                .for_each(|each| each.place = !each.place.end..!each.place.start);
        }
        let (mut paths, mut at) = (Vec::new(), 0);
        while let Some(first) = all.get(at) {
            if first.board == start || are_neighbours(start, first.board) {
                let (run, last) = follow(&all, at, goal);
                paths.extend(path_within(run, start, goal));
                at = last;
            }
            at += 1;
        }
        paths
    }
}

fn are_neighbours(board: Board, other: Board) -> bool {
    board.successors().any(|(_, next)| next == other)
}

/// The boards from `all[at]` on that are each a move from the last, and the index of the last.
fn follow(all: &[Drawn], mut at: usize, goal: Board) -> (Vec<Board>, usize) {
    let mut run = vec![all[at].board];
    loop {
        let Drawn { board, place } = &all[at];
        let later = (at + 1..all.len()).skip_while(|&next| all[next].place.start < place.end);
        let room = later.clone().next().map_or(0, |next| all[next].place.end);
        let follows = |&next: &usize| {
            // Some programs draw each move as its two boards.
            are_neighbours(*board, all[next].board) || all[next].board == *board && *board != goal
        };
        match later
            .take_while(|&next| all[next].place.start < room)
            .find(follows)
        {
            Some(next) => at = next,
            None => break,
        }
        run.push(all[at].board);
    }
    run.dedup();
    (run, at)
}

/// A detour counts, even one through the start or the goal.
fn path_within(mut run: Vec<Board>, start: Board, goal: Board) -> Option<Path> {
    if !run.contains(&start) {
        run.insert(0, start);
    }
    let run = &run[run.iter().position(|&board| board == start)?..];
    let whole = &run[..=run.iter().rposition(|&board| board == goal)?];
    let mut short = (1..=SHALLOW)
        .flat_map(|moves| whole.windows(moves + 1))
        .filter(|_| start != goal);
    let boards = short
        .find(|boards| boards[0] == start && boards.ends_with(&[goal]))
        .unwrap_or(whole);
    Some(path_through(start, boards).0)
}
