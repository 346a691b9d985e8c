//! The course systems. Each has one file, which knows its names, attempts, times, gradebook and
//! feedback.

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

use unicode_normalization::UnicodeNormalization;

pub use canvas::{label as canvas_label, original_names as original_canvas_names};
pub use system::{Entry, Folder, MaximumPlace, Reading, System, Unreadable};

use crate::Origin;
use crate::name_words::{self, Person};

/// Those with the least mistakable names come first.
pub const ALL: [&dyn System; 8] = [
    &moodle::Moodle,
    &blackboard::Blackboard,
    &brightspace::Brightspace,
    &gradescope::Gradescope,
    &sakai::Sakai,
    &github::GitHub,
    &ilias::Ilias,
    &canvas::Canvas,
];

pub fn of(origin: Origin) -> &'static dyn System {
    ALL.into_iter().find(|system| system.origin() == origin).unwrap_or(&system::ByHand)
}

/// For each of the folder's entries, what a course system has made of it.
pub fn read(mut folder: Folder) -> Result<Vec<Reading>, Unreadable> {
    // macOS writes an accent apart from its letter.
    folder.entries.iter_mut().for_each(|entry| entry.name = entry.name.nfc().collect());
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
