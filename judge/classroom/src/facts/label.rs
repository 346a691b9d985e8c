//! What the name of a file or folder says of the student who sent it.

use std::sync::LazyLock;

use npuzzle_core::Moment;
use regex::Regex;

use crate::facts::hand_in::Sender;
use crate::facts::name_words::{
    Person, {self},
};
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;

pub const SEPARATORS: [char; 7] = ['_', '-', ' ', '+', '—', '－', '\u{3000}'];

/// What a browser or a file manager adds to a second copy.
static COPY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.*?[^/]) ?[(（]([0-9]{1,2})[)）](\.[[:alnum:]]+|)$").unwrap());

#[derive(Clone, Debug, Default)]
pub struct Label {
    pub origin: Origin,
    pub id: String,
    pub name: String,
    /// The student's own name for the file, as far as it can be told.
    pub file: String,
    /// A course system gives a later upload a higher number.
    pub upload: Option<u64>,
    /// The number that a browser added to the name, or 0.
    pub copy: u64,
    pub timing: Timing,
    pub aliases: Vec<String>,
    pub team: String,
    pub person: Person,
    pub feedback_folder: Option<String>,
}

impl Label {
    /// Whether only a student's work would be named so.
    pub fn is_certain(&self) -> bool {
        self.origin != Origin::Plain || name_words::is_long_number(&self.id)
    }

    /// As `astar_20261225.py` is not.
    pub fn is_plainly_a_students(&self) -> bool {
        let leads = self.file.starts_with(&self.id) || !self.file.is_ascii();
        self.is_certain() && (leads || self.origin != Origin::Plain)
    }

    pub fn has_a_number(&self) -> bool {
        self.origin != Origin::Plain || name_words::is_number_like(&self.id)
    }

    /// As `astar.py` is not.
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

/// With the number of the copy, or 0.
pub fn without_copy_mark(name: &str) -> (String, u64) {
    match COPY.captures(name).map(|found| found.extract()) {
        Some((_, [stem, number, ending])) => {
            (format!("{stem}{ending}"), number.parse().unwrap_or(0))
        }
        None => (name.to_owned(), 0),
    }
}

/// The whole words that all the texts start with.
pub fn common_start<'a>(texts: &[&'a str]) -> &'a str {
    let Some(first) = texts.first() else {
        return "";
    };
    let is_common = |start: &&str| {
        let ends_a_word = |rest: &str| {
            rest.is_empty() || rest.starts_with(SEPARATORS) || start.ends_with(SEPARATORS)
        };
        texts
            .iter()
            .all(|text| text.strip_prefix(start).is_some_and(ends_a_word))
    };
    let ends = first
        .char_indices()
        .map(|(at, character)| at + character.len_utf8());
    ends.rev()
        .map(|end| &first[..end])
        .find(is_common)
        .unwrap_or("")
}
