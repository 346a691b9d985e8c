//! The record is no cache, so damage to it is an error that names what is lost. Giving the same thing
//! again makes a loss good, and so does withdrawing it.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use npuzzle_core::Digest;
use rayon::prelude::*;

use crate::facts::manifest;
use crate::folder::previous::Previous;
use crate::folder::record::{Event, Kind, Mention, Record, Source};
use crate::folder::store::Store;
use crate::input::intake::{
    Intake, {self},
};
use crate::students::student::Student;
use crate::{ClassError, ClassFlaw, ClassroomError, Request};

pub struct Losses {
    entries: Vec<Mention>,
    /// A download has been given in place of a lost one, and may not hold everyone that that did.
    has_replaced_a_download: bool,
}

impl Losses {
    pub fn of(record: &Record, previous: Option<&Previous>) -> Self {
        let listed = previous
            .and_then(|previous| previous.record.as_deref())
            .unwrap_or_default();
        Self {
            entries: record.losses(listed),
            has_replaced_a_download: false,
        }
    }

    /// Gives the ids of the lost entries that have this path or this id, which are then settled.
    pub fn take(&mut self, name: &str) -> Vec<String> {
        let is_meant =
            |lost: &mut Mention| lost.id == name || Path::new(&lost.path) == Path::new(name);
        self.entries
            .extract_if(.., is_meant)
            .map(|lost| lost.id)
            .collect()
    }

    /// The place of the last lost download that had this path. None if a later one is still there.
    pub fn place_of(&self, source: &Source, record: &Record) -> Option<u32> {
        let lost = self
            .entries
            .iter()
            .filter(|it| Path::new(&it.path) == Path::new(&source.typed));
        let place = lost.filter_map(|lost| lost.place).max()?;
        let mut later = record
            .entries()
            .iter()
            .filter(|entry| entry.number >= place);
        if later.any(|entry| entry.source.is_same_as(source)) {
            return None;
        }
        Some(place)
    }

    /// With several downloads lost, each command can give only one. So that one is kept at once.
    pub fn check_the_downloads(
        &mut self,
        record: &mut Record,
        request: &Request,
        store: &Store,
        intake: &Intake,
    ) -> Result<(), ClassroomError> {
        let before = self.entries.len();
        self.make_good(record, &request.download, request);
        self.has_replaced_a_download = self.entries.len() < before;
        if request.drop_absent {
            let lost = self
                .entries
                .extract_if(.., |lost| lost.kind == Kind::Download);
            let ids = lost.map(|lost| lost.id).collect();
            record.give_up(Source::of(&request.download, &request.out), ids);
        }
        if !self.entries.iter().any(|lost| lost.kind == Kind::Download) {
            return Ok(());
        }
        if self.has_replaced_a_download {
            store.create()?;
            let files = intake
                .hand_ins
                .iter()
                .flat_map(|it| it.files.iter().flat_map(manifest::digests));
            intake.keep(store, &files.cloned().collect())?;
            record.save(store)?;
        }
        Err(self.error(store).into())
    }

    pub fn check_the_rest(
        &mut self,
        record: &mut Record,
        request: &Request,
        store: &Store,
        students: &[Student],
        previous: Option<&Previous>,
    ) -> Result<(), ClassError> {
        let gradebook = request.gradebook.iter().map(|(path, _)| path.clone());
        for path in request.override_sheets().into_iter().chain(gradebook) {
            self.make_good(record, &path, request);
        }
        for student in students {
            if let Some(path) = student
                .ruling
                .files()
                .filter(|it| record.replacement(it).is_some())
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
        if may_lack_someone && !request.drop_absent && request.withdraw.is_empty() {
            check_nobody_is_missing(previous, students, &request.out)?;
        }
        Ok(())
    }

    fn make_good(&mut self, record: &mut Record, given: &Path, request: &Request) {
        let source = Source::of(given, &request.out);
        let ids = self.take(&source.typed);
        record.give_up(source, ids);
    }

    fn error(&self, store: &Store) -> ClassError {
        let names = self.entries.iter().map(Mention::to_string).collect();
        ClassError::new(&store.record_folder(), ClassFlaw::EntriesLost(names))
    }
}

fn check_nobody_is_missing(
    previous: &Previous,
    students: &[Student],
    out: &Path,
) -> Result<(), ClassError> {
    let mut known: HashSet<&String> = HashSet::new();
    for student in students {
        known.insert(&student.id);
        known.extend(&student.other_ids);
        known.extend(
            student
                .hand_ins
                .iter()
                .flat_map(|received| &received.hand_in.sent),
        );
    }
    let mut missing = Vec::new();
    for mark in &previous.students {
        if !known.contains(&mark.id) && !mark.sent.iter().all(|name| known.contains(name)) {
            missing.push(mark.id.clone());
        }
    }
    if missing.is_empty() {
        return Ok(());
    }
    Err(ClassError::new(out, ClassFlaw::WouldLoseMarks(missing)))
}

/// Stores the files that the store lacks, from the download and the replacements. Then every file of
/// every hand-in that counts must be there, and whole.
pub fn keep_the_files(
    record: &Record,
    intake: &Intake,
    replacements: &[PathBuf],
    store: &Store,
) -> Result<(), ClassroomError> {
    let mut needed: Vec<(&Digest, String)> = Vec::new();
    let hand_ins = record.hand_ins();
    for received in hand_ins.iter().filter(|received| !received.is_repeated) {
        let place = format!("{} ({})", received.hand_in.name(), received.download);
        let digests = received.hand_in.files.iter().flat_map(manifest::digests);
        needed.extend(digests.map(|digest| (digest, place.clone())));
    }
    for entry in record.counted() {
        if let Event::Replacement(Ok(files)) = &entry.event
            && record.replacement(&entry.source.from_the_results) == Some(&Ok(files.clone()))
        {
            needed.extend(
                manifest::digests(files).map(|digest| (digest, entry.source.typed.clone())),
            );
        }
    }
    let distinct: HashSet<&Digest> = needed.iter().map(|(digest, _)| *digest).collect();
    let mut lacking: HashSet<Digest> = distinct
        .into_par_iter()
        .filter(|digest| !store.has_whole(digest))
        .cloned()
        .collect();
    if lacking.is_empty() {
        return Ok(());
    }

    intake.keep(store, &lacking)?;
    for files in replacements
        .iter()
        .flat_map(|path| intake::replacement(path))
    {
        store.keep(&files)?;
    }
    lacking.retain(|digest| !store.has_whole(digest));
    let lost = needed
        .into_iter()
        .filter(|(digest, _)| lacking.contains(*digest));
    let lost: BTreeSet<String> = lost.map(|(_, place)| place).collect();
    if lost.is_empty() {
        return Ok(());
    }
    Err(ClassError::new(
        &store.record_folder(),
        ClassFlaw::FilesLost(Vec::from_iter(lost)),
    )
    .into())
}
