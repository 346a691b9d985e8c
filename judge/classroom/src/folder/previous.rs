//! What the last run into the same folder gave.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::folder::out_folder::RESULTS;
use crate::folder::record::Mention;

#[derive(Deserialize)]
pub struct Previous {
    #[serde(rename = "format")]
    _format: u32,
    pub max_score: Option<f64>,
    #[serde(default)]
    pub marking: serde_json::Value,
    /// The entries that the marks came from. `None` if the results do not say.
    #[serde(default)]
    pub record: Option<Vec<Mention>>,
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
    #[serde(rename = "override")]
    pub ruling: Option<IgnoredAny>,
}

impl Previous {
    pub fn read(out: &Path) -> Option<Self> {
        serde_json::from_reader(BufReader::new(File::open(out.join(RESULTS)).ok()?)).ok()
    }
}
