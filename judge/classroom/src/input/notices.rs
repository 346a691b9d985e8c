//! What a command gave that was not taken as it came. The summary lists these.

use crate::facts::decision::Decided;
use crate::input::overrides::SharedNumber;
use crate::students::resolve::OutOfStep;

#[derive(Default)]
pub struct Notices {
    /// Files in the download that are no student's.
    pub passed_over: Vec<String>,
    /// An earlier download with the very same files, so that this one has added nothing.
    pub copy_of: Option<String>,
    pub out_of_step: OutOfStep,
    /// Columns of the overrides that change nothing.
    pub ignored_columns: Vec<String>,
    /// Sheets that count as they were given, and whose files have been changed since.
    pub changed_sheets: Vec<String>,
    /// The results folder has an `overrides.csv` that was never given.
    pub has_unread_overrides: bool,
    pub shared_numbers: Vec<SharedNumber>,
    /// Decisions about people who are no longer in the class.
    pub strays: Vec<Decided>,
}
