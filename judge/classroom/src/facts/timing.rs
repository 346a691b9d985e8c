//! What a course system says of when work was handed in.

use npuzzle_core::Moment;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub at: Option<Moment>,
    pub standing: Standing,
    pub extension: Extension,
}

/// What the course system itself calls the work, by its own deadline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    #[default]
    Unknown,
    OnTime,
    Late,
}

/// A deadline that the course system gives to this student alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Extension {
    #[default]
    None,
    Until(Moment),
    /// There is one, but its date cannot be read.
    Undated,
}

impl Timing {
    /// The timing of work of which nothing is known but its time, if that.
    pub fn at(at: Option<Moment>) -> Self {
        Self {
            at,
            ..Self::default()
        }
    }

    /// The timing that a download gives if it marks late work, and says nothing of the rest.
    pub fn flagged(is_late: bool) -> Self {
        let standing = if is_late {
            Standing::Late
        } else {
            Standing::Unknown
        };
        Self {
            standing,
            ..Self::default()
        }
    }
}
