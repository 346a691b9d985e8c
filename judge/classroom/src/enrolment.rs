//! Who is to be graded, and on which programs. Nothing has been run yet.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use npuzzle_core::assess::choice::Shortlist;
use npuzzle_core::{Digest, Problem, Viewer};
use rayon::prelude::*;

use crate::facts::timing::Timing;
use crate::folder::assignment;
use crate::folder::previous::Previous;
use crate::folder::record::Record;
use crate::folder::store::Store;
use crate::grading::graded::{self, Class, Graded};
use crate::grading::graded_program::{self, Settled};
use crate::grading::grader::Outcomes;
use crate::grading::mark::Mark;
use crate::grading::program::{Shortlists, StoredProgram};
use crate::grading::submitted::Submitted;
use crate::input::gradebook::Gradebook;
use crate::input::notices::Notices;
use crate::input::plan::{
    Plan, {self},
};
use crate::students::new_work;
use crate::students::resolve::{
    Resolved, {self},
};
use crate::words::marks;
use crate::{ClassroomError, Request};

pub struct Enrolment<'r, 'a> {
    pub problem: &'a Problem,
    pub store: &'r Store,
    pub request: &'r Request,
    record: Record,
    /// The ids of the hand-ins in this command's download.
    given: HashSet<Digest>,
    members: Vec<Member<'a>>,
    starters: Vec<(String, String)>,
    notices: Notices,
    gradebook: Option<Gradebook>,
    previous: Option<Previous>,
}

struct Member<'a> {
    submitted: Submitted,
    shortlists: Result<Shortlists<'a>, ClassroomError>,
}

impl<'r, 'a> Enrolment<'r, 'a> {
    /// Puts the students' files into the store.
    pub fn new(
        problem: &'a Problem,
        store: &'r Store,
        request: &'r Request,
        plan: Plan,
    ) -> Result<Self, ClassroomError> {
        let Plan {
            record,
            intake,
            replacements,
            resolved,
            gradebook,
            previous,
            notices,
        } = plan;
        plan::keep_the_files(&record, &intake, &replacements, store)?;
        let mut enrolment = Self {
            problem,
            store,
            request,
            record,
            given: intake
                .hand_ins
                .iter()
                .map(|hand_in| hand_in.id.clone())
                .collect(),
            members: Vec::new(),
            starters: problem
                .starters()
                .map_err(|error| ClassroomError::Problem(vec![error]))?,
            notices,
            gradebook,
            previous,
        };
        enrolment.admit(resolved);
        enrolment.note_the_work_that_was_seen();
        Ok(enrolment)
    }

    fn admit(
        &mut self,
        Resolved {
            students,
            strays,
            out_of_step,
        }: Resolved,
    ) {
        let member = |student| {
            let submitted = Submitted::of(student, &self.record, self.request, &self.given);
            let shortlists = submitted.shortlists(self.problem, self.store, self.request);
            Member {
                submitted,
                shortlists,
            }
        };
        self.members = students.into_par_iter().map(member).collect();
        self.notices.strays = strays;
        self.notices.out_of_step = out_of_step;
    }

    /// A sheet that was written by hand does not say which work its marks are for, so the record does.
    fn note_the_work_that_was_seen(&mut self) {
        let mut seen = HashMap::new();
        for Member { submitted, .. } in &self.members {
            let student = &submitted.student;
            for decided in student
                .decisions
                .iter()
                .filter(|it| self.record.is_unsaved(it.entry))
            {
                let work = new_work::seen_by(decided, student, &submitted.fingerprint);
                seen.insert(decided.decision.id.clone(), work);
            }
        }
        self.record.note_the_work_seen(&seen);
    }

    /// One shortlist for each distinct first candidate, in an order that only those decide: by
    /// language, and then by digest.
    pub fn shortlists(&self) -> Vec<&Shortlist<StoredProgram<'a>>> {
        let mut all = Vec::new();
        for shortlists in self
            .members
            .iter()
            .filter_map(|member| member.shortlists.as_ref().ok())
        {
            all.extend(
                shortlists
                    .iter()
                    .filter_map(|each| each.found.as_ref().ok()),
            );
        }
        // Of two students with the same files, one may have had the choice made for them. The longer
        // list comes later, and so is the one that is kept.
        all.sort_by_key(|shortlist| shortlist.candidates.len());
        let mut distinct = BTreeMap::new();
        for shortlist in all {
            let first = shortlist.first();
            distinct.insert((first.language, &first.digest), shortlist);
        }
        distinct.into_values().collect()
    }

    /// Only once the programs have run, so that a run that is stopped for having the wrong download
    /// leaves nothing in the record.
    pub fn commit(&mut self) -> Result<(), ClassroomError> {
        assignment::remember(self.problem, self.store)?;
        Ok(self.record.save(self.store)?)
    }

    /// Takes in what another grader has added meanwhile. Gives whether there was anything.
    pub fn catch_up(&mut self) -> bool {
        if !self.record.has_grown(self.store) {
            return false;
        }
        let record = Record::read(self.store);
        // The gradebook is filled by the rows of its own roster.
        if record.roster() != self.record.roster() {
            return false;
        }
        self.record = record;
        self.admit(resolve::students(&self.record, &self.problem.marking.items));
        true
    }

    /// `outcomes` must have all that the [`shortlists`](Self::shortlists) ask for.
    pub fn into_class(self, outcomes: Outcomes<'a>) -> Result<Class<'a>, ClassroomError> {
        let problem = self.problem;
        let graded = |member| grade(problem, member, &outcomes);
        let mut students: Vec<Graded> = self.members.into_iter().map(graded).collect();
        graded::flag_identical(&mut students, &self.starters);

        let mut filled = None;
        if let Some(gradebook) = &self.gradebook {
            let names: Vec<_> = students.iter().map(|graded| &graded.student).collect();
            let scores: Vec<_> = students.iter().map(Graded::score).collect();
            let comment =
                |index: usize| marks::comment(self.request.lang, problem, &students[index]);
            filled = Some(gradebook.fill(&names, &scores, problem.max_mark(), &comment)?);
        }
        Ok(Class {
            problem,
            request: self.request.clone(),
            isolation: outcomes.isolation,
            cases_run: outcomes.cases_run,
            gradebook: filled,
            roster: self.record.roster().cloned(),
            entries: self
                .record
                .counted()
                .iter()
                .map(|entry| entry.mention())
                .collect(),
            sheets_read: self
                .record
                .sheets()
                .iter()
                .map(|(_, it)| it.bytes.clone())
                .collect(),
            notices: self.notices,
            previous: self.previous,
            students,
        })
    }
}

fn grade<'a>(problem: &'a Problem, member: Member<'a>, outcomes: &Outcomes<'a>) -> Graded<'a> {
    let Member {
        submitted,
        shortlists,
    } = member;
    let settled = match shortlists {
        Ok(shortlists) => graded_program::settle(&shortlists, submitted.path(), outcomes),
        Err(error) => Settled {
            program: None,
            parts: Err(Arc::new(error)),
        },
    };

    let Submitted {
        student,
        work,
        fingerprint,
        files,
        sent,
        is_kept,
    } = submitted;
    let timing = Timing {
        extension: student.extension,
        ..work.timing
    };
    let mut graded = Graded {
        has_resubmitted: new_work::has_come(&student, &fingerprint),
        files: files.ok(),
        mark: Mark::default(),
        likeness: None,
        student,
        work,
        fingerprint,
        sent,
        is_kept,
        program: settled.program,
        outcome: settled.parts,
    };
    let cases = graded.view(Viewer::in_full).map(|view| view.earned());
    graded.mark = Mark::new(problem, cases, timing, &graded.student.ruling);
    graded
}
