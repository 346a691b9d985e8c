//! The heuristics that students write, sound or not.

use npuzzle_solver::{Board, Cost, Heuristic, Manhattan, Shape};
use serde::{Deserialize, Serialize};

/// The names are those of the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Estimate {
    Zero,
    Manhattan,
    ManhattanWithBlank,
    MisplacedTiles,
    MisplacedTilesWithBlank,
    /// It adds two moves for each tile that must leave its line.
    LinearConflict,
    /// It adds two moves for each pair in the wrong order, which charges one tile twice.
    LinearConflictByPairs,
    Euclidean,
    /// This is what the Educoder exercise teaches.
    IndexDifference,
    IndexDifferenceWithBlank,
    /// This is what the solution printed in that exercise computes.
    DigitDifference,
    /// Each step of a tile counts for its number, as it does where that is a move's cost.
    ManhattanByTile,
    MisplacedByTile,
}

/// An estimate, made ready for one goal.
struct Estimator {
    estimate: Estimate,
    goal: Board,
    /// For each tile, this has its cell in the goal.
    homes: [usize; Shape::MAX_CELLS],
    manhattan: Manhattan,
}

/// Where one tile is, and where it belongs.
#[derive(Clone, Copy)]
struct Displacement {
    number: usize,
    cell: usize,
    home: usize,
}

/// A tile that is in the row or the column where it belongs.
#[derive(Clone, Copy, Default)]
struct InItsLine {
    /// The number of that row or column.
    line: u8,
    home: u8,
}

/// Counts the conflicts among the tiles of one line.
type CountConflicts = fn(&[InItsLine]) -> usize;

impl Estimate {
    pub const ALL: [Self; 13] = [
        Self::Zero,
        Self::Manhattan,
        Self::ManhattanWithBlank,
        Self::MisplacedTiles,
        Self::MisplacedTilesWithBlank,
        Self::LinearConflict,
        Self::LinearConflictByPairs,
        Self::Euclidean,
        Self::IndexDifference,
        Self::IndexDifferenceWithBlank,
        Self::DigitDifference,
        Self::ManhattanByTile,
        Self::MisplacedByTile,
    ];

    /// The function that estimates how far a board is from `goal`.
    pub fn towards(self, goal: Board) -> impl Fn(Board) -> f64 + Sync {
        let mut homes = [0; Shape::MAX_CELLS];
        for (cell, tile) in goal.tiles().enumerate() {
            homes[usize::from(tile)] = cell;
        }
        // A program that looks a blank up in the goal finds the first.
        homes[0] = goal.blank();
        let estimator = Estimator {
            estimate: self,
            goal,
            homes,
            manhattan: Manhattan::new(goal),
        };
        move |board| estimator.of(board)
    }

    /// The same idea, with each tile counting for what its moves cost.
    pub fn at(self, cost: Cost) -> Self {
        match (self, cost) {
            (Self::Manhattan, Cost::Tile) => Self::ManhattanByTile,
            (Self::MisplacedTiles, Cost::Tile) => Self::MisplacedByTile,
            _ => self,
        }
    }

    fn counts_the_blank(self) -> bool {
        matches!(
            self,
            Self::ManhattanWithBlank
                | Self::MisplacedTilesWithBlank
                | Self::IndexDifferenceWithBlank
        )
    }
}

impl Estimator {
    fn of(&self, board: Board) -> f64 {
        let steps_home = |tile: Displacement| self.goal.shape().steps_between(tile.cell, tile.home);
        let moves = match self.estimate {
            Estimate::Zero => 0,
            Estimate::Manhattan => self.manhattan(board),
            Estimate::ManhattanWithBlank => self.displacements(board).map(steps_home).sum(),
            Estimate::ManhattanByTile => self
                .displacements(board)
                .map(|tile| tile.number * steps_home(tile))
                .sum(),
            Estimate::MisplacedByTile => self
                .displacements(board)
                .filter(|tile| tile.cell != tile.home)
                .map(|tile| tile.number)
                .sum(),
            Estimate::MisplacedTiles | Estimate::MisplacedTilesWithBlank => self
                .displacements(board)
                .filter(|tile| tile.cell != tile.home)
                .count(),
            Estimate::IndexDifference | Estimate::IndexDifferenceWithBlank => self
                .displacements(board)
                .map(|tile| tile.cell.abs_diff(tile.home))
                .sum(),
            Estimate::LinearConflict => self.with_conflicts(board, tiles_out_of_order),
            Estimate::LinearConflictByPairs => self.with_conflicts(board, pairs_out_of_order),
            Estimate::DigitDifference => self.digit_difference(board),
            Estimate::Euclidean => return self.euclidean(board),
        };
        moves as f64
    }

    /// There is one for each tile that counts, in the order of the cells.
    fn displacements(&self, board: Board) -> impl Iterator<Item = Displacement> {
        let counts_the_blank = self.estimate.counts_the_blank();
        board
            .tiles()
            .enumerate()
            .filter(move |&(_, tile)| tile != 0 || counts_the_blank)
            .map(|(cell, tile)| Displacement {
                number: tile.into(),
                cell,
                home: self.homes[usize::from(tile)],
            })
    }

    fn manhattan(&self, board: Board) -> usize {
        self.manhattan.estimate(board) as usize
    }

    fn digit_difference(&self, board: Board) -> usize {
        let pairs = board.tiles().zip(self.goal.tiles());
        pairs
            .map(|(tile, wanted)| usize::from(tile.abs_diff(wanted)))
            .sum()
    }

    fn euclidean(&self, board: Board) -> f64 {
        let columns = self.goal.shape().columns();
        let distance = |Displacement { cell, home, .. }| {
            let down = (cell / columns).abs_diff(home / columns);
            let across = (cell % columns).abs_diff(home % columns);
            (down as f64).hypot(across as f64)
        };
        self.displacements(board).map(distance).sum()
    }

    fn with_conflicts(&self, board: Board, count: CountConflicts) -> usize {
        let columns = self.goal.shape().columns() as u8;
        let in_rows = self.conflicts(board, |cell| cell / columns, count);
        let in_columns = self.conflicts(board, |cell| cell % columns, count);
        self.manhattan(board) + 2 * (in_rows + in_columns)
    }

    /// Sums `count` over the rows or over the columns. `line_of` says which of them a cell is in.
    fn conflicts(&self, board: Board, line_of: impl Fn(u8) -> u8, count: CountConflicts) -> usize {
        // This runs for every board of a space, so it uses an array and not the heap.
        let mut buffer = [InItsLine::default(); Shape::MAX_CELLS];
        let mut length = 0;
        for tile in self.displacements(board) {
            let line = line_of(tile.cell as u8);
            let home = tile.home as u8;
            if line == line_of(home) {
                buffer[length] = InItsLine { line, home };
                length += 1;
            }
        }
        let tiles = &mut buffer[..length];
        tiles.sort_by_key(|tile| tile.line);
        tiles
            .chunk_by(|one, other| one.line == other.line)
            .filter(|line| line.len() > 1)
            .map(count)
            .sum()
    }
}

fn pairs_out_of_order(line: &[InItsLine]) -> usize {
    let mut pairs = 0;
    for (position, tile) in line.iter().enumerate() {
        let earlier = line[..position].iter();
        pairs += earlier.filter(|other| other.home > tile.home).count();
    }
    pairs
}

/// How many tiles must leave the line, which is all but a longest rising subsequence.
fn tiles_out_of_order(line: &[InItsLine]) -> usize {
    // For each length, this has the least home with which a rising subsequence so long can end.
    let mut least_ends: Vec<u8> = Vec::new();
    for tile in line {
        match least_ends.iter_mut().find(|end| **end > tile.home) {
            Some(end) => *end = tile.home,
            None => least_ends.push(tile.home),
        }
    }
    line.len() - least_ends.len()
}
