//! Answers that are right for another goal.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use npuzzle_solver::{Board, Cost, DistanceTable};

use super::found_cause::{FoundCause, Observations, failures, select};
use super::giving_up::says_unsolvable;
use crate::Terms;
use crate::examine::diagnosis::Cause;
use crate::examine::diagnosis::observation::Observation;
use crate::puzzle::common_goals;

const MIN_BOARDS: usize = 3;

pub fn find<'s>(terms: &Terms, answered: &Observations<'s>) -> Option<FoundCause<'s>> {
    let wrong = failures(answered);
    let shape = wrong.first()?.puzzle.goal.shape();
    let solutions = select(answered, |seen| !says_unsolvable(terms, seen));
    let goal = if terms.rules.answer.is_a_total() {
        // Counts for another goal are wrong on at least a third of the boards.
        if 3 * wrong.len() < answered.len() {
            return None;
        }
        let fits = |&goal: &Board| are_distances_to(goal, terms.rules.measure(), &solutions);
        common_goals(shape).into_iter().find(fits)?
    } else {
        goal_of_the_paths(&solutions)?
    };
    Some(FoundCause::new(Cause::WrongGoal(goal), wrong))
}

/// Where the cases have many goals, some of their boards cannot reach the program's. Whatever it
/// says of those is no evidence.
fn able_to_reach<'s>(goal: Board, answers: &Observations<'s>) -> Vec<&'s Observation<'s>> {
    select(answers, |seen| seen.puzzle.board.can_reach(goal))
}

/// A tenth of the counts may be too long, since a program can have two faults.
fn are_distances_to(goal: Board, cost: Cost, counts: &Observations) -> bool {
    let counts = able_to_reach(goal, counts);
    if counts.len() < MIN_BOARDS || counts.iter().all(|seen| seen.puzzle.goal == goal) {
        return false;
    }
    // This rules most goals out before a table is made for them.
    let has_a_parity = cost == Cost::Move && goal.shape().blanks() == 1;
    if has_a_parity && !counts.iter().all(|seen| could_be_of_a_path_to(goal, seen)) {
        return false;
    }
    let Some(table) = table(goal, cost) else {
        return false;
    };
    let exact = select(&counts, |seen| {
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
    (count % 2 + row_plus_column(board) + row_plus_column(goal)) % 2 == 0
}

/// The sum of the blank's row and column, whose parity is its colour on a chessboard.
fn row_plus_column(board: Board) -> i64 {
    let columns = board.shape().columns();
    (board.blank() / columns + board.blank() % columns) as i64
}

/// Each table is made once. It is `None` if the board is too large for one.
fn table(goal: Board, cost: Cost) -> Option<Arc<DistanceTable>> {
    type Tables = HashMap<(Board, Cost), Option<Arc<DistanceTable>>>;
    static TABLES: LazyLock<Mutex<Tables>> = LazyLock::new(Mutex::default);
    let make = || DistanceTable::with_cost(goal, cost).ok().map(Arc::new);
    let mut tables = TABLES.lock().unwrap();
    tables.entry((goal, cost)).or_insert_with(make).clone()
}

/// The board at which every path ends, if that is another goal.
fn goal_of_the_paths(paths: &Observations) -> Option<Board> {
    let first = paths
        .iter()
        .find(|seen| !seen.is_right && !seen.text().is_empty() && ending(seen).is_some())?;
    let own_goal = first.puzzle.goal;
    let goal = ending(first)?;
    let paths = able_to_reach(goal, paths);
    if goal == own_goal || paths.iter().any(|seen| ending(seen) != Some(goal)) {
        return None;
    }
    // A board next to the goal is rather a move too few.
    if own_goal.is_next_to(goal) {
        return None;
    }
    // A path seldom ends at a common goal by chance, so one is proof enough. Any other
    // board takes several.
    let is_common = common_goals(own_goal.shape()).contains(&goal);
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
    let path = seen.puzzle.question().path_in(seen.text())?;
    seen.puzzle.board.replay(&path).ok()
}
