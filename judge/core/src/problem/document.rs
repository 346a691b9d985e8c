//! The text of a TOML file, and the errors of its parser with their places.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeTable;

use super::error::{LocatedFlaw, ManifestFlaw};
use crate::base::text::with_plain_line_ends;

/// TOML refuses the line ends of old editors, and the spaces of text pasted from the web.
pub fn tidied(text: &str) -> String {
    with_plain_line_ends(text).replace(['\u{a0}', '\u{3000}'], " ")
}

/// Every key and value of the result knows its place in `text`.
pub fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, LocatedFlaw> {
    DeTable::parse(text).map_err(|error| located(text, &error))
}

/// Reads `table`, which was parsed from `text`, as a `T`.
pub fn typed<T: DeserializeOwned>(text: &str, table: &Spanned<DeTable>) -> Result<T, LocatedFlaw> {
    T::deserialize(toml::Deserializer::from(table.clone())).map_err(|error| located(text, &error))
}

/// Checks one value with `check`, and gives a flaw the value's place.
pub fn checked<T, U>(
    value: &Spanned<T>,
    check: impl FnOnce(&T) -> Result<U, ManifestFlaw>,
) -> Result<U, LocatedFlaw> {
    check(value.get_ref()).map_err(|flaw| flaw.at(value.span().start))
}

/// Does as [`checked`] does, for a key that may be left out.
pub fn checked_if_given<T, U>(
    value: &Option<Spanned<T>>,
    check: impl FnOnce(&T) -> Result<U, ManifestFlaw>,
) -> Result<Option<U>, LocatedFlaw> {
    match value {
        Some(value) => Ok(Some(checked(value, check)?)),
        None => Ok(None),
    }
}

fn located(text: &str, error: &toml::de::Error) -> LocatedFlaw {
    let flaw = |source_line: &str| ManifestFlaw::Toml {
        message: error.message().into(),
        source_line: source_line.trim().into(),
    };
    // A missing key has no place of its own.
    if let Some(span) = error.span()
        && !error.message().starts_with("missing field")
    {
        let line = text.lines().nth(line_at(text, span.start) - 1);
        return flaw(line.unwrap_or_default()).at(span.start);
    }
    flaw("").into()
}

/// The number of the line that has the byte at `offset`. The first line is 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    before.filter(|&byte| byte == b'\n').count() + 1
}
