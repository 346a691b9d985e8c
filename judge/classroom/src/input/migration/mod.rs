//! Takes a results folder of an earlier release, with its store `.judge/1/`, into the record.
//! Nothing else knows that layout.
//!
//! A kill at any point is safe. The old store is only read until the record is on the disk, and
//! then goes in one rename. Every step before that can be repeated, and adds nothing the second
//! time.

mod old_results;
mod old_store;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::Digest;

use crate::ClassError;
use crate::facts::hand_in::{HandIn, Sender};
use crate::facts::origin::Origin;
use crate::folder::out_folder::RESULTS;
use crate::folder::record::{Author, Download, Event, GivenPath, Medium, Record, RecordedSheet};
use crate::folder::store::{self, Store};
use crate::input::intake;
use old_results::OldResults;
use old_store::OldStore;

/// The name of the old store's folder.
const OLD_VERSION: &str = "1";
/// The name that it has once the record holds all that it had.
const BEING_REMOVED: &str = "1.migrated";

/// Does nothing if the results folder `out` has no old store.
pub fn migrate(out: &Path, store: &Store) -> Result<(), ClassError> {
    let old = out.join(store::FOLDER).join(OLD_VERSION);
    let being_removed = old.with_file_name(BEING_REMOVED);
    if old.is_dir() {
        store.create()?;
        let record = record_with_the_old_store(&old, out, store)?;
        // Another shard may have finished the same meanwhile, so that we have read only a part.
        if old.is_dir() {
            commit(record, &old, &being_removed, store)?;
        }
    }
    // If this fails, the next run tries again.
    let _ = fs::remove_dir_all(&being_removed);
    Ok(())
}

/// The students' files are copied into `store`, but the record is not saved yet.
fn record_with_the_old_store(old: &Path, out: &Path, store: &Store) -> Result<Record, ClassError> {
    let mut record = Record::read(store);
    let results = OldResults::read(out);
    let bundles = bundles(&OldStore::at(old), &results, store)?;
    let stored_ids: Vec<String> = bundles
        .iter()
        .map(|bundle| bundle.sender.id.clone())
        .collect();
    add_the_work(&mut record, bundles, out);
    add_the_overrides(&mut record, &results, &stored_ids, out);
    Ok(record)
}

fn commit(
    mut record: Record,
    old: &Path,
    being_removed: &Path,
    store: &Store,
) -> Result<(), ClassError> {
    copy_the_rest(old, store)?;
    record.save(store)?;
    let _ = fs::remove_dir_all(being_removed);
    // It is no failure if another shard has renamed it first.
    if let Err(error) = fs::rename(old, being_removed)
        && old.is_dir()
    {
        return Err(ClassError::unwritable(old)(error));
    }
    Ok(())
}

/// All the work in the old store, with its senders settled.
fn bundles(old: &OldStore, results: &OldResults, store: &Store) -> Result<Vec<HandIn>, ClassError> {
    let mut bundles = Vec::new();
    // The first release could take two people for one, and did not say whether it had.
    let mut checked_ids = HashSet::new();
    for stored in old.students() {
        let id = &stored.student.id;
        if stored.student.is_shared.is_some() {
            checked_ids.insert(id.clone());
        }
        let timing = results.timing_of(id, stored.timing());
        bundles.extend(old.bundles(&stored, timing, store)?);
    }

    let senders_of_bundles = intake::senders_of_bundles(store, &bundles);
    for (bundle, senders) in bundles.iter_mut().zip(senders_of_bundles) {
        let sender = &mut bundle.sender;
        if !checked_ids.contains(&sender.id) {
            sender.is_several_people = are_several_people(&senders);
        }
        if sender.origin == Origin::Plain
            && let Some(plainest) = senders.iter().min_by_key(|one| one.person.fullness())
        {
            sender.person = plainest.person.clone();
        }
    }
    Ok(bundles)
}

fn are_several_people(senders: &[Sender]) -> bool {
    for one in senders {
        for other in senders {
            if one.id != other.id || one.is_someone_other_than(other) {
                return true;
            }
        }
    }
    false
}

/// The bundles become one download.
fn add_the_work(record: &mut Record, bundles: Vec<HandIn>, out: &Path) {
    if bundles.is_empty() {
        return;
    }
    let ids: Vec<&Digest> = bundles.iter().map(|bundle| &bundle.id).collect();
    let download = Download {
        contents: Digest::of(&ids),
        hand_ins: bundles.into_iter().map(Arc::new).collect(),
        rereads: None,
    };
    record.add_download(source(out, ".judge/1"), Medium::Archive, download);
}

/// The overrides that the old results show become one sheet. `stored_ids` are those of the students
/// who had sent work.
fn add_the_overrides(record: &mut Record, results: &OldResults, stored_ids: &[String], out: &Path) {
    let typed = results.decisions(stored_ids, out);
    let former_notes = old_results::former_notes(out);
    if typed.is_empty() && former_notes.is_empty() {
        return;
    }
    let source = source(out, RESULTS);
    let last = record.last_edition(&source, &Author::EarlierRelease);
    if last.is_some_and(|last| last.typed == typed) {
        return;
    }
    let sheet = RecordedSheet {
        author: Author::EarlierRelease,
        bytes: Digest::of(&""),
        typed,
        saved: Vec::new(),
        carried: Vec::new(),
        came_with: None,
        former_notes,
    };
    record.add(source, Event::Sheet(sheet));
}

/// The source for a path within the results folder.
fn source(out: &Path, name: &str) -> GivenPath {
    GivenPath {
        typed: name.to_owned(),
        ..GivenPath::within(out, name, out)
    }
}

/// Copies the note of the assignment and the journal of outputs, whose formats have not changed.
/// The stored runs are left behind, since they are of no use to another build.
fn copy_the_rest(old: &Path, store: &Store) -> Result<(), ClassError> {
    if let Some(assignment) = store::read_checked::<serde_json::Value>(old.join("assignment")) {
        store.keep_assignment(&assignment)?;
    }
    let old_journal = fs::read(old.join("outputs")).unwrap_or_default();
    let journal = store.outputs().0;
    append(&journal, &old_journal).map_err(ClassError::unwritable(&journal))
}

fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(bytes)
}
