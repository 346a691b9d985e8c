//! What came of writing a results folder, for the summary to tell.

use super::upload::Upload;

/// The names of files start from the results folder.
pub struct WrittenOutputs<'c> {
    /// The filled copy of the gradebook.
    pub gradebook: Option<String>,
    /// The gradebooks that an earlier run filled, and this one did not.
    pub stale_gradebooks: Vec<String>,
    /// The new names of the files that someone had changed, and that were moved out of the way.
    pub set_aside: Vec<String>,
    pub(super) upload: Upload<'c>,
    /// Someone has filled in the marking sheet, and the record has not read that.
    pub has_unused_marks: bool,
}
