//! `grades.csv` and `grades.xlsx`: one table in two formats.

use npuzzle_core::base::visible;
use npuzzle_core::{Explain, Lang};

use super::columns::{self, FurtherColumn};
use super::spreadsheet::TableCell;
use crate::words::students;
use crate::{Class, Graded};

const COLUMNS: [&str; 9] = [
    "id",
    "name",
    "score",
    "max_score",
    "verdict",
    "late",
    "language",
    "earned_score",
    "notes",
];
/// These come after all that the first release has, so that none of those moves.
const LATER_COLUMNS: [&str; 4] = ["adapted_score", "days_late", "late_penalty", "adjustment"];
/// The text of a cell is cut to this width.
const MAX_CELL_COLUMNS: usize = 1000;

/// Gives the header, and then a row for each student.
pub fn rows(lang: Lang, class: &Class) -> impl Iterator<Item = Vec<TableCell>> {
    let further = columns::of(class);
    let header = header(class, &further);
    let students = class
        .students
        .iter()
        .map(move |graded| row(lang, class, graded, &further));
    std::iter::once(header).chain(students)
}

fn header(class: &Class, further: &[FurtherColumn]) -> Vec<TableCell> {
    let mut cells = Vec::from(COLUMNS.map(text));
    for column in further {
        cells.push(text(&column.name));
    }
    cells.extend(LATER_COLUMNS.map(text));
    for item in &class.problem.marking.items {
        cells.push(text(&item.name));
    }
    cells
}

fn row(lang: Lang, class: &Class, graded: &Graded, further: &[FurtherColumn]) -> Vec<TableCell> {
    let mut cells = Vec::from(first_cells(lang, class, graded));
    for column in further {
        cells.push(match column.value(graded) {
            serde_json::Value::String(word) => text(&word),
            other => TableCell::Number(other.as_f64()),
        });
    }
    cells.extend(later_cells(graded));
    for item in &graded.mark.items {
        cells.push(TableCell::Number(item.given));
    }
    cells
}

fn first_cells(lang: Lang, class: &Class, graded: &Graded) -> [TableCell; COLUMNS.len()] {
    [
        text(&graded.student.id),
        text(&graded.student.name),
        TableCell::Number(graded.score()),
        TableCell::Number(Some(class.max_score())),
        code(graded.verdict()),
        text(if graded.mark.is_late { "late" } else { "" }),
        code(graded.program.as_ref().map(|program| program.language)),
        TableCell::Number(graded.mark.cases),
        text(&notes(lang, graded)),
    ]
}

fn later_cells(graded: &Graded) -> [TableCell; LATER_COLUMNS.len()] {
    let mark = &graded.mark;
    // Where the days are not known, nor is the penalty.
    let late_penalty = mark.days_late.map(|_| mark.late_penalty);
    [
        TableCell::Number(graded.adapted_score()),
        TableCell::Number(mark.days_late.map(f64::from)),
        TableCell::Number(late_penalty),
        TableCell::Number(mark.adjustment),
    ]
}

/// Gives all that the instructor is told of a student, on one line.
fn notes(lang: Lang, graded: &Graded) -> String {
    let mut notes = Vec::new();
    if let Some(error) = graded.error() {
        notes.push(error.for_the_instructor(lang));
    }
    notes.extend(students::notes_for_the_instructor(lang, graded));
    notes.join(" | ").replace('\n', " ")
}

fn text(text: &str) -> TableCell {
    TableCell::Text(visible::clipped(text, MAX_CELL_COLUMNS))
}

/// Spells a verdict or a language as the JSON does.
fn code(value: impl serde::Serialize) -> TableCell {
    text(serde_json::json!(value).as_str().unwrap_or_default())
}
