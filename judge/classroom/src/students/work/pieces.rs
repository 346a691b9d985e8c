//! Cuts a student's hand-ins into the pieces that are laid over one another, each with its name in
//! their submission and its age. A piece is a loose file, an archive, or a folder with its own name.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use globset::{Glob, GlobMatcher};
use npuzzle_core::Moment;
use npuzzle_core::submission::{archive, clutter, is_source, names, notebook};

use crate::facts::hand_in::{HandIn, Listing, Received, Shape};
use crate::facts::label::{SEPARATORS, common_start, without_copy_mark};
use crate::facts::manifest::{Role, StoredFile};
use crate::facts::name_words::{
    Kind, {self},
};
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

pub struct Piece<'r> {
    pub from: &'r Received,
    pub age: Age,
    /// The folder that all its files lie in, with its `/`. Empty for a loose file.
    pub container: String,
    pub files: Vec<NamedFile>,
    /// What a loose file would be called without its sender's id and name.
    pub shorter_names: Vec<String>,
}

pub struct NamedFile {
    pub name: String,
    /// The name with any mark of a copy.
    pub came_as: String,
    pub file: StoredFile,
}

pub fn oldest_first<'r>(hand_ins: &'r [Received], entry_globs: &[Glob]) -> Vec<Piece<'r>> {
    let entries: Vec<GlobMatcher> = entry_globs.iter().map(Glob::compile_matcher).collect();
    // One hand-in may be in several downloads, and then the last stands for it.
    let mut seen = BTreeSet::new();
    let mut hand_ins: Vec<&Received> = hand_ins.iter().filter(|it| !it.is_repeated).collect();
    hand_ins.retain(|received| !is_clutter(&received.hand_in));
    hand_ins.sort_by_key(|received| Reverse(received.first_entry));
    hand_ins.retain(|received| seen.insert(&received.hand_in.id));
    let places = places(&hand_ins, &entries);
    let mut pieces = Vec::new();
    for (&received, place) in hand_ins.iter().zip(&places) {
        let age = age(received, &hand_ins);
        pieces.extend(cut(received, place, age, &entries));
    }
    pieces.sort_by_key(|piece| (piece.age, piece.from.first_entry, piece.from.hand_in.name()));
    pieces
}

/// A course system puts its own words before `.DS_Store`, so the download could not tell.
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
    let before = all
        .iter()
        .filter(|other| other.first_entry <= received.first_entry);
    let uploads = before.filter_map(|other| other.hand_in.upload.or(time_by_a_worksheet(other)));
    Age {
        upload: uploads.max().unwrap_or(0),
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

/// For each hand-in, the name that it has in the submission. Empty for a folder whose files lie at
/// the top.
fn places(all: &[&Received], entries: &[GlobMatcher]) -> Vec<String> {
    let hand_ins = || all.iter().map(|received| &*received.hand_in);
    let label = shared_label(hand_ins());
    let programs = hand_ins().filter(|it| it.shape == Shape::Folder && it.has_sources());
    let folder_names: BTreeSet<&str> = programs.map(|hand_in| &*hand_in.own_name).collect();

    let place = |received: &&Received| {
        let hand_in = &received.hand_in;
        let origin = hand_in.sender.origin;
        if hand_in.shape != Shape::File && (folder_names.len() < 2 || !hand_in.has_sources()) {
            return String::new();
        }
        if origin == Origin::Plain {
            return hand_in
                .own_name
                .strip_prefix(label)
                .unwrap_or(&hand_in.own_name)
                .to_owned();
        }
        let siblings = all.iter().filter(|other| other.came_with(received));
        let siblings: Vec<&str> = siblings.map(|other| &*other.hand_in.own_name).collect();
        systems::of(origin).original_name(&hand_in.own_name, &siblings, entries)
    };
    all.iter().map(place).collect()
}

/// What a student has put before the name of each loose source. `1001_main.py` imports `util`, and
/// not `1001_util`.
fn shared_label<'h>(hand_ins: impl Iterator<Item = &'h HandIn>) -> &'h str {
    let mut stems = BTreeSet::new();
    for HandIn {
        sender,
        shape,
        own_name,
        ..
    } in hand_ins
    {
        let is_loose = sender.origin == Origin::Plain && *shape == Shape::File;
        if is_loose && is_source(own_name) && own_name.contains(SEPARATORS) {
            stems.insert(names::stem(own_name));
        }
    }
    if stems.len() < 2 {
        return "";
    }
    common_start(&Vec::from_iter(stems)).trim_end_matches(|c| !SEPARATORS.contains(&c))
}

fn cut<'r>(from: &'r Received, place: &str, age: Age, entries: &[GlobMatcher]) -> Vec<Piece<'r>> {
    let mut pieces = BTreeMap::<String, Piece>::new();
    for (came_as, file) in placed_files(&from.hand_in, place) {
        let head = head(&came_as, &from.hand_in, place);
        let (original, copy) = original_and_copy(head, entries);
        let name = format!("{original}{}", &came_as[head.len()..]);
        let piece = pieces.entry(head.to_owned()).or_insert_with(|| {
            let is_loose = !came_as[head.len()..].starts_with('/');
            Piece {
                from,
                age: Age {
                    copy: age.copy.max(copy),
                    ..age
                },
                container: if is_loose {
                    String::new()
                } else {
                    format!("{original}/")
                },
                files: Vec::new(),
                shorter_names: shorter_names(&from.hand_in, &name),
            }
        });
        piece.files.push(NamedFile {
            name,
            came_as: came_as.clone(),
            file,
        });
    }
    pieces.into_values().collect()
}

fn placed_files(hand_in: &HandIn, place: &str) -> Vec<(String, StoredFile)> {
    let manifest = match &hand_in.files {
        Ok(manifest) => manifest,
        Err(obstacle) => {
            let name = if place.is_empty() {
                hand_in.name()
            } else {
                place
            };
            let file = StoredFile::name_only(Role::Unopened(Box::new(obstacle.clone())));
            return vec![(name.to_owned(), file)];
        }
    };
    let placed = |name: &String| {
        if hand_in.shape == Shape::File {
            return name.replacen(&hand_in.own_name, place, 1);
        }
        if place.is_empty() {
            name.clone()
        } else {
            format!("{place}/{name}")
        }
    };
    manifest
        .iter()
        .map(|(name, file)| (placed(name), file.clone()))
        .collect()
}

/// The start of `name` that names its piece.
fn head<'n>(name: &'n str, hand_in: &HandIn, place: &str) -> &'n str {
    if hand_in.shape == Shape::Folder && !place.is_empty() {
        return &name[..place.len()];
    }
    let mut folders = name.match_indices('/').map(|(at, _)| &name[..at]);
    folders
        .find(|folder| archive::is_archive(folder))
        .unwrap_or(notebook::sent_name(name))
}

/// `main (2).py` is a later `main.py`, unless the instructor asks for it by that name.
fn original_and_copy(name: &str, entries: &[GlobMatcher]) -> (String, u64) {
    let (original, copy) = without_copy_mark(name);
    let is_asked_for = |name: &str| entries.iter().any(|entry| entry.is_match(name));
    let is_code = is_source(name) || archive::is_archive(name);
    if !is_code || is_asked_for(name) && !is_asked_for(&original) {
        return (name.to_owned(), 0);
    }
    (original, copy)
}

/// A corrected helper that comes alone must bear its sender's id, as `1001_util.py` does.
fn shorter_names(hand_in: &HandIn, name: &str) -> Vec<String> {
    if hand_in.sender.origin != Origin::Plain || hand_in.shape != Shape::File {
        return Vec::new();
    }
    let words = name_words::split(names::stem(name));
    let of_the_sender = words
        .iter()
        .take_while(|word| word.kind != Kind::Work)
        .count();
    let starts = words
        .iter()
        .skip(1)
        .take(of_the_sender)
        .map(|word| word.span.start);
    starts
        .filter_map(|start| name.get(start..))
        .map(String::from)
        .collect()
}
