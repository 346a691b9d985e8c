//! The puzzle as it is to a program that lets the blank step from the end of one row to the start
//! of the next, and back.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::sync::{Arc, LazyLock, Mutex};

use npuzzle_solver::{Board, Move, Path};
use rustc_hash::FxHashMap;

use crate::Question;
use crate::puzzle::space::with_blank_at;

type Distances = FxHashMap<Board, u8>;

/// The board at which `path` ends, or `None` if it leaves the board even so.
pub fn ending(start: Board, path: &Path) -> Option<Board> {
    let mut board = start;
    for &step in path.iter() {
        board = match step {
            Move::Left => with_blank_at(board, board.blank().wrapping_sub(1))?,
            Move::Right => with_blank_at(board, board.blank() + 1)?,
            Move::Up | Move::Down => board.slide(step)?,
        };
    }
    Some(board)
}

/// The fewest moves, or `None` if there is no path even so.
pub fn distance(question: Question) -> Option<u8> {
    let standard = question.goal.standard_goal();
    let board = question.board.relabelled(question.goal, standard)?;
    distances(standard).get(&board).copied()
}

/// The distance of every board from `goal`. It is worked out once for each goal.
fn distances(goal: Board) -> Arc<Distances> {
    static BY_GOAL: LazyLock<Mutex<FxHashMap<Board, Arc<Distances>>>> =
        LazyLock::new(Mutex::default);
    let mut by_goal = BY_GOAL.lock().unwrap();
    let distances = by_goal
        .entry(goal)
        .or_insert_with(|| Arc::new(search_from(goal)));
    Arc::clone(distances)
}

fn search_from(goal: Board) -> Distances {
    let columns = goal.shape().columns();
    let mut distances = Distances::from_iter([(goal, 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((board, moves)) = queue.pop_front() {
        let blank = board.blank();
        let cells = [
            blank.wrapping_sub(1),
            blank + 1,
            blank.wrapping_sub(columns),
            blank + columns,
        ];
        for cell in cells {
            if let Some(neighbour) = with_blank_at(board, cell)
                && let Entry::Vacant(entry) = distances.entry(neighbour)
            {
                entry.insert(moves + 1);
                queue.push_back((neighbour, moves + 1));
            }
        }
    }
    distances
}
