//! What people and spreadsheets do to a value.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

static AROUND: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\s\p{Cf}]+|[\s\p{Cf}]+$").unwrap());
static UNSEEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\s\p{Cf}]").unwrap());

/// A comma before three digits may be either kind of separator, and so is no number.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[-+]?(?:[0-9]+(?:\.[0-9]*|,[0-9]{1,2}|,[0-9]{4,})?|\.[0-9]+)$").unwrap()
});

/// Where a formula can start. Some Excels split a line at semicolons, whatever its quotes.
static FORMULA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(^|;)([\s"]*[-+=@＝＋－＠])"#).unwrap());

/// For a CSV file that Excel may open.
pub fn without_formulas(text: &str) -> String {
    FORMULA.replace_all(text, "$1'$2").into_owned()
}

/// Without surrounding space, or the `'…` and `="…"` that keep an id's zeros.
pub fn tidied(text: &str) -> String {
    let text = AROUND.replace_all(text, "");
    let guarded = text
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'));
    guarded
        .or(text.strip_prefix('\''))
        .unwrap_or(&text)
        .to_owned()
}

/// For comparing: in lower case, with full-width characters as plain ones, and without spaces.
pub fn folded(text: &str) -> String {
    UNSEEN
        .replace_all(&text.nfkc().collect::<String>(), "")
        .to_lowercase()
}

pub fn number(text: &str) -> Option<f64> {
    let text = folded(text).replace(['−', '–'], "-");
    let text = text.strip_suffix('分').unwrap_or(&text);
    let number = NUMBER
        .is_match(text)
        .then(|| text.replace(',', ".").parse::<f64>().ok())??;
    number.is_finite().then_some(number)
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// `A` for 0.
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
