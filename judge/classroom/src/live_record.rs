//! The record as the desk keeps it open. Marks go into it one by one, and the page reads back the
//! rows that have changed. Any number of graders may add to it meanwhile.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use npuzzle_core::base::visible;
use npuzzle_core::problem::Marking;
use npuzzle_core::{Lang, Moment};
use serde::Serialize;

use crate::facts::decision::Decision;
use crate::folder::record::{Event, EventKind, GivenPath, Record};
use crate::input::overrides;
use crate::outputs::page::RowData;
use crate::students::{new_work, resolve};
use crate::words::{history, sheets};
use crate::{ClassError, Store};

pub struct LiveRecord {
    /// The results folder.
    out: PathBuf,
    store: Store,
    record: Record,
}

/// Why one decision was not recorded.
#[derive(Serialize)]
pub struct Refusal {
    id: String,
    cause: String,
}

/// What the record now has of one student.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ChangedRow {
    #[serde(flatten)]
    row: RowData,
    history_lines: Vec<String>,
    conflict: Option<String>,
}

impl LiveRecord {
    pub fn open(out: &Path, store: Store) -> Self {
        Self {
            out: out.into(),
            record: Record::read(&store),
            store,
        }
    }

    /// Takes in what others have added.
    pub fn catch_up(&mut self) {
        if self.record.has_grown(&self.store) {
            self.record = Record::read(&self.store);
        }
    }

    /// How many entries there are. Two may share a number, so only this shows every change.
    pub fn size(&self) -> usize {
        self.record.entries().len()
    }

    pub fn last_entry(&self) -> u32 {
        self.record.last_number()
    }

    /// Where the sheets of marks that count now lie, oldest first.
    pub fn sheets(&self) -> Vec<PathBuf> {
        let sheets = self.record.sheets();
        sheets
            .iter()
            .filter_map(|(entry, _)| entry.source.find(&self.out))
            .collect()
    }

    pub fn has_marks_after(&self, entry: u32) -> bool {
        let mut entries = self.record.entries().iter();
        entries.any(|later| later.number > entry && later.kind() == EventKind::Marks)
    }

    /// Every decision that is not refused is on the disk when this returns. `time` is by the
    /// marker's clock.
    pub fn add(
        &mut self,
        lang: Lang,
        rules: &Marking,
        time: Moment,
        decisions: Vec<Decision>,
    ) -> Result<Vec<Refusal>, ClassError> {
        self.catch_up();
        let mut marks = Vec::new();
        let mut refusals = Vec::new();
        for decision in decisions {
            let id = decision.id.clone();
            match overrides::checked(decision, &rules.items, &self.record, &self.out) {
                Ok(decision) => marks.push(Arc::new(decision)),
                Err(flaw) => {
                    let cause = visible::spelt_out(&sheets::overrides_flaw(lang, &flaw).cause);
                    refusals.push(Refusal { id, cause });
                }
            }
        }
        if marks.is_empty() {
            return Ok(refusals);
        }

        let minute = time.on_the_clock().format("%Y-%m-%d %H:%M");
        let source = GivenPath::called(&format!("judge serve, {minute}"));
        self.record.add(source, Event::Marks(marks));
        if let Err(error) = self.record.save(&self.store) {
            // The page must not be shown a mark that the disk lacks.
            self.record = Record::read(&self.store);
            return Err(error);
        }
        Ok(refusals)
    }

    /// The rows of the students about whom anything was decided after the entry of this number.
    pub fn rows_after(&self, lang: Lang, rules: &Marking, entry: u32) -> Vec<ChangedRow> {
        if self.last_entry() <= entry {
            return Vec::new();
        }
        let columns = overrides::written_columns(&rules.items);
        let mut rows = Vec::new();
        for student in resolve::students(&self.record, rules).students {
            if student
                .decisions
                .iter()
                .all(|decided| decided.entry <= entry)
            {
                continue;
            }
            let steps = history::lines(lang, &student);
            rows.push(ChangedRow {
                row: RowData::of(&student, &new_work::fingerprint(&student), &columns),
                conflict: history::conflicts(lang, &student)
                    .map(|text| visible::lines_spelt_out(&text)),
                history_lines: steps.iter().map(|step| visible::spelt_out(step)).collect(),
            });
        }
        rows
    }
}
