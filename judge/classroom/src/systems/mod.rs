//! The course systems. Each has one module, which implements [`System`]: it knows the system's
//! names, attempts, times, gradebook and feedback.
//!
//! A new system needs its module, a place in [`ALL`], and a variant of [`Origin`]. The compiler
//! does not check that it is in [`ALL`], and without that its work is taken to be named by hand.

mod autolab;
mod blackboard;
mod brightspace;
mod canvas;
mod github;
mod gradescope;
mod ilias;
mod moodle;
mod sakai;
mod system;
mod times;

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

pub use system::{
    DownloadFolder, EntryMeaning, FolderEntry, MaximumPlace, StudentsPlace, System, Unreadable,
    Uploads,
};

use crate::facts::hand_in::Sender;
use crate::facts::name_words::{self, Person};
use crate::facts::origin::Origin;

/// Every system, in the order in which they are asked. The first that knows a name decides, so
/// those with the least mistakable names come first.
pub const ALL: [&dyn System; 9] = [
    &moodle::Moodle,
    &blackboard::Blackboard,
    &brightspace::Brightspace,
    &autolab::Autolab,
    &gradescope::Gradescope,
    &sakai::Sakai,
    &github::GitHub,
    &ilias::Ilias,
    &canvas::Canvas,
];

pub fn of(origin: Origin) -> &'static dyn System {
    ALL.into_iter()
        .find(|system| system.origin() == origin)
        .unwrap_or(&system::ByHand)
}

/// For each of the folder's entries, what a course system has made of it.
pub fn read(mut folder: DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
    // macOS writes an accent apart from its letter.
    for entry in &mut folder.entries {
        entry.name = entry.name.nfc().collect();
    }
    let mut readings = vec![EntryMeaning::Unknown; folder.entries.len()];
    for system in ALL {
        for (reading, new) in readings.iter_mut().zip(system.read(&folder)?) {
            if matches!(reading, EntryMeaning::Unknown) {
                *reading = completed(new, system.origin());
            }
        }
    }
    Ok(readings)
}

/// Fills in the fields of each label that every system would fill in the same way.
fn completed(mut reading: EntryMeaning, origin: Origin) -> EntryMeaning {
    if let EntryMeaning::Work(labels) = &mut reading {
        for label in labels {
            label.origin = origin;
            label.person = Person::of(&name_words::split(&label.name));
        }
    }
    reading
}

/// Who sent the files of these names, as far as the names alone tell. They all came through the
/// same system as the `known` sender's work.
pub fn senders_of_names(known: &Sender, names: &[String]) -> Vec<Sender> {
    let entry = |name: &String| FolderEntry {
        name: name.clone(),
        is_folder: false,
        inside: Vec::new(),
    };
    let folder = DownloadFolder {
        name: "",
        entries: names.iter().map(entry).collect(),
        expected: &[known.origin],
        known_ids: &HashSet::from([known.id.to_lowercase()]),
        text: &|_, _| None,
    };
    let mut senders = Vec::new();
    for reading in read(folder).unwrap_or_default() {
        if let EntryMeaning::Work(labels) = reading {
            senders.extend(labels.iter().map(|label| label.sender()));
        }
    }
    senders
}
