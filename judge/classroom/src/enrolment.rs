//! Who is to be graded, and on which programs. Nothing has been run yet.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use npuzzle_core::assess::choice::Shortlist;
use npuzzle_core::{Digest, Lang, Problem};
use rayon::prelude::*;

use crate::facts::timing::Timing;
use crate::folder::assignment;
use crate::folder::file_names::Stems;
use crate::folder::previous::Previous;
use crate::folder::record::Record;
use crate::folder::store::Store;
use crate::grading::class::Class;
use crate::grading::graded::Graded;
use crate::grading::graded_program::{self, Settled};
use crate::grading::grader::Outcomes;
use crate::grading::identical;
use crate::grading::mark::Mark;
use crate::grading::program::{Shortlists, StoredProgram};
use crate::grading::submitted::Submitted;
use crate::input::gradebook::{Filled, Gradebook, StudentsScore};
use crate::input::notices::Notices;
use crate::input::plan::{self, Plan};
use crate::students::new_work;
use crate::students::resolve::{self, Resolved};
use crate::words::marks;
use crate::{ClassroomError, Request, Student};

/// A class whose files are in the store, and whose candidates are known.
pub struct Enrolment<'r, 'a> {
    pub problem: &'a Problem,
    pub store: &'r Store,
    pub request: &'r Request,
    record: Record,
    /// The ids of the hand-ins in this command's download.
    given: HashSet<Digest>,
    students: Vec<Enrolled<'a>>,
    /// The name and the text of each of the problem's starter files.
    starters: Vec<(String, String)>,
    notices: Notices,
    gradebook: Option<Gradebook>,
    previous: Option<Previous>,
}

/// One student, with their candidates or why they have none.
struct Enrolled<'a> {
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
        let given = intake
            .hand_ins
            .iter()
            .map(|hand_in| hand_in.id.clone())
            .collect();
        let starters = problem
            .starters()
            .map_err(|error| ClassroomError::Problem(vec![error]))?;
        let mut enrolment = Self {
            problem,
            store,
            request,
            record,
            given,
            students: Vec::new(),
            starters,
            notices,
            gradebook,
            previous,
        };
        enrolment.admit(resolved);
        enrolment.note_the_work_that_was_seen();
        Ok(enrolment)
    }

    fn admit(&mut self, resolved: Resolved) {
        let students = resolved.students.into_par_iter();
        self.students = students.map(|student| self.enrol(student)).collect();
        self.notices.strays = resolved.strays;
        self.notices.out_of_step = resolved.out_of_step;
    }

    fn enrol(&self, student: Student) -> Enrolled<'a> {
        let submitted = Submitted::of(student, &self.record, self.request, &self.given);
        let shortlists = submitted.shortlists(self.problem, self.store, self.request);
        Enrolled {
            submitted,
            shortlists,
        }
    }

    /// A sheet that was written by hand does not say which work its marks are for, so the record
    /// does.
    fn note_the_work_that_was_seen(&mut self) {
        let mut seen = HashMap::new();
        for Enrolled { submitted, .. } in &self.students {
            let student = &submitted.student;
            for decided in &student.decisions {
                if self.record.is_unsaved(decided.entry) {
                    let work = new_work::seen_by(decided, student, &submitted.fingerprint);
                    seen.insert(decided.decision.id.clone(), work);
                }
            }
        }
        self.record.note_the_work_seen(&seen);
    }

    /// Gives one shortlist for each distinct first candidate, in an order that only those decide:
    /// by language, and then by digest.
    pub fn shortlists(&self) -> Vec<&Shortlist<StoredProgram<'a>>> {
        let mut all = Vec::new();
        for enrolled in &self.students {
            let Ok(shortlists) = &enrolled.shortlists else {
                continue;
            };
            for for_part in shortlists {
                if let Ok(shortlist) = &for_part.found {
                    all.push(shortlist);
                }
            }
        }
        // Of two students with the same files, one may have had the choice made for them. The
        // longer list comes later, and so is the one that is kept.
        all.sort_by_key(|shortlist| shortlist.candidates.len());
        let mut distinct = BTreeMap::new();
        for shortlist in all {
            let first = shortlist.first();
            distinct.insert((first.language, &first.digest), shortlist);
        }
        distinct.into_values().collect()
    }

    /// Saves the record. This comes only once the programs have run, so that a run that is stopped
    /// for having the wrong download leaves nothing in it.
    pub fn commit(&mut self) -> Result<(), ClassroomError> {
        assignment::remember(self.problem, self.store)?;
        self.record.save(self.store)?;
        Ok(())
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
        self.admit(resolve::students(&self.record, &self.problem.marking));
        true
    }

    /// `outcomes` must have all that the [`shortlists`](Self::shortlists) ask for.
    pub fn into_class(self, outcomes: Outcomes<'a>) -> Result<Class<'a>, ClassroomError> {
        let problem = self.problem;
        let stems = self.stems();
        let mut students: Vec<Graded> = self
            .students
            .into_iter()
            .map(|enrolled| grade(problem, enrolled, &outcomes, &stems))
            .collect();
        identical::flag(&mut students, &self.starters);

        let gradebook = match &self.gradebook {
            Some(gradebook) => Some(fill(self.request.lang, problem, gradebook, &students)?),
            None => None,
        };
        let record = &self.record;
        let entries = record
            .counted()
            .iter()
            .map(|entry| entry.mention())
            .collect();
        let sheets_read = record
            .sheets()
            .iter()
            .map(|(_, sheet)| sheet.bytes.clone())
            .collect();
        Ok(Class {
            problem,
            isolation: outcomes.isolation,
            students,
            roster: record.roster().cloned(),
            entries,
            sheets_read,
            notices: self.notices,
            cases_run: outcomes.cases_run,
            previous: self.previous,
            gradebook,
            request: self.request.clone(),
            similar: None,
        })
    }

    fn stems(&self) -> Stems {
        let mut stems = Stems::default();
        for enrolled in &self.students {
            let student = &enrolled.submitted.student;
            stems.add(&student.id, &student.name);
        }
        stems
    }
}

fn grade<'a>(
    problem: &'a Problem,
    enrolled: Enrolled<'a>,
    outcomes: &Outcomes<'a>,
    stems: &Stems,
) -> Graded<'a> {
    let submitted = enrolled.submitted;
    let settled = match enrolled.shortlists {
        Ok(shortlists) => graded_program::settle(&shortlists, submitted.path(), outcomes),
        Err(error) => Settled {
            program: None,
            parts: Err(Arc::new(error)),
        },
    };
    let parts = settled.parts.as_deref().unwrap_or_default();

    let student = submitted.student;
    let timing = Timing {
        extension: student.extension,
        ..submitted.work.timing
    };
    Graded {
        file_stem: stems.of(&student.id, &student.name),
        has_resubmitted: new_work::has_come(&student, &submitted.fingerprint),
        mark: Mark::new(problem, parts, timing, &student.ruling),
        student,
        work: submitted.work,
        fingerprint: submitted.fingerprint,
        sent: submitted.sent,
        is_kept: submitted.is_kept,
        files: submitted.files.ok(),
        program: settled.program,
        outcome: settled.parts,
        likeness: None,
    }
}

fn fill(
    lang: Lang,
    problem: &Problem,
    gradebook: &Gradebook,
    students: &[Graded],
) -> Result<Filled, ClassroomError> {
    let mut scores = Vec::new();
    for graded in students {
        scores.push(StudentsScore {
            student: &graded.student,
            score: graded.score(),
            comment: Box::new(move || marks::comment(lang, problem, graded)),
        });
    }
    gradebook.fill(&scores, problem.max_mark())
}
