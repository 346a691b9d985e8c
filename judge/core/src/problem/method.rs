//! The search that a course asks for.

use serde::{Deserialize, Serialize};

use crate::puzzle::space::Estimate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    pub algorithm: AskedAlgorithm,
    /// Only an algorithm that uses a heuristic has one.
    pub heuristic: Option<AskedHeuristic>,
}

/// The key `method`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AskedAlgorithm {
    Astar,
    Bfs,
    Ucs,
    Dfs,
    Ids,
    Greedy,
    Ida,
}

/// The key `heuristic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AskedHeuristic {
    Manhattan,
    Misplaced,
    /// Any will do that never overestimates.
    Admissible,
}

impl Method {
    pub(super) fn new(algorithm: AskedAlgorithm, mut heuristic: Option<AskedHeuristic>) -> Self {
        if !algorithm.uses_a_heuristic() {
            heuristic = None;
        }
        Self {
            algorithm,
            heuristic,
        }
    }

    /// The heuristic, if the course names one in particular.
    pub fn estimate(self) -> Option<Estimate> {
        match self.heuristic? {
            AskedHeuristic::Manhattan => Some(Estimate::Manhattan),
            AskedHeuristic::Misplaced => Some(Estimate::MisplacedTiles),
            AskedHeuristic::Admissible => None,
        }
    }
}

impl AskedAlgorithm {
    pub fn uses_a_heuristic(self) -> bool {
        matches!(self, Self::Astar | Self::Greedy | Self::Ida)
    }
}
