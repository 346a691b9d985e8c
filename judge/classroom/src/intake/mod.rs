//! From a download to students and their files.

mod attempts;
mod by_hand;
mod containers;
mod download;
mod identity;
mod item;
mod label;
mod level;
mod numbers;
mod senders;
#[cfg(test)]
mod tests;
mod tree;
mod words;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use globset::Glob;
use npuzzle_core::Obstacle;
use npuzzle_core::submission::Files;
use npuzzle_runner::sandbox::interrupt;
use rayon::prelude::*;

pub use download::MAX_ENTRIES;

use crate::store::Store;
use crate::student::StoredStudent;
use crate::{ClassError, ClassFlaw, ClassroomError, Origin, Student};
use download::Download;
use identity::KnownStudents;
use label::Label;
use senders::Sender;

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
        let says_less =
            !words::is_number_like(&new.id) && new.name.is_empty() && words::has_a_name(&old.name);
        match new.origin == Origin::Plain && !words::is_long_number(&new.id) {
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
    ) -> Result<Self, ClassError> {
        let mut download = Download::open(path, own)?;
        let known = KnownStudents::new(store, stored, &download);
        let top_level = |items: &[_]| {
            tree::top_level(items, &|part, inside| known.is_a_latecomers(part, inside))
        };
        let mut top = top_level(&download.items);
        if let Some(inner) = top.wrapping_archives().and_then(|all| download.inner_classes(&all)) {
            download = inner;
            top = top_level(&download.items);
        }
        let known = known.identify(&mut top.parts, &download);
        let senders = senders::gather(top.parts, entry_globs);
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
            let files = store.keep(reader.and_then(|reader| reader.read(&sender.files)))?;
            Ok(StoredStudent {
                student: sender.student.clone(),
                files,
                fingerprint,
                resubmitted_after: None,
            })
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
    download.reader()?.read(&files.collect::<Vec<_>>())
}
