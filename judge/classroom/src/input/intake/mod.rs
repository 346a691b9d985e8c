//! From a download to hand-ins: which files and folders are students' work, and who sent each.
//!
//! `download` lists the items. `tree` groups them into parcels, and goes down through wrappers and
//! sections until each parcel is one student's. `identity` says who sent those that no course
//! system has named, and `reading` makes a hand-in of each.

mod by_hand;
mod containers;
mod download;
mod identity;
mod item;
mod level;
mod reader;
mod reading;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use npuzzle_core::submission::{Files, archive, names};
use npuzzle_core::{Digest, Obstacle};
use npuzzle_runner::sandbox::interrupt;
use rayon::prelude::*;

pub use download::{MAX_ENTRIES, MAX_UNPACKED_BYTES};
pub use identity::senders_of_bundles;

use crate::facts::hand_in::{HandIn, Received};
use crate::folder::record;
use crate::folder::store::Store;
use crate::systems::Unreadable;
use crate::{ClassError, ClassFlaw, ClassroomError};
use download::OpenDownload;
use identity::KnownSenders;
use level::{Level, Parcel};
use reader::{ItemReader, Reports};
use tree::LevelFinder;

/// A download that has been read. Nothing of it is stored yet.
#[derive(Default)]
pub struct Intake {
    download: OpenDownload,
    read_parcels: Vec<ReadParcel>,
    pub hand_ins: Vec<Arc<HandIn>>,
    /// The paths of the files that are no student's.
    pub passed_over: Vec<String>,
}

/// A hand-in, with the parcel from which its files can be read again.
struct ReadParcel {
    parcel: Parcel,
    hand_in: Arc<HandIn>,
}

/// What helps to tell whose each file is.
pub struct Clues<'c> {
    /// The instructor's own files, which may lie in a class folder.
    pub own_files: &'c [&'c Path],
    pub store: &'c Store,
    pub earlier: &'c [Received],
    /// Every id that the gradebook or the roster may hold.
    pub listed_ids: Vec<&'c String>,
    /// Gives the rows of the roster that a name plainly bears.
    pub rows_borne_by: &'c dyn Fn(&str) -> Vec<usize>,
}

impl Intake {
    pub fn open(path: &Path, clues: &Clues) -> Result<Self, ClassroomError> {
        let mut download = OpenDownload::open(path, clues.own_files)?;
        let known = KnownSenders::new(clues.store, clues.earlier);
        let mut level = students_level(path, &download, &known, clues)?;
        if let Some(archives) = level.wrapping_archives()
            && let Some(inner) = download.inner_classes(&archives)
        {
            download = inner;
            level = students_level(path, &download, &known, clues)?;
        }
        if level.parcels.is_empty() {
            return Err(ClassError::new(path, ClassFlaw::NoStudents(level.passed_over)).into());
        }
        known.identify(&mut level.parcels, &download.peeker());

        let read_parcels = read_in_parallel(&download, level.parcels, |reader, parcel| {
            let hand_in = Arc::new(reading::hand_in(reader, &parcel));
            Ok(ReadParcel { parcel, hand_in })
        })?;
        let hand_ins = read_parcels
            .iter()
            .map(|read| read.hand_in.clone())
            .collect();
        Ok(Self {
            download,
            read_parcels,
            hand_ins,
            passed_over: level.passed_over,
        })
    }

    pub fn as_an_entry(&self) -> record::Download {
        record::Download {
            contents: reading::contents(&self.hand_ins),
            hand_ins: self.hand_ins.clone(),
            rereads: None,
        }
    }

    /// Reads each hand-in again, and gives what `make` makes of it. One that cannot be read is
    /// left out.
    pub fn read_each<T: Send>(
        &self,
        make: impl Fn(&HandIn, Files) -> T + Sync,
    ) -> Result<Vec<T>, ClassroomError> {
        let made = read_in_parallel(&self.download, &self.read_parcels, |reader, read| {
            let files = reading::files(reader, &read.parcel).ok();
            Ok(files.map(|files| make(&read.hand_in, files)))
        })?;
        Ok(made.into_iter().flatten().collect())
    }

    /// Reads again, and stores, each hand-in that has one of the `wanted` files.
    pub fn keep(&self, store: &Store, wanted: &HashSet<Digest>) -> Result<(), ClassroomError> {
        if wanted.is_empty() {
            return Ok(());
        }
        read_in_parallel(&self.download, &self.read_parcels, |reader, read| {
            if has_any_of(&read.hand_in, wanted)
                && let Ok(files) = reading::files(reader, &read.parcel)
            {
                store.keep(&files)?;
            }
            Ok(())
        })?;
        Ok(())
    }
}

/// Reads a file, folder or archive that the instructor supplies in place of a student's.
pub fn replacement(path: &Path) -> Result<Files, Obstacle> {
    read_one(path, Reports::Skip)
}

/// Reads a file, folder or archive with its reports.
pub fn one_piece_of_work(path: &Path) -> Result<Files, Obstacle> {
    read_one(path, Reports::Keep)
}

fn read_one(path: &Path, reports: Reports) -> Result<Files, Obstacle> {
    let download = OpenDownload::of_one_student(path)?;
    let items = item::named_by_their_paths(&download.items);
    download.reader()?.read(&items, reports)
}

fn has_any_of(hand_in: &HandIn, wanted: &HashSet<Digest>) -> bool {
    hand_in
        .stored_files()
        .filter_map(|(_, file)| file.contents.as_ref())
        .any(|digest| wanted.contains(digest))
}

/// The level of the download at which each parcel is one student's.
fn students_level(
    path: &Path,
    download: &OpenDownload,
    known: &KnownSenders,
    clues: &Clues,
) -> Result<Level, ClassError> {
    let mut known_ids = HashSet::new();
    for received in clues.earlier {
        known_ids.insert(received.sender().id.to_lowercase());
    }
    for id in &clues.listed_ids {
        known_ids.insert(id.to_lowercase());
    }
    let finder = LevelFinder {
        is_a_latecomers: &|folder, inside| known.is_a_latecomers(folder, inside),
        rows_borne_by: clues.rows_borne_by,
        expected: &known.systems,
        known_ids: &known_ids,
        peeker: &download.peeker(),
    };
    let level = finder.students_level(&download_name(path), &download.items);
    level.map_err(|Unreadable { name, cause }| {
        ClassError::new(path, ClassFlaw::BadPaperwork { name, cause })
    })
}

/// The name of the download's folder, or that of its archive without the ending.
fn download_name(path: &Path) -> String {
    let whole_path = path.canonicalize().unwrap_or_default();
    let name = whole_path.file_name().unwrap_or_default().to_string_lossy();
    if archive::is_archive(&name) {
        names::stem(&name).to_owned()
    } else {
        name.into_owned()
    }
}

/// Calls `read` for each parcel, and gives the results in order. Each thread reads one parcel at
/// a time, so few students' files are in memory at once.
fn read_in_parallel<P, T: Send>(
    download: &OpenDownload,
    parcels: impl IntoParallelIterator<Item = P, Iter: IndexedParallelIterator>,
    read: impl Fn(&mut Result<ItemReader, Obstacle>, P) -> Result<T, ClassroomError> + Sync,
) -> Result<Vec<T>, ClassroomError> {
    let parcels = parcels.into_par_iter();
    // Each share gets a reader, which lists the zips afresh, so there should be few shares.
    let least_share = parcels.len() / 8 + 1;
    let read_one = |reader: &mut _, parcel| {
        interrupt::check()?;
        read(reader, parcel)
    };
    parcels
        .with_min_len(least_share)
        .map_init(|| download.reader(), read_one)
        .collect()
}
