//! What the name of a file or folder says of the student who sent it.

use std::sync::LazyLock;

use npuzzle_core::Moment;
use regex::Regex;

use crate::Origin;
use crate::name_words::{self, Person};

pub const SEPARATORS: [char; 7] = ['_', '-', ' ', '+', '—', '－', '\u{3000}'];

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
    pub submitted_at: Option<Moment>,
    pub aliases: Vec<String>,
    pub team: String,
    pub person: Person,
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

    /// Of two with one id. A course system writes a student's name in one way.
    pub fn is_someone_other_than(&self, other: &Self) -> bool {
        match (self.origin, other.origin) {
            (Origin::Plain, Origin::Plain) => self.person.differs_from(&other.person),
            (own, others) if own == others => self.name != other.name,
            _ => self.person.surely_differs_from(&other.person),
        }
    }

    /// Of an attempt that was made then.
    pub fn made_at(self, submitted_at: Option<Moment>) -> Self {
        Self { submitted_at, attempt: submitted_at.map_or(0, Moment::order), ..self }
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
