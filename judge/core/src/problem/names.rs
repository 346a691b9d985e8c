//! Which names a part, a marked item or a program's file may have.

use super::ManifestFlaw;
use crate::submission::names as file_names;

/// These name the columns of the class's tables, and the folders of cases.
#[rustfmt::skip]
const TAKEN: [&str; 15] = [
    "id", "name", "score", "max_score", "verdict", "late", "language", "earned_score", "notes",
    "adapted_score", "days_late", "late_penalty", "adjustment", "sample", "secret",
];
const MAX_BYTES: usize = 60;
const MAX_FILE_NAME_BYTES: usize = 255;

/// The name of a part or an item becomes a column's header and a folder's name, so it must be safe
/// as both.
pub fn is_allowed(name: &str) -> bool {
    let is_plain = |character: char| character.is_alphanumeric() || "_-+*. ".contains(character);
    name.starts_with(char::is_alphanumeric)
        && name.len() <= MAX_BYTES
        && name.chars().all(is_plain)
        && !TAKEN.contains(&name.to_lowercase().as_str())
}

/// Tidies the name of a file in a program's working folder, and refuses one that is not safe there.
pub fn file_name(written: &str) -> Result<String, ManifestFlaw> {
    if let Some(name) = file_names::join("", written)
        && !name.is_empty()
        && name.len() <= MAX_FILE_NAME_BYTES
        && !file_names::is_unsafe(&name)
        && !written.ends_with('/')
    {
        return Ok(name);
    }
    Err(ManifestFlaw::BadFileName(written.into()))
}
