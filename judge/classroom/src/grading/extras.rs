//! What `grade` is asked to do for each program beyond its cases.

use std::time::Duration;

use npuzzle_core::assess::{MethodScope, Options};
use serde::{Deserialize, Serialize};

/// A shard stores this in its note, so that the merge asks for the same.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    #[serde(default)]
    pub adapts: bool,
    /// Whether the method is examined. `None` leaves that to each part.
    pub method: Option<bool>,
    pub hunt: Option<Duration>,
}

impl Default for Extras {
    fn default() -> Self {
        Self {
            adapts: true,
            method: None,
            hunt: None,
        }
    }
}

impl Extras {
    pub fn options(self) -> Options {
        Options {
            adapts: self.adapts,
            method: match self.method {
                Some(true) => MethodScope::Always,
                Some(false) => MethodScope::Never,
                None => MethodScope::WatchOrTimeIfCalledFor,
            },
            hunt: self.hunt,
            // Every student gets feedback.
            makes_public_hints: true,
            ..Options::default()
        }
    }
}
