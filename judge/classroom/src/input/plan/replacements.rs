//! The files that `files` decisions name. The record keeps them, so a sheet need not be given again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::facts::decision::Column;
use crate::facts::manifest;
use crate::folder::record::{Event, Record, Source};
use crate::input::intake;
use crate::input::overrides::GivenSheet;
use crate::students::student::Student;

/// Reads those that a sheet of this command names, and those that the record lacks. Gives their paths.
pub fn add(
    record: &mut Record,
    students: &[Student],
    sheets: &[GivenSheet],
    out: &Path,
) -> Vec<PathBuf> {
    let rows = sheets.iter().flat_map(|sheet| &sheet.rows);
    let given: BTreeSet<&String> = rows
        .filter_map(|row| row.cells.get(&Column::Files))
        .collect();
    let named: BTreeSet<&str> = students.iter().filter_map(|it| it.ruling.files()).collect();
    let mut paths = Vec::new();
    for name in named {
        let recorded = record.replacement(name);
        let source = Source {
            typed: name.to_owned(),
            ..Source::within(out, name, out)
        };
        let path = PathBuf::from(&source.absolute);
        if !path.exists() || recorded.is_some() && !given.contains(&name.to_owned()) {
            continue;
        }
        let files = intake::replacement(&path).map(|files| Arc::new(manifest::of(&files)));
        if recorded != Some(&files) {
            record.add(source, Event::Replacement(files));
        }
        paths.push(path);
    }
    paths
}
