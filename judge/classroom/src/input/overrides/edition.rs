//! Turns the cells of a sheet into decisions. Each time that a sheet is given is an edition of it.
//! A cell makes a new decision only if it has changed: since the judge wrote it, and since the last
//! edition.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use npuzzle_core::problem::Marking;

use super::cells;
use super::history::RowHistory;
use super::reading::{GivenRow, GivenSheet};
use super::subjects::Subjects;
use crate::facts::decision::{self, Column, Decision, Who};
use crate::folder::record::{RecordedSheet, TypedDecision};
use crate::sheet::ids::add_once;
use crate::students::ruling::Ruling;
use crate::{ClassError, OverridesFlaw, sheet};

/// The decisions that were typed into one row.
type RowDecisions = BTreeMap<Column, Arc<Decision>>;

/// The decisions that were typed into one edition of a sheet. A row's key is its id, as that was
/// first typed.
#[derive(Default)]
struct Edition {
    rows: BTreeMap<String, RowDecisions>,
}

/// Makes the decisions of one row.
struct RowDecider<'d> {
    sheet: &'d GivenSheet,
    row: &'d GivenRow,
    /// The student or the team that the row is about.
    who: Who,
    rules: &'d Marking,
    subjects: &'d Subjects,
}

/// All that people have typed into the sheet, with a retraction of whatever its `last` edition had
/// and this one lacks.
pub fn typed_decisions(
    sheet: &GivenSheet,
    last: Option<&RecordedSheet>,
    rules: &Marking,
    subjects: &mut Subjects,
) -> Result<Vec<TypedDecision>, ClassError> {
    let mut earlier = last.map(Edition::of).unwrap_or_default();
    let earlier_keys = earlier.keys_by_students(subjects);
    let mut edition = Edition::default();
    let mut first_lines = HashMap::new();
    for row in &sheet.rows {
        let refuse = |flaw| sheet.error(Some(row.line), flaw);
        let mut key = row.who.id.clone();
        // Excel may drop an id's zeros between two editions, and a roster may change the id.
        if !earlier.rows.contains_key(&key)
            && let Some(earlier_key) = earlier_keys.get(&subjects.students(&row.who))
        {
            key = earlier_key.clone();
        }
        let before = earlier.rows.remove(&key).unwrap_or_default();

        let who = subjects.of_row(row, subject_of(&before)).map_err(refuse)?;
        if let Some(first_line) = first_lines.insert(who.clone(), row.line) {
            let id = who.id;
            return Err(refuse(OverridesFlaw::RepeatedId { id, first_line }));
        }
        let decider = RowDecider {
            sheet,
            row,
            who,
            rules,
            subjects,
        };
        edition.add(key, decider.decisions(before).map_err(refuse)?);
    }
    // The earlier rows that are left have been deleted from the sheet.
    for (key, deleted) in earlier.rows {
        edition.add(key, retractions(deleted));
    }
    Ok(edition.into_typed())
}

/// Whom a row's decisions are about, if it has any.
fn subject_of(row: &RowDecisions) -> Option<&Who> {
    row.values().next().map(|decision| &decision.who)
}

impl Edition {
    fn of(sheet: &RecordedSheet) -> Self {
        let mut edition = Self::default();
        for TypedDecision { row, decision } in &sheet.typed {
            let decisions = edition.rows.entry(row.clone()).or_default();
            decisions.insert(decision.column.clone(), decision.clone());
        }
        edition
    }

    fn add(&mut self, key: String, decisions: RowDecisions) {
        self.rows.entry(key).or_default().extend(decisions);
    }

    /// The key of each row, by the student or the team's members whom it is about.
    fn keys_by_students(&self, subjects: &Subjects) -> HashMap<Vec<usize>, String> {
        let mut keys = HashMap::new();
        for (key, decisions) in &self.rows {
            let Some(who) = subject_of(decisions) else {
                continue;
            };
            let students = subjects.students(who);
            if !students.is_empty() {
                keys.insert(students, key.clone());
            }
        }
        keys
    }

    fn into_typed(self) -> Vec<TypedDecision> {
        let mut typed = Vec::new();
        for (key, decisions) in self.rows {
            for decision in decisions.into_values() {
                let row = key.clone();
                typed.push(TypedDecision { row, decision });
            }
        }
        typed
    }
}

impl RowDecider<'_> {
    /// `before` has the row's decisions in the last edition. One whose cell is unchanged is kept.
    fn decisions(&self, mut before: RowDecisions) -> Result<RowDecisions, OverridesFlaw> {
        let cells = match &self.row.history {
            Some(history) => self.changed_cells(history, &before),
            None => self.filled_cells(&before),
        };
        let mut decisions = RowDecisions::new();
        for (column, value) in cells {
            let decision = match before.remove(&column) {
                Some(old) if self.says_the_same(&old, &value) => old,
                old => {
                    self.subjects.check_ids_in(&column, &value)?;
                    cells::check_lines_in(&column, &value, self.rules)?;
                    Arc::new(self.decide(&column, value, old.as_deref()))
                }
            };
            decisions.insert(column, decision);
        }
        decisions.extend(retractions(before));
        Ok(decisions)
    }

    fn says_the_same(&self, old: &Decision, value: &str) -> bool {
        old.value.as_deref() == Some(value) && self.subjects.are_the_same(&old.who, &self.who)
    }

    /// In a row that a person wrote, the cells that they have filled in or say that they replace.
    fn filled_cells(&self, before: &RowDecisions) -> BTreeMap<Column, String> {
        let row = self.row;
        let mut cells = row.cells.clone();
        cells.retain(|column, value| !value.is_empty() || row.replaced_values.contains_key(column));
        // The name is a decision only in a row that adds a student.
        let adds_a_student = before.is_empty() && self.subjects.is_outside_the_class(&row.who);
        let has_added_a_student = before.contains_key(&Column::Name);
        if !row.who.name.is_empty() && (adds_a_student || has_added_a_student) {
            cells.insert(Column::Name, row.who.name.clone());
        }
        cells
    }

    /// In a row that the judge wrote, the cells that a person has changed, in any edition.
    fn changed_cells(
        &self,
        history: &RowHistory,
        before: &RowDecisions,
    ) -> BTreeMap<Column, String> {
        let ruling = history.ruling(&self.rules.items);
        let mut changed = BTreeMap::new();
        for (column, value) in &self.row.cells {
            let written = text_as_written(history, &ruling, column);
            let is_as_written = value == written || *value == sheet::tidied(written);
            if !is_as_written || before.contains_key(column) {
                changed.insert(column.clone(), value.clone());
            }
        }
        changed
    }

    /// `old` is the cell's decision in the last edition.
    fn decide(&self, column: &Column, value: String, old: Option<&Decision>) -> Decision {
        let replaces = self.replaced_ids(column, old);
        // The record stores this id, so what goes into it must not change.
        let sheet = (&self.sheet.source.from_the_results, &self.sheet.author);
        let mut id = decision::id_of(&(sheet, &self.row.who.id, &self.who.id, column, &value));
        // A value that comes back is a new decision.
        while replaces.contains(&id) {
            id = decision::id_of(&id);
        }
        Decision {
            id,
            who: self.who.clone(),
            column: column.clone(),
            value: Some(value),
            replaces,
            replaces_value: self.row.replaced_values.get(column).cloned(),
            work: self
                .row
                .history
                .as_ref()
                .map(|history| history.work.clone()),
        }
    }

    /// The ids of all the earlier decisions for the cell that its maker is taken to have known of.
    fn replaced_ids(&self, column: &Column, old: Option<&Decision>) -> Vec<String> {
        let mut earlier: Vec<&Decision> = Vec::new();
        if let Some(history) = &self.row.history {
            let shown = history.shown().map(Arc::as_ref);
            earlier.extend(shown.filter(|decision| decision.column == *column));
        }
        earlier.extend(self.subjects.inherited_decisions(&self.who, column));
        if let Some(old) = old {
            earlier.push(old);
        }

        let mut ids = Vec::new();
        for id in earlier.into_iter().flat_map(Decision::with_all_before) {
            add_once(&mut ids, id);
        }
        ids
    }
}

/// What a cell held when the sheet was written. `ruling` is that of the `history`.
fn text_as_written<'h>(history: &'h RowHistory, ruling: &'h Ruling, column: &Column) -> &'h str {
    // The page shows its marker's own value, even where another marker's conflicts with it.
    match history.saved.iter().find(|saved| saved.column == *column) {
        Some(saved) => saved.text(),
        None => ruling.text(column),
    }
}

/// Takes back the decisions of cells that the sheet has stopped speaking of.
fn retractions(mut decisions: RowDecisions) -> RowDecisions {
    for decision in decisions.values_mut() {
        let is_a_retraction = decision.value.is_none();
        if !is_a_retraction {
            *decision = Arc::new(retraction_of(decision));
        }
    }
    decisions
}

fn retraction_of(old: &Decision) -> Decision {
    Decision {
        id: decision::id_of(&("retracted", &old.id)),
        value: None,
        replaces: old.with_all_before().collect(),
        replaces_value: None,
        ..old.clone()
    }
}
