//! The files that `files` decisions name. The record keeps them, so a sheet need not be given
//! again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::facts::decision::Column;
use crate::facts::file_list;
use crate::folder::record::{Event, GivenPath, Record};
use crate::input::intake;
use crate::input::overrides::GivenSheet;
use crate::students::student::Student;

/// Reads the replacements that a sheet of this command names, and those that the record lacks. Adds
/// each that has changed to the record, and gives the paths of all that it has read.
pub fn add(
    record: &mut Record,
    students: &[Student],
    sheets: &[GivenSheet],
    out: &Path,
) -> Vec<PathBuf> {
    let named_in_these_sheets: BTreeSet<&str> = sheets
        .iter()
        .flat_map(|sheet| &sheet.rows)
        .filter_map(|row| row.cells.get(&Column::Files))
        .map(String::as_str)
        .collect();
    let in_force: BTreeSet<&str> = students
        .iter()
        .filter_map(|student| student.ruling.files())
        .collect();

    let mut paths = Vec::new();
    for name in in_force {
        let recorded = record.replacement(name);
        let source = GivenPath {
            typed: name.to_owned(),
            ..GivenPath::within(out, name, out)
        };
        let path = PathBuf::from(&source.absolute);
        let is_to_be_read = recorded.is_none() || named_in_these_sheets.contains(name);
        if !is_to_be_read || !path.exists() {
            continue;
        }
        let files = intake::replacement(&path).map(|files| Arc::new(file_list::of(&files)));
        if recorded != Some(&files) {
            record.add(source, Event::Replacement(files));
        }
        paths.push(path);
    }
    paths
}
