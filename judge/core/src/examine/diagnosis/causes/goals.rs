//! Answers that are right for another goal.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use npuzzle_solver::{Board, DistanceTable, Path};

use super::found_cause::{FoundCause, Observations, failures, select};
use super::giving_up::says_unsolvable;
use crate::examine::diagnosis::Cause;
use crate::examine::diagnosis::observation::Observation;
use crate::puzzle::common_goals;
use crate::{AnswerKind, Terms};

const MIN_BOARDS: usize = 3;

pub fn find<'s>(terms: &Terms, answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    let wrong = failures(answered);
    let own_goal = wrong.first()?.puzzle.goal;
    let solutions = select(answered, |seen| !says_unsolvable(terms, seen));
    let goal = if terms.rules.answer == AnswerKind::Steps {
        // Counts for another goal are wrong on at least a third of the boards.
        if 3 * wrong.len() < answered.len() {
            return None;
        }
        goal_of_the_counts(own_goal, &solutions)?
    } else {
        goal_of_the_paths(own_goal, &solutions)?
    };
    Some(FoundCause::new(Cause::WrongGoal(goal), wrong))
}

fn goal_of_the_counts(own_goal: Board, counts: &Observations) -> Option<Board> {
    if counts.len() < MIN_BOARDS {
        return None;
    }
    common_goals(own_goal.shape())
        .into_iter()
        .find(|&goal| goal != own_goal && are_distances_to(goal, counts))
}

/// A tenth of the counts may be too long, since a program can have two faults.
fn are_distances_to(goal: Board, counts: &Observations) -> bool {
    // This rules most goals out before a table is made for them.
    if !counts.iter().all(|seen| could_be_of_a_path_to(goal, seen)) {
        return false;
    }
    let Some(table) = table(goal) else {
        return false;
    };
    let exact = select(counts, |seen| {
        seen.number() == table.distance(seen.puzzle.board).map(i64::from)
    });
    10 * exact.len() >= 9 * counts.len()
}

/// Each move takes the blank to the other colour of a chessboard, which gives a path's parity.
fn could_be_of_a_path_to(goal: Board, seen: &Observation) -> bool {
    let Some(count) = seen.number() else {
        return false;
    };
    let board = seen.puzzle.board;
    board.can_reach(goal) && (count % 2 + row_plus_column(board) + row_plus_column(goal)) % 2 == 0
}

/// The sum of the blank's row and column, whose parity is its colour on a chessboard.
fn row_plus_column(board: Board) -> i64 {
    let columns = board.shape().columns();
    (board.blank() / columns + board.blank() % columns) as i64
}

/// Each table is made once. It is `None` if the board is too large for one.
fn table(goal: Board) -> Option<Arc<DistanceTable>> {
    type Tables = HashMap<Board, Option<Arc<DistanceTable>>>;
    static TABLES: LazyLock<Mutex<Tables>> = LazyLock::new(Mutex::default);
    let make = || DistanceTable::new(goal).ok().map(Arc::new);
    let mut tables = TABLES.lock().unwrap();
    tables.entry(goal).or_insert_with(make).clone()
}

/// The board at which every path ends, if that is another goal.
fn goal_of_the_paths(own_goal: Board, paths: &Observations) -> Option<Board> {
    let first = paths.first()?;
    let goal = ending(first)?;
    if goal == own_goal || paths.iter().any(|seen| ending(seen) != Some(goal)) {
        return None;
    }
    // A board next to the goal is rather a move too few.
    if own_goal
        .successors()
        .any(|(_, neighbour)| neighbour == goal)
    {
        return None;
    }
    // A path seldom ends at a common goal by chance, so one is proof enough, unless it has no moves.
    // Any other board takes several.
    let is_common = common_goals(own_goal.shape()).contains(&goal) && !first.text().is_empty();
    let starts = paths
        .chunk_by(|a, b| a.puzzle.board == b.puzzle.board)
        .count();
    if !is_common && starts < MIN_BOARDS {
        return None;
    }
    Some(goal)
}

/// Where the answer leads, if it is a legal path.
fn ending(seen: &Observation) -> Option<Board> {
    let path: Path = seen.text().parse().ok()?;
    seen.puzzle.board.replay(&path).ok()
}
