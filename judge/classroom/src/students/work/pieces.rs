//! Cuts a student's hand-ins into the pieces that are laid over one another, each with its name in
//! their submission and its age. A piece is a loose file, an archive, or a folder with its own
//! name.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use globset::{Glob, GlobMatcher};
use npuzzle_core::Moment;
use npuzzle_core::submission::{archive, clutter, is_source, names, notebook};

use crate::facts::file_list::{SentFileRole, StoredFile};
use crate::facts::hand_in::{HandIn, Listing, Received, Shape};
use crate::facts::label::{SEPARATORS, common_start, without_copy_mark};
use crate::facts::name_words::{self, WordKind};
use crate::facts::origin::Origin;
use crate::systems;

/// Newer work has the greater age. The fields are compared in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Age {
    upload: u64,
    /// The order of the downloads decides only where no course system has numbered the uploads.
    download: u32,
    copy: u64,
}

pub struct WorkPiece<'r> {
    pub from: &'r Received,
    pub age: Age,
    /// The folder that all its files lie in, with its `/`. It is empty for a loose file.
    pub container: String,
    pub files: Vec<NamedFile>,
    /// What a loose file would be called without its sender's id and name.
    pub shorter_names: Vec<String>,
}

pub struct NamedFile {
    /// The file's name in the submission.
    pub name: String,
    /// The name that it came under, which may have the mark of a copy.
    pub came_as: String,
    pub file: StoredFile,
}

pub fn oldest_first<'r>(hand_ins: &'r [Received], entry_globs: &[Glob]) -> Vec<WorkPiece<'r>> {
    let entries: Vec<GlobMatcher> = entry_globs.iter().map(Glob::compile_matcher).collect();
    let hand_ins = distinct_work(hand_ins);
    let naming = Naming::of(&hand_ins, &entries);
    let mut pieces = Vec::new();
    for &received in &hand_ins {
        let place = naming.place_of(received);
        let age = age(received, &hand_ins);
        pieces.extend(cut(received, &place, age, &entries));
    }
    pieces.sort_by_key(|piece| (piece.age, piece.from.first_entry, piece.from.hand_in.name()));
    pieces
}

/// The hand-ins without clutter and repeated bundles, newest first. One hand-in may be in several
/// downloads, and then the last stands for it.
fn distinct_work(hand_ins: &[Received]) -> Vec<&Received> {
    let mut work: Vec<&Received> = hand_ins
        .iter()
        .filter(|received| !received.is_repeated && !is_clutter(&received.hand_in))
        .collect();
    work.sort_by_key(|received| Reverse(received.first_entry));
    let mut seen = BTreeSet::new();
    work.retain(|received| seen.insert(&received.hand_in.id));
    work
}

/// A course system puts its own words before a name such as `.DS_Store`, so such a file was not
/// known as clutter when the download was read.
fn is_clutter(hand_in: &HandIn) -> bool {
    hand_in.shape == Shape::File && !hand_in.has_sources() && clutter::is_clutter(&hand_in.own_name)
}

/// Work with no time is newer than all that had come by its download.
fn age(received: &Received, all: &[&Received]) -> Age {
    let copy = received.hand_in.copy;
    if let Some(upload) = received.hand_in.upload {
        return Age {
            upload,
            download: 0,
            copy,
        };
    }
    // Two versions may have one time, if a worksheet is older or newer than its download.
    if let Some(upload) = time_by_a_worksheet(received) {
        return Age {
            upload,
            download: received.first_entry,
            copy,
        };
    }
    let last_upload_before = all
        .iter()
        .filter(|other| other.first_entry <= received.first_entry)
        .filter_map(|other| other.hand_in.upload.or(time_by_a_worksheet(other)))
        .max();
    Age {
        upload: last_upload_before.unwrap_or(0),
        download: received.first_entry,
        copy,
    }
}

fn time_by_a_worksheet(received: &Received) -> Option<u64> {
    if received.listing == Listing::Unlisted {
        return None;
    }
    received.timing.at.map(Moment::order)
}

/// Gives each of a student's hand-ins its name in their submission.
struct Naming<'a> {
    hand_ins: &'a [&'a Received],
    entries: &'a [GlobMatcher],
    shared_prefix: &'a str,
    /// Whether folders of different names hold sources. Each of them then keeps its name.
    has_several_program_folders: bool,
}

impl<'a> Naming<'a> {
    fn of(hand_ins: &'a [&'a Received], entries: &'a [GlobMatcher]) -> Self {
        let mut program_folders = BTreeSet::new();
        for received in hand_ins {
            let hand_in = &received.hand_in;
            if hand_in.shape == Shape::Folder && hand_in.has_sources() {
                program_folders.insert(&hand_in.own_name);
            }
        }
        Self {
            hand_ins,
            entries,
            shared_prefix: shared_prefix(hand_ins),
            has_several_program_folders: program_folders.len() > 1,
        }
    }

    /// The hand-in's name in the submission. It is empty for a folder whose files lie at the top.
    fn place_of(&self, received: &Received) -> String {
        let hand_in = &received.hand_in;
        let keeps_a_name = hand_in.shape == Shape::File
            || (self.has_several_program_folders && hand_in.has_sources());
        if !keeps_a_name {
            return String::new();
        }
        let name = hand_in.own_name.as_str();
        if hand_in.sender.origin == Origin::Plain {
            return name.strip_prefix(self.shared_prefix).unwrap_or(name).into();
        }
        let siblings: Vec<&str> = self
            .hand_ins
            .iter()
            .filter(|other| other.came_with(received))
            .map(|other| other.hand_in.own_name.as_str())
            .collect();
        systems::of(hand_in.sender.origin).original_name(name, &siblings, self.entries)
    }
}

/// What a student has put before the name of each loose source, up to and with a separator. It is
/// taken off, since `1001_main.py` imports `util`, and not `1001_util`.
fn shared_prefix<'r>(hand_ins: &[&'r Received]) -> &'r str {
    let mut stems = BTreeSet::new();
    for received in hand_ins {
        let hand_in = &received.hand_in;
        let name = &hand_in.own_name;
        let is_loose = hand_in.sender.origin == Origin::Plain && hand_in.shape == Shape::File;
        if is_loose && is_source(name) && name.contains(SEPARATORS) {
            stems.insert(names::stem(name));
        }
    }
    if stems.len() < 2 {
        return "";
    }
    let stems: Vec<&str> = stems.into_iter().collect();
    common_start(&stems).trim_end_matches(|c| !SEPARATORS.contains(&c))
}

/// Cuts one hand-in, whose name in the submission is `place`, into its pieces.
fn cut<'r>(
    from: &'r Received,
    place: &str,
    age: Age,
    entries: &[GlobMatcher],
) -> Vec<WorkPiece<'r>> {
    let mut pieces = BTreeMap::<String, WorkPiece>::new();
    for (came_as, file) in placed_files(&from.hand_in, place) {
        let head = head(&came_as, &from.hand_in, place);
        let tail = &came_as[head.len()..];
        let (original, copy) = original_and_copy(head, entries);
        let name = format!("{original}{tail}");
        let container = if tail.starts_with('/') {
            format!("{original}/")
        } else {
            String::new()
        };
        let piece = pieces.entry(head.to_owned()).or_insert_with(|| WorkPiece {
            from,
            age: Age {
                copy: age.copy.max(copy),
                ..age
            },
            container,
            files: Vec::new(),
            shorter_names: shorter_names(&from.hand_in, &name),
        });
        piece.files.push(NamedFile {
            name,
            came_as,
            file,
        });
    }
    pieces.into_values().collect()
}

/// The hand-in's files, each with the name that it has once the hand-in is at `place`. A hand-in
/// that could not be read is one unopened file.
fn placed_files(hand_in: &HandIn, place: &str) -> Vec<(String, StoredFile)> {
    let file_list = match &hand_in.files {
        Ok(file_list) => file_list,
        Err(obstacle) => {
            let name = if place.is_empty() {
                hand_in.name()
            } else {
                place
            };
            let file = StoredFile::name_only(SentFileRole::Unopened(Box::new(obstacle.clone())));
            return vec![(name.to_owned(), file)];
        }
    };
    let mut files = Vec::new();
    for (name, file) in file_list {
        let placed_name = if hand_in.shape == Shape::File {
            name.replacen(&hand_in.own_name, place, 1)
        } else if place.is_empty() {
            name.clone()
        } else {
            format!("{place}/{name}")
        };
        files.push((placed_name, file.clone()));
    }
    files
}

/// The start of `name` that names its piece: a folder that keeps its name, or else the outermost
/// archive, or else the file as it was sent.
fn head<'n>(name: &'n str, hand_in: &HandIn, place: &str) -> &'n str {
    if hand_in.shape == Shape::Folder && !place.is_empty() {
        return &name[..place.len()];
    }
    let mut folders = name.match_indices('/').map(|(at, _)| &name[..at]);
    folders
        .find(|folder| archive::is_archive(folder))
        .unwrap_or(notebook::sent_name(name))
}

/// The name without the mark of a copy, and the number of the copy. `main (2).py` is a later
/// `main.py`, unless the instructor asks for it by that name.
fn original_and_copy(name: &str, entries: &[GlobMatcher]) -> (String, u64) {
    let (original, copy) = without_copy_mark(name);
    let is_asked_for = |name: &str| entries.iter().any(|entry| entry.is_match(name));
    let is_code = is_source(name) || archive::is_archive(name);
    if !is_code || (is_asked_for(name) && !is_asked_for(&original)) {
        return (name.to_owned(), 0);
    }
    (original, copy)
}

/// The name with one more word taken off its start each time, until a word for the work comes
/// first. A corrected helper that comes alone must bear its sender's id, as `1001_util.py` does.
fn shorter_names(hand_in: &HandIn, name: &str) -> Vec<String> {
    if hand_in.sender.origin != Origin::Plain || hand_in.shape != Shape::File {
        return Vec::new();
    }
    let words = name_words::split(names::stem(name));
    let mut shorter = Vec::new();
    for (word, next) in words.iter().zip(words.iter().skip(1)) {
        if word.kind == WordKind::Work {
            break;
        }
        if let Some(rest) = name.get(next.span.start..) {
            shorter.push(rest.to_owned());
        }
    }
    shorter
}
