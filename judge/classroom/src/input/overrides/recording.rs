//! Adds sheets to the record. A sheet adds an entry only if it has changed since it was last given.

use std::collections::HashSet;
use std::sync::Arc;

use npuzzle_core::problem::Marking;

use super::edition;
use super::reading::GivenSheet;
use super::subjects::{SharedNumber, Subjects};
use crate::facts::decision::Decision;
use crate::folder::record::{Author, Event, Record, RecordedSheet};
use crate::{ClassError, OverridesFlaw};

/// `came_with` is the entry of a download that the same command has added. Gives the rows whose ids
/// could have meant either a student or a team.
pub fn record_all(
    record: &mut Record,
    sheets: &[GivenSheet],
    rules: &Marking,
    came_with: Option<u32>,
) -> Result<Vec<SharedNumber>, ClassError> {
    if sheets.is_empty() {
        return Ok(Vec::new());
    }
    let mut subjects = Subjects::new(record, sheets);
    for sheet in sheets {
        let last = record.last_edition(&sheet.source, &sheet.author);
        if last.is_none() {
            check_no_notes_gain_a_meaning(sheet, record)?;
        }
        let typed = edition::typed_decisions(sheet, last, rules, &mut subjects)?;
        let is_unchanged =
            last.is_some_and(|last| last.bytes == sheet.bytes && last.typed == typed);
        if is_unchanged {
            continue;
        }
        let recorded = RecordedSheet {
            author: sheet.author.clone(),
            bytes: sheet.bytes.clone(),
            typed,
            saved: saved_decisions(sheet),
            carried: carried_decisions(sheet, record),
            came_with,
            former_notes: Vec::new(),
        };
        record.add(sheet.source.clone(), Event::Sheet(recorded));
    }
    Ok(subjects.shared_numbers)
}

/// An earlier release took `same_as` and `partner` for columns of notes, so a sheet from that time
/// must not start to change marks unnoticed. Only its first edition is checked: what a person adds
/// after that is meant as the docs say.
fn check_no_notes_gain_a_meaning(sheet: &GivenSheet, record: &Record) -> Result<(), ClassError> {
    if sheet.author != Author::Person {
        return Ok(());
    }
    for (_, earlier) in record.sheets() {
        for column in &earlier.former_notes {
            if let Some(row) = sheet.rows.iter().find(|row| row.is_filled(column)) {
                let flaw = OverridesFlaw::FormerNotes(column.header().into());
                return Err(sheet.error(Some(row.line), flaw));
            }
        }
    }
    Ok(())
}

/// What a marker has typed into the page from which the sheet was saved.
fn saved_decisions(sheet: &GivenSheet) -> Vec<Arc<Decision>> {
    let histories = sheet.rows.iter().filter_map(|row| row.history.as_ref());
    histories
        .flat_map(|history| &history.saved)
        .cloned()
        .collect()
}

/// Other sheets' decisions that this one has brought along, and that the record lacks.
fn carried_decisions(sheet: &GivenSheet, record: &Record) -> Vec<Arc<Decision>> {
    let recorded = record.decisions();
    let recorded_ids: HashSet<&String> = recorded
        .iter()
        .map(|decided| &decided.decision.id)
        .collect();
    let mut carried = Vec::new();
    for history in sheet.rows.iter().filter_map(|row| row.history.as_ref()) {
        for decision in history.known.iter().chain(&history.mergers) {
            if !recorded_ids.contains(&decision.id) {
                carried.push(decision.clone());
            }
        }
    }
    carried
}
