//! What the name of a file or folder says of the student who sent it.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::classroom::Origin;
use crate::submission::names;

pub const SEPARATORS: [char; 7] = ['_', '-', ' ', '+', '—', '－', '\u{3000}'];

static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.*?)_?([0-9]+)_assignsubmission_[a-z]+_?(.*)$").unwrap());

/// After the id comes an attachment's number and its name, or the mark of a text entry or a link.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    let named = r"(?<name>[^_]*[^_0-9][^_]*(?:_[^_0-9]+)*?|)(?<late>_LATE|_late)?_(?<id>[0-9]+)";
    let anonymous = r"(?<anon_late>LATE_)?anon_(?<anon_id>[[:alnum:]]+)";
    let file = r"(?:(?<attachment>[0-9]+)_(?<file>.+)|(?<entry>(?:text|link)\.html))";
    Regex::new(&format!("^(?:{anonymous}|{named})_{file}$")).unwrap()
});

/// What a browser or a file manager adds to a second copy.
static COPY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.*?[^/]) ?[(（]([0-9]{1,2})[)）](\.[[:alnum:]]+|)$").unwrap());

static STUDENT_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[A-Za-z]*[0-9]{5,}[[:alnum:]]*").unwrap());

/// What a whole class may put before its ids.
static COURSEWORK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)^(20[0-9]{2}|(lab|hw|homework|exp?|assignment|ai|cs)[0-9]+)$").unwrap()
});

/// As in `01张三`, `2023-001_Name` and `student_07`, or else the first word.
static SHORT_ID: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"([A-Za-z]*[0-9]+)[ [:^ascii:]]",
        r"([0-9]+-[0-9]{3,})(?:_|$)",
        r"([^-_0-9]+[0-9]?[-_][0-9]+)(?:[-_]|$)",
        r"([-_]*[^-_]+)",
    ];
    Regex::new(&format!("^(?:{})", forms.join("|"))).unwrap()
});

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub origin: Origin,
    pub id: String,
    pub name: String,
    pub late: bool,
    /// The student's own name for the file, as far as it can be told.
    pub file: String,
    /// Higher for a later upload.
    pub attempt: u64,
}

impl Label {
    pub fn of(name: &str, is_folder: bool, may_be_canvas: bool) -> Self {
        // macOS writes an accent apart from its letter.
        let name: String = name.nfc().collect();
        let canvas = || Self::of_canvas(&name).filter(|_| may_be_canvas);
        Self::of_moodle(&name).or_else(canvas).unwrap_or_else(|| Self::of_plain(&name, is_folder))
    }

    /// Whether only a student's work would be named so.
    pub fn is_certain(&self) -> bool {
        self.origin != Origin::Plain || STUDENT_NUMBER.is_match(&self.id)
    }

    /// As `astar_20261225.py` is not.
    pub fn is_plainly_a_students(&self) -> bool {
        let leads = self.file.starts_with(&self.id) || !self.file.is_ascii();
        self.is_certain() && (leads || self.origin != Origin::Plain)
    }

    pub fn has_a_number(&self) -> bool {
        self.origin != Origin::Plain || is_number_like(&self.id)
    }

    fn of_moodle(name: &str) -> Option<Self> {
        let (_, [name, id, file]) = MOODLE.captures(name)?.extract();
        let (id, name, file) = (id.into(), name.trim().into(), file.into());
        Some(Self { origin: Origin::Moodle, id, name, file, ..Self::default() })
    }

    pub fn of_canvas(name: &str) -> Option<Self> {
        let found = CANVAS.captures(name)?;
        let text = |keys: &[&str]| keys.iter().find_map(|key| found.name(key)).map(|m| m.as_str());
        Some(Self {
            origin: Origin::Canvas,
            id: text(&["id", "anon_id"])?.into(),
            name: text(&["name"]).unwrap_or_default().into(),
            late: text(&["late", "anon_late"]).is_some(),
            file: text(&["file", "entry"])?.into(),
            attempt: text(&["attachment"]).and_then(|number| number.parse().ok()).unwrap_or(0),
        })
    }

    fn of_plain(whole: &str, is_folder: bool) -> Self {
        let (file, attempt) = without_copy_mark(whole);
        let stem = if is_folder { &file } else { names::stem(&file) };
        let (id, name) = split_id(stem.strip_suffix(".tar").unwrap_or(stem).trim());
        let words = name.split_inclusive(SEPARATORS);
        let (late, words): (Vec<_>, Vec<_>) =
            words.partition(|w| w.trim_matches(SEPARATORS) == "LATE");
        Self {
            origin: Origin::Plain,
            id: if id.is_empty() { whole } else { id }.into(),
            name: words.concat().trim_matches(SEPARATORS).into(),
            late: !late.is_empty(),
            attempt,
            file,
        }
    }
}

/// With the number of the copy, or 0.
pub fn without_copy_mark(name: &str) -> (String, u64) {
    match COPY.captures(name).map(|found| found.extract()) {
        Some((_, [stem, number, ending])) => {
            (format!("{stem}{ending}"), number.parse().unwrap_or(0))
        }
        None => (name.to_owned(), 0),
    }
}

pub fn student_number(name: &str) -> Option<&str> {
    STUDENT_NUMBER.find(name).map(|number| number.as_str())
}

fn split_id(stem: &str) -> (&str, &str) {
    let first_word = stem.split(SEPARATORS).next().unwrap_or_default();
    let starts_with_an_id =
        first_word.is_ascii() && is_number_like(first_word) && !COURSEWORK.is_match(first_word);
    match STUDENT_NUMBER.find(stem).filter(|number| number.start() == 0 || !starts_with_an_id) {
        Some(number) if number.end() == stem.len() => (number.as_str(), &stem[..number.start()]),
        Some(number) => (number.as_str(), &stem[number.end()..]),
        None => {
            let id = SHORT_ID.captures(stem).map(|found| found.extract::<1>().1[0]);
            stem.split_at(id.map_or(stem.len(), str::len))
        }
    }
}

/// `hw1` is not, and `s01` is.
fn is_number_like(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    digits >= word.len().clamp(1, 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_the_id_the_name_and_lateness() {
        for (file, id, name, late) in [
            ("doejane_123_456_a_1_2_b.py", "123", "doejane", false),
            ("doe_jane_LATE_123_456_a.py", "123", "doe_jane", true),
            ("张三_LATE_123_text.html", "123", "张三", true),
            ("LATE_anon_x7Kp2_456_a.py", "x7Kp2", "", true),
            ("Jane Doe_Roe_77_assignsubmission_file_a_1_2_b.py", "77", "Jane Doe_Roe", false),
            ("B2023001-欧阳-一.zip", "B2023001", "欧阳-一", false),
            ("2023001张三(1).zip", "2023001", "张三", false),
            ("智能2301班 2023001 张三.rar", "2023001", "张三", false),
            ("张三_2023001.tar.gz", "2023001", "张三", false),
            ("007_Jane Doe_LATE.py", "007", "Jane Doe", true),
            ("s01_20261225.py", "s01", "20261225", false),
            ("2023-2024-1_2023001_A.zip", "2023001", "A", false),
            ("lab01_2023001.py", "2023001", "lab01", false),
            ("01张三.py", "01", "张三", false),
            ("2023-001_Jane.py", "2023-001", "Jane", false),
            ("student_07.py", "student_07", "", false),
            ("jdoe-Jane.py", "jdoe", "Jane", false),
            ("张三.py", "张三", "", false),
        ] {
            let label = Label::of(file, false, true);
            assert_eq!((&*label.id, &*label.name, label.late), (id, name, late), "{file}");
        }
    }
}
