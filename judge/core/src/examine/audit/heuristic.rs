//! What a heuristic's values say of it. They cover the boards from shallow to deep, so the first
//! counterexample is the smallest even if the time ran out.

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use super::{EXAMPLES_KEPT, NotAudited};
use crate::base::stored_board;
use crate::puzzle::rules::TOLERANCE;
use crate::puzzle::space::{Estimate, Space};

/// Several heuristics agree on every board near the goal.
const BOARDS_TO_NAME: usize = 2000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HeuristicAudit {
    pub covered: usize,
    pub total: usize,
    /// The exception that ended it early.
    pub failure: Option<String>,
    pub at_goal: f64,
    pub overestimates: usize,
    pub smallest_overestimates: Vec<Excess>,
    /// Boards from which some move lowers it by more than one.
    pub inconsistencies: usize,
    pub smallest_inconsistencies: Vec<Excess>,
    /// Its sum over that of the Manhattan distance.
    pub strength: Option<f64>,
    pub known: Option<KnownHeuristic>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Excess {
    #[serde(with = "stored_board")]
    pub board: Board,
    pub depth: usize,
    pub h: f64,
    /// Its neighbour with the lowest value.
    #[serde(with = "stored_board")]
    pub next: Board,
    pub next_h: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct KnownHeuristic {
    pub estimate: Estimate,
    pub weight: f64,
}

impl HeuristicAudit {
    /// `None` if the boards that it did not reach could tell otherwise.
    pub fn has_none(&self, violations: usize) -> Option<bool> {
        (violations > 0 || self.covered == self.total).then_some(violations == 0)
    }
}

pub fn examine(
    space: &Space,
    values: &[f64],
    failure: Option<String>,
) -> Result<HeuristicAudit, NotAudited> {
    let covered = values
        .iter()
        .take(space.boards.len())
        .take_while(|h| h.is_finite())
        .count();
    let Some(&at_goal) = values[..covered].first() else {
        return Err(NotAudited::NoValues(failure));
    };
    let values = &values[..covered];
    let lowest_neighbour = |index| {
        let around = space.neighbours(index).filter(|&near| near < covered);
        around
            .min_by(|&a, &b| values[a].total_cmp(&values[b]))
            .unwrap_or(index)
    };
    let survey = |bound: &dyn Fn(usize) -> f64| {
        let found = (0..covered).filter(|&index| values[index] > bound(index) + TOLERANCE);
        let excess = |index| {
            let (board, depth, next) = (
                space.boards[index],
                space.depth(index),
                lowest_neighbour(index),
            );
            Excess {
                board,
                depth,
                h: values[index],
                next: space.boards[next],
                next_h: values[next],
            }
        };
        (
            found.clone().count(),
            found.take(EXAMPLES_KEPT).map(excess).collect(),
        )
    };
    let (overestimates, smallest_overestimates) = survey(&|index| space.depth(index) as f64);
    let (inconsistencies, smallest_inconsistencies) =
        survey(&|index| values[lowest_neighbour(index)] + 1.0);
    let manhattan: f64 = space.boards[..covered]
        .iter()
        .copied()
        .map(Estimate::Manhattan.towards(space.goal()))
        .sum();
    Ok(HeuristicAudit {
        covered,
        total: space.boards.len(),
        failure,
        at_goal,
        overestimates,
        smallest_overestimates,
        inconsistencies,
        smallest_inconsistencies,
        strength: Some(values.iter().sum::<f64>() / manhattan).filter(|ratio| ratio.is_finite()),
        known: identify(space, values)
            .filter(|_| covered >= BOARDS_TO_NAME.min(space.boards.len())),
    })
}

/// The first known heuristic of which it is a multiple.
fn identify(space: &Space, values: &[f64]) -> Option<KnownHeuristic> {
    let last = values.len() - 1;
    let fit = |estimate: Estimate| {
        let of = estimate.towards(space.goal());
        let weight = if estimate == Estimate::Zero {
            1.0
        } else {
            values[last] / of(space.boards[last])
        };
        let agrees = |(&board, h): (&Board, &f64)| (of(board) * weight - h).abs() < TOLERANCE;
        let fits = weight > 0.0 && space.boards.iter().zip(values).all(agrees);
        fits.then_some(KnownHeuristic {
            estimate,
            weight: (weight * 1e4).round() / 1e4,
        })
    };
    Estimate::ALL.into_iter().find_map(fit)
}
