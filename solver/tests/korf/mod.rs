//! Korf's 100 fifteen-puzzles.

use npuzzle_solver::Board;

/// Each with its published length, towards the tiles in order with the blank first.
pub fn instances() -> Vec<(Board, usize)> {
    let rows = include_str!("../data/korf100.tsv")
        .lines()
        .filter(|row| !row.starts_with('#'));
    let instance = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        (fields[1].parse().unwrap(), fields[2].parse().unwrap())
    };
    rows.map(instance).collect()
}
