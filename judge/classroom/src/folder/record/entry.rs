//! The entries of the record, as they are stored. A field may be added only with a default.

use std::fmt;
use std::sync::Arc;

use npuzzle_core::{Digest, Obstacle};
use serde::{Deserialize, Serialize};

use super::given_path::GivenPath;
use crate::facts::decision::{Channel, Column, Decision};
use crate::facts::file_list::FileList;
use crate::facts::hand_in::HandIn;
use crate::facts::rescored::Rescored;
use crate::facts::roster::Roster;

#[derive(Serialize, Deserialize)]
pub struct RecordEntry {
    /// Entries are numbered from 1. Two graders who work at once may use one number twice.
    pub number: u32,
    /// The start of the event's digest, by which `--withdraw` names the entry.
    pub id: String,
    pub source: GivenPath,
    /// The entry before it, so that the loss of that one can be seen and named.
    pub follows: Option<Mention>,
    pub event: Event,
}

/// What an entry adds to the record.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Download(Download),
    Roster(Roster),
    Sheet(RecordedSheet),
    /// What a marker has just typed at the desk.
    Marks(Vec<Arc<Decision>>),
    /// The scores that a grading has changed. It is only for the students' histories.
    Rescored(Vec<Rescored>),
    /// What lay at the path that a `files` decision names.
    Replacement(Result<Arc<FileList>, Obstacle>),
    /// The ids of the hand-ins that `--drop-absent` has set aside.
    Dropped(Vec<Digest>),
    /// The ids of earlier entries that no longer count.
    Withdrawn(Vec<String>),
}

#[derive(Serialize, Deserialize)]
pub struct Download {
    /// The digest of its files' names and contents, whoever they are taken to belong to.
    pub contents: Digest,
    pub hand_ins: Vec<Arc<HandIn>>,
    /// The id of an earlier entry with the same contents, whose folders were told apart wrongly.
    pub rereads: Option<String>,
}

/// One edition of a sheet of decisions.
#[derive(Serialize, Deserialize)]
pub struct RecordedSheet {
    pub author: Author,
    /// The digest of the file, by which a later edit is noticed.
    pub bytes: Digest,
    /// What a person has typed into the file itself. Its next edition replaces these.
    pub typed: Vec<TypedDecision>,
    /// What a marker has typed into the page from which it was saved.
    pub saved: Vec<Arc<Decision>>,
    /// Other sheets' decisions that it has brought along, and that the record did not have.
    pub carried: Vec<Arc<Decision>>,
    /// The number of a download's entry that the same command added.
    pub came_with: Option<u32>,
    /// The columns that an earlier release took for notes, and that would now change marks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_notes: Vec<Column>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Author {
    /// A person wrote it, and it is known by its path.
    Person,
    /// The page or the judge wrote it, and gave it this identity.
    Judge(String),
    /// It stands for the overrides that an earlier release had applied.
    EarlierRelease,
}

/// A decision that a person has typed into a sheet.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TypedDecision {
    /// The row's id as it was typed. The student's own id may change when a roster comes.
    pub row: String,
    pub decision: Arc<Decision>,
}

/// Enough of an entry to tell a person which one is meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mention {
    pub id: String,
    pub kind: EventKind,
    pub path: String,
    /// The number of a download's entry, so that a lost one can be put back in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
}

/// The kind of an entry's event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EventKind {
    Download,
    Roster,
    Sheet,
    Marks,
    Rescored,
    Replacement,
    Dropped,
    Withdrawn,
    /// The entry's file is damaged, and nothing else speaks of it.
    Unknown,
}

impl Author {
    pub fn channel(&self) -> Channel {
        match self {
            Self::Person | Self::Judge(_) => Channel::Sheet,
            Self::EarlierRelease => Channel::EarlierRelease,
        }
    }
}

impl EventKind {
    pub fn is_a_file_that_was_given(self) -> bool {
        matches!(self, Self::Download | Self::Roster | Self::Sheet)
    }
}

impl RecordEntry {
    pub fn file_name(&self) -> String {
        format!("{:06}-{}", self.number, self.id)
    }

    pub fn kind(&self) -> EventKind {
        match self.event {
            Event::Download(_) => EventKind::Download,
            Event::Roster(_) => EventKind::Roster,
            Event::Sheet(_) => EventKind::Sheet,
            Event::Marks(_) => EventKind::Marks,
            Event::Rescored(_) => EventKind::Rescored,
            Event::Replacement(_) => EventKind::Replacement,
            Event::Dropped(_) => EventKind::Dropped,
            Event::Withdrawn(_) => EventKind::Withdrawn,
        }
    }

    pub fn mention(&self) -> Mention {
        let kind = self.kind();
        let place = match kind {
            EventKind::Download => Some(self.number),
            _ => None,
        };
        Mention {
            id: self.id.clone(),
            kind,
            path: self.source.typed.clone(),
            place,
        }
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.path, self.id)
    }
}

impl RecordedSheet {
    /// The decisions that began in this sheet, and that go if it is withdrawn.
    pub fn own(&self) -> impl Iterator<Item = &Arc<Decision>> {
        self.typed
            .iter()
            .map(|typed| &typed.decision)
            .chain(&self.saved)
    }
}
