//! From a failure to a shallower one, and to enough other runs to tell its cause.

use std::collections::BTreeSet;
use std::time::Duration;

use npuzzle_solver::Board;

use super::tracker::Tracker;
use crate::examine::CaseRun;
use crate::puzzle::space::Space;
use crate::run::host::Host;
use crate::{Part, Puzzle};

const TIME: Duration = Duration::from_secs(10);
const BOARDS_A_DEPTH: usize = 4;
/// A shallow failure has few boards before it, and a cause needs more than those. So one board of
/// each depth to this is run too.
const SURVEY_DEPTH: usize = 10;

/// Gives `failure` with the runs of boards near it. The shallowest failure comes first.
pub fn shrink<H: Host>(
    tracker: &mut Tracker<H>,
    failure: CaseRun,
) -> Result<Vec<CaseRun>, H::Error> {
    let oracle = &tracker.part.oracle;
    let at_fault = tracker.board_behind(puzzle_at_fault(&failure));
    let puzzle = &oracle.case_of_all([oracle.goals().ask(at_fault)]).puzzles[0];
    let mut boards = boards_near(puzzle, tracker.space);
    boards.retain(|&board| !is_too_deep(board, tracker.part, tracker.space));
    let was_run_alone = failure.case.puzzles.len() == 1;
    if was_run_alone {
        boards.retain(|&board| board != puzzle.board);
    }

    let cut_off = tracker.host.now() + TIME;
    let mut runs = tracker.survey(&boards, cut_off)?;
    runs.push(failure);
    runs.sort_by_key(|CaseRun { case, run }| {
        let has_passed = run.fault.is_none();
        let depth = case.depth().unwrap_or(usize::MAX);
        (has_passed, case.puzzles.len(), depth)
    });
    Ok(runs)
}

/// It is the case's first if the one at fault cannot be told.
fn puzzle_at_fault(failure: &CaseRun) -> &Puzzle {
    let puzzles = &failure.case.puzzles;
    if let Some(wrong) = failure.run.wrong_answer()
        && let Some(puzzle) = puzzles.get(wrong.index)
    {
        return puzzle;
    }
    &puzzles[0]
}

/// Boards between the puzzle's and the goal, and one of each shallow depth.
fn boards_near(puzzle: &Puzzle, space: &Space) -> Vec<Board> {
    let start = puzzle.board;
    let mut indices = match space.index(start) {
        Some(index) => towards_the_goal(space, index),
        None => BTreeSet::new(),
    };
    for depth in 0..=SURVEY_DEPTH {
        indices.extend(space.layer(depth).next_back());
    }
    let mut boards: Vec<Board> = indices.iter().map(|&index| space.boards[index]).collect();

    // A sample has few of a deep board's neighbours, so the boards along its own path are added.
    if let Some(path) = &puzzle.shortest
        && !space.is_whole()
    {
        boards.retain(|&board| board != start);
        for board in start.along(path).into_iter().rev().skip(1) {
            if board != start && !boards.contains(&board) {
                boards.push(board);
            }
        }
        boards.push(start);
    }
    boards
}

/// The indices of some boards on the shortest paths from `start`, which is one of them.
fn towards_the_goal(space: &Space, start: usize) -> BTreeSet<usize> {
    let mut all = BTreeSet::new();
    let mut layer = BTreeSet::from([start]);
    while !layer.is_empty() {
        let mut nearer = BTreeSet::new();
        for index in layer {
            all.insert(index);
            nearer.extend(
                space
                    .neighbours(index)
                    .filter(|&neighbour| neighbour < index),
            );
        }
        layer = nearer.into_iter().take(BOARDS_A_DEPTH).collect();
    }
    all
}

fn is_too_deep(board: Board, part: &Part, space: &Space) -> bool {
    let Some(index) = space.index(board) else {
        return false;
    };
    part.max_depth.is_some_and(|most| space.depth(index) > most)
}
