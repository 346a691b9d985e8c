//! What a row of the judge's own sheets carries beside its cells: the decisions that those cells
//! show. So the judge can tell which cells a marker has changed, and what they had seen. The page
//! writes this too.

use std::sync::Arc;

use npuzzle_core::Digest;
use npuzzle_core::problem::Item;
use serde::{Deserialize, Serialize};

use crate::facts::decision::{Channel, Decided, Decision};
use crate::students::ruling::Ruling;

#[derive(Serialize, Deserialize)]
pub struct RowHistory {
    /// The id of the row that it belongs to.
    pub id: String,
    /// The fingerprint of the student's work when the sheet was made.
    pub work: Digest,
    /// The latest decisions for each cell, among them those that have emptied it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<Arc<Decision>>,
    /// What the marker has typed into the page.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub saved: Vec<Arc<Decision>>,
    /// The decisions that have made other rows a part of this one. No cell shows them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mergers: Vec<Arc<Decision>>,
}

impl RowHistory {
    /// The text for the cell. It has no semicolon, since some Excels split a line at each one,
    /// whatever its quotes.
    pub fn as_text(&self) -> String {
        serde_json::to_string(self)
            .expect("it is plain data")
            .replace(';', r"\u003b")
    }

    /// The decisions that the row's cells showed.
    pub fn shown(&self) -> impl Iterator<Item = &Arc<Decision>> {
        self.known.iter().chain(&self.saved)
    }

    /// What the cells held when the sheet was written.
    pub fn ruling(&self, items: &[Item]) -> Ruling {
        let mut decisions = Vec::new();
        for decision in self.shown() {
            // These have no place in the record, and the ruling needs none.
            decisions.push(Decided {
                decision: decision.clone(),
                sheet: "".into(),
                entry: 0,
                came_with: None,
                channel: Channel::Sheet,
            });
        }
        Ruling::of(&decisions, items)
    }
}
