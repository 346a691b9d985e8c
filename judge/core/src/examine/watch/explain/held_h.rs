//! Finds where a program holds the value of its heuristic.
//!
//! The order of a search says which heuristic guides it, but not what the program's own function
//! gives, since a weight or a constant may be added in either. So the value is read from the first
//! variable that has it beside a board.

use npuzzle_solver::Board;
use rustc_hash::FxHashMap;

use super::numbers::{self, Scale, Table};
use super::order::Guide;
use crate::examine::watch::record::{Line, Recording, Sighting};

/// One of the numbers that lie beside a variable's boards, which is always the heuristic's value
/// on one scale.
pub struct HeldH {
    variable: String,
    column: usize,
    pub scale: Scale,
    pub line: Line,
}

/// They come in the order in which the program gets them.
pub fn find(recordings: &[Recording], guide: &Guide) -> Vec<HeldH> {
    let first = &recordings[0];
    let h = guide.towards(first.task.goal);
    let mut found = Vec::new();
    for (name, variable) in &first.variables {
        let Some(line) = &variable.place else {
            continue;
        };
        let Some(earliest) = numbered_sightings(name, first).next() else {
            continue;
        };
        for (column, mut table) in numbers::columns_of(name, recordings) {
            table.values.retain(|&board, _| h(board).is_some());
            if let Some(scale) = scale_of(&table, &h) {
                let held = HeldH {
                    variable: name.clone(),
                    column,
                    scale,
                    line: line.clone(),
                };
                found.push((earliest.moment, held));
            }
        }
    }
    found.sort_by_key(|&(moment, _)| moment);
    found.into_iter().map(|(_, held)| held).collect()
}

fn scale_of(table: &Table, h: &dyn Fn(Board) -> Option<f64>) -> Option<Scale> {
    if table.values.len() < numbers::LEAST_VALUES {
        return None;
    }
    table.as_a_multiple_of(|board| h(board).unwrap_or_default())
}

/// The start is left out, since many programs never work out its heuristic.
fn numbered_sightings<'r>(
    name: &str,
    recording: &'r Recording,
) -> impl Iterator<Item = &'r Sighting> + use<'r> {
    let variable = recording.variables.get(name);
    let sightings = variable.into_iter().flat_map(|own| &own.sightings);
    sightings.filter(|sighting| sighting.has_numbers() && sighting.board != recording.task.start)
}

impl HeldH {
    /// Each board with the number that lay beside it in one run, in order.
    pub fn values_in(&self, recording: &Recording) -> Vec<(Board, f64)> {
        let mut values = Vec::new();
        for sighting in numbered_sightings(&self.variable, recording) {
            if let Some(Some(value)) = sighting.numbers().nth(self.column) {
                values.push((sighting.board, value));
            }
        }
        values
    }
}

/// All that one run shows of the heuristic, on the scale on which the program first has it.
pub fn values_in(all: &[HeldH], recording: &Recording) -> FxHashMap<Board, f64> {
    let mut values = FxHashMap::default();
    for held in all.iter().filter(|held| held.scale.is(all[0].scale)) {
        for (board, value) in held.values_in(recording) {
            values.entry(board).or_insert(value);
        }
    }
    values
}
