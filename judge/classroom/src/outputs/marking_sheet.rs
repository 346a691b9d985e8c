//! The overrides as they stand, with a row ready for each student: for Excel, and for the page.

use std::collections::BTreeSet;
use std::iter::once;
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::Digest;

use super::spreadsheet::{self, TableCell};
use crate::facts::decision::{self, Column, Decision};
use crate::folder::out_folder::{MARKING_SHEET, OutFolder};
use crate::folder::store;
use crate::input::overrides::{self, HISTORY_HEADER, RowHistory};
use crate::students::{new_work, ruling};
use crate::{Class, ClassError, Graded, Student};

/// Whether the marking sheet in the results folder needs to be given to the judge.
#[derive(Clone, Copy, PartialEq)]
pub enum MarkingSheet {
    /// The record has all that the sheet says.
    HasNothingNew,
    HasUnusedMarks,
}

/// Once someone has filled the sheet in, or has given it as overrides, it is theirs and is not
/// written again.
pub fn write(class: &Class, out: &OutFolder) -> Result<MarkingSheet, ClassError> {
    let path = out.root.join(MARKING_SHEET);
    if out.is_edited(MARKING_SHEET) {
        if let Some(digest) = store::digest_of_file(&path)
            && !class.sheets_read.contains(&digest)
        {
            return Ok(MarkingSheet::HasUnusedMarks);
        }
    } else if !is_given_as_overrides(class, &path) {
        let rows = rows(class);
        out.stream(MARKING_SHEET, |file| spreadsheet::xlsx("marks", rows, file))?;
    }
    Ok(MarkingSheet::HasNothingNew)
}

fn is_given_as_overrides(class: &Class, path: &Path) -> bool {
    let Ok(path) = path.canonicalize() else {
        return false;
    };
    let mut given = class.request.overrides.iter();
    given.any(|sheet| sheet.canonicalize().is_ok_and(|sheet| sheet == path))
}

/// Gives the header, and then a row for each student.
fn rows(class: &Class) -> impl Iterator<Item = Vec<TableCell>> {
    let columns = columns(class);
    let mut students = Vec::new();
    for graded in &class.students {
        students.push((
            graded,
            history(&graded.student, &graded.fingerprint).as_text(),
        ));
    }
    // The sheet's identity is that of all the histories in it.
    let histories: Vec<&String> = students.iter().map(|(_, history)| history).collect();
    let mut header = vec!["id".to_owned(), "name".to_owned()];
    header.extend(columns.iter().map(|column| column.header().to_owned()));
    header.push(format!("{HISTORY_HEADER}{}", decision::id_of(&histories)));

    let header = header.into_iter().map(TableCell::Text).collect();
    let rows = students
        .into_iter()
        .map(move |(graded, history)| row(graded, &columns, history));
    once(header).chain(rows)
}

fn row(graded: &Graded, columns: &[Column], history: String) -> Vec<TableCell> {
    let mut cells = vec![
        TableCell::Text(graded.student.id.clone()),
        TableCell::Text(graded.student.name.clone()),
    ];
    cells.extend(columns.iter().map(|column| cell(graded, column)));
    cells.push(TableCell::Text(history));
    cells
}

/// Gives the columns that follow the id and the name: the judge's, and then any that markers have
/// added for themselves.
pub fn columns(class: &Class) -> Vec<Column> {
    let mut columns = overrides::written_columns(&class.problem.marking.items);
    let is_taken = |header| columns.iter().any(|column| column.header() == header);
    let mut added = BTreeSet::new();
    for graded in &class.students {
        for column in graded.student.ruling.cells.keys() {
            if matches!(column, Column::Own(_)) && !is_taken(column.header()) {
                added.insert(column);
            }
        }
    }
    columns.extend(added.into_iter().cloned());
    columns
}

fn cell(graded: &Graded, column: &Column) -> TableCell {
    let text = graded.student.ruling.own_text(column);
    match column {
        Column::Item(_) | Column::DaysLate | Column::Adjustment | Column::Score => {
            TableCell::Number(text.parse().ok())
        }
        _ => TableCell::Text(text.to_owned()),
    }
}

/// Gives what a student's row is based on, by which the judge later tells what a marker changed.
pub fn history(student: &Student, work: &Digest) -> RowHistory {
    let mut known = Vec::new();
    for decided in ruling::latest(&student.decisions) {
        // In another results folder, nothing else would say which work a decision was for.
        let mut decision = Decision::clone(&decided.decision);
        decision.work = Some(new_work::seen_by(decided, student, work));
        known.push(Arc::new(decision));
    }
    let mergers = ruling::latest(&student.mergers);
    RowHistory {
        id: student.id.clone(),
        work: work.clone(),
        known,
        saved: Vec::new(),
        mergers: mergers
            .iter()
            .map(|decided| decided.decision.clone())
            .collect(),
    }
}
