//! The overrides as they stand, with a row ready for each student: for Excel, and for the page.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::spreadsheet::{
    Cell, {self},
};
use crate::facts::decision::{
    Column, Decided, Decision, {self},
};
use crate::folder::out_folder::{MARKING_SHEET, OutFolder};
use crate::folder::store;
use crate::input::overrides::{
    HISTORY_HEADER, RowHistory, {self},
};
use crate::students::{new_work, ruling};
use crate::{Class, ClassError, Graded};

/// Once someone has filled it in, it is theirs. Gives whether it holds what the record has not read.
pub fn write(class: &Class, out: &OutFolder) -> Result<bool, ClassError> {
    let path = out.root.join(MARKING_SHEET);
    if out.is_edited(MARKING_SHEET) {
        return Ok(store::digest_of_file(&path).is_some_and(|it| !class.sheets_read.contains(&it)));
    }
    let own = path.canonicalize().ok();
    let is_given = |sheet: &PathBuf| own.is_some() && sheet.canonicalize().ok() == own;
    if class.request.overrides.iter().any(is_given) {
        return Ok(false);
    }

    let columns = columns(class);
    let histories: Vec<String> = class
        .students
        .iter()
        .map(|it| history(it).as_text())
        .collect();
    let mut header = vec!["id".to_owned(), "name".to_owned()];
    header.extend(columns.iter().map(|column| column.header().to_owned()));
    header.push(format!("{HISTORY_HEADER}{}", decision::id_of(&histories)));
    let rows = class
        .students
        .iter()
        .zip(histories)
        .map(|(graded, history)| {
            let mut cells = vec![
                Cell::Text(graded.student.id.clone()),
                Cell::Text(graded.student.name.clone()),
            ];
            cells.extend(columns.iter().map(|column| cell(graded, column)));
            cells.push(Cell::Text(history));
            cells
        });
    let rows = [header.into_iter().map(Cell::Text).collect()]
        .into_iter()
        .chain(rows);
    out.stream(MARKING_SHEET, |file| spreadsheet::xlsx("marks", rows, file))?;
    Ok(false)
}

/// Those that follow the id and the name.
pub fn columns(class: &Class) -> Vec<Column> {
    let cells = class
        .students
        .iter()
        .flat_map(|graded| graded.student.ruling.cells.keys());
    let mut columns = overrides::written_columns(&class.problem.marking.items);
    let is_free = |own: &&Column| columns.iter().all(|column| column.header() != own.header());
    let own = cells
        .filter(|column| matches!(column, Column::Own(_)))
        .filter(is_free);
    let own: BTreeSet<&Column> = own.collect();
    columns.extend(own.into_iter().cloned());
    columns
}

fn cell(graded: &Graded, column: &Column) -> Cell {
    let text = graded.student.ruling.own_text(column);
    match column {
        Column::Item(_) | Column::DaysLate | Column::Adjustment | Column::Score => {
            Cell::Number(text.parse().ok())
        }
        _ => Cell::Text(text.to_owned()),
    }
}

pub fn history(graded: &Graded) -> RowHistory {
    let student = &graded.student;
    // In another results folder, nothing else would say which work a decision was for.
    let with_its_work = |decided: &Decided| {
        let work = Some(new_work::seen_by(decided, student, &graded.fingerprint));
        Arc::new(Decision {
            work,
            ..(*decided.decision).clone()
        })
    };
    RowHistory {
        id: student.id.clone(),
        work: graded.fingerprint.clone(),
        known: ruling::latest(&student.decisions)
            .into_iter()
            .map(with_its_work)
            .collect(),
        saved: Vec::new(),
        mergers: ruling::latest(&student.mergers)
            .iter()
            .map(|it| it.decision.clone())
            .collect(),
    }
}
