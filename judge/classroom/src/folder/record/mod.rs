//! The class's record: every download, roster and sheet that was given, in order. It only grows.
//! A mistake is undone by a further entry, and students and marks are worked out afresh each time.
//!
//! Each entry is a file of its own, named by its number and its digest, and renamed into place. So
//! graders on a shared disk need no lock: two who add the same entry write the same file.

mod counted;
mod downloads;
mod entry;
mod given_path;

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::Digest;

pub use downloads::Medium;
pub use entry::{
    Author, Download, Event, EventKind, Mention, RecordEntry, RecordedSheet, TypedDecision,
};
pub use given_path::GivenPath;

use crate::ClassError;
use crate::facts::hand_in::HandIn;
use crate::facts::roster::Roster;
use crate::folder::store::{self, Store};

/// An entry's id is this many characters of a digest.
const ID_LENGTH: usize = 8;

/// The hand-ins that have been read, by their own ids and those of their senders.
type KnownHandIns = HashMap<(Digest, String), Arc<HandIn>>;

#[derive(Default)]
pub struct Record {
    entries: Vec<RecordEntry>,
    /// The ids of the entries that are not on the disk yet.
    unsaved: HashSet<String>,
    /// The entries whose files are there, but cannot be read.
    damaged: Vec<Mention>,
    highest_number: u32,
    /// How many entries' files this record knows of, whether it read them or wrote them.
    files_read: usize,
}

impl Record {
    pub fn read(store: &Store) -> Self {
        let mut record = Self::default();
        let mut known_hand_ins = KnownHandIns::new();
        for path in store.entry_files() {
            let Some((number, id)) = number_and_id(&path) else {
                continue;
            };
            record.files_read += 1;
            record.highest_number = record.highest_number.max(number);
            match store::read_checked::<RecordEntry>(path.clone()) {
                Some(mut entry) => {
                    share_hand_ins(&mut entry, &mut known_hand_ins);
                    record.entries.push(entry);
                }
                None => record.damaged.push(Mention {
                    id,
                    kind: EventKind::Unknown,
                    path: path.display().to_string(),
                    place: None,
                }),
            }
        }
        record
    }

    /// Adds an entry, and gives its number. It counts at once, but is kept only by
    /// [`save`](Self::save).
    pub fn add(&mut self, source: GivenPath, event: Event) -> u32 {
        let json = serde_json::to_vec(&(&source.typed, &event)).expect("events are plain data");
        let mut id = Digest::of_bytes(&json).0[..ID_LENGTH].to_owned();
        // The same thing may be given again after it was changed or withdrawn.
        while self.entries.iter().any(|entry| entry.id == id) {
            id = Digest::of(&id).0[..ID_LENGTH].to_owned();
        }
        self.highest_number += 1;
        let follows = self.entries.last().map(RecordEntry::mention);
        self.unsaved.insert(id.clone());
        self.entries.push(RecordEntry {
            number: self.highest_number,
            id,
            source,
            follows,
            event,
        });
        self.highest_number
    }

    /// Adds a roster unless it is the same as the last. A sheet's times may be those of a new
    /// download, so it is then added again even if it is unchanged.
    pub fn add_roster(&mut self, source: GivenPath, roster: &Roster, new_download: Option<u32>) {
        let has_changed = self.roster() != Some(roster);
        if has_changed || (roster.has_times() && new_download.is_some()) {
            self.add(source, Event::Roster(roster.clone()));
        }
    }

    /// Settles the loss of these entries. One that has been given again just as it was needs
    /// nothing.
    pub fn give_up(&mut self, source: GivenPath, mut lost_ids: Vec<String>) {
        lost_ids.retain(|id| self.entries.iter().all(|entry| entry.id != *id));
        if !lost_ids.is_empty() {
            self.add(source, Event::Withdrawn(lost_ids));
        }
    }

    /// Moves the entry that was last added to the place of a lost one, whose number is `place`.
    pub fn put_back(&mut self, place: u32) {
        let mut entry = self.entries.pop().expect("an entry has been added");
        let index = self.entries.partition_point(|other| other.number < place);
        entry.number = place;
        entry.follows = self.entries[..index].last().map(RecordEntry::mention);
        self.entries.insert(index, entry);
        self.highest_number = self.highest_number.max(place);
    }

    /// The numbers of the entries that are not on the disk yet.
    pub fn unsaved_numbers(&self) -> HashSet<u32> {
        let mut entries: Vec<&RecordEntry> = self.entries.iter().collect();
        entries.retain(|entry| self.unsaved.contains(&entry.id));
        entries.iter().map(|entry| entry.number).collect()
    }

    pub fn last_number(&self) -> u32 {
        self.highest_number
    }

    /// Completes the decisions that are not saved yet. `seen` has a fingerprint for each, by its
    /// id.
    pub fn note_the_work_seen(&mut self, seen: &HashMap<String, Digest>) {
        for entry in &mut self.entries {
            if !self.unsaved.contains(&entry.id) {
                continue;
            }
            let Event::Sheet(sheet) = &mut entry.event else {
                continue;
            };
            for TypedDecision { decision, .. } in &mut sheet.typed {
                if decision.work.is_none() {
                    Arc::make_mut(decision).work = seen.get(&decision.id).cloned();
                }
            }
        }
    }

    pub fn save(&mut self, store: &Store) -> Result<(), ClassError> {
        for entry in &self.entries {
            if !self.unsaved.contains(&entry.id) {
                continue;
            }
            store.keep_entry(&entry.file_name(), entry)?;
            self.unsaved.remove(&entry.id);
            self.files_read += 1;
        }
        Ok(())
    }

    /// Whether another grader has added to it since it was read.
    pub fn has_grown(&self, store: &Store) -> bool {
        let files = store.entry_files();
        files.iter().filter_map(|path| number_and_id(path)).count() > self.files_read
    }

    /// Every entry, whether or not it counts.
    pub fn entries(&self) -> &[RecordEntry] {
        &self.entries
    }

    /// The entries that are known to have been there, and that nobody has withdrawn. `listed` are
    /// those that the last results name.
    pub fn losses(&self, listed: &[Mention]) -> Vec<Mention> {
        let mut accounted_for: HashSet<&String> = HashSet::new();
        for entry in &self.entries {
            accounted_for.insert(&entry.id);
            if let Event::Withdrawn(ids) = &entry.event {
                accounted_for.extend(ids);
            }
        }
        let followed = self
            .entries
            .iter()
            .filter_map(|entry| entry.follows.as_ref());
        let mut losses = Vec::new();
        for mention in listed.iter().chain(followed).chain(&self.damaged) {
            // A loss may be mentioned several times, and is listed once.
            if accounted_for.insert(&mention.id) {
                losses.push(mention.clone());
            }
        }
        losses
    }
}

/// Keeps one copy of each hand-in in memory. A folder that is given after each small edit repeats
/// nearly all of them.
fn share_hand_ins(entry: &mut RecordEntry, known: &mut KnownHandIns) {
    let Event::Download(download) = &mut entry.event else {
        return;
    };
    for hand_in in &mut download.hand_ins {
        let key = (hand_in.id.clone(), hand_in.sender.id.clone());
        let first_copy = known.entry(key).or_insert_with(|| Arc::clone(hand_in));
        *hand_in = Arc::clone(first_copy);
    }
}

/// Reads the name of an entry's file. It gives `None` for a stray file, such as those that file
/// managers leave.
fn number_and_id(path: &Path) -> Option<(u32, String)> {
    let (number, id) = path.file_name()?.to_str()?.split_once('-')?;
    if id.len() != ID_LENGTH {
        return None;
    }
    Some((number.parse().ok()?, id.to_owned()))
}
