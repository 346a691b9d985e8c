//! One file or folder that a student handed in, as a download showed it.
//!
//! The record stores these types. So a field may be added only with a default, and none may go.

use std::sync::Arc;

use npuzzle_core::{Digest, Obstacle};
use serde::{Deserialize, Serialize};

use crate::facts::file_list::{self, FileList, StoredFile};
use crate::facts::name_words::Person;
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandIn {
    /// The id is the same whenever this very hand-in comes again, in whichever download.
    pub id: Digest,
    pub sender: Sender,
    pub shape: Shape,
    /// Its name in the download. Only a bundle has several names.
    pub sent: Vec<String>,
    /// The names of a bundle's earlier attempts, whose files were not kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_attempts: Vec<String>,
    /// The student's own name for it, without what a course system has put before that.
    pub own_name: String,
    /// The sections or wrappers that it lay in, each followed by `/`.
    pub home: String,
    /// The name of the folder that it lay in, which may be the download itself.
    pub parent: String,
    /// Its place among the uploads. A course system gives a later upload a higher number.
    pub upload: Option<u64>,
    /// The number that a browser added to its name, as in `main (2).py`, or 0.
    pub copy: u64,
    pub timing: Timing,
    /// Its files, or the reason why they could not be read.
    pub files: Result<FileList, Obstacle>,
    /// The digest of its bytes as they came, if some of them could not be kept.
    pub raw: Option<Digest>,
    /// The folder in it from which the course system takes feedback, if it has one.
    pub feedback_folder: Option<String>,
}

/// What a hand-in is made of, which says how to read the names in its file list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// One file or archive. The names in its file list start with its own name.
    File,
    /// A folder. The names in its file list are relative to it.
    Folder,
    /// All of a student's work at once, whose separate files and times are not known.
    Bundle,
}

/// Who sent a hand-in, as far as the download alone can tell. A roster may know better.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sender {
    pub origin: Origin,
    /// The id is a guess if the work was named by hand.
    pub id: String,
    pub name: String,
    /// Other ids that the download gives them, such as an email address.
    pub aliases: Vec<String>,
    /// The download's name for the team that sent it, or empty.
    pub team: String,
    pub person: Person,
    /// Whether this is a bundle that holds the work of several people who were taken for one.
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
    /// The number of the last entry that held it. A folder that is edited and given again holds
    /// most of its hand-ins still.
    pub last_entry: u32,
    /// The hand-in's own timing, with whatever the course system's sheet adds to it.
    pub timing: Timing,
    pub listing: Listing,
    /// Whether this is a bundle whose files have come again under their own names. Then only its
    /// time is of use.
    pub is_repeated: bool,
}

/// What the course system's own sheet says of whose the work is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Unlisted,
    OneStudents,
    ATeams,
}

impl HandIn {
    /// Its name in the download, or the first of a bundle's names.
    pub fn name(&self) -> &str {
        self.sent.first().map_or("", String::as_str)
    }

    /// Its files with their names. There are none if it could not be read.
    pub fn stored_files(&self) -> impl Iterator<Item = (&String, &StoredFile)> {
        self.files.iter().flatten()
    }

    /// The digests of those of its files whose contents are kept.
    pub fn stored_contents(&self) -> impl Iterator<Item = &Digest> {
        self.files.iter().flat_map(file_list::digests)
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
    /// Their id, and then their aliases.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.id).chain(&self.aliases)
    }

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
