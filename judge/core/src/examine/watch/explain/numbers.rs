//! Reads a program's heuristic from the numbers that lay beside its boards.
//!
//! Most of those are counters and indices. A heuristic is a function of the board, so it is the
//! same each time a board comes up, even on the way from another start.

use std::cmp::Reverse;
use std::rc::Rc;

use npuzzle_solver::Board;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::examine::watch::record::{Recording, Sighting};
use crate::examine::watch::trace::Trace;

/// A program's own arithmetic may be in single precision.
const ROUNDING: f64 = 1e-4;
/// A column is tried on this many boards, before all its values are read.
const FIRST_TRIAL: usize = 40;
/// Fewer values than this say nothing.
pub const LEAST_VALUES: usize = 12;
const MOST_TABLES: usize = 100;

/// A number that the program has for each of some boards.
pub struct Table {
    pub values: FxHashMap<Board, f64>,
}

/// A program's numbers are a known heuristic times the factor, plus the constant.
#[derive(Clone, Copy)]
pub struct Scale {
    pub factor: f64,
    pub constant: f64,
}

/// A board with the numbers beside it, from each of which `less` is to be taken.
struct Sample<'r> {
    run: usize,
    sighting: &'r Sighting,
    less: f64,
}

/// Every function of the board that any variable has beside it.
pub fn of_every_variable(recordings: &[Recording]) -> Vec<Rc<Table>> {
    let mut by_variable: Vec<Vec<Sample>> = Vec::new();
    for name in recordings[0].variables.keys() {
        by_variable.push(samples_of(name, recordings, |_, _| Some(0.0)));
    }
    by_variable.sort_by_key(|samples| Reverse(samples.len()));
    let mut tables = Vec::new();
    for samples in by_variable {
        add_tables(samples, &mut tables);
    }
    tables.into_iter().map(Rc::new).collect()
}

/// The same for what is left when g is taken away, which gives h where the program keeps only f.
pub fn less_g(trace: &Trace, recordings: &[Recording]) -> Vec<Rc<Table>> {
    let g_of = |run: usize, board| {
        let node = trace.trees[run].node_of(board)?;
        let has_one_route = node.first_g == node.best_g;
        has_one_route.then_some(f64::from(node.best_g))
    };
    let mut tables = Vec::new();
    let deepest = &recordings[recordings.len() - 1];
    for (name, _) in deepest.variables_like(trace.source.name) {
        let mut samples = samples_of(name, recordings, g_of);
        // A board that is taken again has come by a longer route.
        let mut seen = FxHashSet::default();
        samples.retain(|sample| seen.insert((sample.run, sample.sighting.board)));
        add_tables(samples, &mut tables);
    }
    tables.into_iter().map(Rc::new).collect()
}

/// Each column of one variable that is a function of the board, with its position.
pub fn columns_of(name: &str, recordings: &[Recording]) -> Vec<(usize, Table)> {
    let samples = samples_of(name, recordings, |_, _| Some(0.0));
    let rows: Vec<Vec<_>> = samples
        .iter()
        .map(|each| each.numbers().collect())
        .collect();
    let mut columns = Vec::new();
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let values = rows.iter().map(|row| row.get(column).copied().flatten());
        if let Some(table) = Table::of(samples.iter().zip(values)) {
            columns.push((column, table));
        }
    }
    columns
}

/// The start is left out, since many programs never work out its heuristic.
fn samples_of<'r>(
    name: &str,
    recordings: &'r [Recording],
    less: impl Fn(usize, Board) -> Option<f64>,
) -> Vec<Sample<'r>> {
    let mut samples = Vec::new();
    for (run, recording) in recordings.iter().enumerate() {
        let Some(variable) = recording.variables.get(name) else {
            continue;
        };
        for sighting in &variable.sightings {
            if sighting.has_numbers()
                && sighting.board != recording.task.start
                && let Some(less) = less(run, sighting.board)
            {
                samples.push(Sample {
                    run,
                    sighting,
                    less,
                });
            }
        }
    }
    samples
}

/// Adds a table for each column that is a function of the board, and is not among `tables` yet.
fn add_tables(mut samples: Vec<Sample>, tables: &mut Vec<Table>) {
    if !put_shared_boards_first(&mut samples) {
        return;
    }
    let trial = &samples[..samples.len().min(FIRST_TRIAL)];
    let rows: Vec<Vec<Option<f64>>> = trial.iter().map(|each| each.numbers().collect()).collect();
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let tried = trial.iter().zip(&rows);
        let tried = tried.map(|(sample, row)| (sample, row.get(column).copied().flatten()));
        let Some(part) = Table::of(tried) else {
            continue;
        };
        if tables.len() == MOST_TABLES || tables.iter().any(|known| known.includes(&part)) {
            continue;
        }
        let all = samples.iter();
        tables.extend(Table::of(
            all.map(|each| (each, each.numbers().nth(column).flatten())),
        ));
    }
}

/// It says whether any board came up in two runs. Only such a board can show up a counter.
fn put_shared_boards_first(samples: &mut [Sample]) -> bool {
    let mut runs_of: FxHashMap<Board, u32> = FxHashMap::default();
    for sample in samples.iter() {
        *runs_of.entry(sample.sighting.board).or_default() |= 1 << sample.run;
    }
    let runs = |sample: &Sample| runs_of[&sample.sighting.board].count_ones();
    samples.sort_by_cached_key(|sample| Reverse(runs(sample)));
    // The first trial needs some other boards too, or a column could pass for a constant.
    let shared = samples.iter().take_while(|sample| runs(sample) > 1).count();
    if shared > FIRST_TRIAL / 2 {
        samples[FIRST_TRIAL / 2..].reverse();
    }
    shared > 0
}

impl Scale {
    pub fn is(self, other: Self) -> bool {
        are_equal(self.factor, other.factor) && are_equal(self.constant, other.constant)
    }
}

impl Sample<'_> {
    fn numbers(&self) -> impl Iterator<Item = Option<f64>> {
        self.sighting
            .numbers()
            .map(|number| Some(number? - self.less))
    }
}

impl Table {
    /// It is `None` if a board has two values, or all boards have the same.
    fn of<'s>(samples: impl Iterator<Item = (&'s Sample<'s>, Option<f64>)>) -> Option<Self> {
        let mut values = FxHashMap::default();
        for (sample, value) in samples {
            if let Some(value) = value
                && let Some(earlier) = values.insert(sample.sighting.board, value)
                && !are_equal(earlier, value)
            {
                return None;
            }
        }
        let one = *values.values().next()?;
        let varies = values.values().any(|&other| !are_equal(one, other));
        (varies && values.len() >= LEAST_VALUES).then_some(Self { values })
    }

    fn includes(&self, part: &Table) -> bool {
        part.values.iter().all(|(board, &value)| {
            let own = self.values.get(board);
            own.is_some_and(|&own| are_equal(own, value))
        })
    }

    /// The same with 0 for its least value. What is left of f may be too high by a constant, since g
    /// may be counted from 1.
    pub fn lowered(&self) -> Self {
        let least = self.values.values().copied().fold(f64::MAX, f64::min);
        let lower = |(&board, &value): (&Board, &f64)| (board, value - least);
        Self {
            values: self.values.iter().map(lower).collect(),
        }
    }

    pub fn as_a_multiple_of(&self, h: impl Fn(Board) -> f64) -> Option<Scale> {
        let mut points = self.values.iter().map(|(&board, &value)| (h(board), value));
        let (first_h, first_value) = points.next()?;
        let is_well_apart = |&(h, _): &(f64, f64)| (h - first_h).abs() >= 1.0;
        let (other_h, other_value) = points.clone().find(is_well_apart)?;
        let factor = (other_value - first_value) / (other_h - first_h);
        let constant = first_value - factor * first_h;
        if factor < ROUNDING || !points.all(|(h, value)| are_equal(factor * h + constant, value)) {
            return None;
        }
        // A thousandth more is a way to break ties, and no weight.
        let factor = (factor * 100.0).round() / 100.0;
        Some(Scale { factor, constant })
    }
}

fn are_equal(one: f64, other: f64) -> bool {
    (one - other).abs() < ROUNDING
}
