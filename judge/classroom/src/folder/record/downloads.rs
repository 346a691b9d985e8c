//! The hand-ins that the record's downloads come to, and whether a download adds to them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use npuzzle_core::Digest;

use super::Record;
use super::entry::{Download, Event, RecordEntry};
use super::given_path::GivenPath;
use crate::facts::hand_in::{HandIn, Listing, Received, Shape};
use crate::facts::origin::Origin;

/// What a download is. People edit a folder where it lies, while an archive is what a course system
/// gave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Folder,
    Archive,
}

impl Record {
    /// The hand-ins that count, in the order in which they came.
    pub fn hand_ins(&self) -> Vec<Received> {
        let counted = self.counted();
        let mut all: Vec<Received> = Vec::new();
        let mut earlier_downloads: Vec<&RecordEntry> = Vec::new();
        for &entry in &counted {
            match &entry.event {
                Event::Download(download) if !is_a_rereading(download, &counted) => {
                    let last_edition = earlier_downloads
                        .iter()
                        .rfind(|earlier| earlier.source.is_same_as(&entry.source))
                        .map(|earlier| earlier.number);
                    let download = last_reading(entry, download, &counted);
                    receive(&mut all, entry, download, last_edition);
                    earlier_downloads.push(entry);
                }
                Event::Dropped(ids) => {
                    let dropped: HashSet<&Digest> = ids.iter().collect();
                    all.retain(|received| !dropped.contains(&received.hand_in.id));
                }
                _ => {}
            }
        }
        note_repeated_bundles(&mut all);
        all
    }

    /// Gives the number of the new entry, or `None` if the download is there already.
    pub fn add_download(
        &mut self,
        source: GivenPath,
        medium: Medium,
        mut download: Download,
    ) -> Option<u32> {
        if let Some(&(entry, first)) = self.downloads_like(&download).first() {
            let is_changed_back =
                medium == Medium::Folder && self.last_held_other_files(&source, &download);
            let as_last_read = last_reading(entry, first, &self.counted());
            if ids(as_last_read) != ids(&download) {
                download.rereads = Some(entry.id.clone());
            } else if !is_changed_back && self.has_all_of(&download) {
                return None;
            }
        }
        Some(self.add(source, Event::Download(download)))
    }

    /// The path under which these very files were given, if they never were as `source`.
    pub fn original_of(&self, source: &GivenPath, download: &Download) -> Option<String> {
        let same = self.downloads_like(download);
        if same
            .iter()
            .any(|(entry, _)| entry.source.is_same_as(source))
        {
            return None;
        }
        let (first, _) = same.first()?;
        Some(first.source.typed.clone())
    }

    /// The downloads that count and have the same files as this one, oldest first.
    fn downloads_like(&self, download: &Download) -> Vec<(&RecordEntry, &Download)> {
        let mut same = Vec::new();
        for entry in self.counted() {
            if let Event::Download(other) = &entry.event
                && other.contents == download.contents
            {
                same.push((entry, other));
            }
        }
        same
    }

    /// Whether `source` has been given before, and had other files than these the last time.
    fn last_held_other_files(&self, source: &GivenPath, download: &Download) -> bool {
        for entry in self.counted().into_iter().rev() {
            if let Event::Download(last) = &entry.event
                && entry.source.is_same_as(source)
            {
                return last.contents != download.contents;
            }
        }
        false
    }

    /// Whether all its hand-ins count. Some may have been dropped since it was given.
    fn has_all_of(&self, download: &Download) -> bool {
        let received = self.hand_ins();
        let present: HashSet<&Digest> = received
            .iter()
            .map(|received| &received.hand_in.id)
            .collect();
        ids(download).is_subset(&present)
    }
}

fn ids(download: &Download) -> HashSet<&Digest> {
    download
        .hand_ins
        .iter()
        .map(|hand_in| &hand_in.id)
        .collect()
}

/// Whether it only divides the files of an entry that still counts into other hand-ins.
fn is_a_rereading(download: &Download, counted: &[&RecordEntry]) -> bool {
    counted
        .iter()
        .any(|entry| Some(&entry.id) == download.rereads.as_ref())
}

/// The download of `entry` as it was last divided into hand-ins. A roster can show that a folder
/// holds a whole section. The download is then read again, and keeps its place in the order.
fn last_reading<'r>(
    entry: &RecordEntry,
    first: &'r Download,
    counted: &[&'r RecordEntry],
) -> &'r Download {
    for later in counted.iter().rev() {
        if let Event::Download(download) = &later.event
            && download.rereads.as_ref() == Some(&entry.id)
        {
            return download;
        }
    }
    first
}

/// Adds a download's hand-ins to `all`. `last_edition` is the number of the entry in which the same
/// path was last given. What that held too, if only under another name, is no new work, and so
/// keeps its place in the order.
fn receive(
    all: &mut Vec<Received>,
    entry: &RecordEntry,
    download: &Download,
    last_edition: Option<u32>,
) {
    let mut in_the_last_edition: HashMap<Digest, usize> = HashMap::new();
    for (index, received) in all.iter().enumerate() {
        if Some(received.last_entry) == last_edition {
            in_the_last_edition.insert(received.hand_in.id.clone(), index);
        }
    }
    let mut new = Vec::new();
    for hand_in in &download.hand_ins {
        match in_the_last_edition.remove(&hand_in.id) {
            Some(index) => all[index].last_entry = entry.number,
            None => new.push(hand_in),
        }
    }
    let mut gone: BTreeSet<usize> = in_the_last_edition.into_values().collect();

    let path: Arc<str> = entry.source.typed.as_str().into();
    for hand_in in new {
        let mut received = Received {
            hand_in: hand_in.clone(),
            download: path.clone(),
            first_entry: entry.number,
            last_entry: entry.number,
            timing: hand_in.timing,
            listing: Listing::Unlisted,
            is_repeated: false,
        };
        let renamed = gone
            .iter()
            .find(|&&index| is_renamed(&all[index].hand_in, hand_in));
        if let Some(&index) = renamed {
            gone.remove(&index);
            received.first_entry = all[index].first_entry;
            all[index] = received;
        } else {
            all.push(received);
        }
    }
}

/// Whether a person has corrected the id or the name in a file's name, and changed nothing else.
fn is_renamed(old: &HandIn, new: &HandIn) -> bool {
    if old.sender.origin != Origin::Plain || new.sender.origin != Origin::Plain {
        return false;
    }
    let old_names = &old.sender.person.names;
    let has_the_same_name = !old_names.is_empty() && *old_names == new.sender.person.names;
    let has_the_same_id = old.sender.id == new.sender.id;
    (has_the_same_id || has_the_same_name) && old.raw == new.raw && contents(old) == contents(new)
}

fn contents(hand_in: &HandIn) -> BTreeSet<&Option<Digest>> {
    hand_in
        .stored_files()
        .map(|(_, file)| &file.contents)
        .collect()
}

/// A bundle gives way once its very files have come again, each with its own sender and time.
fn note_repeated_bundles(all: &mut [Received]) {
    let (bundles, others): (Vec<&mut Received>, Vec<&mut Received>) = all
        .iter_mut()
        .partition(|received| received.hand_in.shape == Shape::Bundle);
    let mut by_name: HashMap<&str, Vec<&HandIn>> = HashMap::new();
    for received in &others {
        let hand_in = &received.hand_in;
        by_name.entry(hand_in.name()).or_default().push(hand_in);
    }
    for bundle in bundles {
        bundle.is_repeated = has_come_again(&bundle.hand_in, &by_name);
    }
}

/// Whether each of the bundle's names is some hand-in's, and those together have all its contents.
fn has_come_again(bundle: &HandIn, by_name: &HashMap<&str, Vec<&HandIn>>) -> bool {
    let mut contents: HashSet<&Digest> = HashSet::new();
    for name in &bundle.sent {
        let Some(hand_ins) = by_name.get(name.as_str()) else {
            return false;
        };
        for hand_in in hand_ins {
            contents.extend(hand_in.stored_contents());
        }
    }
    bundle
        .stored_contents()
        .all(|digest| contents.contains(digest))
}
