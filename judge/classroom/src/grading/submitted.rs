//! What one student is graded on: their own work, or the files that an override puts in its
//! place.

use std::collections::HashSet;
use std::sync::Arc;

use globset::Glob;
use npuzzle_core::{Digest, Explain, Obstacle, Problem, Verdict};

use crate::facts::file_list::FileList;
use crate::folder::record::Record;
use crate::folder::store::Store;
use crate::grading::pasted;
use crate::grading::program::{self, Shortlists, needs_attention};
use crate::students::new_work;
use crate::students::student::Student;
use crate::students::work::{self, Work};
use crate::{ClassroomError, Request};

pub struct Submitted {
    pub student: Student,
    pub work: Work,
    /// It changes when they send new work, and not when the instructor names another program in
    /// it.
    pub fingerprint: Digest,
    pub files: Result<Arc<FileList>, Obstacle>,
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
        let is_any_given = hand_ins
            .iter()
            .any(|received| given.contains(&received.hand_in.id));
        let is_kept = request.download.is_some() && !hand_ins.is_empty() && !is_any_given;
        let fingerprint = if entry_globs.is_empty() {
            work.fingerprint.clone()
        } else {
            new_work::fingerprint(&student)
        };

        let mut files = work.files.clone();
        let mut sent = work.sent.clone();
        if let Some(path) = student.ruling.files() {
            files = match record.replacement(path) {
                Some(replacement) => replacement.clone(),
                None => Err(Obstacle::NotFound),
            };
            sent = vec![path.to_owned()];
        }
        Self {
            student,
            work,
            fingerprint,
            files,
            sent,
            is_kept,
        }
    }

    /// What a message about their work calls it.
    pub fn path(&self) -> &str {
        self.sent.first().unwrap_or(&self.student.id)
    }

    /// Gives their candidates for each part, or why they have none.
    pub fn shortlists<'a>(
        &self,
        problem: &'a Problem,
        store: &Store,
        request: &Request,
    ) -> Result<Shortlists<'a>, ClassroomError> {
        if let Some(doubt) = self.unsettled_doubt() {
            return Err(needs_attention(self.path(), doubt.clone()));
        }
        let files = match &self.files {
            Ok(files) => files,
            Err(obstacle) => return Err(needs_attention(self.path(), obstacle.clone())),
        };
        let entry_globs = entry_globs(&self.student, request);
        let ages = &self.work.ages;
        let is_named = self.has_a_named_entry();
        let mut pasted = None;
        if !is_named && !self.is_replaced() {
            pasted = pasted::find(&self.work, files, problem, store);
        }
        let found = program::shortlists(store, problem, self.path(), files, &entry_globs, ages);
        let mut shortlists = match (found, &pasted) {
            (Err(error), Some(pasted)) if error.verdict() == Verdict::NeedsAttention => {
                return Err(needs_attention(self.path(), pasted.clone()));
            }
            (found, _) => found?,
        };

        for for_part in &mut shortlists {
            let Ok(shortlist) = &mut for_part.found else {
                continue;
            };
            if is_named {
                shortlist.trust_the_favourite();
            } else if !self.is_replaced()
                && let Some(rival) = pasted.as_ref().or(self.work.rival.as_ref())
            {
                shortlist.add_a_rival(rival);
            }
        }
        Ok(shortlists)
    }

    /// Why it is not clear whose the work is, unless an override has settled that.
    fn unsettled_doubt(&self) -> Option<&Obstacle> {
        let doubt = self.student.doubt.as_ref()?;
        // Naming the program does not say whose it is.
        if matches!(doubt, Obstacle::IdBesideAnotherName) {
            return Some(doubt);
        }
        if self.is_replaced() || self.has_a_named_entry() {
            return None;
        }
        Some(doubt)
    }

    /// Whether an override gives other files in place of theirs.
    fn is_replaced(&self) -> bool {
        self.student.ruling.files().is_some()
    }

    /// Whether an override says which of the programs is the answer.
    fn has_a_named_entry(&self) -> bool {
        self.student.ruling.entry().is_some()
    }
}

/// An override's entry point takes the place of those on the command line.
fn entry_globs(student: &Student, request: &Request) -> Vec<Glob> {
    match student.ruling.entry() {
        Some(entry) => vec![entry],
        None => request.entry_globs.clone(),
    }
}
