//! Answers that are right for another goal.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use npuzzle_solver::{Board, DistanceTable, Path, Shape};

use super::giving_up::says_unsolvable;
use super::{Found, Seen, failures, those};
use crate::examine::diagnosis::Cause;
use crate::examine::diagnosis::observation::Observation;
use crate::{AnswerKind, Terms};

/// From textbooks and exercises, beside the tiles in order with the blank first or last.
const OTHER_GOALS: [&str; 4] = ["123804765", "135702684", "147258360", "876543210"];
const MIN_BOARDS: usize = 3;

pub fn find<'s>(terms: &Terms, answered: &Seen<'s>) -> Found<'s> {
    let wrong = failures(answered);
    let own = wrong.first()?.puzzle.goal;
    let common = common_goals(own.shape());
    let goal = match terms.rules.answer {
        AnswerKind::Steps => common
            .iter()
            .copied()
            .find(|&goal| goal != own && fits(terms, goal, answered)),
        _ => common_ending(terms, answered, &common).filter(|&goal| goal != own),
    }?;
    Some((Cause::WrongGoal(goal), wrong))
}

pub fn common_goals(shape: Shape) -> Vec<Board> {
    let blank_last: Vec<u8> = (1..shape.cells() as u8).chain([0]).collect();
    let others = OTHER_GOALS
        .iter()
        .flat_map(|text| Board::parse(text, shape));
    Board::new(shape, &blank_last)
        .into_iter()
        .chain([Board::ordered(shape)])
        .chain(others)
        .collect()
}

/// A tenth may be too long, since a program can have two faults.
fn fits(terms: &Terms, goal: Board, answered: &Seen) -> bool {
    let counts = those(answered, |seen| !says_unsolvable(terms, seen));
    // The blank's colour on a chessboard gives the parity, which rules most goals out at no cost.
    let colour = |board: Board| {
        let columns = board.shape().columns();
        (board.blank() / columns + board.blank() % columns) as i64
    };
    let is_possible = |seen: &&Observation| {
        let board = seen.puzzle.board;
        board.can_reach(goal)
            && seen
                .number()
                .is_some_and(|n| (n % 2 + colour(board) + colour(goal)) % 2 == 0)
    };
    if counts.len() < MIN_BOARDS
        || !counts.iter().all(is_possible)
        || 3 * failures(answered).len() < answered.len()
    {
        return false;
    }
    table(goal).is_some_and(|table| {
        let agree = those(&counts, |seen| {
            seen.number() == table.distance(seen.puzzle.board).map(i64::from)
        });
        10 * agree.len() >= 9 * counts.len()
    })
}

fn table(goal: Board) -> Option<Arc<DistanceTable>> {
    type Tables = HashMap<Board, Option<Arc<DistanceTable>>>;
    static TABLES: LazyLock<Mutex<Tables>> = LazyLock::new(Mutex::default);
    let make = || DistanceTable::new(goal).ok().map(Arc::new);
    TABLES
        .lock()
        .unwrap()
        .entry(goal)
        .or_insert_with(make)
        .clone()
}

/// One path that ends at a common goal is no chance. Any other board takes several. A board next
/// to the goal is rather a move too few.
fn common_ending(terms: &Terms, answered: &Seen, common: &[Board]) -> Option<Board> {
    let paths = those(answered, |seen| !says_unsolvable(terms, seen));
    let ending = |seen: &Observation| {
        seen.puzzle
            .board
            .replay(&seen.text().parse::<Path>().ok()?)
            .ok()
    };
    let goal = ending(paths.first()?)?;
    let is_next_door = paths[0]
        .puzzle
        .goal
        .successors()
        .any(|(_, near)| near == goal);
    let starts = paths
        .chunk_by(|a, b| a.puzzle.board == b.puzzle.board)
        .count();
    let is_enough = starts >= MIN_BOARDS || common.contains(&goal) && !paths[0].text().is_empty();
    (is_enough && !is_next_door && paths.iter().all(|seen| ending(seen) == Some(goal)))
        .then_some(goal)
}
