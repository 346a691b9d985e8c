//! A score that was in the results, and that a later grading has changed.

use serde::{Deserialize, Serialize};

use super::decision::Who;

#[derive(Clone, Serialize, Deserialize)]
pub struct Rescored {
    pub who: Who,
    pub from: f64,
    /// It is `None` if they were left without a score.
    pub to: Option<f64>,
    /// The keys of `[marking]` that the same grading changed.
    pub changed_rules: Vec<String>,
}
