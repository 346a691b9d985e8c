//! What the name of a file or folder says of the student who sent it.

use std::sync::LazyLock;

use npuzzle_core::Moment;
use regex::Regex;

use crate::facts::hand_in::Sender;
use crate::facts::name_words::{self, Person};
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;

/// The characters that people put between the words of a file's name.
pub const SEPARATORS: [char; 7] = ['_', '-', ' ', '+', '—', '－', '\u{3000}'];

/// Matches a name with the number that a browser or a file manager adds to a second copy. The
/// groups are the stem, the number and the ending.
static COPY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.*?[^/]) ?[(（]([0-9]{1,2})[)）](\.[[:alnum:]]+|)$").unwrap());

/// All that was read from one name. The fields are those of the `HandIn` and `Sender` that it
/// becomes.
#[derive(Clone, Debug, Default)]
pub struct NameLabel {
    pub origin: Origin,
    pub id: String,
    pub name: String,
    /// The student's own name for the file, as far as it can be told.
    pub file: String,
    /// Its place among the uploads. A course system gives a later upload a higher number.
    pub upload: Option<u64>,
    /// The number that a browser added to the name, or 0.
    pub copy: u64,
    pub timing: Timing,
    pub aliases: Vec<String>,
    pub team: String,
    pub person: Person,
    pub feedback_folder: Option<String>,
}

impl NameLabel {
    /// Whether only a student's work would be named so.
    pub fn is_certain(&self) -> bool {
        self.origin != Origin::Plain || name_words::is_long_number(&self.id)
    }

    /// Whether the name is certain, and its number cannot be a mere date, as that of
    /// `astar_20261225.py` can.
    pub fn is_plainly_a_students(&self) -> bool {
        if self.origin != Origin::Plain {
            return true;
        }
        self.is_certain() && (self.file.starts_with(&self.id) || !self.file.is_ascii())
    }

    pub fn has_a_number(&self) -> bool {
        self.origin != Origin::Plain || name_words::is_number_like(&self.id)
    }

    /// Whether the id could stand for a person. That of `astar.py` could not.
    pub fn may_be_a_persons(&self) -> bool {
        self.has_a_number() || name_words::has_a_name(&self.id)
    }

    /// The same label, for an attempt that was made at that time.
    pub fn made_at(self, at: Option<Moment>) -> Self {
        Self {
            timing: Timing::at(at),
            upload: at.map(Moment::order),
            ..self
        }
    }

    pub fn sender(&self) -> Sender {
        Sender {
            origin: self.origin,
            id: self.id.clone(),
            name: self.name.clone(),
            aliases: self.aliases.clone(),
            team: self.team.clone(),
            person: self.person.clone(),
            is_several_people: false,
        }
    }
}

/// Splits `main (2).py` into `main.py` and 2. A name that is no copy's has the number 0.
pub fn without_copy_mark(name: &str) -> (String, u64) {
    let Some(found) = COPY.captures(name) else {
        return (name.to_owned(), 0);
    };
    let (_, [stem, number, ending]) = found.extract();
    (format!("{stem}{ending}"), number.parse().unwrap_or(0))
}

/// The whole words that all the texts start with.
pub fn common_start<'a>(texts: &[&'a str]) -> &'a str {
    let Some(first) = texts.first() else {
        return "";
    };
    for (at, character) in first.char_indices().rev() {
        let start = &first[..at + character.len_utf8()];
        if texts.iter().all(|text| starts_with_words(text, start)) {
            return start;
        }
    }
    ""
}

/// Whether `text` begins with `start`, and no word of it is cut in two there.
fn starts_with_words(text: &str, start: &str) -> bool {
    let Some(rest) = text.strip_prefix(start) else {
        return false;
    };
    rest.is_empty() || rest.starts_with(SEPARATORS) || start.ends_with(SEPARATORS)
}
