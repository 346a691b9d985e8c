//! Reads the text of one cell, whatever people and spreadsheets have done to it.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

/// Here and below, space includes the invisible characters that only steer formatting.
static SURROUNDING_SPACE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\s\p{Cf}]+|[\s\p{Cf}]+$").unwrap());
static SPACE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\s\p{Cf}]").unwrap());

/// A comma before three digits may be either kind of separator, and so is no number.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[-+]?(?:[0-9]+(?:\.[0-9]*|,[0-9]{1,2}|,[0-9]{4,})?|\.[0-9]+)$").unwrap()
});

/// Matches each place where a formula can start. Some Excels split a line at semicolons, whatever
/// its quotes.
static FORMULA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(^|;)([\s"]*[-+=@＝＋－＠])"#).unwrap());

/// Puts an apostrophe before anything that Excel would run as a formula if it opened the CSV file.
pub fn without_formulas(text: &str) -> String {
    FORMULA.replace_all(text, "$1'$2").into_owned()
}

/// The text without surrounding space, and without the `'…` or `="…"` that keeps an id's zeros.
pub fn tidied(text: &str) -> String {
    let text = SURROUNDING_SPACE.replace_all(text, "");
    if let Some(rest) = text.strip_prefix("=\"")
        && let Some(quoted) = rest.strip_suffix('"')
    {
        return quoted.to_owned();
    }
    text.strip_prefix('\'').unwrap_or(&text).to_owned()
}

/// The text as it is compared: in lower case, with full-width characters as plain ones, and without
/// spaces.
pub fn folded(text: &str) -> String {
    let plain: String = text.nfkc().collect();
    SPACE.replace_all(&plain, "").to_lowercase()
}

/// Reads a number as people type it, with a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    let text = folded(text).replace(['−', '–'], "-");
    let text = text.strip_suffix('分').unwrap_or(&text);
    if !NUMBER.is_match(text) {
        return None;
    }
    let number: f64 = text.replace(',', ".").parse().ok()?;
    if !number.is_finite() {
        return None;
    }
    Some(number)
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// The name that a spreadsheet gives to a column. Column 0 is `A`.
pub fn column_letters(column: usize) -> String {
    rust_xlsxwriter::column_number_to_name(column as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them_unless_ambiguous() {
        for (text, value) in [
            ("90", 90.0),
            ("+5", 5.0),
            ("−2,5", -2.5),
            ("８０．５分", 80.5),
        ] {
            assert_eq!(number(text), Some(value), "{text}");
        }
        for text in ["", "1,000", "10%", "1e2", "nan", "inf", "8/10"] {
            assert_eq!(number(text), None, "{text}");
        }
    }
}
