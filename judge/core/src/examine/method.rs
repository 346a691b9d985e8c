//! What is known of a program's search, by watching it or else by timing it.

use super::timing::{SearchKind, Timing, WhyUnknown};
use super::watch::{Algorithm, Watched};

#[derive(Clone, Debug)]
pub struct MethodFinding {
    pub watched: Watched,
    /// Only a program that cannot be watched is timed.
    pub timing: Option<Timing>,
    /// Whether the user has asked for this, whatever the problem says.
    pub is_by_request: bool,
}

impl MethodFinding {
    pub fn kind(&self) -> SearchKind {
        let Some(search) = &self.watched.search else {
            return self
                .timing
                .as_ref()
                .map_or(SearchKind::Unknown, |timing| timing.kind);
        };
        if search.algorithm == Some(Algorithm::Lookup) {
            SearchKind::Precomputed
        } else if search.heuristic.is_some() {
            SearchKind::Informed
        } else {
            SearchKind::Uninformed
        }
    }

    /// It is `None` if the kind is known.
    pub fn why_unknown(&self) -> Option<WhyUnknown> {
        if let Some(timing) = &self.timing {
            return timing.why_unknown;
        }
        match (&self.watched.search, &self.watched.drawing) {
            (Some(_), _) => None,
            (None, Some(_)) => Some(WhyUnknown::Unclear),
            (None, None) => Some(WhyUnknown::NotWatched),
        }
    }

    pub fn is_blind(&self) -> bool {
        matches!(
            self.kind(),
            SearchKind::Uninformed | SearchKind::Precomputed
        )
    }
}
