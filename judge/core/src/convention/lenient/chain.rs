//! A path given as its boards. They must follow each other with no other between, so the boards
//! that a search has expanded make no path, though they contain one.

use npuzzle_solver::{Board, Path};
use serde::{Deserialize, Serialize};

use super::boards::{Drawn, drawn};
use super::picking::nth;
use crate::convention::notation::path_through;

const BLANKS: [&str; 16] = [
    "0", "x", "X", "_", "__", "*", "-1", "#", "None", "' '", "''", "9", "16", "-", ".", "□",
];

/// Within so many moves of the goal, an echo of the start or a trace runs on into the path.
const SHALLOW: usize = 3;
/// Of an output with many paths, only so many are offered as its answer.
const MAX_PATHS: usize = 4;
const LAST: isize = -1;

/// A rule that picks a path's boards out of a program's output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    /// What is drawn for the blank. It is `None` where the program leaves a gap.
    blank: Option<String>,
    /// Whether the boards go from the goal to the start.
    pub is_backwards: bool,
    /// Which path is meant, since a program may show those of several searches.
    index: isize,
    /// Whether only the boards after the start are drawn, so that an empty path has none.
    omits_the_start: bool,
}

/// Every way in which programs draw the blank. The last is `None`, for a gap.
pub(super) fn blanks() -> Vec<Option<String>> {
    let mut blanks = Vec::from(BLANKS.map(|blank| Some(blank.to_owned())));
    blanks.push(None);
    blanks
}

impl Chain {
    /// The rules that find a path in `text`.
    pub(super) fn leading(text: &str, start: Board, goal: Board) -> Vec<Self> {
        let mut found = Vec::new();
        for is_backwards in [false, true] {
            for blank in blanks() {
                let mut chain = Self {
                    blank,
                    is_backwards,
                    index: LAST,
                    omits_the_start: false,
                };
                // The last path is tried first, and then the others from the first on.
                let count = chain.paths(text, start, goal).len();
                if count > 0 {
                    let all = chain.boards_in(text, start);
                    chain.omits_the_start = all.iter().all(|each| each.board != start);
                }
                for _ in 0..count.min(MAX_PATHS) {
                    found.push(chain.clone());
                    chain.index += 1;
                }
            }
        }
        found
    }

    /// The last path that is drawn with this blank. It is read from the goal back to the start only if
    /// none is drawn forwards.
    pub(super) fn drawn_path(
        text: &str,
        blank: Option<&str>,
        start: Board,
        goal: Board,
    ) -> Option<Path> {
        for is_backwards in [false, true] {
            let chain = Self {
                blank: blank.map(String::from),
                is_backwards,
                index: LAST,
                omits_the_start: false,
            };
            if let Some(path) = chain.path_in(text, start, goal) {
                return Some(path);
            }
        }
        None
    }

    pub(super) fn path_in(&self, text: &str, start: Board, goal: Board) -> Option<Path> {
        if start == goal && self.omits_the_start && self.boards_in(text, start).is_empty() {
            return Some(Path::default());
        }
        nth(&self.paths(text, start, goal), self.index).cloned()
    }

    fn boards_in(&self, text: &str, start: Board) -> Vec<Drawn> {
        drawn(text, start.shape(), self.blank.as_deref())
    }

    fn paths(&self, text: &str, start: Board, goal: Board) -> Vec<Path> {
        let mut all = self.boards_in(text, start);
        if self.is_backwards {
            turn_round(&mut all);
        }
        let mut paths = Vec::new();
        let mut rest = all.as_slice();
        while let Some((first, later)) = rest.split_first() {
            rest = later;
            if first.board != start && !start.is_next_to(first.board) {
                continue;
            }
            let mut run = vec![first.board];
            let mut last = first;
            while let Some(offset) = next_in_the_run(last, rest, goal) {
                last = &rest[offset];
                rest = &rest[offset + 1..];
                run.push(last.board);
            }
            run.dedup();
            paths.extend(path_within(run, start, goal));
        }
        paths
    }
}

/// Reverses the boards, and mirrors their places so that those still rise.
fn turn_round(all: &mut [Drawn]) {
    all.reverse();
    for each in all {
        each.place = (usize::MAX - each.place.end)..(usize::MAX - each.place.start);
    }
}

/// Finds the board among `later` that is a move from `last`. It must be the first that is drawn
/// after `last` has ended, or overlap that one.
fn next_in_the_run(last: &Drawn, later: &[Drawn], goal: Board) -> Option<usize> {
    let first = later
        .iter()
        .position(|next| next.place.start >= last.place.end)?;
    let end_of_the_first = later[first].place.end;
    for (offset, next) in later.iter().enumerate().skip(first) {
        if next.place.start >= end_of_the_first {
            break;
        }
        // Some programs draw each move as its two boards.
        let is_drawn_again = next.board == last.board && last.board != goal;
        if is_drawn_again || last.board.is_next_to(next.board) {
            return Some(offset);
        }
    }
    None
}

/// The path from the first start in `run` to its last goal. A detour counts, even one through the
/// start or the goal.
fn path_within(mut run: Vec<Board>, start: Board, goal: Board) -> Option<Path> {
    if !run.contains(&start) {
        run.insert(0, start);
    }
    let first_start = run.iter().position(|&board| board == start)?;
    let from_the_start = &run[first_start..];
    let last_goal = from_the_start.iter().rposition(|&board| board == goal)?;
    let whole = &from_the_start[..=last_goal];
    let boards = shallow_path_within(whole, start, goal).unwrap_or(whole);
    Some(path_through(start, boards).value)
}

/// The shortest stretch of `boards` that leads from the start to the goal in a few moves.
fn shallow_path_within(boards: &[Board], start: Board, goal: Board) -> Option<&[Board]> {
    if start == goal {
        return None;
    }
    for moves in 1..=SHALLOW {
        for stretch in boards.windows(moves + 1) {
            if stretch[0] == start && stretch[moves] == goal {
                return Some(stretch);
            }
        }
    }
    None
}
