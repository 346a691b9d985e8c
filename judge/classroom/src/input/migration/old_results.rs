//! The `results.json` of an earlier release. Only it has the overrides that were applied, and the
//! times that a worksheet gave.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::{Digest, Moment};
use serde::Deserialize;

use crate::facts::decision::{
    Column, Decision, Who, {self},
};
use crate::facts::timing::{Extension, Standing, Timing};
use crate::folder::out_folder::{MARKING_SHEET, RESULTS};
use crate::folder::record::{Source, Typed};
use crate::input::overrides;
use crate::sheet::Workbook;

/// By id.
pub struct OldResults(BTreeMap<String, OldMark>);

#[derive(Deserialize)]
struct Results {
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
    pub fn read(out: &Path) -> Self {
        let file = File::open(out.join(RESULTS)).ok().map(BufReader::new);
        let results: Option<Results> = file.and_then(|file| serde_json::from_reader(file).ok());
        let marks = results.into_iter().flat_map(|results| results.students);
        Self(marks.map(|mark| (mark.id.clone(), mark)).collect())
    }

    /// `stored` is what the student's download said.
    pub fn timing_of(&self, id: &str, stored: Timing) -> Timing {
        let Some(mark) = self.0.get(id) else {
            return stored;
        };
        let mut timing = Timing {
            at: stored.at.or(mark.submitted_at),
            ..stored
        };
        let has_days = mark
            .ruling
            .as_ref()
            .is_some_and(|ruling| ruling.days_late.is_some());
        if mark.late && timing.at.is_none() && !has_days {
            timing.standing = Standing::Late;
        }
        if mark.extension {
            timing.extension = Extension::Undated;
        }
        timing
    }

    /// `stored_ids` are those of the students who had sent work.
    pub fn decisions(&self, stored_ids: &[String], out: &Path) -> Vec<Typed> {
        let mut typed = Vec::new();
        for mark in self.0.values() {
            let who = Who {
                id: mark.id.clone(),
                name: mark.name.clone(),
            };
            // Work that had been flagged as new stays so, since no fingerprint equals this one.
            let work = mark.resubmitted.then(|| Digest::of(&"earlier work"));
            for (column, value) in mark.cells(stored_ids, out) {
                let decision = Decision {
                    id: decision::id_of(&("inherited", &who.id, &column, &value)),
                    who: who.clone(),
                    column,
                    value: Some(value),
                    replaces: Vec::new(),
                    replaces_value: None,
                    work: work.clone(),
                };
                typed.push(Typed {
                    row: mark.id.clone(),
                    decision: Arc::new(decision),
                });
            }
        }
        typed
    }
}

/// The sheet for Excel had every column of the overrides, the instructor's own too.
pub fn former_notes(out: &Path) -> Vec<Column> {
    let Ok(workbook) = Workbook::open(&out.join(MARKING_SHEET)) else {
        return Vec::new();
    };
    let mut columns = Vec::new();
    for header in workbook
        .sheets
        .iter()
        .filter_map(|sheet| sheet.rows.first())
    {
        columns.extend(
            header
                .cells
                .iter()
                .filter_map(|cell| overrides::column_named(cell, &[])),
        );
    }
    columns.retain(|column| matches!(column, Column::SameAs | Column::Partner));
    columns
}

impl OldMark {
    fn cells(&self, stored_ids: &[String], out: &Path) -> Vec<(Column, String)> {
        let none = OldOverride::default();
        let ruling = self.ruling.as_ref().unwrap_or(&none);
        let text = |number: Option<f64>| number.map(|number| number.to_string());
        let files = ruling
            .files
            .as_ref()
            .map(|path| Source::of(path.as_ref(), out).from_the_results);
        let was_added = self.sent.is_empty() || files.is_some() && !stored_ids.contains(&self.id);
        let mut cells = vec![
            (Column::Name, was_added.then(|| self.name.clone())),
            (Column::Score, text(ruling.score)),
            (Column::Adjustment, text(ruling.adjustment)),
            (Column::DaysLate, text(ruling.days_late.map(f64::from))),
            (Column::Entry, ruling.entry.clone()),
            (Column::Files, files),
            (Column::Reason, Some(ruling.reason.clone())),
        ];
        cells.extend(
            self.items
                .iter()
                .map(|(name, mark)| (Column::Item(name.clone()), text(*mark))),
        );
        let filled = cells
            .into_iter()
            .filter_map(|(column, value)| Some((column, value?)));
        filled.filter(|(_, value)| !value.is_empty()).collect()
    }
}
