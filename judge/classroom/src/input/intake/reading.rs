//! Reads one part of a download, and describes it as a hand-in.

use std::collections::BTreeSet;
use std::sync::Arc;

use npuzzle_core::submission::Files;
use npuzzle_core::{Digest, Obstacle};

use super::download::{Reader, Reports};
use super::item::Item;
use super::level::Part;
use crate::facts::hand_in::{HandIn, Shape};
use crate::facts::manifest::{
    Manifest, Role, {self},
};
use crate::facts::origin::Origin;

pub fn hand_in(reader: &mut Result<Reader, Obstacle>, part: &Part) -> HandIn {
    let label = &part.label;
    let files = files(reader, part).map(|files| manifest::of(&files));
    let mut raw = None;
    if !files.as_ref().is_ok_and(is_wholly_kept)
        && let Ok(reader) = reader
    {
        raw = Some(reader.fingerprint(&part.items));
    }
    // The id of a name that was given by hand is a guess, which the next download may better.
    let certain_id = if label.origin == Origin::Plain {
        ""
    } else {
        &label.id
    };
    HandIn {
        id: Digest::of(&(
            &part.home,
            &part.name,
            certain_id,
            label.timing,
            &files,
            &raw,
        )),
        sender: label.sender(),
        shape: if part.is_folder {
            Shape::Folder
        } else {
            Shape::File
        },
        sent: vec![part.name.clone()],
        earlier_attempts: Vec::new(),
        own_name: own_name(part).to_owned(),
        home: part.home.clone(),
        parent: part.parent.clone(),
        upload: label.upload,
        copy: label.copy,
        timing: label.timing,
        files,
        raw,
        feedback_folder: label.feedback_folder.clone(),
    }
}

pub fn files(reader: &mut Result<Reader, Obstacle>, part: &Part) -> Result<Files, Obstacle> {
    let reader = reader.as_mut().map_err(|obstacle| obstacle.clone())?;
    if part.is_folder {
        return reader.read(&part.items, Reports::Keep);
    }
    let named = |(_, item): &(String, Item)| (own_name(part).to_owned(), item.clone());
    reader.read(&Vec::from_iter(part.items.iter().map(named)), Reports::Keep)
}

fn own_name(part: &Part) -> &str {
    if part.label.file.is_empty() && !part.is_folder {
        &part.name
    } else {
        &part.label.file
    }
}

/// Whether a change to anything that a marker might look at would show in the manifest.
fn is_wholly_kept(manifest: &Manifest) -> bool {
    manifest.iter().all(|(name, file)| {
        let is_of_interest = manifest::is_a_report(name) || matches!(file.role, Role::Unopened(_));
        file.contents.is_some() || !is_of_interest
    })
}

/// The same for a download whichever of its folders are taken to be students'.
pub fn contents(hand_ins: &[Arc<HandIn>]) -> Digest {
    let mut all = BTreeSet::new();
    for hand_in in hand_ins {
        let place = format!("{}{}", hand_in.home, hand_in.name());
        if hand_in.raw.is_some() {
            all.insert(Digest::of(&(&place, &hand_in.raw)));
        }
        for (name, file) in hand_in.stored_files() {
            let path = match name.strip_prefix(&hand_in.own_name) {
                Some(inside) if hand_in.shape == Shape::File => format!("{place}{inside}"),
                _ => format!("{place}/{name}"),
            };
            all.insert(Digest::of(&(path, &file.contents, hand_in.timing)));
        }
    }
    Digest::of(&all)
}
