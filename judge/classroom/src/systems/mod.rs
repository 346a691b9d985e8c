//! The course systems. Each has one file, which knows its names, attempts, times, gradebook and
//! feedback.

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

pub use system::{Entry, Folder, MaximumPlace, Place, Reading, System, Unreadable, Uploads};

use crate::facts::hand_in::Sender;
use crate::facts::name_words::{
    Person, {self},
};
use crate::facts::origin::Origin;

/// Those with the least mistakable names come first.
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
pub fn read(mut folder: Folder) -> Result<Vec<Reading>, Unreadable> {
    // macOS writes an accent apart from its letter.
    folder
        .entries
        .iter_mut()
        .for_each(|entry| entry.name = entry.name.nfc().collect());
    let mut readings = vec![Reading::Unknown; folder.entries.len()];
    for system in ALL {
        for (reading, mut new) in readings.iter_mut().zip(system.read(&folder)?) {
            if let Reading::Work(labels) = &mut new {
                for label in labels {
                    label.origin = system.origin();
                    label.person = Person::of(&name_words::split(&label.name));
                }
            }
            if matches!(reading, Reading::Unknown) {
                *reading = new;
            }
        }
    }
    Ok(readings)
}

/// The senders that these names of one system show, where the names alone tell.
pub fn senders_of_names(known: &Sender, names: &[String]) -> Vec<Sender> {
    let entry = |name: &String| Entry {
        name: name.clone(),
        is_folder: false,
        inside: Vec::new(),
    };
    let folder = Folder {
        name: "",
        entries: names.iter().map(entry).collect(),
        expected: &[known.origin],
        known_ids: &HashSet::from([known.id.to_lowercase()]),
        text: &|_, _| None,
    };
    let mut senders = Vec::new();
    for reading in read(folder).unwrap_or_default() {
        if let Reading::Work(labels) = reading {
            senders.extend(labels.iter().map(|label| label.sender()));
        }
    }
    senders
}
