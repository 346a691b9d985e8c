//! Boards that are as fair as a problem's own secret ones, where there are too many to list.

use npuzzle_solver::Board;
use rayon::prelude::*;

use super::{Case, Oracle};
use crate::Puzzle;
use crate::puzzle::space::{BoardAtDepth, Gait, Meter, SHALLOW_WALKS, Space, USUAL_NODES, Walker};

const WALKS_OF_EACH_LENGTH: usize = 12;
/// Boards may be so deep in a problem that has no secret cases to go by.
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

/// The solvable boards of `cases` that have this goal.
pub fn placed<'a>(
    cases: impl IntoIterator<Item = &'a Case>,
    goal: Board,
) -> impl Iterator<Item = BoardAtDepth> {
    let puzzles = cases.into_iter().flat_map(|case| &case.puzzles);
    let puzzles = puzzles.filter(move |puzzle| puzzle.goal == goal);
    puzzles.filter_map(|puzzle| Some((puzzle.board, puzzle.depth()?)))
}

/// Boards for the goal of `oracle` that are no deeper or dearer than those of `model`. `key`
/// chooses them.
pub fn boards_like(model: &[Case], oracle: &Oracle, key: [u8; 32]) -> Vec<BoardAtDepth> {
    let deepest = deepest_of(model);
    let most_nodes = most_nodes_of(model);
    let meter = Meter::new(oracle.goal());
    let walker = Walker::new(oracle.goal(), &meter, key);

    let deep_walk = |number: usize| {
        // A deep board is cheap only if its Manhattan distance is high too.
        let gait = if most_nodes.is_some() && number.is_multiple_of(2) {
            Gait::Climbing
        } else {
            Gait::Random
        };
        walker.walk(SHALLOW_WALKS + number, number / WALKS_OF_EACH_LENGTH, gait)
    };
    let if_it_is_fair = |board: Board| {
        let depth = match most_nodes {
            Some(most) => meter.cost(board, deepest, most)?.depth,
            None => oracle.case_of(board).ok()?.depth()?,
        };
        if depth > deepest {
            return None;
        }
        Some((board, depth))
    };
    let longest_walk = 2 * deepest;
    let deep_walks = (0..longest_walk * WALKS_OF_EACH_LENGTH)
        .into_par_iter()
        .map(deep_walk);
    let all_walks = walker.shallow_walks().chain(deep_walks);
    all_walks.filter_map(if_it_is_fair).collect()
}

/// How many nodes a fair board may take: the usual number, or as many as the dearest secret board
/// of `model`. It is `None` if that board takes more than [`MOST_NODES`].
fn most_nodes_of(model: &[Case]) -> Option<usize> {
    let nodes_of = |puzzle: &Puzzle| match puzzle.depth() {
        Some(depth) => Some(
            Meter::new(puzzle.goal)
                .cost(puzzle.board, depth, MOST_NODES)?
                .nodes,
        ),
        None => Some(0),
    };
    let secret = model.par_iter().filter(|case| case.is_secret());
    secret
        .flat_map(|case| &case.puzzles)
        .map(nodes_of)
        .try_reduce(|| USUAL_NODES, |one, other| Some(one.max(other)))
}

fn deepest_of(model: &[Case]) -> usize {
    let secret = model.iter().filter(|case| case.is_secret());
    secret.filter_map(Case::depth).max().unwrap_or(USUAL_DEPTH)
}
