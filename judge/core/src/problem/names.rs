//! Which names a part or a marked item may have.

/// The columns of the class's tables, and the folders of cases.
#[rustfmt::skip]
const TAKEN: [&str; 15] = [
    "id", "name", "score", "max_score", "verdict", "late", "language", "earned_score", "notes",
    "adapted_score", "days_late", "late_penalty", "adjustment", "sample", "secret",
];
const MAX_BYTES: usize = 60;

/// Such a name becomes a column's header and a folder's name, so it must be safe as both.
pub fn is_allowed(name: &str) -> bool {
    let is_plain = |character: char| character.is_alphanumeric() || "_-+*. ".contains(character);
    name.starts_with(char::is_alphanumeric)
        && name.len() <= MAX_BYTES
        && name.chars().all(is_plain)
        && !TAKEN.contains(&name.to_lowercase().as_str())
}
