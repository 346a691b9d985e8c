//! The header of a sheet of overrides.

use npuzzle_core::problem::Item;

use crate::OverridesFlaw;
use crate::sheet::{Row, folded};

/// The first name of each is the one that the judge writes.
const HEADERS: [(Column, &[&str]); 9] = [
    (Column::Id, &["id", "studentid", "学号"]),
    (Column::Name, &["name", "姓名"]),
    (Column::Score, &["score", "成绩", "分数"]),
    (Column::Adjustment, &["adjustment", "调整", "加减分"]),
    (Column::DaysLate, &["days_late", "迟交天数"]),
    (Column::Entry, &["entry", "入口"]),
    (Column::Files, &["files", "文件"]),
    (Column::Reason, &["reason", "原因", "理由"]),
    (Column::Replaces, &["_replaces"]),
];

/// A column of these is meant to change marks, so it is not taken for notes.
const OTHER_WORDS: [(&str, &[&str]); 3] = [
    ("score", &["grade", "mark", "marks", "points", "total", "得分", "总分"]),
    ("adjustment", &["penalty", "bonus", "deduction", "扣分", "加分"]),
    ("days_late", &["latedays", "lateness"]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Id,
    Name,
    Score,
    Adjustment,
    DaysLate,
    Entry,
    Files,
    Reason,
    /// Only the page writes it.
    Replaces,
    /// By its place in `[marking.items]`.
    Item(usize),
    /// The instructor's own.
    Notes,
}

pub fn is_the_header(row: &Row) -> bool {
    row.cells
        .iter()
        .any(|cell| known(&[]).any(|it| it.0 == Column::Id && plain(it.1) == plain(cell)))
}

/// `None` where a cell is empty. A misspelt header is refused, since its column would otherwise
/// change nothing, unnoticed.
pub fn read(header: &Row, items: &[Item]) -> Result<Vec<Option<Column>>, OverridesFlaw> {
    let mut columns = Vec::new();
    for cell in &header.cells {
        match known(items).find(|(_, name)| plain(name) == plain(cell)).map(|(column, _)| column) {
            None if !cell.is_empty() => match meant_column(cell, items) {
                Some(like) => {
                    return Err(OverridesFlaw::MisspeltColumn {
                        found: cell.clone(),
                        like: like.into(),
                    });
                }
                None => columns.push(Some(Column::Notes)),
            },
            known @ Some(_) if columns.contains(&known) => {
                return Err(OverridesFlaw::RepeatedColumn(cell.clone()));
            }
            found => columns.push(found),
        }
    }
    Ok(columns)
}

fn known(items: &[Item]) -> impl Iterator<Item = (Column, &str)> {
    let fixed =
        HEADERS.iter().flat_map(|&(column, names)| names.iter().map(move |&it| (column, it)));
    fixed.chain(items.iter().enumerate().map(|(index, item)| (Column::Item(index), &*item.name)))
}

fn plain(header: &str) -> String {
    folded(header).replace(['_', '-'], "")
}

/// The known header that an unknown one may be meant for.
fn meant_column<'i>(header: &str, items: &'i [Item]) -> Option<&'i str> {
    let header = plain(header);
    let is_near = |known: &str| {
        let slips = if known.chars().count() > 5 { 2 } else { 1 };
        // A Chinese header has two characters, so one slip is half of it.
        let starts_alike = known.is_ascii() || known.chars().next() == header.chars().next();
        starts_alike && strsim::osa_distance(known, &header) <= slips
            || header.len() >= 3 && known.starts_with(&header)
    };
    let changes_marks =
        |column| matches!(column, Column::Score | Column::Adjustment | Column::Item(_));
    let mut near = known(items).filter(|&(column, name)| {
        let name = plain(name);
        ![Column::Id, Column::Replaces].contains(&column) && is_near(&name)
            || changes_marks(column) && name.len() > 2 && header.contains(&name)
    });
    let other = OTHER_WORDS.iter().find(|(_, words)| words.contains(&&*header));
    near.next().map(|(_, name)| name).or(other.map(|&(name, _)| name))
}
