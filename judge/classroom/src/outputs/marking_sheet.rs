//! The overrides as they stand, with a row ready for each student: for Excel, and for the page.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::spreadsheet::{self, Cell};
use crate::out_folder::{MARKING_SHEET, OutFolder};
use crate::{Class, ClassError, Graded};

/// Once someone has filled it in, it is theirs. Gives whether they have, and this run was not given it.
pub fn write(class: &Class, out: &OutFolder) -> Result<bool, ClassError> {
    let own = out.root.join(MARKING_SHEET).canonicalize().ok();
    let is_given = |sheet: &PathBuf| own.is_some() && sheet.canonicalize().ok() == own;
    if class.request.overrides.iter().any(is_given) {
        return Ok(false);
    } else if out.is_edited(MARKING_SHEET) {
        return Ok(true);
    }
    let header = header(class);
    let rows = class.students.iter().map(|graded| row(class, &header, graded));
    let rows = [header.iter().cloned().map(Cell::Text).collect()].into_iter().chain(rows);
    out.stream(MARKING_SHEET, |file| spreadsheet::xlsx("marks", rows, file)).map(|()| false)
}

pub fn header(class: &Class) -> Vec<String> {
    let items = class.problem.marking.items.iter().map(|item| &*item.name);
    let rulings = class.students.iter().flat_map(|graded| &graded.ruling);
    let notes: BTreeSet<_> = rulings.flat_map(|ruling| ruling.notes.keys()).collect();
    let rest = ["days_late", "reason", "adjustment", "score", "entry", "files"];
    let all = ["id", "name"].into_iter().chain(items).chain(rest);
    all.chain(notes.into_iter().map(String::as_str)).map(String::from).collect()
}

pub fn row(class: &Class, header: &[String], graded: &Graded) -> Vec<Cell> {
    let ruling = graded.ruling.clone().unwrap_or_default();
    let text = |text: Option<&str>| Cell::Text(text.unwrap_or_default().into());
    let cell = |column: &String| match &**column {
        "id" => text(Some(&graded.student.id)),
        "name" => text(Some(&graded.student.name)),
        "days_late" => Cell::Number(ruling.days_late.map(f64::from)),
        "reason" => text(Some(&ruling.reason)),
        "adjustment" => Cell::Number(ruling.adjustment),
        "score" => Cell::Number(ruling.score),
        "entry" => text(ruling.entry.as_ref().map(|entry| entry.glob())),
        "files" => text(ruling.files.as_ref().map(|it| from(&class.request.out, it)).as_deref()),
        _ if ruling.notes.contains_key(column) => text(Some(&ruling.notes[column])),
        _ => Cell::Number(ruling.items.get(column).copied()),
    };
    header.iter().map(cell).collect()
}

/// The way to `path` from a sheet that may be saved anywhere.
fn from(out: &Path, path: &Path) -> String {
    let [out, path] = [out, path].map(|path| std::path::absolute(path).unwrap_or(path.into()));
    path.strip_prefix(out).unwrap_or(&path).display().to_string()
}
