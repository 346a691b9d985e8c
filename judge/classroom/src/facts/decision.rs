//! What a person has decided about one student: one value for one cell of the overrides.
//!
//! A decision never changes. A later one names those that it replaces, so the decisions that stand
//! are the same in whatever order their sheets are given. The record and the page's sheets store
//! these types.

use std::sync::Arc;

use npuzzle_core::Digest;
use serde::{Deserialize, Serialize};

/// One value that a person gave to one cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub id: String,
    pub who: Who,
    pub column: Column,
    /// The value is empty if a marker has cleared the cell, which another may dispute. It is `None`
    /// if a sheet that was written by hand has merely stopped speaking of the cell.
    pub value: Option<String>,
    /// The ids of all the earlier decisions that its maker knew of, for the same cell.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<String>,
    /// The old value that this one replaces. It comes from a sheet's `_replaces` column, which
    /// names a value and not the decision that gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces_value: Option<String>,
    /// The fingerprint of the work that its maker saw. `None` means the work that was in the
    /// record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<Digest>,
}

/// The student or team that a decision is about. The name is kept beside the id, since a team may
/// bear a student's number.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Who {
    pub id: String,
    pub name: String,
}

/// A column of the overrides, which says what a decision is about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Column {
    /// A name adds a student who is in no download and on no roster.
    Name,
    /// The points for the item of this name, which a person marks.
    Item(String),
    DaysLate,
    Reason,
    Adjustment,
    Score,
    Entry,
    Files,
    SameAs,
    Partner,
    Note,
    /// The students, and the work under `--compare`, whose likeness to this student's work a marker
    /// has dismissed.
    NotACopyOf,
    /// The lines of the rubric that a marker has ticked or lifted.
    Rubric,
    /// The comments on lines of the source.
    LineComments,
    /// A column that the instructor has added, known by its header. It changes nothing.
    Own(String),
}

/// A decision, with its place in the record.
#[derive(Clone, Debug)]
pub struct Decided {
    pub decision: Arc<Decision>,
    /// The path of the sheet that brought it, as that was typed.
    pub sheet: Arc<str>,
    /// The number of that sheet's entry.
    pub entry: u32,
    /// The entry of a download that was given in the same command. Whoever made the decision cannot
    /// have seen that work in the results.
    pub came_with: Option<u32>,
    /// Whether it comes from the results of an earlier release, and from no sheet that was given
    /// since.
    pub is_inherited: bool,
}

impl Column {
    /// The header that the judge writes.
    pub fn header(&self) -> &str {
        match self {
            Self::Name => "name",
            Self::DaysLate => "days_late",
            Self::Reason => "reason",
            Self::Adjustment => "adjustment",
            Self::Score => "score",
            Self::Entry => "entry",
            Self::Files => "files",
            Self::SameAs => "same_as",
            Self::Partner => "partner",
            Self::Note => "note",
            Self::NotACopyOf => "not_a_copy_of",
            Self::Rubric => "rubric",
            Self::LineComments => "line_comments",
            Self::Item(header) | Self::Own(header) => header,
        }
    }

    /// Whether the column holds free text. Two markers' words are joined, where two marks would
    /// conflict.
    pub fn holds_words(&self) -> bool {
        matches!(self, Self::Name | Self::Reason | Self::Note | Self::Own(_))
    }

    /// What parts the entries of a list that markers share. Each marker's additions and removals
    /// count. It is `None` for any other column.
    pub fn list_separator(&self) -> Option<&'static str> {
        match self {
            Self::NotACopyOf | Self::Rubric => Some(";"),
            Self::LineComments => Some("\n"),
            _ => None,
        }
    }

    /// Whether new work could make its value wrong.
    pub fn rests_on_the_work(&self) -> bool {
        !self.holds_words() && !matches!(self, Self::SameAs | Self::Partner | Self::NotACopyOf)
    }
}

impl Decision {
    pub fn text(&self) -> &str {
        self.value.as_deref().unwrap_or_default()
    }

    /// The ids that a decision must name to take this one's place: its own, and all that it
    /// replaced.
    pub fn with_all_before(&self) -> impl Iterator<Item = String> {
        self.replaces.iter().chain([&self.id]).cloned()
    }
}

impl Decided {
    /// Whether both are one decision, whichever sheets brought them.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.decision.id == other.decision.id
    }
}

/// An id that is the same wherever the same sheet is read.
pub fn id_of(what: &impl Serialize) -> String {
    Digest::of(what).0[..12].to_owned()
}
