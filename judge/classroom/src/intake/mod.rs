//! From a download to students and their files.

mod attempts;
mod by_hand;
mod containers;
mod download;
mod identity;
mod item;
mod level;
mod numbers;
mod senders;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use globset::Glob;
use npuzzle_core::Obstacle;
use npuzzle_core::submission::{Files, archive, is_source, names};
use npuzzle_runner::sandbox::interrupt;
use rayon::prelude::*;

pub use download::MAX_ENTRIES;

use crate::label::Label;
use crate::store::Store;
use crate::student::StoredStudent;
use crate::systems::Unreadable;
use crate::{ClassError, ClassFlaw, ClassroomError, Origin, Student, name_words};
use download::Download;
use identity::KnownStudents;
use item::Item;
use senders::Sender;
use tree::Tree;

pub struct Intake {
    download: Download,
    senders: Vec<Sender>,
    /// The names of the stored students, read as this download's were, by id.
    known: HashMap<String, Vec<Label>>,
    /// Files that are no student's.
    pub passed_over: Vec<String>,
}

/// How the name on new work stands to that on the work that it would replace.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameChange {
    None,
    /// It may be the same person's, written another way.
    Doubtful,
    AnotherPerson,
}

impl NameChange {
    /// What the rows show, where the id is only a name or a short number.
    pub fn of_rows(old: &Student, new: &Student) -> Self {
        let has_moved =
            old.section != new.section && !old.section.is_empty() && !new.section.is_empty();
        // `john` may not be `john_smith`.
        let says_less = !name_words::is_number_like(&new.id)
            && new.name.is_empty()
            && name_words::has_a_name(&old.name);
        match new.origin == Origin::Plain && !name_words::is_long_number(&new.id) {
            true if has_moved => Self::AnotherPerson,
            true if says_less => Self::Doubtful,
            _ => Self::None,
        }
    }
}

impl Intake {
    /// `own` are the instructor's files, which may lie in a class folder.
    pub fn open(
        path: &Path,
        own: &[&Path],
        entry_globs: &dyn Fn(&str) -> Vec<Glob>,
        store: &Store,
        stored: &BTreeMap<String, StoredStudent>,
        gradebook_cells: &[&String],
    ) -> Result<Self, ClassError> {
        let mut download = Download::open(path, own)?;
        let known = KnownStudents::new(store, stored, &download);
        let (whole_path, expected) = (path.canonicalize().unwrap_or_default(), &known.systems());
        let name = whole_path.file_name().unwrap_or_default().to_string_lossy();
        let name = if archive::is_archive(&name) { names::stem(&name) } else { &name };
        let known_ids = stored.keys().chain(gradebook_cells.iter().copied());
        let known_ids = &known_ids.map(|id| id.to_lowercase()).collect();
        let top_level = |download: &Download| {
            let peeker = download.peeker();
            let tree = Tree {
                is_a_latecomers: &|part, inside| known.is_a_latecomers(part, inside),
                expected,
                known_ids,
                text: &|item| peeker.text(item),
            };
            tree.top_level(name, &download.items).map_err(|Unreadable { name, cause }| {
                ClassError::new(path, ClassFlaw::BadPaperwork { name, cause })
            })
        };
        let mut top = top_level(&download)?;
        if let Some(inner) = top.wrapping_archives().and_then(|all| download.inner_classes(&all)) {
            download = inner;
            top = top_level(&download)?;
        }
        let peeker = download.peeker();
        let known = known.identify(&mut top.parts, &peeker);
        let named_by = |name: &str, item: &Item| {
            identity::files_named_in(is_source(name).then(|| peeker.files(name, item)).flatten())
        };
        let senders = senders::gather(top.parts, entry_globs, &named_by);
        if senders.is_empty() {
            return Err(ClassError::new(path, ClassFlaw::NoStudents(top.passed_over)));
        }
        Ok(Self { download, senders, known, passed_over: top.passed_over })
    }

    pub fn students(&self) -> impl Iterator<Item = &Student> + Clone {
        self.senders.iter().map(|sender| &sender.student)
    }

    /// Whether a stored student's names are those of several people.
    pub fn shows_as_shared(&self, id: &str) -> bool {
        identity::are_several_people(&self.known.get(id).into_iter().flatten().collect::<Vec<_>>())
    }

    /// For each of [`students`](Self::students).
    pub fn name_changes(&self) -> impl Iterator<Item = NameChange> {
        let change = |old: &Label, new: &Label| match [old.origin, new.origin] {
            [Origin::Canvas, Origin::Canvas] => NameChange::None,
            _ if old.person.surely_differs_from(&new.person) => NameChange::AnotherPerson,
            _ if old.is_someone_other_than(new) => NameChange::Doubtful,
            _ => NameChange::None,
        };
        self.senders.iter().map(move |Sender { student, labels, .. }| {
            let old = self.known.get(&student.id).map_or(&[][..], Vec::as_slice);
            // A name that says nothing agrees with any, and so proves nothing.
            let is_telling = |label: &&Label| label.person != Default::default();
            let least = |new| old.iter().filter(is_telling).map(|old| change(old, new)).min();
            labels.iter().filter(is_telling).filter_map(least).min().unwrap_or(NameChange::None)
        })
    }

    /// Puts everyone's files in the store, holding few in memory at a time. Those with an id among
    /// `watched` get a fingerprint.
    pub fn store_files(
        &self,
        store: &Store,
        watched: &HashSet<&String>,
    ) -> Result<Vec<StoredStudent>, ClassroomError> {
        let take_in = |reader: &mut Result<download::Reader, Obstacle>, sender: &Sender| {
            interrupt::check()?;
            let mut reader = reader.as_mut().map_err(|obstacle| obstacle.clone());
            let fingerprint =
                (reader.as_mut().ok().filter(|_| watched.contains(&sender.student.id)))
                    .map(|reader| reader.fingerprint(&sender.files));
            let mut files = reader.and_then(|reader| reader.read(&sender.files, true));
            let documents = files.as_mut().ok().and_then(|files| files.documents.take());
            let documents = store.keep_each(documents.unwrap_or_default())?;
            let stored = StoredStudent::new(sender.student.clone(), store.keep(files)?);
            Ok(StoredStudent { documents, fingerprint, ..stored })
        };
        // Each reader of a zip lists it afresh, so there should be few.
        let senders = self.senders.par_iter().with_min_len(self.senders.len() / 32 + 1);
        senders.map_init(|| self.download.reader(), take_in).collect()
    }
}

/// A file, folder or archive that the instructor supplies in place of a student's.
pub fn replacement(path: &Path) -> Result<Files, Obstacle> {
    let download = Download::of_one_student(path)?;
    let files = download.items.iter().map(|item| (item.name.clone(), item.clone()));
    download.reader()?.read(&files.collect::<Vec<_>>(), false)
}
