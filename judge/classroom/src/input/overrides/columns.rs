//! The header of a sheet of overrides.

use npuzzle_core::problem::Item;

use super::HISTORY_HEADER;
use crate::OverridesFlaw;
use crate::facts::decision::Column;
use crate::sheet::{Row, folded};

const ID_HEADERS: [&str; 3] = ["id", "studentid", "学号"];
const REPLACES_HEADER: &str = "_replaces";

/// Each column with its other headers, in the order in which the judge writes them after the items.
const COLUMNS: [(Column, &[&str]); 9] = [
    (Column::DaysLate, &["迟交天数"]),
    (Column::Reason, &["原因", "理由"]),
    (Column::Adjustment, &["调整", "加减分"]),
    (Column::Score, &["成绩", "分数"]),
    (Column::Entry, &["入口"]),
    (Column::Files, &["文件"]),
    (Column::SameAs, &[]),
    (Column::Partner, &[]),
    (Column::Note, &[]),
];

/// A column of these is meant to change marks, so it is not taken for notes.
const OTHER_WORDS: [(&str, &[&str]); 3] = [
    (
        "score",
        &["grade", "mark", "marks", "points", "total", "得分", "总分"],
    ),
    (
        "adjustment",
        &["penalty", "bonus", "deduction", "扣分", "加分"],
    ),
    ("days_late", &["latedays", "lateness"]),
];

#[derive(Clone, PartialEq)]
pub enum Heading {
    Empty,
    Id,
    /// For each cell that a marker has changed, the value that it had.
    Replaces,
    /// With the sheet's identity.
    History(String),
    Cell(Column),
}

/// The columns that the judge's own sheets have after the id and the name.
pub fn written(items: &[Item]) -> Vec<Column> {
    let mut columns: Vec<Column> = items
        .iter()
        .map(|it| Column::Item(it.name.clone()))
        .collect();
    for (column, _) in COLUMNS {
        if column_named(column.header(), items).as_ref() == Some(&column) {
            columns.push(column);
        }
    }
    columns
}

pub fn is_the_header(row: &Row) -> bool {
    row.cells
        .iter()
        .any(|cell| ID_HEADERS.contains(&&*plain(cell)))
}

/// A misspelt header is refused, since its column would otherwise change nothing, unnoticed.
pub fn read(header: &Row, items: &[Item]) -> Result<Vec<Heading>, OverridesFlaw> {
    let mut headings = Vec::new();
    for cell in &header.cells {
        if cell.is_empty() {
            headings.push(Heading::Empty);
        } else if let Some(heading) = by_header(cell, items) {
            if headings.contains(&heading) {
                return Err(OverridesFlaw::RepeatedColumn(cell.clone()));
            }
            headings.push(heading);
        } else if let Some(like) = meant_column(cell, items) {
            return Err(OverridesFlaw::MisspeltColumn {
                found: cell.clone(),
                like,
            });
        } else {
            headings.push(Heading::Cell(Column::Own(cell.clone())));
        }
    }
    Ok(headings)
}

pub fn column_named(header: &str, items: &[Item]) -> Option<Column> {
    match by_header(header, items) {
        Some(Heading::Cell(column)) => Some(column),
        _ => None,
    }
}

fn by_header(header: &str, items: &[Item]) -> Option<Heading> {
    if let Some(identity) = header.strip_prefix(HISTORY_HEADER) {
        return Some(Heading::History(identity.to_owned()));
    }
    let header = plain(header);
    if ID_HEADERS.contains(&&*header) {
        return Some(Heading::Id);
    }
    if header == plain(REPLACES_HEADER) {
        return Some(Heading::Replaces);
    }
    let found = known(items)
        .into_iter()
        .find(|(_, name)| plain(name) == header);
    found.map(|(column, _)| Heading::Cell(column))
}

/// The items come first, since a problem may have one that is called `note` or `partner`.
fn known(items: &[Item]) -> Vec<(Column, String)> {
    let mut known: Vec<(Column, String)> = items
        .iter()
        .map(|item| (Column::Item(item.name.clone()), item.name.clone()))
        .collect();
    for (column, others) in COLUMNS.into_iter().chain([(Column::Name, &["姓名"][..])]) {
        known.push((column.clone(), column.header().to_owned()));
        known.extend(
            others
                .iter()
                .map(|&other| (column.clone(), other.to_owned())),
        );
    }
    known
}

fn plain(header: &str) -> String {
    folded(header).replace(['_', '-'], "")
}

/// The known header that an unknown one may be meant for.
fn meant_column(header: &str, items: &[Item]) -> Option<String> {
    let header = plain(header);
    for (column, name) in known(items) {
        // People head their own columns `notes`, `partners` and `same`.
        if matches!(column, Column::Note | Column::Partner | Column::SameAs) {
            continue;
        }
        let known = plain(&name);
        let changes_marks = matches!(column, Column::Score | Column::Adjustment | Column::Item(_));
        if is_near(&header, &known) || changes_marks && known.len() > 2 && header.contains(&known) {
            return Some(name);
        }
    }
    let other = OTHER_WORDS
        .iter()
        .find(|(_, words)| words.contains(&&*header));
    other.map(|&(name, _)| name.to_owned())
}

fn is_near(header: &str, known: &str) -> bool {
    if header.len() >= 3 && known.starts_with(header) {
        return true;
    }
    let slips = if known.chars().count() > 5 { 2 } else { 1 };
    // A Chinese header has two characters, so one slip is half of it.
    let starts_alike = known.is_ascii() || known.chars().next() == header.chars().next();
    starts_alike && strsim::osa_distance(known, header) <= slips
}
