//! Boards that are as fair as a problem's own secret ones, where there are too many to list.

use rayon::prelude::*;

use super::{Case, Oracle};
use crate::puzzle::space::{Meter, Placed, SHALLOW_WALKS, Space, USUAL_NODES, shallow_walks, walk};

const WALKS_OF_EACH_LENGTH: usize = 12;
/// For a problem with no secret cases to go by.
const USUAL_DEPTH: usize = 44;
/// A problem with a dearer case is meant for better heuristics, and Manhattan is no measure of it.
const MOST_NODES: usize = 4_000_000;

/// How deep a board may be to be fair beside the cases in `model`. A large puzzle has no
/// depth that every right program can manage, so the secret cases say.
pub fn reach(space: &Space, model: &[Case], max_depth: Option<usize>) -> usize {
    let deepest = space.deepest().min(max_depth.unwrap_or(usize::MAX));
    if space.is_whole() {
        deepest
    } else {
        deepest.min(deepest_of(model))
    }
}

/// The solvable boards of `cases`.
pub fn placed<'a>(cases: impl IntoIterator<Item = &'a Case>) -> impl Iterator<Item = Placed> {
    let puzzles = cases.into_iter().flat_map(|case| &case.puzzles);
    puzzles.filter_map(|puzzle| Some((puzzle.board, puzzle.depth()?)))
}

/// Boards for the goal of `oracle`, which `key` chooses, that are no deeper or dearer than those of `model`.
pub fn boards_like(model: &[Case], oracle: &Oracle, key: [u8; 32]) -> Vec<Placed> {
    let secret: Vec<_> = placed(model.iter().filter(|case| case.is_secret())).collect();
    let deepest = deepest_of(model);
    let model_goal = model
        .first()
        .map_or(oracle.goal(), |case| case.puzzles[0].goal);
    let meter = Meter::new(model_goal);
    let nodes = |&(board, depth): &Placed| Some(meter.cost(board, depth, MOST_NODES)?.nodes);
    let most_nodes = secret
        .par_iter()
        .map(nodes)
        .try_reduce(|| USUAL_NODES, |a, b| Some(a.max(b)));

    let goal = oracle.goal();
    let meter = &Meter::new(goal);
    let place = |board| {
        let depth = match most_nodes {
            Some(most) => meter.cost(board, deepest, most)?.depth,
            None => oracle.case_of(board).ok()?.depth()?,
        };
        (depth <= deepest).then_some((board, depth))
    };
    let deep = (0..2 * deepest * WALKS_OF_EACH_LENGTH)
        .into_par_iter()
        .map(|number| {
            // A deep board is cheap only if its Manhattan distance is high too.
            let climbs = most_nodes.is_some() && number % 2 == 0;
            walk(
                goal,
                meter,
                (key, SHALLOW_WALKS + number),
                number / WALKS_OF_EACH_LENGTH,
                climbs,
            )
        });
    shallow_walks(goal, meter, key)
        .chain(deep)
        .filter_map(place)
        .collect()
}

fn deepest_of(model: &[Case]) -> usize {
    let secret = model.iter().filter(|case| case.is_secret());
    secret.filter_map(Case::depth).max().unwrap_or(USUAL_DEPTH)
}
