//! The boards that can reach a goal, or a sample of them, as a graph, and what can be worked out on
//! it: how textbook heuristics do, and where faulty searches go wrong.

mod effort;
mod family;
mod graph;
mod heuristics;
mod open;
mod sample;
mod search;
mod walks;

use std::ops::Range;
use std::sync::OnceLock;

use npuzzle_solver::{Board, Cost, DistanceTable, Step};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use effort::Meter;
pub use family::{Bug, Family, MAX_BLIND_DEPTH, MAX_KILLER_DEPTH, MAX_UNMAPPED_DEPTH};
pub use heuristics::Estimate;
pub use open::TieBreak;
pub use sample::{BoardAtDepth, USUAL_NODES};
pub use search::{Policy, Searcher, Variant};
pub use walks::{Gait, SHALLOW_WALKS, Walker};

const NO_NEIGHBOUR: u32 = u32::MAX;

/// The boards of one goal. A board is known by its index, which is what the searches work with.
/// The boards go from shallow to deep, and then in dictionary order.
#[derive(Clone)]
pub struct Space {
    pub boards: Vec<Board>,
    pub depths: Vec<u8>,
    indices: FxHashMap<Board, u32>,
    /// Each board in turn has a neighbour here for each step, in the order `udlrUDLR`.
    neighbours: Vec<u32>,
    steps: &'static [Step],
    /// For each board, this has the least cost where a move costs its tile.
    tile_costs: OnceLock<Vec<u16>>,
    /// It is `None` if the space has every board that can reach the goal.
    sampled: Option<sample::Sampled>,
}

impl Space {
    pub fn whole(table: &DistanceTable) -> Self {
        let mut boards: Vec<_> = table
            .boards()
            .map(|(board, depth)| (board, depth as usize))
            .collect();
        boards.sort_by_key(|&(_, depth)| depth);
        Self::of(boards)
    }

    /// `sorted` must be in the order of the indices.
    fn of(sorted: Vec<BoardAtDepth>) -> Self {
        let boards: Vec<Board> = sorted.iter().map(|&(board, _)| board).collect();
        let depths = sorted.into_iter().map(|(_, depth)| depth as u8).collect();
        let indices: FxHashMap<Board, u32> = boards.iter().copied().zip(0..).collect();
        let steps = Step::all(boards[0].shape());
        let neighbour = |board: Board, step| indices.get(&board.take(step)?).copied();
        let mut neighbours = vec![NO_NEIGHBOUR; boards.len() * steps.len()];
        let of_each_board = neighbours.par_chunks_mut(steps.len()).zip(&boards);
        of_each_board.for_each(|(own, &board)| {
            for (near, &step) in own.iter_mut().zip(steps) {
                *near = neighbour(board, step).unwrap_or(NO_NEIGHBOUR);
            }
        });
        Self {
            boards,
            depths,
            indices,
            neighbours,
            steps,
            tile_costs: OnceLock::new(),
            sampled: None,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.sampled.is_none()
    }

    /// No board of this depth or less is missing.
    pub fn complete_to(&self) -> usize {
        match &self.sampled {
            Some(sampled) => sampled.complete_to,
            None => self.deepest(),
        }
    }

    /// Where to look for a board that breaks a faulty search, in an order fixed by the goal.
    pub fn candidates(&self) -> Vec<usize> {
        match &self.sampled {
            Some(sampled) => sampled.candidates.clone(),
            None => self.shuffled(0..self.layer(MAX_KILLER_DEPTH).end, 0),
        }
    }

    pub fn goal(&self) -> Board {
        self.boards[0]
    }

    pub fn deepest(&self) -> usize {
        self.depth(self.boards.len() - 1)
    }

    pub fn depth(&self, index: usize) -> usize {
        self.depths[index].into()
    }

    /// The least that a path from the board costs. Only a whole space has moves that differ in cost.
    pub fn distance(&self, index: usize, cost: Cost) -> usize {
        if cost == Cost::Move {
            return self.depth(index);
        }
        let tile_costs = self.tile_costs.get_or_init(|| {
            let table = DistanceTable::with_cost(self.goal(), cost).expect("the space is whole");
            let least = |&board: &Board| table.distance(board).unwrap_or(0) as u16;
            self.boards.iter().map(least).collect()
        });
        tile_costs[index].into()
    }

    pub fn index(&self, board: Board) -> Option<usize> {
        self.indices.get(&board).map(|&index| index as usize)
    }

    /// The indices of the boards at `depth`. There are none past the deepest.
    pub fn layer(&self, depth: usize) -> Range<usize> {
        let start = |depth| {
            self.depths
                .partition_point(|&other| usize::from(other) < depth)
        };
        start(depth)..start(depth.saturating_add(1))
    }

    /// Puts `indices` in an order that looks random, and is the same for one seed on any machine.
    pub fn shuffled(&self, indices: Range<usize>, seed: u64) -> Vec<usize> {
        let mut indices: Vec<usize> = indices.collect();
        indices.sort_by_cached_key(|&index| scramble(index as u64 ^ scramble(seed)));
        indices
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        self.neighbours[index * self.steps.len()..][..self.steps.len()]
            .iter()
            .filter(|&&near| near != NO_NEIGHBOUR)
            .map(|&near| near as usize)
    }

    /// The board at `index` with two tiles exchanged, so that it cannot reach the goal. With two
    /// blanks there is no such board.
    pub fn unsolvable_twin(&self, index: usize) -> Option<Board> {
        let exchanged = |tile| match tile {
            1 => 2,
            2 => 1,
            other => other,
        };
        let tiles: Vec<u8> = self.boards[index].tiles().map(exchanged).collect();
        let twin = Board::new(self.goal().shape(), &tiles).ok()?;
        (!twin.can_reach(self.goal())).then_some(twin)
    }

    /// The estimate for every board, by its index.
    pub fn estimates(&self, estimate: Estimate) -> Vec<u8> {
        let estimate_of = estimate.towards(self.goal());
        self.boards
            .par_iter()
            .map(|&board| estimate_of(board) as u8)
            .collect()
    }
}

/// Exchanges the blank with the tile in `cell`, wherever that is. It gives `None` if the board has
/// no such cell.
pub fn with_blank_at(board: Board, cell: usize) -> Option<Board> {
    let mut tiles: Vec<u8> = board.tiles().collect();
    if cell >= tiles.len() {
        return None;
    }
    tiles.swap(board.blank(), cell);
    Board::new(board.shape(), &tiles).ok()
}

/// The finaliser of SplitMix64.
pub fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// Takes one item from each list in turn.
pub fn interleaved<T: Copy>(lists: &[Vec<T>]) -> impl Iterator<Item = T> {
    let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
    (0..longest).flat_map(|turn| lists.iter().filter_map(move |list| list.get(turn).copied()))
}
