//! Takes a results folder of an earlier release, with its store `.judge/1/`, into the record. Nothing
//! else knows that layout.
//!
//! A kill at any point is safe. The old store is only read until the record is on the disk, and then
//! goes in one rename. Every step before that can be repeated, and adds nothing the second time.

mod old_results;
mod old_store;

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::Path;

use npuzzle_core::Digest;

use crate::ClassError;
use crate::folder::record::{Author, Download, Event, Medium, Record, RecordedSheet, Source};
use crate::folder::store::{
    Store, {self},
};
use crate::input::intake;
use old_results::OldResults;
use old_store::OldStore;

const OLD_VERSION: &str = "1";
const BEING_REMOVED: &str = "1.migrated";

pub fn migrate(out: &Path, store: &Store) -> Result<(), ClassError> {
    let old = out.join(store::FOLDER).join(OLD_VERSION);
    let being_removed = old.with_file_name(BEING_REMOVED);
    if old.is_dir() {
        store.create()?;
        let mut record = Record::read(store);
        add_to(&mut record, &OldStore(old.clone()), out, store)?;
        // Another shard may have finished the same meanwhile, so that we have read only a part.
        if old.is_dir() {
            copy_the_rest(&old, store)?;
            record.save(store)?;
            let _ = fs::remove_dir_all(&being_removed);
            if let Err(error) = fs::rename(&old, &being_removed)
                && old.is_dir()
            {
                return Err(ClassError::unwritable(&old)(error));
            }
        }
    }
    let _ = fs::remove_dir_all(&being_removed);
    Ok(())
}

fn add_to(
    record: &mut Record,
    old: &OldStore,
    out: &Path,
    store: &Store,
) -> Result<(), ClassError> {
    let results = OldResults::read(out);
    let mut bundles = Vec::new();
    let mut looked_at = HashSet::new();
    for student in old.students() {
        if student.student.is_shared.is_some() {
            looked_at.insert(student.student.id.clone());
        }
        let timing = results.timing_of(&student.student.id, student.timing());
        bundles.extend(old.bundles(&student, timing, store)?);
    }
    let senders = intake::senders_of_bundles(store, &bundles);
    for (bundle, senders) in bundles.iter_mut().zip(senders) {
        old_store::settle_sender(bundle, &senders, looked_at.contains(&bundle.sender.id));
    }
    let ids: Vec<String> = bundles
        .iter()
        .map(|bundle| bundle.sender.id.clone())
        .collect();

    if !bundles.is_empty() {
        let contents = Digest::of(&Vec::from_iter(bundles.iter().map(|bundle| &bundle.id)));
        let hand_ins = bundles.into_iter().map(Into::into).collect();
        let download = Download {
            contents,
            hand_ins,
            rereads: None,
        };
        record.add_download(source(out, ".judge/1"), Medium::Archive, download);
    }
    let source = source(out, crate::folder::out_folder::RESULTS);
    let typed = results.decisions(&ids, out);
    let last = record.last_edition(&source, &Author::EarlierRelease);
    let former_notes = old_results::former_notes(out);
    let has_any = !typed.is_empty() || !former_notes.is_empty();
    if has_any && last.is_none_or(|last| last.typed != typed) {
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
    Ok(())
}

fn source(out: &Path, name: &str) -> Source {
    Source {
        typed: name.to_owned(),
        ..Source::within(out, name, out)
    }
}

/// These two have not changed their form. The stored runs are of no use to another build.
fn copy_the_rest(old: &Path, store: &Store) -> Result<(), ClassError> {
    if let Some(assignment) = store::read_checked::<serde_json::Value>(old.join("assignment")) {
        store.keep_assignment(&assignment)?;
    }
    let written = fs::read(old.join("outputs")).unwrap_or_default();
    let journal = store.outputs().0;
    let file = fs::File::options().create(true).append(true).open(&journal);
    file.and_then(|mut file| file.write_all(&written))
        .map_err(ClassError::unwritable(&journal))
}
