//! Which of the things that watching has found a student is told as hints.

use std::sync::Arc;

use super::{Algorithm, Breach, Departure, SearchFault, Watched};
use crate::problem::Method;

/// One flaw, with all that was watched.
#[derive(Clone, Debug)]
pub struct SearchHint {
    pub flaw: SearchFlaw,
    pub watched: Arc<Watched>,
    /// Only one hint quotes the first wrong step.
    pub departure: Option<Departure>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SearchFlaw {
    WrongMethod(Method),
    WrongHeuristic(Method),
    Overestimates,
    /// It is greedy, where the problem names no method but wants the shortest path.
    LacksG,
    StaleOpenNode,
    MissingMove {
        letter: char,
        cells: Vec<usize>,
    },
    HighestFirst,
    ParentsHeuristic,
    FalseCount,
    IgnoresCost,
    ForgetsABlank,
}

impl SearchHint {
    /// The hint that explains the first wrong step comes first.
    pub fn all_of(watched: &Watched) -> Vec<Self> {
        let mut flaws = Vec::new();
        match watched.breach {
            Some(Breach::OfTheAlgorithm(method)) => flaws.push(SearchFlaw::WrongMethod(method)),
            Some(Breach::OfTheHeuristic(method)) => flaws.push(SearchFlaw::WrongHeuristic(method)),
            None if watched.algorithm() == Some(Algorithm::Greedy)
                && watched.departure.is_some() =>
            {
                flaws.push(SearchFlaw::LacksG);
            }
            None => {}
        }
        if watched.overestimate.is_some() {
            flaws.push(SearchFlaw::Overestimates);
        }
        flaws.extend(watched.faults().iter().filter_map(flaw_of));
        if watched.false_count.is_some() {
            flaws.push(SearchFlaw::FalseCount);
        }

        let mut hints = Vec::new();
        if flaws.is_empty() {
            return hints;
        }
        let mut departure = watched.departure.clone();
        let watched = Arc::new(watched.clone());
        for flaw in flaws {
            hints.push(Self {
                flaw,
                watched: watched.clone(),
                departure: departure.take(),
            });
        }
        hints
    }

    pub fn is_of_the_heuristic(&self) -> bool {
        matches!(
            self.flaw,
            SearchFlaw::WrongHeuristic(_) | SearchFlaw::Overestimates
        )
    }

    pub fn may_lengthen_a_path(&self) -> bool {
        let is_blind =
            self.watched.heuristic().is_none() && self.watched.algorithm() != Some(Algorithm::Dfs);
        match self.flaw {
            SearchFlaw::WrongMethod(_) => !is_blind,
            SearchFlaw::WrongHeuristic(_) | SearchFlaw::FalseCount => false,
            _ => true,
        }
    }
}

/// It is `None` for a fault that costs only time, or is the cause that another hint gives.
fn flaw_of(fault: &SearchFault) -> Option<SearchFlaw> {
    match fault.clone() {
        SearchFault::StaleOpenNode => Some(SearchFlaw::StaleOpenNode),
        SearchFault::MissingMove { letter, cells } => {
            Some(SearchFlaw::MissingMove { letter, cells })
        }
        SearchFault::HighestFirst => Some(SearchFlaw::HighestFirst),
        SearchFault::ParentsHeuristic => Some(SearchFlaw::ParentsHeuristic),
        SearchFault::IgnoresCost => Some(SearchFlaw::IgnoresCost),
        SearchFault::ForgetsABlank => Some(SearchFlaw::ForgetsABlank),
        SearchFault::EarlyGoalTest
        | SearchFault::OtherGoal(_)
        | SearchFault::Repeats { .. }
        | SearchFault::UnusedHeuristic(_) => None,
    }
}

impl SearchFlaw {
    /// The hint's name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::WrongMethod(_) => "wrong-method",
            Self::WrongHeuristic(_) => "wrong-heuristic",
            Self::Overestimates => "inadmissible-heuristic",
            Self::LacksG => "greedy-search",
            Self::StaleOpenNode => "stale-open-node",
            Self::MissingMove { .. } => "missing-move",
            Self::HighestFirst => "highest-first",
            Self::ParentsHeuristic => "parents-heuristic",
            Self::FalseCount => "false-count",
            Self::IgnoresCost => "ignores-cost",
            Self::ForgetsABlank => "forgets-a-blank",
        }
    }
}
