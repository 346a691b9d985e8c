//! `--withdraw`: a download or a sheet that was given by mistake stops counting, and stays stored.

use std::path::Path;

use super::losses::Losses;
use crate::folder::record::{Event, EventKind, GivenPath, Record, RecordEntry};
use crate::{ClassError, ClassFlaw, Request};

/// Adds an entry to the record for each thing that the request withdraws.
pub fn apply(
    record: &mut Record,
    losses: &mut Losses,
    request: &Request,
) -> Result<(), ClassError> {
    for name in &request.withdraw {
        withdraw(name, record, losses, request)?;
    }
    Ok(())
}

/// `name` is a path, which withdraws every edition of that file, or else the id of one entry.
fn withdraw(
    name: &Path,
    record: &mut Record,
    losses: &mut Losses,
    request: &Request,
) -> Result<(), ClassError> {
    let source = GivenPath::of(name, &request.out);
    let lost_ids = losses.take(&source.typed);
    let is_recorded = record
        .entries()
        .iter()
        .any(|entry| is_named_by(entry, &source));
    if !is_recorded && lost_ids.is_empty() {
        let flaw = ClassFlaw::NothingToWithdraw(listing(&record.counted()));
        return Err(ClassError::new(name, flaw));
    }

    let mut editions = record.counted();
    editions.retain(|entry| is_named_by(entry, &source));
    if is_given(&source, request) {
        let flaw = ClassFlaw::GivenAndWithdrawn(listing(&editions));
        return Err(ClassError::new(name, flaw));
    }

    let mut ids: Vec<String> = editions.iter().map(|entry| entry.id.clone()).collect();
    ids.extend(lost_ids);
    // There are none if it has been withdrawn before.
    if !ids.is_empty() {
        record.add(source, Event::Withdrawn(ids));
    }
    Ok(())
}

/// A withdrawal cannot itself be withdrawn.
fn is_named_by(entry: &RecordEntry, name: &GivenPath) -> bool {
    if entry.kind() == EventKind::Withdrawn {
        return false;
    }
    entry.id == name.typed || entry.source.typed == name.typed || entry.source.is_same_as(name)
}

/// Whether the same command gives this file too.
fn is_given(source: &GivenPath, request: &Request) -> bool {
    let mut given = request.all_sheets();
    given.extend(request.download.clone());
    given
        .iter()
        .any(|path| GivenPath::of(path, &request.out).is_same_as(source))
}

/// Names each entry that a person gave, by its path and its id.
fn listing(entries: &[&RecordEntry]) -> Vec<String> {
    entries
        .iter()
        .filter(|entry| entry.kind().is_a_file_that_was_given())
        .map(|entry| entry.mention().to_string())
        .collect()
}
