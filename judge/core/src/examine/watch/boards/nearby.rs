//! The boards near the goal, with their exact depths. Any puzzle has these, however large it is.

use npuzzle_solver::Board;
use rustc_hash::FxHashMap;

pub struct Nearby {
    /// Each depth has all its boards.
    layers: Vec<Vec<Board>>,
    depths: FxHashMap<Board, usize>,
}

impl Nearby {
    /// In the 8-puzzle, this reaches a depth of 18.
    pub const MOST_BOARDS: usize = 32_000;

    pub fn of(goal: Board) -> Self {
        let mut layers = Vec::new();
        let mut depths = FxHashMap::from_iter([(goal, 0)]);
        let mut layer = vec![goal];
        while !layer.is_empty() && depths.len() <= Self::MOST_BOARDS {
            let mut next = Vec::new();
            for (_, near) in layer.iter().flat_map(|board| board.successors()) {
                depths.entry(near).or_insert_with(|| {
                    next.push(near);
                    layers.len() + 1
                });
            }
            layers.push(layer);
            layer = next;
        }
        Self { layers, depths }
    }

    /// It is `None` for a board that is further away.
    pub fn depth(&self, board: Board) -> Option<usize> {
        self.depths.get(&board).copied()
    }

    pub fn layer(&self, depth: usize) -> impl Iterator<Item = Board> {
        self.layers[depth].iter().copied()
    }

    /// The greatest depth within which there are at most so many boards.
    pub fn depth_within(&self, most_boards: usize) -> usize {
        let mut boards = 0;
        for (depth, layer) in self.layers.iter().enumerate() {
            boards += layer.len();
            if boards > most_boards {
                return depth - 1;
            }
        }
        self.deepest()
    }

    pub fn deepest(&self) -> usize {
        self.layers.len() - 1
    }
}
