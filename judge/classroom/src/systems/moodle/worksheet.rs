//! Moodle's grading worksheet. Only it has the participants' numbers, their groups and their times.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::words;
use crate::facts::name_words::plain_words;
use crate::facts::timing::{Extension, Standing, Timing};
use crate::sheet::{Sheet, SheetRow, has_digit, headers};
use crate::systems::system::StudentsPlace;
use crate::systems::times;

/// A worksheet whose headers we do not know has at least this many columns.
const NARROWEST: usize = 5;
/// The header is looked for in this many rows.
const MAX_HEADER_ROW: usize = 5;

/// Matches `Participant 123`, in any language.
static PARTICIPANT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\p{L}\p{M}][\p{L}\p{M}/ .]+?([0-9]+)$").unwrap());

/// The participant's number in a cell. It is empty if the cell names no participant.
pub fn participant(cell: &str) -> &str {
    let Some(found) = PARTICIPANT.captures(cell) else {
        return "";
    };
    let (_, [number]) = found.extract();
    number
}

/// Finds a worksheet by its words, wherever its columns have been moved to.
pub fn by_its_words(sheet: &Sheet) -> Option<StudentsPlace> {
    for (header, row) in sheet.rows.iter().enumerate().take(MAX_HEADER_ROW) {
        let Some(id_column) = words::column(|pack| pack.recordid, &row.cells) else {
            continue;
        };
        let word = shared_word(&sheet.rows[header + 1..], id_column);
        if word.is_some_and(|word| words::is(|pack| pack.hiddenuser, word)) {
            return Some(StudentsPlace { header, id_column });
        }
    }
    None
}

/// Finds a worksheet in a language that we do not know. Its first column names the participants.
pub fn by_its_shape(sheet: &Sheet) -> Option<StudentsPlace> {
    let first = sheet
        .rows
        .iter()
        .position(|row| !participant(row.cell(0)).is_empty())?;
    let header = first.checked_sub(1)?;
    let is_wide_enough = sheet.rows[header].cells.len() >= NARROWEST;
    if !is_wide_enough || shared_word(&sheet.rows[first..], 0).is_none() {
        return None;
    }
    Some(StudentsPlace {
        header,
        id_column: 0,
    })
}

/// The word that stands before each number, if there is just one and no number is there twice.
/// `Group 1` and `bob1` look like participants too.
fn shared_word(rows: &[SheetRow], column: usize) -> Option<&str> {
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

/// The column of the grades. In a language that we do not know, it is found from that of the
/// maximum, which is the last to have the same number in every row.
pub fn grade_column(titles: &[String], is_constant: &dyn Fn(usize) -> bool) -> Option<usize> {
    if let Some(column) = titles
        .iter()
        .position(|title| headers::is_just_score(title))
    {
        return Some(column);
    }
    let maximum = match words::column(|pack| pack.maxgrade, titles) {
        Some(column) => column,
        None => (1..titles.len()).rfind(|&column| is_constant(column))?,
    };
    // In most languages the maximum's header has the grade's in it, as `Note maximale` has.
    let maximums_words = plain_words(&titles[maximum]);
    for (column, title) in titles.iter().enumerate() {
        if column != maximum
            && let [word] = &plain_words(title)[..]
            && maximums_words.contains(word)
        {
            return Some(column);
        }
    }
    maximum.checked_sub(1)
}

/// The timing of each row's work.
pub fn timings(header: &SheetRow, rows: &[&SheetRow]) -> Vec<Timing> {
    let time_column = words::column(|pack| pack.lastmodifiedsubmission, &header.cells);
    let due_column = words::column(|pack| pack.duedate, &header.cells);
    let status_column = words::column(|pack| pack.status, &header.cells);

    let mut timings = Vec::new();
    for row in rows {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let mut timing = Timing::at(times::read(cell(time_column)));
        if has_digit(cell(due_column)) {
            timing.extension = until(cell(due_column));
        }
        read_status(cell(status_column), &mut timing);
        timings.push(timing);
    }
    timings
}

/// A status is the state of the submission, and then remarks on it, each after a dash. Moodle
/// counts lateness from an extension if there is one, and else from the row's own due date.
fn read_status(status: &str, timing: &mut Timing) {
    if status.is_empty() {
        return;
    }
    timing.standing = Standing::OnTime;
    for remark in status.split(" - ").skip(1) {
        let remark = remark.trim_matches([' ', '-']);
        if let Some(date) = words::filling(|pack| pack.userextensiondate, remark) {
            timing.extension = until(date);
        } else if words::filling(|pack| pack.submittedlateshort, remark).is_some_and(has_digit) {
            timing.standing = Standing::Late;
        }
    }
}

fn until(date: &str) -> Extension {
    match times::read(date) {
        Some(time) => Extension::Until(time),
        None => Extension::Undated,
    }
}
