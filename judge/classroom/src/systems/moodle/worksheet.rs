//! Moodle's grading worksheet. Only it has the participants' numbers, their groups and their times.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::words::{
    PACKS, {self},
};
use crate::facts::timing::{Extension, Standing, Timing};
use crate::sheet::{Row, Sheet, has_digit};
use crate::systems::system::Place;
use crate::systems::times;

/// A worksheet whose headers we do not know has at least this many columns.
const NARROWEST: usize = 5;
const MAX_HEADER_ROW: usize = 5;

/// `Participant 123`, in any language.
static PARTICIPANT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\p{L}\p{M}][\p{L}\p{M}/ .]+?([0-9]+)$").unwrap());

/// The number in a cell. Empty if the cell names no participant.
pub fn participant(cell: &str) -> &str {
    PARTICIPANT
        .captures(cell)
        .and_then(|found| found.get(1))
        .map_or("", |number| number.as_str())
}

/// Finds a worksheet by its words, wherever its columns have been moved to.
pub fn by_its_words(sheet: &Sheet) -> Option<Place> {
    for (header, row) in sheet.rows.iter().enumerate().take(MAX_HEADER_ROW) {
        let Some(id_column) = words::column(|pack| pack.recordid, &row.cells) else {
            continue;
        };
        let word = shared_word(&sheet.rows[header + 1..], id_column);
        if word.is_some_and(|word| words::is(|pack| pack.hiddenuser, word)) {
            return Some(Place { header, id_column });
        }
    }
    None
}

/// Finds a worksheet in a language that we do not know. Its first column names the participants.
pub fn by_its_shape(sheet: &Sheet) -> Option<Place> {
    let first = sheet
        .rows
        .iter()
        .position(|row| !participant(row.cell(0)).is_empty())?;
    let header = first.checked_sub(1)?;
    shared_word(&sheet.rows[first..], 0)?;
    (sheet.rows[header].cells.len() >= NARROWEST).then_some(Place {
        header,
        id_column: 0,
    })
}

/// The word that stands before each number, if there is just one and no number is there twice.
/// `Group 1` and `bob1` look like participants too.
fn shared_word(rows: &[Row], column: usize) -> Option<&str> {
    let mut words = HashSet::new();
    let mut numbers = HashSet::new();
    for cell in rows.iter().map(|row| row.cell(column)) {
        let number = participant(cell);
        if number.is_empty() {
            continue;
        }
        if !numbers.insert(number) {
            return None;
        }
        words.insert(&cell[..cell.len() - number.len()]);
    }
    if words.len() == 1 {
        words.into_iter().next()
    } else {
        None
    }
}

/// One for each row.
pub fn timings(header: &Row, rows: &[&Row]) -> Vec<Timing> {
    let column = |key| words::column(key, &header.cells);
    let time = column(|pack| pack.lastmodifiedsubmission);
    let due = column(|pack| pack.duedate);
    let status = column(|pack| pack.status);

    let timing = |row: &&Row| {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let mut timing = Timing::at(times::read(cell(time)));
        if has_digit(cell(due)) {
            timing.extension = until(cell(due));
        }
        read_status(cell(status), &mut timing);
        timing
    };
    rows.iter().map(timing).collect()
}

/// A status is the state of the submission, and then remarks on it, each after a dash. Moodle counts
/// lateness from an extension if there is one, and else from the row's own due date.
fn read_status(status: &str, timing: &mut Timing) {
    if status.is_empty() {
        return;
    }
    timing.standing = Standing::OnTime;
    for remark in status
        .split(" - ")
        .skip(1)
        .map(|remark| remark.trim_matches([' ', '-']))
    {
        let filling = |key: words::Key| PACKS.iter().find_map(|it| words::filling(key(it), remark));
        if let Some(date) = filling(|pack| pack.userextensiondate) {
            timing.extension = until(date);
        } else if filling(|pack| pack.submittedlateshort).is_some_and(has_digit) {
            timing.standing = Standing::Late;
        }
    }
}

fn until(date: &str) -> Extension {
    times::read(date).map_or(Extension::Undated, Extension::Until)
}
