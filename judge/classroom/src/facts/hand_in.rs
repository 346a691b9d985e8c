//! One file or folder that a student handed in, as a download showed it.
//!
//! The record stores these types. So a field may be added only with a default, and none may go.

use std::sync::Arc;

use npuzzle_core::{Digest, Obstacle};
use serde::{Deserialize, Serialize};

use crate::facts::manifest::{Manifest, StoredFile};
use crate::facts::name_words::Person;
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandIn {
    /// The same whenever this very hand-in comes again, in whichever download.
    pub id: Digest,
    pub sender: Sender,
    pub shape: Shape,
    /// Its name in the download. Only a bundle has several.
    pub sent: Vec<String>,
    /// For a bundle, the names of earlier attempts whose files were not kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_attempts: Vec<String>,
    /// The student's own name for it, without what a course system has put before that.
    pub own_name: String,
    /// The sections or wrappers that it lay in, each followed by `/`.
    pub home: String,
    /// The name of the folder that it lay in, which may be the download itself.
    pub parent: String,
    /// A course system gives a later upload a higher number.
    pub upload: Option<u64>,
    /// The number that a browser added to its name, as in `main (2).py`, or 0.
    pub copy: u64,
    pub timing: Timing,
    pub files: Result<Manifest, Obstacle>,
    /// The digest of its bytes as they came, if some of them could not be kept.
    pub raw: Option<Digest>,
    /// The folder in it from which the course system takes feedback, if it has one.
    pub feedback_folder: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// One file or archive. The names in its manifest start with its own name.
    File,
    /// The names in its manifest are from within it.
    Folder,
    /// All of a student's work at once, whose separate files and times are not known.
    Bundle,
}

/// Who sent it, by the download alone. A roster may know better.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sender {
    pub origin: Origin,
    /// For work that was named by hand, this is a guess.
    pub id: String,
    pub name: String,
    /// Other ids that the download gives them, such as an email address.
    pub aliases: Vec<String>,
    /// The download's name for the team that sent it, or empty.
    pub team: String,
    pub person: Person,
    /// A bundle may hold the work of several people who were taken for one.
    pub is_several_people: bool,
}

/// A hand-in, with its place in the record.
#[derive(Clone, Debug)]
pub struct Received {
    pub hand_in: Arc<HandIn>,
    /// The download's path, as it was typed.
    pub download: Arc<str>,
    /// The number of the entry that brought it.
    pub first_entry: u32,
    /// A folder that is edited and given again still holds it, up to the entry with this number.
    pub last_entry: u32,
    /// With whatever the course system's own sheet adds to the download.
    pub timing: Timing,
    pub listing: Listing,
    /// A bundle's files may have come again under their own names. Then only its time is of use.
    pub is_repeated: bool,
}

/// Whose the work is, by the course system's own sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Unlisted,
    OneStudents,
    ATeams,
}

impl HandIn {
    pub fn name(&self) -> &str {
        self.sent.first().map_or("", String::as_str)
    }

    pub fn stored_files(&self) -> impl Iterator<Item = (&String, &StoredFile)> {
        self.files.iter().flatten()
    }

    pub fn has_sources(&self) -> bool {
        self.stored_files().any(|(_, file)| file.is_source())
    }
}

impl Received {
    pub fn sender(&self) -> &Sender {
        &self.hand_in.sender
    }

    /// Whether one download held both.
    pub fn came_with(&self, other: &Self) -> bool {
        self.download == other.download
            && self.first_entry <= other.last_entry
            && other.first_entry <= self.last_entry
    }
}

impl Sender {
    /// Whether two who bear one id are different people. A course system writes a name in one way.
    pub fn is_someone_other_than(&self, other: &Self) -> bool {
        if self.origin != other.origin {
            return self.person.surely_differs_from(&other.person);
        }
        if self.origin == Origin::Plain {
            return self.person.differs_from(&other.person);
        }
        self.name != other.name
    }
}
