//! The hand-ins that the record's downloads come to, and whether a download adds to them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use npuzzle_core::Digest;

use super::Record;
use super::entry::{Download, Entry, Event};
use super::source::Source;
use crate::facts::hand_in::{HandIn, Listing, Received, Shape};
use crate::facts::origin::Origin;

/// People edit a folder where it lies, while an archive is what a course system gave.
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
        let mut editions: Vec<&Entry> = Vec::new();
        for &entry in &counted {
            match &entry.event {
                Event::Download(download) if !is_a_rereading(download, &counted) => {
                    let before = editions
                        .iter()
                        .rfind(|it| it.source.is_same_as(&entry.source));
                    let reading = last_reading(entry, download, &counted);
                    receive(
                        &mut all,
                        entry,
                        reading,
                        before.map(|edition| edition.number),
                    );
                    editions.push(entry);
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
        source: Source,
        medium: Medium,
        mut download: Download,
    ) -> Option<u32> {
        let counted = self.counted();
        let same = counted
            .iter()
            .find(|entry| contents_of(entry) == Some(&download.contents));
        if let Some(same) = same {
            let mut editions = counted.iter().filter(|entry| contents_of(entry).is_some());
            let last = editions.rfind(|entry| entry.source.is_same_as(&source));
            let is_changed_back = medium == Medium::Folder
                && last.is_some_and(|last| contents_of(last) != Some(&download.contents));
            let Event::Download(first) = &same.event else {
                unreachable!("it has contents")
            };
            if ids(last_reading(same, first, &counted)) != ids(&download) {
                download.rereads = Some(same.id.clone());
            } else if !is_changed_back && self.has_all_of(&download) {
                return None;
            }
        }
        Some(self.add(source, Event::Download(download)))
    }

    /// The path under which these very files were given, if they never were as `source`.
    pub fn original_of(&self, source: &Source, download: &Download) -> Option<String> {
        let mut same = self.counted();
        same.retain(|entry| contents_of(entry) == Some(&download.contents));
        if same.iter().any(|entry| entry.source.is_same_as(source)) {
            return None;
        }
        same.first().map(|entry| entry.source.typed.clone())
    }

    /// Some of a download's hand-ins may have been dropped since it was given.
    fn has_all_of(&self, download: &Download) -> bool {
        let received = self.hand_ins();
        let present: HashSet<&Digest> = received.iter().map(|it| &it.hand_in.id).collect();
        ids(download).is_subset(&present)
    }
}

fn contents_of(entry: &Entry) -> Option<&Digest> {
    match &entry.event {
        Event::Download(download) => Some(&download.contents),
        _ => None,
    }
}

fn ids(download: &Download) -> HashSet<&Digest> {
    download
        .hand_ins
        .iter()
        .map(|hand_in| &hand_in.id)
        .collect()
}

fn is_a_rereading(download: &Download, counted: &[&Entry]) -> bool {
    counted
        .iter()
        .any(|entry| Some(&entry.id) == download.rereads.as_ref())
}

/// A roster can show that a folder holds a whole section. The download then keeps its place.
fn last_reading<'r>(entry: &Entry, first: &'r Download, counted: &[&'r Entry]) -> &'r Download {
    let rereading = counted.iter().rev().find_map(|later| match &later.event {
        Event::Download(download) if download.rereads.as_ref() == Some(&entry.id) => Some(download),
        _ => None,
    });
    rereading.unwrap_or(first)
}

/// What the edition `before` held too is no new work, so it keeps its place in the order.
fn receive(all: &mut Vec<Received>, entry: &Entry, download: &Download, before: Option<u32>) {
    let mut in_the_last_edition: HashMap<Digest, usize> = HashMap::new();
    for (index, received) in all.iter().enumerate() {
        if Some(received.last_entry) == before {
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
    let mut gone = Vec::from_iter(in_the_last_edition.into_values());
    gone.sort_unstable();

    let name: Arc<str> = entry.source.typed.as_str().into();
    for hand_in in new {
        let mut received = Received {
            hand_in: hand_in.clone(),
            download: name.clone(),
            first_entry: entry.number,
            last_entry: entry.number,
            timing: hand_in.timing,
            listing: Listing::Unlisted,
            is_repeated: false,
        };
        match gone
            .iter()
            .position(|&index| is_renamed(&all[index].hand_in, hand_in))
        {
            Some(at) => {
                let index = gone.remove(at);
                received.first_entry = all[index].first_entry;
                all[index] = received;
            }
            None => all.push(received),
        }
    }
}

/// Whether a person has corrected the id or the name in a file's name, and changed nothing else.
fn is_renamed(old: &HandIn, new: &HandIn) -> bool {
    let contents = |hand_in: &HandIn| {
        let files = hand_in
            .stored_files()
            .map(|(_, file)| file.contents.clone());
        (BTreeSet::from_iter(files), hand_in.raw.clone())
    };
    let (one, other) = (&old.sender, &new.sender);
    let has_its_name = !one.person.names.is_empty() && one.person.names == other.person.names;
    [one.origin, other.origin] == [Origin::Plain; 2]
        && (one.id == other.id || has_its_name)
        && contents(old) == contents(new)
}

/// A bundle gives way once its very files have come again, each with its own sender and time.
fn note_repeated_bundles(all: &mut [Received]) {
    let hand_ins: Vec<Arc<HandIn>> = all.iter().map(|it| it.hand_in.clone()).collect();
    let mut by_name: HashMap<&str, Vec<&HandIn>> = HashMap::new();
    for hand_in in hand_ins
        .iter()
        .filter(|hand_in| hand_in.shape != Shape::Bundle)
    {
        by_name.entry(hand_in.name()).or_default().push(hand_in);
    }
    for received in all
        .iter_mut()
        .filter(|received| received.hand_in.shape == Shape::Bundle)
    {
        let bundle = &received.hand_in;
        let again: Option<Vec<_>> = bundle
            .sent
            .iter()
            .map(|name| by_name.get(&**name))
            .collect();
        let Some(again) = again else { continue };
        let files = again
            .into_iter()
            .flatten()
            .flat_map(|hand_in| hand_in.stored_files());
        let contents: HashSet<_> = files
            .filter_map(|(_, file)| file.contents.as_ref())
            .collect();
        let mut own = bundle
            .stored_files()
            .filter_map(|(_, file)| file.contents.as_ref());
        received.is_repeated = own.all(|digest| contents.contains(digest));
    }
}
