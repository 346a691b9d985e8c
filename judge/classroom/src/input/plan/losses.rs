//! The record is no cache, so damage to it is an error that names what is lost. Giving the same
//! thing again makes a loss good, and so does withdrawing it.

use std::collections::HashSet;
use std::path::Path;

use crate::facts::file_list;
use crate::folder::previous::Previous;
use crate::folder::record::{EventKind, GivenPath, Mention, Record};
use crate::folder::store::Store;
use crate::input::intake::Intake;
use crate::students::student::Student;
use crate::{ClassError, ClassFlaw, ClassroomError, Request};

pub struct Losses {
    /// The entries that are gone or damaged, and that the command has not settled yet.
    entries: Vec<Mention>,
    /// A download has been given in place of a lost one, and may not hold everyone that that did.
    has_replaced_a_download: bool,
}

impl Losses {
    /// The last results list the entries that they were made from, which can show a loss too.
    pub fn of(record: &Record, previous: Option<&Previous>) -> Self {
        let listed = previous.and_then(|previous| previous.record.as_deref());
        Self {
            entries: record.losses(listed.unwrap_or_default()),
            has_replaced_a_download: false,
        }
    }

    /// Gives the ids of the lost entries that have this path or this id, which are then settled.
    pub fn take(&mut self, name: &str) -> Vec<String> {
        self.take_where(|lost| lost.id == name || has_path(lost, name))
    }

    fn take_where(&mut self, is_meant: impl Fn(&Mention) -> bool) -> Vec<String> {
        let taken = self.entries.extract_if(.., |lost| is_meant(lost));
        taken.map(|lost| lost.id).collect()
    }

    /// The number of the last lost download that had this path, unless a later one is still there.
    pub fn place_of(&self, source: &GivenPath, record: &Record) -> Option<u32> {
        let place = self
            .entries
            .iter()
            .filter(|lost| has_path(lost, &source.typed))
            .filter_map(|lost| lost.place)
            .max()?;
        for entry in record.entries() {
            if entry.number >= place && entry.source.is_same_as(source) {
                return None;
            }
        }
        Some(place)
    }

    /// Fails if any download is still lost, once that of this command is in the record.
    pub fn check_the_downloads(
        &mut self,
        record: &mut Record,
        request: &Request,
        store: &Store,
        intake: &Intake,
    ) -> Result<(), ClassroomError> {
        if let Some(download) = &request.download {
            let count_before = self.entries.len();
            self.make_good(record, download, request);
            self.has_replaced_a_download = self.entries.len() < count_before;
            if request.drop_absent {
                let ids = self.take_where(is_a_download);
                record.give_up(GivenPath::of(download, &request.out), ids);
            }
        }
        if !self.entries.iter().any(is_a_download) {
            return Ok(());
        }
        // With several downloads lost, each command can give only one. So that one is kept at once,
        // although the command fails.
        if self.has_replaced_a_download {
            store.create()?;
            keep_all_files(intake, store)?;
            record.save(store)?;
        }
        Err(self.error(store).into())
    }

    /// Fails if anything is still lost, once the command's sheets and replacements are in the
    /// record, or if a student of the last results would lose their mark.
    pub fn check_the_rest(
        &mut self,
        record: &mut Record,
        request: &Request,
        store: &Store,
        students: &[Student],
        previous: Option<&Previous>,
    ) -> Result<(), ClassError> {
        for path in request.all_sheets() {
            self.make_good(record, &path, request);
        }
        for student in students {
            if let Some(path) = student.ruling.files()
                && record.replacement(path).is_some()
            {
                self.make_good(record, Path::new(path), request);
            }
        }
        if !self.entries.is_empty() {
            return Err(self.error(store));
        }

        let Some(previous) = previous else {
            return Ok(());
        };
        let may_lack_someone = previous.record.is_none() || self.has_replaced_a_download;
        let is_asked_to_remove = request.drop_absent || !request.withdraw.is_empty();
        if may_lack_someone && !is_asked_to_remove {
            check_nobody_is_missing(previous, students, &request.out)?;
        }
        Ok(())
    }

    /// Settles the loss of whatever had the path that has been given again.
    fn make_good(&mut self, record: &mut Record, given: &Path, request: &Request) {
        let source = GivenPath::of(given, &request.out);
        let ids = self.take(&source.typed);
        record.give_up(source, ids);
    }

    fn error(&self, store: &Store) -> ClassError {
        let names = self.entries.iter().map(Mention::to_string).collect();
        ClassError::new(&store.record_folder(), ClassFlaw::EntriesLost(names))
    }
}

/// They are compared as paths, so that a `/` at the end makes no difference.
fn has_path(lost: &Mention, path: &str) -> bool {
    Path::new(&lost.path) == Path::new(path)
}

fn is_a_download(lost: &Mention) -> bool {
    lost.kind == EventKind::Download
}

fn keep_all_files(intake: &Intake, store: &Store) -> Result<(), ClassroomError> {
    let mut digests = HashSet::new();
    for hand_in in &intake.hand_ins {
        if let Ok(files) = &hand_in.files {
            digests.extend(file_list::digests(files).cloned());
        }
    }
    intake.keep(store, &digests)
}

/// A student of the last results is still there if their id is, or if all that they sent is.
fn check_nobody_is_missing(
    previous: &Previous,
    students: &[Student],
    out: &Path,
) -> Result<(), ClassError> {
    let mut ids_and_names: HashSet<&String> = HashSet::new();
    for student in students {
        ids_and_names.insert(&student.id);
        ids_and_names.extend(&student.other_ids);
        for received in &student.hand_ins {
            ids_and_names.extend(&received.hand_in.sent);
        }
    }
    let mut missing = Vec::new();
    for mark in &previous.students {
        let is_their_work_there = mark.sent.iter().all(|name| ids_and_names.contains(name));
        if !ids_and_names.contains(&mark.id) && !is_their_work_there {
            missing.push(mark.id.clone());
        }
    }
    if missing.is_empty() {
        return Ok(());
    }
    Err(ClassError::new(out, ClassFlaw::WouldLoseMarks(missing)))
}
