//! From a download to students and their files.

mod attempts;
mod containers;
mod download;
mod label;
mod senders;
mod tree;

use std::path::Path;

use globset::Glob;
use rayon::prelude::*;

pub use download::MAX_ENTRIES;

use super::store::Store;
use super::student::Entrant;
use super::{ClassError, ClassFlaw, Student};
use crate::error::Error;
use crate::runner::{RunnerError, interrupt};
use crate::submission::{Files, Obstacle};
use download::Download;
use senders::Sender;

pub struct Intake {
    download: Download,
    senders: Vec<Sender>,
    /// Files that are no student's.
    pub passed_over: Vec<String>,
}

impl Intake {
    /// `own` are the instructor's files, which may lie in a class folder.
    pub fn open(
        path: &Path,
        own: &[&Path],
        entry_globs: &dyn Fn(&str) -> Vec<Glob>,
    ) -> Result<Self, ClassError> {
        let mut download = Download::open(path, own)?;
        let mut top = tree::top_level(&download.items);
        if let Some(inner) = top.wrapping_zips().and_then(|zips| download.inner_classes(&zips)) {
            download = inner;
            top = tree::top_level(&download.items);
        }
        let senders = senders::gather(top.parts, entry_globs);
        if senders.is_empty() {
            return Err(ClassError::new(path, ClassFlaw::NoStudents(top.passed_over)));
        }
        Ok(Self { download, senders, passed_over: top.passed_over })
    }

    pub fn students(&self) -> impl Iterator<Item = &Student> + Clone {
        self.senders.iter().map(|sender| &sender.student)
    }

    /// Puts everyone's files in the store, holding few in memory at a time.
    pub fn store_files(&self, store: &Store) -> Result<Vec<Entrant>, Error> {
        let take_in = |reader: &mut Result<download::Reader, Obstacle>, sender: &Sender| {
            if interrupt::requested() {
                return Err(RunnerError::Interrupted.into());
            }
            let reader = reader.as_mut().map_err(|obstacle| obstacle.clone());
            let files = store.keep(reader.and_then(|reader| reader.read(&sender.files)))?;
            Ok(Entrant { student: sender.student.clone(), files })
        };
        // Each reader of a zip lists it afresh, so there should be few.
        let senders = self.senders.par_iter().with_min_len(self.senders.len() / 32 + 1);
        senders.map_init(|| self.download.reader(), take_in).collect()
    }
}

/// A file, folder or zip that the instructor supplies in place of a student's.
pub fn replacement(path: &Path) -> Result<Files, Obstacle> {
    let download = Download::of_one_student(path)?;
    let files = download.items.iter().map(|item| (item.name.clone(), item.clone()));
    download.reader()?.read(&files.collect::<Vec<_>>())
}
