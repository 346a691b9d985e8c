//! Times the easy and the hard boards of one depth, round after round.

use super::baseline::{Baseline, Cost};
use super::boards::{BoardPair, BoardPairs};
use super::stopwatch::{Stop, Stopwatch};
use super::{Measurement, SearchKind};
use crate::run::executor::Executor;

const MAX_ROUNDS: usize = 3;
const BASELINE_RUNS_A_ROUND: usize = 2;
/// One slow run is common, so it takes this many to show that a program searches.
const RUNS_TO_STAND_OUT: usize = 2;
const UNMEASURED: Cost = Cost {
    ms: f64::MAX,
    pages: f64::MAX,
};

/// A pair of boards, with the least that each has cost in any round.
struct TimedPair<'p> {
    boards: &'p BoardPair,
    easy: Cost,
    hard: Cost,
}

/// Whether the hard boards of this depth clearly cost more than starting does.
pub fn stands_out<E: Executor>(
    watch: &mut Stopwatch<E>,
    boards: &BoardPairs,
    base: Baseline,
) -> Result<bool, Stop<E::Error>> {
    for pair in &boards.pairs[..RUNS_TO_STAND_OUT] {
        if !base.is_exceeded_by(watch.time(&pair.hard)?) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Adds this depth to `measurements`, and gives the kind that `decide` finds in two rounds in a
/// row. `decide` is given the measurements of the other depths, and then that of this one.
pub fn measure<E: Executor>(
    watch: &mut Stopwatch<E>,
    boards: &BoardPairs,
    measurements: &mut Vec<Measurement>,
    decide: impl Fn(&[Measurement], &Measurement, Baseline) -> Option<SearchKind>,
) -> Result<Option<SearchKind>, Stop<E::Error>> {
    measurements.retain(|earlier| earlier.depth != boards.depth);
    let other_depths = measurements.len();
    let mut pairs: Vec<_> = boards.pairs.iter().map(TimedPair::new).collect();
    let mut previous_kind = None;
    for round in 1..=MAX_ROUNDS {
        // Easy and hard take turns, so that a change in the machine's load falls on both alike.
        for pair in &mut pairs {
            pair.easy = pair.easy.min(watch.time(&pair.boards.easy)?);
            pair.hard = pair.hard.min(watch.time(&pair.boards.hard)?);
        }
        // Each round is recorded at once, since any later run may end the timing.
        let now = measurement(boards, round, &pairs);
        measurements.truncate(other_depths);
        measurements.push(now.clone());

        let base = watch.time_baseline(BASELINE_RUNS_A_ROUND)?;
        let kind = decide(&measurements[..other_depths], &now, base);
        // The budget is better spent deeper than on repeating what shows nothing.
        if kind == previous_kind && (round > 1 || base.is_slow_to_start()) {
            return Ok(kind);
        }
        previous_kind = kind;
    }
    Ok(None)
}

impl<'p> TimedPair<'p> {
    fn new(boards: &'p BoardPair) -> Self {
        Self {
            boards,
            easy: UNMEASURED,
            hard: UNMEASURED,
        }
    }
}

fn measurement(boards: &BoardPairs, rounds: usize, pairs: &[TimedPair]) -> Measurement {
    Measurement {
        depth: boards.depth,
        rounds,
        easy_ms: pairs.iter().map(|pair| pair.easy.ms).collect(),
        hard_ms: pairs.iter().map(|pair| pair.hard.ms).collect(),
        easy_pages: pairs.iter().map(|pair| pair.easy.pages).collect(),
        hard_pages: pairs.iter().map(|pair| pair.hard.pages).collect(),
        weakest_contrast: boards.weakest_contrast,
    }
}
