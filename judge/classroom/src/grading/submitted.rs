//! What one student is graded on: their own work, or the files that an override puts in its place.

use std::collections::HashSet;
use std::sync::Arc;

use globset::Glob;
use npuzzle_core::{Digest, Obstacle, Problem};

use crate::facts::manifest::Manifest;
use crate::folder::record::Record;
use crate::folder::store::Store;
use crate::grading::program::{self, Shortlists, needs_attention};
use crate::students::new_work;
use crate::students::student::Student;
use crate::students::work::{
    Work, {self},
};
use crate::{ClassroomError, Request};

pub struct Submitted {
    pub student: Student,
    pub work: Work,
    /// It changes when they send new work, and not when the instructor names another program in it.
    pub fingerprint: Digest,
    pub files: Result<Arc<Manifest>, Obstacle>,
    /// The names of what is graded, in the downloads or in the override.
    pub sent: Vec<String>,
    /// Nothing of theirs is in this command's download.
    pub is_kept: bool,
}

impl Submitted {
    /// `given` has the ids of the hand-ins in this command's download.
    pub fn of(
        student: Student,
        record: &Record,
        request: &Request,
        given: &HashSet<Digest>,
    ) -> Self {
        let hand_ins = student.all_hand_ins();
        let entry_globs = entry_globs(&student, request);
        let work = work::what_counts(&hand_ins, &entry_globs);
        let mut submitted = Self {
            fingerprint: work.fingerprint.clone(),
            files: work.files.clone(),
            sent: work.sent.clone(),
            is_kept: !hand_ins.is_empty()
                && !hand_ins.iter().any(|it| given.contains(&it.hand_in.id)),
            student,
            work,
        };
        if !entry_globs.is_empty() {
            submitted.fingerprint = new_work::fingerprint(&submitted.student);
        }
        if let Some(path) = submitted.student.ruling.files() {
            submitted.files = record
                .replacement(path)
                .cloned()
                .unwrap_or(Err(Obstacle::NotFound));
            submitted.sent = vec![path.to_owned()];
        }
        submitted
    }

    /// What a message about their work calls it.
    pub fn path(&self) -> &str {
        self.sent.first().unwrap_or(&self.student.id)
    }

    /// For each part, their candidates or why they have none.
    pub fn shortlists<'a>(
        &self,
        problem: &'a Problem,
        store: &Store,
        request: &Request,
    ) -> Result<Shortlists<'a>, ClassroomError> {
        let ruling = &self.student.ruling;
        let is_replaced = ruling.files().is_some();
        let is_named = ruling.entry().is_some();
        match &self.student.doubt {
            // Naming the program does not say whose it is.
            Some(doubt @ Obstacle::IdBesideAnotherName) => {
                return Err(needs_attention(self.path(), doubt.clone()));
            }
            Some(doubt) if !is_replaced && !is_named => {
                return Err(needs_attention(self.path(), doubt.clone()));
            }
            _ => {}
        }
        let files = self
            .files
            .clone()
            .map_err(|obstacle| needs_attention(self.path(), obstacle))?;
        let entry_globs = entry_globs(&self.student, request);
        let mut shortlists = program::shortlists(
            store,
            problem,
            self.path(),
            &files,
            &entry_globs,
            &self.work.ages,
        )?;
        for shortlist in shortlists
            .iter_mut()
            .filter_map(|each| each.found.as_mut().ok())
        {
            if is_named {
                shortlist.trust_the_favourite();
            } else if !is_replaced && let Some(rival) = &self.work.rival {
                shortlist.add_a_rival(rival);
            }
        }
        Ok(shortlists)
    }
}

fn entry_globs(student: &Student, request: &Request) -> Vec<Glob> {
    match student.ruling.entry() {
        Some(entry) => vec![entry],
        None => request.entry_globs.clone(),
    }
}
