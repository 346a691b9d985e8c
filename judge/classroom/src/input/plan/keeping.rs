//! Puts the files that the record names into the store, and checks that none of them is lost.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use npuzzle_core::Digest;
use rayon::prelude::*;

use crate::facts::file_list::{self, FileList};
use crate::facts::hand_in::Received;
use crate::folder::record::{Event, Record};
use crate::folder::store::Store;
use crate::input::intake::{self, Intake};
use crate::{ClassError, ClassFlaw, ClassroomError};

/// The files of a hand-in, or of a replacement, that counts.
struct NeededFiles<'r> {
    file_list: &'r FileList,
    /// What a message calls them.
    description: String,
}

/// Stores the files that the store lacks, from the download and the replacements. Then every file
/// of every hand-in that counts must be there, and whole.
pub fn keep_the_files(
    record: &Record,
    intake: &Intake,
    replacements: &[PathBuf],
    store: &Store,
) -> Result<(), ClassroomError> {
    let hand_ins = record.hand_ins();
    let needed = needed_files(&hand_ins, record);
    let digests: HashSet<&Digest> = needed
        .iter()
        .flat_map(|files| file_list::digests(files.file_list))
        .collect();
    let mut lacking: HashSet<Digest> = digests
        .into_par_iter()
        .filter(|digest| !store.has_whole(digest))
        .cloned()
        .collect();
    if lacking.is_empty() {
        return Ok(());
    }

    intake.keep(store, &lacking)?;
    for path in replacements {
        if let Ok(files) = intake::replacement(path) {
            store.keep(&files)?;
        }
    }
    lacking.retain(|digest| !store.has_whole(digest));
    if lacking.is_empty() {
        return Ok(());
    }

    let mut lost = BTreeSet::new();
    for files in needed {
        if file_list::digests(files.file_list).any(|digest| lacking.contains(digest)) {
            lost.insert(files.description);
        }
    }
    let flaw = ClassFlaw::FilesLost(lost.into_iter().collect());
    Err(ClassError::new(&store.record_folder(), flaw).into())
}

fn needed_files<'r>(hand_ins: &'r [Received], record: &'r Record) -> Vec<NeededFiles<'r>> {
    let mut needed = Vec::new();
    for received in hand_ins {
        if !received.is_repeated
            && let Ok(file_list) = &received.hand_in.files
        {
            let description = format!("{} ({})", received.hand_in.name(), received.download);
            needed.push(NeededFiles {
                file_list,
                description,
            });
        }
    }
    for entry in record.counted() {
        let Event::Replacement(Ok(file_list)) = &entry.event else {
            continue;
        };
        // Only what last lay at a path counts.
        if let Some(Ok(latest)) = record.replacement(&entry.source.from_the_results)
            && latest == file_list
        {
            needed.push(NeededFiles {
                file_list,
                description: entry.source.typed.clone(),
            });
        }
    }
    needed
}
