//! The heuristics that students write, sound or not.

use npuzzle_solver::{Board, Heuristic, Manhattan, Shape};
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
    /// Two moves for each tile that must leave its line.
    LinearConflict,
    /// Two moves for each pair in the wrong order, which charges one tile twice.
    LinearConflictByPairs,
    Euclidean,
    /// What the Educoder exercise teaches.
    IndexDifference,
    IndexDifferenceWithBlank,
    /// What the solution printed in that exercise computes.
    DigitDifference,
}

/// For each tile that counts: where it is, and where it belongs.
type Places<'a> = &'a [(usize, usize)];
/// For each tile that is in its own row or column: that line, and its home.
type Line<'a> = &'a [(u8, usize)];

impl Estimate {
    pub const ALL: [Self; 11] = [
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
    ];

    pub fn towards(self, goal: Board) -> impl Fn(Board) -> f64 + Sync {
        let mut homes = [0; Shape::MAX_CELLS];
        goal.tiles()
            .enumerate()
            .for_each(|(cell, tile)| homes[usize::from(tile)] = cell);
        let counts_the_blank = matches!(
            self,
            Self::ManhattanWithBlank
                | Self::MisplacedTilesWithBlank
                | Self::IndexDifferenceWithBlank
        );
        let (shape, distance) = (goal.shape(), Manhattan::new(goal));
        move |board| {
            let of_the_blank = || shape.steps_between(board.blank(), goal.blank());
            let manhattan = || {
                distance.estimate(board) as usize
                    + if counts_the_blank { of_the_blank() } else { 0 }
            };
            if self == Self::DigitDifference {
                return board
                    .tiles()
                    .zip(goal.tiles())
                    .map(|(a, b)| f64::from(a.abs_diff(b)))
                    .sum();
            }
            let (mut places, mut count) = ([(0, 0); Shape::MAX_CELLS], 0);
            for (cell, tile) in board
                .tiles()
                .enumerate()
                .filter(|&(_, t)| t != 0 || counts_the_blank)
            {
                places[count] = (cell, homes[usize::from(tile)]);
                count += 1;
            }
            self.of_places(&places[..count], shape.columns(), manhattan)
        }
    }

    fn of_places(self, places: Places, columns: usize, manhattan: impl Fn() -> usize) -> f64 {
        let apart = |&(a, b): &(usize, usize)| {
            (
                (a / columns).abs_diff(b / columns),
                (a % columns).abs_diff(b % columns),
            )
        };

        (match self {
            Self::Zero | Self::DigitDifference => 0,
            Self::Manhattan | Self::ManhattanWithBlank => manhattan(),
            Self::MisplacedTiles | Self::MisplacedTilesWithBlank => {
                places.iter().filter(|(cell, home)| cell != home).count()
            }
            Self::IndexDifference | Self::IndexDifferenceWithBlank => {
                places.iter().map(|(cell, home)| cell.abs_diff(*home)).sum()
            }
            Self::LinearConflict => {
                manhattan() + 2 * over_lines(places, columns, tiles_out_of_order)
            }
            Self::LinearConflictByPairs => {
                manhattan() + 2 * over_lines(places, columns, pairs_out_of_order)
            }
            Self::Euclidean => {
                return places
                    .iter()
                    .map(apart)
                    .map(|(a, b)| (a as f64).hypot(b as f64))
                    .sum();
            }
        }) as f64
    }
}

/// Sums `count` over the rows and columns, given the homes of the tiles that are in their own line.
fn over_lines(places: Places, columns: usize, count: fn(Line) -> usize) -> usize {
    let in_lines = |line_of: &dyn Fn(u8) -> u8| -> usize {
        let mut own = [(0, 0); Shape::MAX_CELLS];
        let lines = places
            .iter()
            .map(|&(cell, home)| (line_of(cell as u8), home));
        let mut length = 0;
        for (line, home) in lines.filter(|&(line, home)| line == line_of(home as u8)) {
            own[length] = (line, home);
            length += 1;
        }
        own[..length].sort_by_key(|&(line, _)| line);
        own[..length]
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|line| line.len() > 1)
            .map(count)
            .sum()
    };
    in_lines(&|cell| cell / columns as u8) + in_lines(&|cell| cell % columns as u8)
}

fn pairs_out_of_order(homes: Line) -> usize {
    (0..homes.len())
        .map(|at| {
            homes[..at]
                .iter()
                .filter(|&&before| before > homes[at])
                .count()
        })
        .sum()
}

/// All but a longest rising subsequence.
fn tiles_out_of_order(homes: Line) -> usize {
    let mut least_ends: Vec<usize> = Vec::new();
    for &(_, home) in homes {
        match least_ends.iter_mut().find(|end| **end > home) {
            Some(end) => *end = home,
            None => least_ends.push(home),
        }
    }
    homes.len() - least_ends.len()
}
