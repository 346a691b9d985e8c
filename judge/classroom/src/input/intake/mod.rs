//! From a download to hand-ins: which files and folders are students' work, and who sent each.

mod by_hand;
mod containers;
mod download;
mod identity;
mod item;
mod level;
mod numbers;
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

pub use download::MAX_ENTRIES;
pub use identity::senders_of_bundles;

use crate::facts::hand_in::{HandIn, Received};
use crate::folder::record;
use crate::folder::store::Store;
use crate::systems::Unreadable;
use crate::{ClassError, ClassFlaw, ClassroomError};
use download::{Download, Reader, Reports};
use identity::KnownSenders;
use level::{Level, Part};
use tree::Tree;

/// A download that has been read. Nothing of it is stored yet.
pub struct Intake {
    download: Download,
    parts: Vec<Part>,
    /// One for each part.
    pub hand_ins: Vec<Arc<HandIn>>,
    /// Files that are no student's.
    pub passed_over: Vec<String>,
}

/// What helps to tell whose each file is.
pub struct Context<'c> {
    /// The instructor's own files, which may lie in a class folder.
    pub own_files: &'c [&'c Path],
    pub store: &'c Store,
    pub earlier: &'c [Received],
    /// Every id that the gradebook or the roster may hold.
    pub listed_ids: Vec<&'c String>,
    /// The rows of the roster that a name plainly bears.
    pub rows_borne_by: &'c dyn Fn(&str) -> Vec<usize>,
}

impl Intake {
    pub fn open(path: &Path, context: &Context) -> Result<Self, ClassroomError> {
        let mut download = Download::open(path, context.own_files)?;
        let known = KnownSenders::new(context.store, context.earlier);
        let mut top = top_level(path, &download, &known, context)?;
        if let Some(inner) = top
            .wrapping_archives()
            .and_then(|all| download.inner_classes(&all))
        {
            download = inner;
            top = top_level(path, &download, &known, context)?;
        }
        if top.parts.is_empty() {
            return Err(ClassError::new(path, ClassFlaw::NoStudents(top.passed_over)).into());
        }
        known.identify(&mut top.parts, &download.peeker());

        let hand_ins = for_each_part(&download, &top.parts, |reader, _, part| {
            Ok(Arc::new(reading::hand_in(reader, part)))
        })?;
        Ok(Self {
            download,
            parts: top.parts,
            hand_ins,
            passed_over: top.passed_over,
        })
    }

    pub fn as_an_entry(&self) -> record::Download {
        let contents = reading::contents(&self.hand_ins);
        record::Download {
            contents,
            hand_ins: self.hand_ins.clone(),
            rereads: None,
        }
    }

    /// Reads again, and stores, each hand-in that has one of the `wanted` files.
    pub fn keep(&self, store: &Store, wanted: &HashSet<Digest>) -> Result<(), ClassroomError> {
        if wanted.is_empty() {
            return Ok(());
        }
        for_each_part(&self.download, &self.parts, |reader, index, part| {
            let mut files = self.hand_ins[index].stored_files();
            let is_wanted =
                files.any(|(_, file)| file.contents.iter().any(|it| wanted.contains(it)));
            if is_wanted && let Ok(files) = reading::files(reader, part) {
                store.keep(&files)?;
            }
            Ok(())
        })?;
        Ok(())
    }
}

fn top_level(
    path: &Path,
    download: &Download,
    known: &KnownSenders,
    context: &Context,
) -> Result<Level, ClassError> {
    let whole_path = path.canonicalize().unwrap_or_default();
    let name = whole_path.file_name().unwrap_or_default().to_string_lossy();
    let name = if archive::is_archive(&name) {
        names::stem(&name)
    } else {
        &name
    };
    let earlier_ids = context.earlier.iter().map(|received| &received.sender().id);
    let known_ids = earlier_ids.chain(context.listed_ids.iter().copied());
    let peeker = download.peeker();
    let tree = Tree {
        is_a_latecomers: &|part, inside| known.is_a_latecomers(part, inside),
        rows_borne_by: context.rows_borne_by,
        expected: &known.systems,
        known_ids: &known_ids.map(|id| id.to_lowercase()).collect(),
        text: &|item| peeker.text(item),
    };
    tree.top_level(name, &download.items)
        .map_err(|Unreadable { name, cause }| {
            ClassError::new(path, ClassFlaw::BadPaperwork { name, cause })
        })
}

/// Few parts are in memory at a time.
fn for_each_part<T: Send>(
    download: &Download,
    parts: &[Part],
    read: impl Fn(&mut Result<Reader, Obstacle>, usize, &Part) -> Result<T, ClassroomError> + Sync,
) -> Result<Vec<T>, ClassroomError> {
    // Each reader of a zip lists it afresh, so there should be few.
    let shares = parts
        .par_iter()
        .enumerate()
        .with_min_len(parts.len() / 8 + 1);
    let read_one = |reader: &mut _, (index, part)| {
        interrupt::check()?;
        read(reader, index, part)
    };
    shares.map_init(|| download.reader(), read_one).collect()
}

/// A file, folder or archive that the instructor supplies in place of a student's.
pub fn replacement(path: &Path) -> Result<Files, Obstacle> {
    let download = Download::of_one_student(path)?;
    let files = download
        .items
        .iter()
        .map(|item| (item.name.clone(), item.clone()));
    download
        .reader()?
        .read(&files.collect::<Vec<_>>(), Reports::Skip)
}
