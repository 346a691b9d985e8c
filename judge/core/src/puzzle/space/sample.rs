//! Part of a puzzle that has too many boards to list: all those near the goal, and the ends of
//! random walks from it.

use std::collections::HashSet;

use npuzzle_solver::Board;
use rayon::prelude::*;

use super::effort::Meter;
use super::{MAX_KILLER_DEPTH, Space};

const NEAR_BOARDS: usize = 10_000;
const MAX_LISTED_BOARDS: usize = 1_000_000;
pub const SHALLOW_WALKS: usize = 3000;
/// A few seconds of plain Python.
pub const USUAL_NODES: usize = 500_000;
/// A board with its depth.
pub type Placed = (Board, usize);

impl Space {
    /// Every board to `depth`, or else the greatest depth to which they can be listed.
    pub fn to_depth(goal: Board, depth: usize) -> Result<Self, usize> {
        let (boards, reached) = near(goal, depth, MAX_LISTED_BOARDS);
        if reached == depth {
            Ok(Self::part(boards, depth, &[]))
        } else {
            Err(reached)
        }
    }

    /// With `more`. Its [`candidates`](Self::candidates) depend on the goal alone.
    pub fn sample(goal: Board, more: impl IntoIterator<Item = Placed>) -> Self {
        let meter = Meter::new(goal);
        let place = |board| {
            Some((
                board,
                meter.cost(board, MAX_KILLER_DEPTH, USUAL_NODES)?.depth,
            ))
        };
        let fixed: Vec<Placed> = shallow_walks(goal, &meter, [0; 32])
            .filter_map(place)
            .collect();
        let (mut boards, complete_to) = near(goal, usize::MAX, NEAR_BOARDS);
        boards.extend(fixed.iter().copied().chain(more));
        Self::part(boards, complete_to, &fixed)
    }

    fn part(mut boards: Vec<Placed>, complete_to: usize, candidates: &[Placed]) -> Self {
        boards
            .par_sort_unstable_by(|a, b| a.1.cmp(&b.1).then_with(|| a.0.tiles().cmp(b.0.tiles())));
        boards.dedup();
        let mut space = Self::of(boards);
        let candidates = candidates
            .iter()
            .flat_map(|&(board, _)| space.index(board))
            .collect();
        space.part = Some(Part {
            complete_to,
            candidates,
        });
        space
    }
}

#[derive(Clone)]
pub struct Part {
    /// No board of this depth or less is missing.
    pub complete_to: usize,
    pub candidates: Vec<usize>,
}

pub fn shallow_walks(
    goal: Board,
    meter: &Meter,
    key: [u8; 32],
) -> impl ParallelIterator<Item = Board> {
    let length = |number| MAX_KILLER_DEPTH - 4 + number % 9;
    (0..SHALLOW_WALKS)
        .into_par_iter()
        .map(move |n| walk(goal, meter, (key, n), length(n), false))
}

/// It never turns straight back. One that `climbs` often takes the move that raises Manhattan most.
pub fn walk(
    goal: Board,
    meter: &Meter,
    (key, number): ([u8; 32], usize),
    length: usize,
    climbs: bool,
) -> Board {
    let mut dice = vec![0; length];
    let mut hasher = blake3::Hasher::new_keyed(&key);
    hasher
        .update(&(number as u64).to_le_bytes())
        .finalize_xof()
        .fill(&mut dice);
    let step = |(before, board): (Board, Board), die: u8| {
        let mut onward: Vec<Board> = board.successors().map(|(_, next)| next).collect();
        onward.retain(|&next| next != before);
        let turn = usize::from(die) % onward.len();
        onward.rotate_left(turn);
        if climbs && die < 96 {
            onward.sort_by_key(|&next| std::cmp::Reverse(meter.manhattan(next)));
        }
        (board, onward[0])
    };
    dice.into_iter().fold((goal, goal), step).1
}

/// Whole layers, to `depth` or until there would be more than `most` boards, with the last depth.
fn near(goal: Board, depth: usize, most: usize) -> (Vec<Placed>, usize) {
    let (mut boards, mut seen) = (vec![(goal, 0)], HashSet::from([goal]));
    let mut layer = vec![goal];
    for reached in 0..depth {
        let around = layer.iter().flat_map(|board| board.successors());
        layer = around
            .map(|(_, next)| next)
            .filter(|&next| seen.insert(next))
            .collect();
        if seen.len() > most {
            return (boards, reached);
        }
        boards.extend(layer.iter().map(|&board| (board, reached + 1)));
    }
    (boards, depth)
}
