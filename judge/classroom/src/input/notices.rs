//! What a command gave that was not taken as it came. The summary lists these.

use std::path::Path;

use crate::facts::decision::Decided;
use crate::folder::record::{Author, GivenPath, Record};
use crate::folder::{out_folder, store};
use crate::input::overrides::{self, GivenSheet, SharedNumber};
use crate::students::resolve::OutOfStep;

#[derive(Default)]
pub struct Notices {
    /// The paths of the download's files that are no student's.
    pub passed_over: Vec<String>,
    /// The path of an earlier download that had the very same files, so that this one added
    /// nothing.
    pub copy_of: Option<String>,
    pub out_of_step: OutOfStep,
    /// The headers of the instructor's own columns in the overrides, which change nothing.
    pub ignored_columns: Vec<String>,
    /// These sheets count as they were given, but their files have been changed since.
    pub changed_sheets: Vec<String>,
    /// The results folder has an `overrides.csv` that was never given.
    pub has_unread_overrides: bool,
    pub shared_numbers: Vec<SharedNumber>,
    /// These decisions are about people who have left the class.
    pub strays: Vec<Decided>,
}

pub fn ignored_columns(sheets: &[GivenSheet]) -> Vec<String> {
    let headers = sheets.iter().flat_map(|sheet| &sheet.own_columns);
    headers.cloned().collect()
}

/// The sheet in the results folder is read unasked only when no other is given, so it can be
/// missed.
pub fn has_unread_overrides(record: &Record, out: &Path) -> bool {
    let path = out.join(overrides::DEFAULT_NAME);
    let source = GivenPath::of(&path, out);
    let was_given = record
        .entries()
        .iter()
        .any(|entry| entry.source.is_same_as(&source));
    path.exists() && !was_given
}

/// The paths of the sheets that count, and whose files hold something that the record has not seen.
pub fn changed_sheets(record: &Record, out: &Path) -> Vec<String> {
    let sheets = record.sheets();
    let mut changed = Vec::new();
    for (entry, sheet) in &sheets {
        // An earlier release's overrides have no file. The judge looks after its own sheet for
        // Excel, and says when that has been filled in.
        if sheet.author == Author::EarlierRelease
            || entry.source.from_the_results == out_folder::MARKING_SHEET
        {
            continue;
        }
        let has_a_later_edition = sheets.iter().any(|(other, _)| {
            other.number > entry.number && other.source.is_same_as(&entry.source)
        });
        if has_a_later_edition {
            continue;
        }
        if let Some(path) = entry.source.find(out)
            && let Some(digest) = store::digest_of_file(&path)
            && digest != sheet.bytes
        {
            changed.push(entry.source.typed.clone());
        }
    }
    changed
}
