//! What the last run into the same folder gave.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::folder::out_folder::RESULTS;
use crate::folder::record::Mention;

/// The parts of the last `results.json` that a new run compares itself with.
#[derive(Deserialize)]
pub struct Previous {
    /// This is read only so that a JSON file without it is not taken for results.
    #[serde(rename = "format")]
    _format: u32,
    pub max_score: Option<f64>,
    #[serde(default)]
    pub marking: serde_json::Value,
    /// The entries that the marks came from. It is `None` if the results do not say.
    #[serde(default)]
    pub record: Option<Vec<Mention>>,
    #[serde(default)]
    pub last_entry: u32,
    pub students: Vec<PreviousMark>,
}

#[derive(Deserialize)]
pub struct PreviousMark {
    pub id: String,
    pub name: String,
    pub score: Option<f64>,
    #[serde(default)]
    pub earned_score: Option<f64>,
    #[serde(default)]
    pub sent: Vec<String>,
    /// All that matters of a ruling is whether there was one.
    #[serde(rename = "override")]
    pub ruling: Option<IgnoredAny>,
}

impl Previous {
    /// Gives `None` if the results folder `out` has no results that can be read.
    pub fn read(out: &Path) -> Option<Self> {
        let file = File::open(out.join(RESULTS)).ok()?;
        serde_json::from_reader(BufReader::new(file)).ok()
    }
}
