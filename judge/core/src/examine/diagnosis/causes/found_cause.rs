//! What every family of causes takes and gives.

use crate::examine::diagnosis::Cause;
use crate::examine::diagnosis::observation::Observation;

/// Some observations of one program. They go from shallow to deep, with unsolvable boards last.
pub type Observations<'s> = [&'s Observation<'s>];

/// A cause, with the failures that it explains.
pub struct FoundCause<'s> {
    pub cause: Cause,
    /// The first is the one that the hint quotes.
    pub failures: Vec<&'s Observation<'s>>,
}

impl<'s> FoundCause<'s> {
    pub fn new(cause: Cause, failures: Vec<&'s Observation<'s>>) -> Self {
        Self { cause, failures }
    }
}

/// The observations that pass `test`, in their order.
pub fn select<'s>(
    observations: &Observations<'s>,
    test: impl Fn(&Observation<'s>) -> bool,
) -> Vec<&'s Observation<'s>> {
    let all = observations.iter().copied();
    all.filter(|seen| test(seen)).collect()
}

pub fn failures<'s>(observations: &Observations<'s>) -> Vec<&'s Observation<'s>> {
    select(observations, |seen| !seen.is_right)
}

pub fn distinct_depths(observations: &Observations) -> usize {
    observations
        .chunk_by(|a, b| a.puzzle.depth() == b.puzzle.depth())
        .count()
}

/// How many moves the shortest paths have between them.
pub fn total_depth(observations: &Observations) -> usize {
    observations.iter().map(|seen| seen.depth()).sum()
}
