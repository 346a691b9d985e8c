//! Part of a puzzle that has too many boards to list: all those near the goal, and the ends of
//! random walks from it.

use std::collections::HashSet;

use npuzzle_solver::Board;
use rayon::prelude::*;

use super::effort::Meter;
use super::walks::Walker;
use super::{MAX_KILLER_DEPTH, Space};

/// A sample has whole layers around the goal, up to so many boards.
const NEAR_BOARDS: usize = 10_000;
const MAX_LISTED_BOARDS: usize = 1_000_000;
/// Plain Python gets through so many nodes in a few seconds.
pub const USUAL_NODES: usize = 500_000;
/// The candidates come of walks with this key, so that they depend on the goal alone.
const FIXED_KEY: [u8; 32] = [0; 32];

/// A board with its depth.
pub type BoardAtDepth = (Board, usize);

/// What is known of a space that lacks some boards.
#[derive(Clone)]
pub struct Sampled {
    /// No board of this depth or less is missing.
    pub complete_to: usize,
    pub candidates: Vec<usize>,
}

/// Every board from the goal down to one depth.
struct Layers {
    boards: Vec<BoardAtDepth>,
    depth: usize,
}

impl Space {
    /// Every board to `depth`. If they are too many, the error is the greatest depth to which they
    /// can be listed.
    pub fn to_depth(goal: Board, depth: usize) -> Result<Self, usize> {
        let near = layers(goal, depth, MAX_LISTED_BOARDS);
        if near.depth < depth {
            return Err(near.depth);
        }
        Ok(Self::sampled_from(near.boards, depth, &[]))
    }

    /// A sample that has the boards of `more` too. Its [`candidates`](Self::candidates) depend on
    /// the goal alone.
    pub fn sample(goal: Board, more: impl IntoIterator<Item = BoardAtDepth>) -> Self {
        let meter = Meter::new(goal);
        let with_its_depth = |board| {
            let effort = meter.cost(board, MAX_KILLER_DEPTH, USUAL_NODES)?;
            Some((board, effort.depth))
        };
        let walker = Walker::new(goal, &meter, FIXED_KEY);
        let candidates: Vec<BoardAtDepth> =
            walker.shallow_walks().filter_map(with_its_depth).collect();

        let near = layers(goal, usize::MAX, NEAR_BOARDS);
        let mut boards = near.boards;
        boards.extend(&candidates);
        boards.extend(more);
        Self::sampled_from(boards, near.depth, &candidates)
    }

    fn sampled_from(
        mut boards: Vec<BoardAtDepth>,
        complete_to: usize,
        candidates: &[BoardAtDepth],
    ) -> Self {
        boards.par_sort_unstable_by(|(board, depth), (other_board, other_depth)| {
            let by_tiles = || board.tiles().cmp(other_board.tiles());
            depth.cmp(other_depth).then_with(by_tiles)
        });
        boards.dedup();
        let mut space = Self::of(boards);
        let candidates = candidates
            .iter()
            .filter_map(|&(board, _)| space.index(board))
            .collect();
        space.sampled = Some(Sampled {
            complete_to,
            candidates,
        });
        space
    }
}

/// Lists whole layers, to `max_depth` or until there would be more than `max_boards`.
fn layers(goal: Board, max_depth: usize, max_boards: usize) -> Layers {
    let mut boards = vec![(goal, 0)];
    let mut seen = HashSet::from([goal]);
    let mut layer = vec![goal];
    let mut depth = 0;
    while depth < max_depth {
        let mut next_layer = Vec::new();
        for board in layer {
            for (_, next) in board.successors() {
                if seen.insert(next) {
                    next_layer.push(next);
                }
            }
        }
        if seen.len() > max_boards {
            break;
        }
        layer = next_layer;
        depth += 1;
        boards.extend(layer.iter().map(|&board| (board, depth)));
    }
    Layers { boards, depth }
}
