//! The exact distance of every board, by a search outwards from the goal, nearest first. It shares
//! no search code with A*, so that each can check the other.

use std::fmt;

use crate::{Board, Cost, Path, Shape};

const UNREACHABLE: u16 = u16::MAX;

/// The minimum number of moves, or the least cost, from every board to one goal.
#[derive(Clone)]
pub struct DistanceTable {
    goal: Board,
    cost: Cost,
    /// This is indexed by a board's [`rank`].
    distances: Vec<u16>,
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
    /// The table takes two bytes for each permutation: 7 MB at ten cells, but 958 MB at twelve.
    pub const MAX_CELLS: usize = 10;

    /// Visits every board that can reach `goal`.
    pub fn new(goal: Board) -> Result<Self, TooLargeForTable> {
        Self::with_cost(goal, Cost::Move)
    }

    /// The same, where a distance is what the cheapest path costs.
    pub fn with_cost(goal: Board, cost: Cost) -> Result<Self, TooLargeForTable> {
        let shape = goal.shape();
        if shape.cells() > Self::MAX_CELLS {
            return Err(TooLargeForTable { shape });
        }
        let mut distances = vec![UNREACHABLE; factorial(shape.cells())];
        distances[rank(goal)] = 0;
        // Each distance has a layer of the boards that have been reached at it.
        let mut layers = vec![vec![goal]];
        let mut distance = 0;
        while let Some(layer) = layers.get_mut(distance) {
            for board in std::mem::take(layer) {
                for (_, neighbour) in board.successors() {
                    let further = distance + cost.between(board, neighbour) as usize;
                    let entry = &mut distances[rank(neighbour)];
                    if further < usize::from(*entry) {
                        *entry = further as u16;
                        layers.resize_with(layers.len().max(further + 1), Vec::new);
                        layers[further].push(neighbour);
                    }
                }
            }
            distance += 1;
        }
        Ok(Self {
            goal,
            cost,
            distances,
        })
    }

    /// The distance, or `None` if `board` cannot reach the goal.
    pub fn distance(&self, board: Board) -> Option<u32> {
        if board.shape() != self.goal.shape() {
            return None;
        }
        match self.distances[rank(board)] {
            UNREACHABLE => None,
            distance => Some(distance.into()),
        }
    }

    /// One path that costs just the distance: at each step, the first of `udlr` that is on one.
    pub fn shortest_path(&self, mut board: Board) -> Option<Path> {
        let mut steps = Vec::new();
        while board != self.goal {
            let distance = self.distance(board)?;
            let is_on_the_way =
                |next| self.distance(next) == distance.checked_sub(self.cost.between(board, next));
            let (step, nearer) = board.steps().find(|&(_, next)| is_on_the_way(next))?;
            steps.push(step);
            board = nearer;
        }
        Some(steps.into_iter().collect())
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
    let extra_blanks = board.shape().blanks() as u8 - 1;
    for (cell, tile) in board.tiles().enumerate() {
        // A second blank counts as the lowest tile, which makes the board a permutation.
        let tile = if cell == board.blank() {
            0
        } else {
            tile + extra_blanks
        };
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
    let extra_blanks = shape.blanks() as u8 - 1;
    Board::pack(
        shape,
        tiles.iter().map(|tile| tile.saturating_sub(extra_blanks)),
    )
}

fn factorial(number: usize) -> usize {
    (1..=number).product()
}
