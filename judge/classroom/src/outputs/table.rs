//! `grades.csv` and `grades.xlsx`: one table in two forms.

use npuzzle_core::base::visible;
use npuzzle_core::{Explain, Lang};

use super::columns::{
    Column, {self},
};
use super::spreadsheet::Cell;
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
/// After all that the first release has, so that none of those moves.
const LATER_COLUMNS: [&str; 4] = ["adapted_score", "days_late", "late_penalty", "adjustment"];
const MAX_CELL_COLUMNS: usize = 1000;

/// The header first.
pub fn rows(lang: Lang, class: &Class) -> impl Iterator<Item = Vec<Cell>> {
    let more = columns::of(class);
    let names = more.iter().map(|column| &*column.name);
    let items = class.problem.marking.items.iter().map(|item| &*item.name);
    let header = COLUMNS
        .into_iter()
        .chain(names)
        .chain(LATER_COLUMNS)
        .chain(items)
        .map(text)
        .collect();
    let students = class
        .students
        .iter()
        .map(move |graded| row(lang, class, graded, &more));
    std::iter::once(header).chain(students)
}

fn row(lang: Lang, class: &Class, graded: &Graded, more: &[Column]) -> Vec<Cell> {
    let reason = graded.error().map(|error| error.for_the_instructor(lang));
    let notes = reason
        .into_iter()
        .chain(students::notes_for_the_instructor(lang, graded));
    let mut cells = vec![
        text(&graded.student.id),
        text(&graded.student.name),
        Cell::Number(graded.score()),
        Cell::Number(Some(class.max_score())),
        code(graded.verdict()),
        text(if graded.mark.is_late { "late" } else { "" }),
        code(graded.program.as_ref().map(|program| program.language)),
        Cell::Number(graded.mark.cases),
        text(&notes.collect::<Vec<_>>().join(" | ").replace('\n', " ")),
    ];
    cells.extend(more.iter().map(|column| match column.value(graded) {
        serde_json::Value::String(word) => text(&word),
        other => Cell::Number(other.as_f64()),
    }));
    let mark = &graded.mark;
    let days = mark.days_late.map(f64::from);
    let later = [
        graded.adapted_score(),
        days,
        days.and(Some(mark.late_penalty)),
        mark.adjustment,
    ];
    cells.extend(
        later
            .iter()
            .chain(&mark.items)
            .map(|&number| Cell::Number(number)),
    );
    cells
}

fn text(text: &str) -> Cell {
    Cell::Text(visible::clipped(text, MAX_CELL_COLUMNS))
}

/// As the JSON spells it.
fn code(value: impl serde::Serialize) -> Cell {
    text(serde_json::json!(value).as_str().unwrap_or_default())
}
