//! How deep a beginner's right program can go. It is worked out from counts of nodes, and never
//! from a clock, so that any machine makes the same problem.
//!
//! The program is in Python. It copies a whole board for each move, keeps its frontier in a list
//! that it scans, and shuns only the boards of its own path.

use std::time::Duration;

use npuzzle_core::problem::{AskedAlgorithm, AskedHeuristic, Method};
use npuzzle_core::puzzle::space::{Estimate, Space};
use npuzzle_solver::{Board, Cost};

use super::lightness;

/// This is what it takes to make a node's children, with `deepcopy`.
const NANOS_AN_EXPANSION: u128 = 100_000;
/// Each expansion scans lists that have grown with the expansions before it. This is the cost for
/// each of those.
const NANOS_A_SCANNED_NODE: u128 = 200;
/// The program gets this fraction of the limit, which leaves room for a slower machine.
const SAFETY_FACTOR: u128 = 2;
/// A depth is judged by the hardest of this many of its boards.
const BOARDS_A_DEPTH: usize = 200;

struct PlainSolution<'a> {
    algorithm: AskedAlgorithm,
    /// What a move adds to g.
    cost: Cost,
    estimate: &'a dyn Fn(Board) -> f64,
    nanos_allowed: u128,
}

/// Gives the greatest depth to which it solves the boards of `space`, in `limit` for each. That is
/// `None` if it solves them all, or if depth is not what makes a board hard for the method.
pub fn reach(method: Method, cost: Cost, space: &Space, limit: Duration) -> Option<usize> {
    let estimate = match method.algorithm {
        AskedAlgorithm::Dfs | AskedAlgorithm::Greedy => return None,
        AskedAlgorithm::Bfs | AskedAlgorithm::Ucs | AskedAlgorithm::Ids => Estimate::Zero,
        AskedAlgorithm::Astar | AskedAlgorithm::Ida => weakest_allowed(method.heuristic),
    };
    let cost = match method.algorithm {
        AskedAlgorithm::Bfs | AskedAlgorithm::Ids => Cost::Move,
        _ => cost,
    };
    let solution = PlainSolution {
        algorithm: method.algorithm,
        cost,
        // A heuristic need not weigh its tiles by their cost, and is weaker if it does not.
        estimate: &estimate.towards(space.goal()),
        nanos_allowed: limit.as_nanos() / SAFETY_FACTOR,
    };
    for depth in 2..=space.deepest() {
        let mut boards = space.shuffled(space.layer(depth), 0);
        boards.retain(|&index| lightness::is_light_in(space, index, cost));
        boards.truncate(BOARDS_A_DEPTH);
        let is_in_time =
            |&index: &usize| solution.is_in_time(space.boards[index], space.distance(index, cost));
        if !boards.iter().all(is_in_time) {
            return Some(depth - 1);
        }
    }
    None
}

/// A course that names no heuristic is taken to mean the usual one.
fn weakest_allowed(heuristic: Option<AskedHeuristic>) -> Estimate {
    match heuristic {
        Some(AskedHeuristic::Misplaced | AskedHeuristic::Admissible) => Estimate::MisplacedTiles,
        Some(AskedHeuristic::Manhattan) | None => Estimate::Manhattan,
    }
}

impl PlainSolution<'_> {
    /// It is taken to break every tie badly, and so to expand each node whose f is within `distance`.
    fn is_in_time(&self, start: Board, distance: usize) -> bool {
        let first_bound = if self.deepens() { 0 } else { distance };
        let mut expansions = 0;
        for bound in first_bound..=distance {
            // A round is made only for a bound that some node's f has, and a move changes the
            // Manhattan distance by one. So IDA* skips every other bound.
            if self.algorithm == AskedAlgorithm::Ida && !(distance - bound).is_multiple_of(2) {
                continue;
            }
            self.expand(&mut vec![start], 0, bound, &mut expansions);
        }
        self.nanos(expansions) <= self.nanos_allowed
    }

    /// Counts the expansions at and below the end of `path`, until they take too long.
    fn expand(&self, path: &mut Vec<Board>, g: usize, bound: usize, expansions: &mut u128) {
        let board = path[path.len() - 1];
        let f = g + (self.estimate)(board) as usize;
        if f > bound || self.nanos(*expansions) > self.nanos_allowed {
            return;
        }
        *expansions += 1;
        for (_, child) in board.successors() {
            if !path.contains(&child) {
                path.push(child);
                self.expand(
                    path,
                    g + self.cost.between(board, child) as usize,
                    bound,
                    expansions,
                );
                path.pop();
            }
        }
    }

    /// Such a search starts afresh for each bound, and has no frontier to scan.
    fn deepens(&self) -> bool {
        matches!(self.algorithm, AskedAlgorithm::Ids | AskedAlgorithm::Ida)
    }

    fn nanos(&self, expansions: u128) -> u128 {
        let expanding = expansions * NANOS_AN_EXPANSION;
        if self.deepens() {
            return expanding;
        }
        expanding + expansions * expansions * NANOS_A_SCANNED_NODE
    }
}
