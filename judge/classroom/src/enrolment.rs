//! Who is to be graded, and on which programs. Nothing has been run yet.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use npuzzle_core::Part;
use npuzzle_core::examine::diagnosis::Findings;
use npuzzle_core::{Assessment, CompileError, Digest, Language, Obstacle, Problem, Viewer};
use rayon::prelude::*;

use crate::facts::timing::Timing;
use crate::folder::assignment;
use crate::folder::previous::Previous;
use crate::folder::record::Record;
use crate::folder::store::Store;
use crate::grading::graded::{
    Class, Graded, GradedPart, {self},
};
use crate::grading::grader::Marks;
use crate::grading::mark::Mark;
use crate::grading::program::{Chosen, GradeResult};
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
    members: Vec<Member>,
    starters: Vec<(String, String)>,
    notices: Notices,
    gradebook: Option<Gradebook>,
    previous: Option<Previous>,
}

struct Member {
    submitted: Submitted,
    /// For each part, its program or why it has none.
    programs: Result<Vec<Result<Chosen, Obstacle>>, ClassroomError>,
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
            let programs = submitted.programs(self.problem, self.store, self.request);
            Member {
                submitted,
                programs,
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

    /// Each distinct one, in an order that only they decide: by language, and then by digest.
    pub fn programs(&self) -> Vec<&Chosen> {
        let all = self
            .members
            .iter()
            .flat_map(|member| &member.programs)
            .flatten()
            .flatten();
        let mut all: Vec<_> = all.collect();
        // Of two students with the same files, one may have had the choice made for them.
        all.sort_by_key(|chosen| chosen.others.len());
        let by_key = all
            .into_iter()
            .map(|chosen| ((chosen.language, &chosen.digest), chosen));
        by_key.collect::<BTreeMap<_, _>>().into_values().collect()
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

    /// `marks` must have every one of the [`programs`](Self::programs).
    pub fn into_class(self, marks: Marks<'a>) -> Result<Class<'a>, ClassroomError> {
        let problem = self.problem;
        let graded = |member| grade(problem, member, &marks.outcomes);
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
            isolation: marks.isolation,
            cases_run: marks.cases_run,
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

fn grade<'a>(
    problem: &'a Problem,
    Member {
        submitted,
        programs,
    }: Member,
    outcomes: &BTreeMap<Digest, GradeResult<'a>>,
) -> Graded<'a> {
    let mut settled = Vec::new();
    for (part, chosen) in problem.parts().iter().zip(programs.iter().flatten()) {
        settled.push(match chosen {
            Ok(chosen) => chosen.settle(submitted.path(), part, outcomes),
            Err(why) => (None, Ok(Arc::new(without_a_program(part, why)))),
        });
    }
    let program = Chosen::joined(settled.iter().filter_map(|(chosen, _)| chosen.as_ref()));
    let graded_part = |(problem, (chosen, assessment)): (_, (Option<Chosen>, GradeResult<'a>))| {
        let language = chosen
            .as_ref()
            .or(program.as_ref())
            .map_or(Language::Python, |it| it.language);
        Ok(GradedPart {
            part: problem,
            language,
            assessment: assessment?,
        })
    };
    let outcome = match programs {
        Ok(_) => problem
            .parts()
            .iter()
            .zip(settled)
            .map(graded_part)
            .collect(),
        Err(error) => Err(Arc::new(error)),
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
        program,
        outcome,
    };
    let cases = graded.view(Viewer::in_full).map(|view| view.earned());
    graded.mark = Mark::new(problem, cases, timing, &graded.student.ruling);
    graded
}

fn without_a_program<'a>(part: &'a Part, why: &Obstacle) -> Assessment<'a> {
    Assessment::not_built(
        &part.cases,
        CompileError::NoEntry(why.clone()),
        Findings::default(),
    )
}
