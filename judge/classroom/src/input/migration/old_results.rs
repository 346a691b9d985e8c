//! The `results.json` of an earlier release. Only it has the overrides that were applied, and the
//! times that a worksheet gave.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::{Digest, Moment};
use serde::Deserialize;

use crate::facts::decision::{self, Column, Decision, Who};
use crate::facts::timing::{Extension, Standing, Timing};
use crate::folder::out_folder::{MARKING_SHEET, RESULTS};
use crate::folder::record::{GivenPath, TypedDecision};
use crate::input::overrides;
use crate::sheet::Workbook;

pub struct OldResults {
    marks_by_id: BTreeMap<String, OldMark>,
}

#[derive(Deserialize)]
struct OldResultsFile {
    students: Vec<OldMark>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldMark {
    id: String,
    name: String,
    sent: Vec<String>,
    late: bool,
    submitted_at: Option<Moment>,
    extension: bool,
    resubmitted: bool,
    items: BTreeMap<String, Option<f64>>,
    #[serde(rename = "override")]
    ruling: Option<OldOverride>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldOverride {
    score: Option<f64>,
    adjustment: Option<f64>,
    days_late: Option<u32>,
    entry: Option<String>,
    files: Option<String>,
    reason: String,
}

impl OldResults {
    /// Results that are missing or cannot be read have no marks.
    pub fn read(out: &Path) -> Self {
        let mut marks_by_id = BTreeMap::new();
        if let Some(file) = OldResultsFile::read(&out.join(RESULTS)) {
            for mark in file.students {
                marks_by_id.insert(mark.id.clone(), mark);
            }
        }
        Self { marks_by_id }
    }

    /// Adds what the results know to `stored`, which is what the student's download said.
    pub fn timing_of(&self, id: &str, stored: Timing) -> Timing {
        let Some(mark) = self.marks_by_id.get(id) else {
            return stored;
        };
        let mut timing = Timing {
            at: stored.at.or(mark.submitted_at),
            ..stored
        };
        // Lateness that neither a time nor an override explains was the course system's word.
        let days_late = mark.ruling.as_ref().and_then(|ruling| ruling.days_late);
        if mark.late && timing.at.is_none() && days_late.is_none() {
            timing.standing = Standing::Late;
        }
        if mark.extension {
            timing.extension = Extension::Undated;
        }
        timing
    }

    /// A decision for each override. `stored_ids` are those of the students who had sent work.
    pub fn decisions(&self, stored_ids: &[String], out: &Path) -> Vec<TypedDecision> {
        let mut typed = Vec::new();
        for mark in self.marks_by_id.values() {
            for (column, value) in mark.cells(stored_ids, out) {
                typed.push(TypedDecision {
                    row: mark.id.clone(),
                    decision: Arc::new(mark.decision(column, value)),
                });
            }
        }
        typed
    }
}

impl OldResultsFile {
    fn read(path: &Path) -> Option<Self> {
        let file = File::open(path).ok()?;
        serde_json::from_reader(BufReader::new(file)).ok()
    }
}

/// The columns that the earlier release took for notes, and that this one gives a meaning. Its
/// sheet for Excel shows them, since that had every column of the overrides, the instructor's own
/// too.
pub fn former_notes(out: &Path) -> Vec<Column> {
    let Ok(workbook) = Workbook::open(&out.join(MARKING_SHEET)) else {
        return Vec::new();
    };
    let mut columns = Vec::new();
    for sheet in &workbook.sheets {
        let Some(header) = sheet.rows.first() else {
            continue;
        };
        for cell in &header.cells {
            if let Some(column) = overrides::column_named(cell, &[])
                && matches!(column, Column::SameAs | Column::Partner)
            {
                columns.push(column);
            }
        }
    }
    columns
}

impl OldMark {
    /// The cells of a row of overrides that would give this mark, without the empty ones.
    fn cells(&self, stored_ids: &[String], out: &Path) -> Vec<(Column, String)> {
        let mut cells = Vec::new();
        if self.was_added_by_a_sheet(stored_ids) {
            cells.push((Column::Name, self.name.clone()));
        }
        if let Some(ruling) = &self.ruling {
            cells.extend(ruling.cells(out));
        }
        for (name, mark) in &self.items {
            cells.push((Column::Item(name.clone()), text_of(*mark)));
        }
        cells.retain(|(_, value)| !value.is_empty());
        cells
    }

    fn was_added_by_a_sheet(&self, stored_ids: &[String]) -> bool {
        let has_replacement_files = self
            .ruling
            .as_ref()
            .is_some_and(|ruling| ruling.files.is_some());
        self.sent.is_empty() || (has_replacement_files && !stored_ids.contains(&self.id))
    }

    fn decision(&self, column: Column, value: String) -> Decision {
        // Work that had been flagged as new stays so, since no fingerprint equals this one.
        let mut work = None;
        if self.resubmitted {
            work = Some(Digest::of(&"earlier work"));
        }
        Decision {
            id: decision::id_of(&("inherited", &self.id, &column, &value)),
            who: Who {
                id: self.id.clone(),
                name: self.name.clone(),
            },
            column,
            value: Some(value),
            replaces: Vec::new(),
            replaces_value: None,
            work,
        }
    }
}

impl OldOverride {
    /// A cell is empty where nothing was overridden.
    fn cells(&self, out: &Path) -> [(Column, String); 6] {
        let files = match &self.files {
            Some(path) => GivenPath::of(Path::new(path), out).from_the_results,
            None => String::new(),
        };
        [
            (Column::Score, text_of(self.score)),
            (Column::Adjustment, text_of(self.adjustment)),
            (Column::DaysLate, text_of(self.days_late)),
            (Column::Entry, self.entry.clone().unwrap_or_default()),
            (Column::Files, files),
            (Column::Reason, self.reason.clone()),
        ]
    }
}

fn text_of(number: Option<impl ToString>) -> String {
    match number {
        Some(number) => number.to_string(),
        None => String::new(),
    }
}
