//! `grades.csv` and `grades.xlsx`: one table in two forms.

use std::io::{self, Write};
use std::sync::LazyLock;

use npuzzle_core::{Explain, Lang, visible};
use regex::Regex;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::columns::{self, Column};
use crate::words::students;
use crate::{Class, Graded};

const COLUMNS: [&str; 9] =
    ["id", "name", "score", "max_score", "verdict", "late", "language", "earned_score", "notes"];
/// After all that the first release has, so that none of those moves.
const LATER_COLUMNS: [&str; 1] = ["adapted_score"];
const MAX_CELL_COLUMNS: usize = 1000;

/// Where a formula can start. Some Excels split a line at semicolons, whatever its quotes.
static FORMULA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(^|;)([\s"]*[-+=@＝＋－＠])"#).unwrap());

enum Cell {
    Text(String),
    Number(Option<f64>),
}

pub fn csv(lang: Lang, class: &Class, file: &mut dyn Write) -> io::Result<()> {
    // Without it Excel takes the file to be in the system's own encoding.
    file.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(file);
    for row in rows(lang, class) {
        writer.write_record(row.into_iter().map(|cell| match cell {
            Cell::Text(text) => FORMULA.replace_all(&text, "$1'$2").into_owned(),
            Cell::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        }))?;
    }
    writer.flush()
}

pub fn xlsx(lang: Lang, class: &Class, file: &mut dyn Write) -> io::Result<()> {
    file.write_all(&workbook(lang, class).map_err(io::Error::other)?)
}

fn workbook(lang: Lang, class: &Class) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same grades are the same file.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let sheet = workbook.add_worksheet().set_name("grades")?;
    // Formatted as text, an id keeps its zeros even when it is edited.
    let (heading, as_text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    let mut last = (0, 0);
    for (row, cells) in (0..).zip(rows(lang, class)) {
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            last = (row, column);
            let format = if row == 0 { &heading } else { &as_text };
            match cell {
                Cell::Text(text) => {
                    _ = sheet.write_string_with_format(row, column, text, format)?
                }
                Cell::Number(Some(number)) => _ = sheet.write_number(row, column, number)?,
                Cell::Number(None) => {}
            }
        }
    }
    sheet.set_freeze_panes(1, 2)?.autofilter(0, 0, last.0, last.1)?;
    sheet.set_autofit_max_width(400).autofit();
    workbook.save_to_buffer()
}

/// The header first.
fn rows(lang: Lang, class: &Class) -> impl Iterator<Item = Vec<Cell>> {
    let more = columns::of(class);
    let names = more.iter().map(|column| &*column.name);
    let header = COLUMNS.into_iter().chain(names).chain(LATER_COLUMNS).map(text).collect();
    let students = class.students.iter().map(move |graded| row(lang, class, graded, &more));
    std::iter::once(header).chain(students)
}

fn row(lang: Lang, class: &Class, graded: &Graded, more: &[Column]) -> Vec<Cell> {
    let reason = graded.error().map(|error| error.for_the_instructor(lang));
    let notes = reason.into_iter().chain(students::notes_for_the_instructor(lang, graded));
    let mut cells = vec![
        text(&graded.student.id),
        text(&graded.student.name),
        Cell::Number(graded.score()),
        Cell::Number(Some(class.max_score())),
        code(graded.verdict()),
        text(if graded.student.late { "late" } else { "" }),
        code(graded.program.as_ref().map(|program| program.language)),
        Cell::Number(graded.earned()),
        text(&notes.collect::<Vec<_>>().join(" | ")),
    ];
    cells.extend(more.iter().map(|column| match column.value(graded) {
        serde_json::Value::String(word) => text(&word),
        other => Cell::Number(other.as_f64()),
    }));
    cells.push(Cell::Number(graded.adapted_score()));
    cells
}

fn text(text: &str) -> Cell {
    Cell::Text(visible::clipped(text, MAX_CELL_COLUMNS))
}

/// As the JSON spells it.
fn code(value: impl serde::Serialize) -> Cell {
    text(serde_json::json!(value).as_str().unwrap_or_default())
}
