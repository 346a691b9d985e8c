//! What a heuristic's values say of it. They cover the boards from shallow to deep, so the first
//! counterexample is the smallest even if the time ran out.

use npuzzle_solver::{Board, Cost};
use serde::{Deserialize, Serialize};

use super::{EXAMPLES_KEPT, NotAudited};
use crate::base::stored_board;
use crate::puzzle::rules::TOLERANCE;
use crate::puzzle::space::{Estimate, Space};

/// Several heuristics agree on every board near the goal, so it takes this many to name one.
const BOARDS_TO_NAME: usize = 2000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HeuristicAudit {
    /// How many boards it gave a value for, out of `total`.
    pub covered: usize,
    pub total: usize,
    /// The exception that ended the audit early.
    pub failure: Option<String>,
    pub at_goal: f64,
    pub overestimates: usize,
    pub smallest_overestimates: Vec<Excess>,
    /// How many boards have a move that lowers the value by more than it costs.
    pub inconsistencies: usize,
    pub smallest_inconsistencies: Vec<Excess>,
    /// The sum of its values, divided by the sum of the Manhattan distances.
    pub strength: Option<f64>,
    pub known: Option<KnownHeuristic>,
}

/// A board on which the heuristic's value, `h`, is too large.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Excess {
    #[serde(with = "stored_board")]
    pub board: Board,
    /// Where moves differ in cost, this is the least cost.
    pub depth: usize,
    pub h: f64,
    /// The neighbour with the lowest value.
    #[serde(with = "stored_board")]
    pub next: Board,
    pub next_h: f64,
}

/// A multiple of a textbook heuristic.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct KnownHeuristic {
    pub estimate: Estimate,
    pub weight: f64,
}

impl HeuristicAudit {
    /// It is `None` if the boards that the audit did not reach could tell otherwise.
    pub fn has_none(&self, violations: usize) -> Option<bool> {
        if violations > 0 {
            Some(false)
        } else if self.covered == self.total {
            Some(true)
        } else {
            None
        }
    }
}

/// `values` are for the boards of `space`, in order. They count as far as they are finite.
pub fn examine(
    space: &Space,
    cost: Cost,
    values: &[f64],
    failure: Option<String>,
) -> Result<HeuristicAudit, NotAudited> {
    let total = space.boards.len();
    let covered = values
        .iter()
        .take(total)
        .take_while(|h| h.is_finite())
        .count();
    if covered == 0 {
        return Err(NotAudited::NoValues(failure));
    }
    let heuristic = HeuristicValues {
        space,
        cost,
        values: &values[..covered],
    };
    let overestimates = heuristic.above(|index| space.distance(index, cost) as f64);
    let inconsistencies =
        heuristic.above(|index| heuristic.by_way_of(index, heuristic.lowest_neighbour(index)));
    Ok(HeuristicAudit {
        covered,
        total,
        failure,
        at_goal: values[0],
        overestimates: overestimates.count,
        smallest_overestimates: overestimates.smallest,
        inconsistencies: inconsistencies.count,
        smallest_inconsistencies: inconsistencies.smallest,
        strength: heuristic.strength(),
        known: heuristic.identify(),
    })
}

/// A heuristic's values for the first boards of a space, by their indices. There is at least one.
struct HeuristicValues<'a> {
    space: &'a Space,
    cost: Cost,
    values: &'a [f64],
}

/// The boards on which a heuristic is above some bound.
#[derive(Default)]
struct Excesses {
    count: usize,
    smallest: Vec<Excess>,
}

impl HeuristicValues<'_> {
    /// `bound` gives the most that a board's value may be.
    fn above(&self, bound: impl Fn(usize) -> f64) -> Excesses {
        let mut excesses = Excesses::default();
        for (index, &h) in self.values.iter().enumerate() {
            if h > bound(index) + TOLERANCE {
                excesses.count += 1;
                if excesses.smallest.len() < EXAMPLES_KEPT {
                    excesses.smallest.push(self.excess_at(index));
                }
            }
        }
        excesses
    }

    fn excess_at(&self, index: usize) -> Excess {
        let next = self.lowest_neighbour(index);
        Excess {
            board: self.space.boards[index],
            depth: self.space.distance(index, self.cost),
            h: self.values[index],
            next: self.space.boards[next],
            next_h: self.values[next],
        }
    }

    /// It is the board itself if no neighbour has a value.
    fn lowest_neighbour(&self, index: usize) -> usize {
        self.space
            .neighbours(index)
            .filter(|&neighbour| neighbour < self.values.len())
            .min_by(|&a, &b| {
                self.by_way_of(index, a)
                    .total_cmp(&self.by_way_of(index, b))
            })
            .unwrap_or(index)
    }

    /// The most that a consistent heuristic gives for a board, by its value for this neighbour.
    fn by_way_of(&self, index: usize, neighbour: usize) -> f64 {
        let boards = &self.space.boards;
        self.values[neighbour] + f64::from(self.cost.between(boards[index], boards[neighbour]))
    }

    fn strength(&self) -> Option<f64> {
        let manhattan = Estimate::Manhattan.towards(self.space.goal());
        let boards = &self.space.boards[..self.values.len()];
        let manhattan_sum: f64 = boards.iter().map(|&board| manhattan(board)).sum();
        let ratio = self.values.iter().sum::<f64>() / manhattan_sum;
        if ratio.is_finite() { Some(ratio) } else { None }
    }

    /// The first known heuristic of which this is a multiple.
    fn identify(&self) -> Option<KnownHeuristic> {
        if self.values.len() < BOARDS_TO_NAME.min(self.space.boards.len()) {
            return None;
        }
        Estimate::ALL
            .into_iter()
            .find_map(|estimate| self.as_a_multiple_of(estimate))
    }

    fn as_a_multiple_of(&self, estimate: Estimate) -> Option<KnownHeuristic> {
        let known = estimate.towards(self.space.goal());
        let boards = &self.space.boards;
        let last = self.values.len() - 1;
        let weight = if estimate == Estimate::Zero {
            1.0
        } else {
            self.values[last] / known(boards[last])
        };
        let agrees_at =
            |index: usize| (known(boards[index]) * weight - self.values[index]).abs() < TOLERANCE;
        if weight > 0.0 && (0..=last).all(agrees_at) {
            let weight = (weight * 1e4).round() / 1e4;
            return Some(KnownHeuristic { estimate, weight });
        }
        None
    }
}
