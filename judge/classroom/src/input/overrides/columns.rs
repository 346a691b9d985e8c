//! Reads the header of a sheet of overrides, and says which columns the judge's own sheets have.

use npuzzle_core::problem::Item;

use super::HISTORY_HEADER;
use crate::OverridesFlaw;
use crate::facts::decision::Column;
use crate::sheet::{SheetRow, folded};

const ID_HEADERS: [&str; 3] = ["id", "studentid", "学号"];
const REPLACES_HEADER: &str = "_replaces";

/// The columns that the judge writes after the items, in order.
const FIXED_COLUMNS: [Column; 12] = [
    Column::DaysLate,
    Column::Reason,
    Column::Adjustment,
    Column::Score,
    Column::Entry,
    Column::Files,
    Column::SameAs,
    Column::Partner,
    Column::Note,
    Column::NotACopyOf,
    Column::Rubric,
    Column::LineComments,
];

/// What a column of the sheet holds.
#[derive(Clone, PartialEq)]
pub enum Heading {
    Empty,
    Id,
    /// For each cell that a marker has changed, it holds the value that the cell had.
    Replaces,
    /// It holds each row's history, and its header has the sheet's identity.
    History(String),
    Cell(Column),
}

/// One of the headers that a column may have.
struct KnownHeader {
    column: Column,
    text: String,
}

/// The headers that a column may have besides the one that the judge writes.
fn other_headers(column: &Column) -> &'static [&'static str] {
    match column {
        Column::Name => &["姓名"],
        Column::DaysLate => &["迟交天数"],
        Column::Reason => &["原因", "理由"],
        Column::Adjustment => &["调整", "加减分"],
        Column::Score => &["成绩", "分数"],
        Column::Entry => &["入口"],
        Column::Files => &["文件"],
        _ => &[],
    }
}

/// A header with one of these words is meant to change marks, so its column is not taken for notes.
fn column_hinted_by(plain_header: &str) -> Option<Column> {
    match plain_header {
        "grade" | "mark" | "marks" | "points" | "total" | "得分" | "总分" => {
            Some(Column::Score)
        }
        "penalty" | "bonus" | "deduction" | "扣分" | "加分" => Some(Column::Adjustment),
        "latedays" | "lateness" => Some(Column::DaysLate),
        _ => None,
    }
}

/// The columns that the judge's own sheets have after the id and the name.
pub fn written_columns(items: &[Item]) -> Vec<Column> {
    let mut columns: Vec<Column> = items.iter().map(item_column).collect();
    for column in FIXED_COLUMNS {
        // An item may have taken the column's header.
        if column_named(column.header(), items).as_ref() == Some(&column) {
            columns.push(column);
        }
    }
    columns
}

fn item_column(item: &Item) -> Column {
    Column::Item(item.name.clone())
}

pub fn is_the_header(row: &SheetRow) -> bool {
    row.cells.iter().any(|cell| is_an_id_header(cell))
}

fn is_an_id_header(header: &str) -> bool {
    ID_HEADERS.contains(&plain(header).as_str())
}

/// A misspelt header is refused, since its column would otherwise change nothing, unnoticed.
pub fn read(header: &SheetRow, items: &[Item]) -> Result<Vec<Heading>, OverridesFlaw> {
    let mut headings = Vec::new();
    for cell in &header.cells {
        if cell.is_empty() {
            headings.push(Heading::Empty);
        } else if let Some(heading) = known_heading(cell, items) {
            if headings.contains(&heading) {
                return Err(OverridesFlaw::RepeatedColumn(cell.clone()));
            }
            headings.push(heading);
        } else if let Some(like) = meant_header(cell, items) {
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
    match known_heading(header, items) {
        Some(Heading::Cell(column)) => Some(column),
        _ => None,
    }
}

fn known_heading(header: &str, items: &[Item]) -> Option<Heading> {
    if let Some(identity) = header.strip_prefix(HISTORY_HEADER) {
        return Some(Heading::History(identity.to_owned()));
    }
    if is_an_id_header(header) {
        return Some(Heading::Id);
    }
    let header = plain(header);
    if header == plain(REPLACES_HEADER) {
        return Some(Heading::Replaces);
    }
    known_headers(items)
        .into_iter()
        .find(|known| plain(&known.text) == header)
        .map(|known| Heading::Cell(known.column))
}

/// The items come first, since a problem may have one that is called `note` or `partner`.
fn known_headers(items: &[Item]) -> Vec<KnownHeader> {
    let mut columns: Vec<Column> = items.iter().map(item_column).collect();
    columns.extend(FIXED_COLUMNS);
    columns.push(Column::Name);

    let mut known = Vec::new();
    for column in &columns {
        for &text in [column.header()].iter().chain(other_headers(column)) {
            known.push(KnownHeader {
                column: column.clone(),
                text: text.to_owned(),
            });
        }
    }
    known
}

/// Headers are compared without capitals, spaces, underscores and hyphens.
fn plain(header: &str) -> String {
    folded(header).replace(['_', '-'], "")
}

/// The known header that an unknown one may be meant for.
fn meant_header(header: &str, items: &[Item]) -> Option<String> {
    let header = plain(header);
    for known in known_headers(items) {
        if known.may_be_meant_by(&header) {
            return Some(known.text);
        }
    }
    let column = column_hinted_by(&header)?;
    Some(column.header().to_owned())
}

impl KnownHeader {
    fn may_be_meant_by(&self, plain_header: &str) -> bool {
        let known = plain(&self.text);
        match self.column {
            // People head their own columns `notes`, `partners`, `same`, `nota` and `line`.
            Column::Note
            | Column::Partner
            | Column::SameAs
            | Column::NotACopyOf
            | Column::LineComments => false,
            // These change marks, so a longer header such as `final score` is refused too.
            Column::Score | Column::Adjustment | Column::Item(_) => {
                let is_contained = known.len() > 2 && plain_header.contains(&known);
                is_contained || is_near(plain_header, &known)
            }
            _ => is_near(plain_header, &known),
        }
    }
}

/// Whether the header is the start of the known one, or is that with a slip or two.
fn is_near(header: &str, known: &str) -> bool {
    if header.len() >= 3 && known.starts_with(header) {
        return true;
    }
    // A Chinese header has two characters, so one slip is half of it.
    if !known.is_ascii() && known.chars().next() != header.chars().next() {
        return false;
    }
    let allowed_slips = if known.chars().count() > 5 { 2 } else { 1 };
    strsim::osa_distance(known, header) <= allowed_slips
}
