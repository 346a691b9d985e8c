//! Reads one parcel of a download, and describes it as a hand-in.

use std::collections::BTreeSet;
use std::sync::Arc;

use npuzzle_core::submission::Files;
use npuzzle_core::{Digest, Obstacle};

use super::level::Parcel;
use super::reader::{ItemReader, Reports};
use crate::facts::file_list::{self, FileList, SentFileRole};
use crate::facts::hand_in::{HandIn, Shape};

/// If the download could not be opened, the hand-in has that obstacle in place of its files.
pub fn hand_in(reader: &mut Result<ItemReader, Obstacle>, parcel: &Parcel) -> HandIn {
    let files = files(reader, parcel).map(|files| file_list::of(&files));
    let mut raw = None;
    if !files.as_ref().is_ok_and(is_wholly_kept)
        && let Ok(reader) = reader
    {
        raw = Some(reader.fingerprint(&parcel.items));
    }
    let shape = if parcel.is_folder {
        Shape::Folder
    } else {
        Shape::File
    };
    let label = &parcel.label;
    HandIn {
        id: hand_in_id(parcel, &files, &raw),
        sender: label.sender(),
        shape,
        sent: vec![parcel.name.clone()],
        earlier_attempts: Vec::new(),
        own_name: parcel.own_name().to_owned(),
        home: parcel.home.clone(),
        parent: parcel.parent.clone(),
        upload: label.upload,
        copy: label.copy,
        timing: label.timing,
        files,
        raw,
        feedback_folder: label.feedback_folder.clone(),
    }
}

/// The record stores this digest, so what goes into it must not change.
fn hand_in_id(parcel: &Parcel, files: &Result<FileList, Obstacle>, raw: &Option<Digest>) -> Digest {
    // The id of a name that was given by hand is a guess, which the next download may better.
    let certain_id = if parcel.is_named_by_hand() {
        ""
    } else {
        &parcel.label.id
    };
    let timing = parcel.label.timing;
    Digest::of(&(&parcel.home, &parcel.name, certain_id, timing, files, raw))
}

pub fn files(
    reader: &mut Result<ItemReader, Obstacle>,
    parcel: &Parcel,
) -> Result<Files, Obstacle> {
    let reader = reader.as_mut().map_err(|obstacle| obstacle.clone())?;
    if parcel.is_folder {
        return reader.read(&parcel.items, Reports::Keep);
    }
    let mut renamed = Vec::new();
    for unnamed in &parcel.items {
        renamed.push(unnamed.item.named(parcel.own_name()));
    }
    reader.read(&renamed, Reports::Keep)
}

/// Whether a change to anything that a marker might look at would show in the file list.
fn is_wholly_kept(file_list: &FileList) -> bool {
    file_list.iter().all(|(name, file)| {
        let is_of_interest =
            file_list::is_a_report(name) || matches!(file.role, SentFileRole::Unopened(_));
        file.contents.is_some() || !is_of_interest
    })
}

/// A digest of all that a download holds. It is the same whichever of the download's folders are
/// taken to be students'.
pub fn contents(hand_ins: &[Arc<HandIn>]) -> Digest {
    let mut digests = BTreeSet::new();
    for hand_in in hand_ins {
        let hand_in_path = format!("{}{}", hand_in.home, hand_in.name());
        if hand_in.raw.is_some() {
            digests.insert(Digest::of(&(&hand_in_path, &hand_in.raw)));
        }
        for (name, file) in hand_in.stored_files() {
            let path = match name.strip_prefix(&hand_in.own_name) {
                Some(inside) if hand_in.shape == Shape::File => format!("{hand_in_path}{inside}"),
                _ => format!("{hand_in_path}/{name}"),
            };
            digests.insert(Digest::of(&(path, &file.contents, hand_in.timing)));
        }
    }
    Digest::of(&digests)
}
