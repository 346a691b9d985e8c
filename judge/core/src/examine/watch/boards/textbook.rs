//! What a right A* does on one board, with a consistent heuristic.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use npuzzle_solver::{Board, Cost};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Puzzle;
use crate::puzzle::rules::TOLERANCE;
use crate::puzzle::space::{Estimate, scramble};

/// Each gives a board's rank among those of equal f, from its g and its age. The lowest goes first.
const TIE_BREAKS: [fn(i64, i64) -> i64; 4] = [
    |_, age| age,
    |_, age| -age,
    |g, age| age - (g << 32),
    |_, age| scramble(age as u64) as i64,
];

#[derive(Clone, Copy)]
pub struct Task {
    pub start: Board,
    pub goal: Board,
    pub depth: usize,
    /// What a move is taken to add to g.
    pub cost: Cost,
    /// The g of the goal, by the best route.
    pub distance: usize,
}

impl Task {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.board,
            goal: puzzle.goal,
            depth: puzzle.depth().unwrap_or(0),
            cost: puzzle.cost,
            distance: puzzle.least_cost().unwrap_or(0),
        }
    }

    /// The same task, as it is to a search that takes every move to cost one.
    pub fn by_moves(self) -> Self {
        Self {
            cost: Cost::Move,
            distance: self.depth,
            ..self
        }
    }
}

/// How many boards it can expand, whatever its tie-break.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: usize,
    pub most: usize,
}

/// A* expands every board whose g + h is below the distance, and none whose g + h is above it.
pub fn bounds(task: Task, estimate: Estimate) -> Bounds {
    bounds_up_to(task, estimate, usize::MAX)
}

pub fn is_within(task: Task, estimate: Estimate, most_expanded: usize) -> bool {
    bounds_up_to(task, estimate, most_expanded).most <= most_expanded
}

fn bounds_up_to(task: Task, estimate: Estimate, enough: usize) -> Bounds {
    let h = estimate.towards(task.goal);
    let distance = task.distance as f64;
    let mut seen = FxHashSet::default();
    let mut reached = vec![task.start];
    let mut open = BinaryHeap::from([Reverse((0, 0))]);
    let mut least = 0;
    let mut most = 0;
    while let Some(Reverse((g, index))) = open.pop()
        && most <= enough
    {
        let board = reached[index];
        if !seen.insert(board) || f64::from(g) + h(board) > distance + TOLERANCE {
            continue;
        }
        most += 1;
        // A search may stop as soon as it generates the goal, a move before it would take it.
        if f64::from(g) + h(board).max(1.0) < distance - TOLERANCE {
            least += 1;
        }
        for (_, near) in board.successors() {
            if !seen.contains(&near) {
                open.push(Reverse((g + task.cost.between(board, near), reached.len())));
                reached.push(near);
            }
        }
    }
    let least = least.max(task.depth);
    Bounds { least, most }
}

/// How well the board shows a search that ignores a shorter route to an open board. It is the
/// number of such routes that matter under the worst of the tie-breaks, and then under them all.
pub fn telling_updates(task: Task, estimate: Estimate) -> (usize, usize) {
    let counts = TIE_BREAKS.map(|tie_break| count_updates(task, estimate, tie_break));
    let fewest = counts.into_iter().min().unwrap_or(0);
    (fewest, counts.into_iter().sum())
}

/// Counts the shorter routes to an open board after which that board must be expanded.
fn count_updates(task: Task, estimate: Estimate, tie_break: fn(i64, i64) -> i64) -> usize {
    let h = estimate.towards(task.goal);
    let mut best_g = FxHashMap::from_iter([(task.start, 0)]);
    let mut routes = vec![(task.start, 0)];
    let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut updates = 0;
    while let Some(Reverse((_, _, route))) = open.pop() {
        let (board, g) = routes[route];
        if g > best_g[&board] {
            continue;
        }
        for (_, near) in board.successors() {
            let next_g = g + i64::from(task.cost.between(board, near));
            let f = next_g + h(near) as i64;
            let known_g = best_g.get(&near).copied();
            if known_g.is_some_and(|known| known <= next_g) {
                continue;
            }
            best_g.insert(near, next_g);
            if f >= task.distance as i64 {
                continue;
            }
            updates += usize::from(known_g.is_some());
            open.push(Reverse((
                f,
                tie_break(next_g, routes.len() as i64),
                routes.len(),
            )));
            routes.push((near, next_g));
        }
    }
    updates
}
