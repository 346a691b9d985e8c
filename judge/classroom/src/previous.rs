//! What the last run into the same folder gave.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use npuzzle_core::Moment;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::out_folder::RESULTS;
use crate::student::Timing;

#[derive(Deserialize)]
pub struct Previous {
    #[serde(rename = "format")]
    _format: u32,
    pub max_score: Option<f64>,
    #[serde(default)]
    pub marking: serde_json::Value,
    pub students: Vec<PreviousMark>,
}

#[derive(Deserialize)]
pub struct PreviousMark {
    pub id: String,
    pub name: String,
    pub score: Option<f64>,
    /// Null for a student whom only the overrides knew.
    pub submission: Option<IgnoredAny>,
    #[serde(rename = "override")]
    pub ruling: Option<IgnoredAny>,
    #[serde(default)]
    submitted_at: Option<Moment>,
    #[serde(default)]
    late: bool,
    #[serde(default)]
    extension: bool,
}

impl Previous {
    pub fn read(out: &Path) -> Option<Self> {
        serde_json::from_reader(BufReader::new(File::open(out.join(RESULTS)).ok()?)).ok()
    }
}

impl PreviousMark {
    pub fn timing(&self) -> Timing {
        Timing { submitted_at: self.submitted_at, late: self.late, extension: self.extension }
    }
}
