//! What the name of a file or folder says of the student who sent it, and how course systems write it.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::words::{self, Kind, Person};
use crate::Origin;

pub const SEPARATORS: [char; 7] = ['_', '-', ' ', '+', '—', '－', '\u{3000}'];

/// The team of those who are in no group has no number.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.*?)_?([0-9]*)_assignsubmission_[a-z]+_?(.*)$").unwrap());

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
    pub person: Person,
}

/// For each of the names in one folder, its label if a course system wrote it.
pub fn of_course_systems(names: &[&str]) -> Vec<Option<Label>> {
    // macOS writes an accent apart from its letter.
    let names: Vec<String> = names.iter().map(|name| name.nfc().collect()).collect();
    let canvas: Vec<_> = names.iter().map(|name| Label::of_canvas(name)).collect();
    let is_canvas = is_from_canvas(&canvas);
    let label = |(name, canvas): (&String, Option<Label>)| {
        let label = Label::of_moodle(name).or(canvas.filter(|_| is_canvas))?;
        Some(Label { person: Person::of(&words::split(&label.name)), ..label })
    };
    names.iter().zip(canvas).map(label).collect()
}

/// Names such as `lab_2_1001_main.py` and `jo_2026_10_01.py` look like Canvas's by chance.
fn is_from_canvas(labels: &[Option<Label>]) -> bool {
    let mut by_id = HashMap::<&str, Vec<&Label>>::new();
    labels.iter().flatten().for_each(|label| by_id.entry(&label.id).or_default().push(label));
    let is_several_people = |group: &&Vec<&Label>| {
        let (first, words) = (group[0], words::split(&group[0].name));
        let is_a_title = !words.is_empty() && words.iter().all(|word| word.kind != Kind::Name);
        // Canvas writes names in lower case, and never uses a file's name twice.
        let is_odd =
            |other: &Label| first.name.contains(char::is_uppercase) && other.file == first.file;
        group[1..].iter().any(|other| other.name != first.name || is_a_title || is_odd(other))
    };
    2 * labels.iter().flatten().count() >= labels.len()
        && 2 * by_id.values().filter(is_several_people).count() <= by_id.len()
}

impl Label {
    /// Whether only a student's work would be named so.
    pub fn is_certain(&self) -> bool {
        self.origin != Origin::Plain || words::is_long_number(&self.id)
    }

    /// As `astar_20261225.py` is not.
    pub fn is_plainly_a_students(&self) -> bool {
        let leads = self.file.starts_with(&self.id) || !self.file.is_ascii();
        self.is_certain() && (leads || self.origin != Origin::Plain)
    }

    pub fn has_a_number(&self) -> bool {
        self.origin != Origin::Plain || words::is_number_like(&self.id)
    }

    /// As `astar.py` is not.
    pub fn may_be_a_persons(&self) -> bool {
        self.has_a_number() || words::has_a_name(&self.id)
    }

    /// Of two with one id. A course system writes a student's name in one way.
    pub fn is_someone_other_than(&self, other: &Self) -> bool {
        match (self.origin, other.origin) {
            (Origin::Plain, Origin::Plain) => self.person.differs_from(&other.person),
            (own, others) if own == others => self.name != other.name,
            _ => self.person.surely_differs_from(&other.person),
        }
    }

    fn of_moodle(name: &str) -> Option<Self> {
        let (_, [name, number, file]) = MOODLE.captures(name)?.extract();
        let id = if number.is_empty() { name } else { number };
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
            person: Person::default(),
        })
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
