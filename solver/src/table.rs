//! The exact distance of every board, by breadth-first search outwards from the goal. It shares
//! no search code with A*, so that each can check the other.

use std::fmt;

use crate::{Board, Path, Shape};

const UNREACHABLE: u8 = u8::MAX;

/// The minimum number of moves from every board to one goal.
#[derive(Clone)]
pub struct DistanceTable {
    goal: Board,
    /// This is indexed by a board's [`rank`].
    distances: Vec<u8>,
}

/// The goal has more than [`DistanceTable::MAX_CELLS`] cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {shape} board is too large for a distance table, which holds up to 10 cells")]
#[non_exhaustive]
pub struct TooLargeForTable {
    /// The goal's shape.
    pub shape: Shape,
}

impl DistanceTable {
    /// The table takes a byte for each permutation: 3.6 MB at ten cells, but 479 MB at twelve.
    pub const MAX_CELLS: usize = 10;

    /// Visits every board that can reach `goal`.
    pub fn new(goal: Board) -> Result<Self, TooLargeForTable> {
        let shape = goal.shape();
        if shape.cells() > Self::MAX_CELLS {
            return Err(TooLargeForTable { shape });
        }
        let mut distances = vec![UNREACHABLE; factorial(shape.cells())];
        distances[rank(goal)] = 0;
        let mut layer = vec![goal];
        let mut distance = 0;
        while !layer.is_empty() {
            distance += 1;
            let mut next_layer = Vec::new();
            for (_, board) in layer.into_iter().flat_map(Board::successors) {
                let entry = &mut distances[rank(board)];
                if *entry == UNREACHABLE {
                    *entry = distance;
                    next_layer.push(board);
                }
            }
            layer = next_layer;
        }
        Ok(Self { goal, distances })
    }

    /// The minimum number of moves, or `None` if `board` cannot reach the goal.
    pub fn distance(&self, board: Board) -> Option<u32> {
        if board.shape() != self.goal.shape() {
            return None;
        }
        match self.distances[rank(board)] {
            UNREACHABLE => None,
            distance => Some(distance.into()),
        }
    }

    /// One shortest path: at each step, the first of `udlr` that gets nearer.
    pub fn shortest_path(&self, mut board: Board) -> Option<Path> {
        let distance = self.distance(board)?;
        let mut moves = Vec::new();
        for moves_left in (0..distance).rev() {
            let (direction, nearer) = board
                .successors()
                .find(|&(_, successor)| self.distance(successor) == Some(moves_left))?;
            moves.push(direction);
            board = nearer;
        }
        Some(moves.into_iter().collect())
    }

    /// Every board that can reach the goal, with its distance, in dictionary order of tiles.
    pub fn boards(&self) -> impl Iterator<Item = (Board, u32)> {
        self.distances
            .iter()
            .enumerate()
            .filter(|&(_, &distance)| distance != UNREACHABLE)
            .map(|(rank, &distance)| (unrank(self.goal.shape(), rank), distance.into()))
    }
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DistanceTable({:?})", self.goal)
    }
}

/// Gives the place of a board among all permutations in dictionary order (its Lehmer code). Each
/// cell gives one digit: how many lower tiles are still to come.
fn rank(board: Board) -> usize {
    /// Shifted to a tile's own counter, this adds one to the counter of every higher tile.
    const ONE_FOR_EACH_HIGHER_TILE: u64 = 0x1111_1111_1111_1110;
    let cells = board.shape().cells();
    // This holds a counter of four bits for each tile: how many lower tiles have been passed.
    let mut counters: u64 = 0;
    let mut rank = 0;
    for (cell, tile) in board.tiles().enumerate() {
        let lower_passed = (counters >> (4 * tile)) & 0xF;
        let lower_to_come = u64::from(tile) - lower_passed;
        rank = rank * (cells - cell) + lower_to_come as usize;
        counters += ONE_FOR_EACH_HIGHER_TILE << (4 * tile);
    }
    rank
}

/// Gives the board that has this [`rank`].
fn unrank(shape: Shape, mut rank: usize) -> Board {
    let mut unused: Vec<u8> = (0..shape.cells() as u8).collect();
    let mut tiles = [0; Shape::MAX_CELLS];
    let tiles = &mut tiles[..shape.cells()];
    for tile in tiles.iter_mut() {
        let arrangements_of_the_rest = factorial(unused.len() - 1);
        *tile = unused.remove(rank / arrangements_of_the_rest);
        rank %= arrangements_of_the_rest;
    }
    Board::pack(shape, tiles.iter().copied())
}

fn factorial(number: usize) -> usize {
    (1..=number).product()
}
