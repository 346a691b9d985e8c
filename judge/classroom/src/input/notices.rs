//! What a command gave that was not taken as it came. The summary lists these.

use crate::facts::decision::Decided;
use crate::input::overrides::SharedNumber;
use crate::students::resolve::OutOfStep;

#[derive(Default)]
pub struct Notices {
    /// The paths of the download's files that are no student's.
    pub passed_over: Vec<String>,
    /// The path of an earlier download that had the very same files, so that this one added nothing.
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
