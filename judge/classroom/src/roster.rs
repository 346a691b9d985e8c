//! Who is to be graded, and on which program. Nothing has been run yet.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use npuzzle_core::diagnosis::Findings;
use npuzzle_core::{Assessment, CompileError, Digest, Language, Obstacle, Problem, Viewer};
use rayon::prelude::*;

use crate::gradebook::Gradebook;
use crate::graded::{self, GradedPart, Notices};
use crate::grader::Marks;
use crate::mark::Mark;
use crate::previous::Previous;
use crate::program::{Chosen, GradeResult, needs_attention};
use crate::student::StoredStudent;
use crate::timings::Timings;
use crate::words::marks;
use crate::{
    Class, ClassroomError, Graded, Override, Plan, Request, Store, Student, assignment, intake,
    later_download,
};

pub struct Roster<'r, 'a> {
    pub problem: &'a Problem,
    pub store: &'r Store,
    pub request: &'r Request,
    members: Vec<Member>,
    /// To be remembered and forgotten, once the grading has come to an end.
    present: Vec<StoredStudent>,
    dropped: Vec<StoredStudent>,
    starters: Vec<(String, String)>,
    rulings: HashMap<String, Override>,
    timings: Timings,
    notices: Notices,
    gradebook: Option<Gradebook>,
    previous: Option<Previous>,
}

struct Member {
    student: Student,
    is_kept: bool,
    has_resubmitted: bool,
    files: Option<Digest>,
    documents: BTreeMap<String, Digest>,
    /// For each part.
    programs: Result<Vec<Result<Chosen, Obstacle>>, ClassroomError>,
}

impl<'r, 'a> Roster<'r, 'a> {
    /// Puts the students' files into the store.
    pub fn new(
        problem: &'a Problem,
        store: &'r Store,
        request: &'r Request,
        plan: Plan,
    ) -> Result<Self, ClassroomError> {
        let Plan {
            intake,
            mut kept,
            dropped,
            mut returning,
            added,
            rulings,
            mut timings,
            gradebook,
            previous,
            mut notices,
        } = plan;
        let starters = problem.starters().map_err(|error| ClassroomError::Problem(vec![error]))?;
        let (mut present, mut with_new_reports) = (Vec::new(), Vec::new());
        let absent = kept.iter().map(|stored| &stored.student);
        notices.newer_work = absent.filter(|it| timings.note_old_work(&it.id)).cloned().collect();
        let replaced = rulings.iter().filter(|(_, r)| r.digest_if_it_rests_on_the_work().is_some());
        let download = intake.store_files(store, &replaced.map(|(id, _)| id).collect())?;
        let additions = later_download::Additions::of(store, &download, !kept.is_empty());
        for mut new in download {
            let stored = returning.remove(&new.student.id);
            if let Some(stored) = &stored {
                // First, so that a report that is only carried over is not taken for new work.
                if !request.drop_absent && additions.programs && new.documents.is_empty() {
                    new.documents = stored.documents.clone();
                }
                later_download::note_resubmission(
                    stored,
                    &mut new,
                    rulings.get(&stored.student.id),
                );
            }
            let is_new_work =
                stored.as_ref().is_none_or(|it| it.files.as_ref().ok() != new.files.as_ref().ok());
            let stays =
                |stored: &StoredStudent| later_download::outranks(store, stored, &new, &additions);
            match stored.filter(|stored| !request.drop_absent && stays(stored)) {
                Some(mut stored) => {
                    if stored.student.upload <= new.student.upload
                        && stored.documents != new.documents
                    {
                        stored.documents.extend(new.documents);
                        with_new_reports.push(stored.clone());
                    }
                    notices.outranked.extend(new.student.sent);
                    kept.push(stored);
                }
                None => {
                    if is_new_work {
                        timings.note_new_work(&new.student.id);
                    }
                    present.push(new);
                }
            }
        }
        let added = added
            .into_iter()
            .map(|student| StoredStudent::new(student, Err(Obstacle::NothingSent)));
        let (new, members) = (present.iter().cloned().chain(added).collect(), Vec::new());
        present.extend(with_new_reports);
        let mut roster = Self {
            problem,
            store,
            request,
            members,
            present,
            dropped,
            starters,
            rulings,
            timings,
            notices,
            gradebook,
            previous,
        };
        roster.admit(new, false)?;
        roster.admit(kept, true)?;
        Ok(roster)
    }

    /// Each distinct one, in an order that only they decide: by language, and then by digest.
    pub fn programs(&self) -> Vec<&Chosen> {
        let all = self.members.iter().flat_map(|member| &member.programs).flatten().flatten();
        let mut all: Vec<_> = all.collect();
        // Of two students with the same files, one may have had the choice made for them.
        all.sort_by_key(|chosen| chosen.others.len());
        let by_key = all.into_iter().map(|chosen| ((chosen.language, &chosen.digest), chosen));
        by_key.collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// Only once they are marked, so that a run stopped for having the wrong download leaves nobody behind.
    pub fn commit(&self) -> Result<(), ClassroomError> {
        assignment::remember(self.problem, self.store)?;
        self.present.par_iter().try_for_each(|stored| self.store.remember(stored))?;
        Ok(self.dropped.iter().try_for_each(|stored| self.store.forget(&stored.student.id))?)
    }

    /// Those whom another grader has finished meanwhile.
    pub fn admit_latecomers(&mut self) -> Result<(), ClassroomError> {
        let known: HashSet<_> = self.members.iter().map(|each| &each.student.id).collect();
        let others = self.store.stored_students().into_iter().filter(|(id, _)| !known.contains(id));
        self.admit(others.map(|(_, stored)| stored).collect(), true)
    }

    /// `marks` must have every one of the [`programs`](Self::programs).
    pub fn into_class(self, marks: Marks<'a>) -> Result<Class<'a>, ClassroomError> {
        let Self {
            problem,
            request,
            members,
            starters,
            rulings,
            timings,
            notices,
            gradebook,
            previous,
            ..
        } = self;
        let graded = |Member { student, is_kept, has_resubmitted, files, documents, programs }| {
            let settle = |(part, chosen): (&'a Problem, &Result<Chosen, Obstacle>)| match chosen {
                Ok(chosen) => chosen.settle(&student, part, &marks.outcomes),
                Err(why) => (
                    None,
                    Ok(Assessment::not_built(
                        &part.cases,
                        CompileError::NoEntry(why.clone()),
                        Findings::default(),
                    )
                    .into()),
                ),
            };
            let parts = problem.parts().iter();
            let settled: Vec<_> = parts
                .clone()
                .zip(Result::iter(&programs).flat_map(|all: &Vec<_>| all))
                .map(settle)
                .collect();
            let program = Chosen::joined(settled.iter().filter_map(|(chosen, _)| chosen.as_ref()));
            let graded_part = |(problem, (chosen, assessment)): (
                &'a Problem,
                (Option<Chosen>, GradeResult<'a>),
            )| {
                let language = chosen
                    .as_ref()
                    .or(program.as_ref())
                    .map_or(Language::Python, |found| found.language);
                Ok(GradedPart { problem, language, assessment: assessment? })
            };
            let outcome = programs
                .map_err(Arc::new)
                .and_then(|_| parts.zip(settled).map(graded_part).collect());
            let ruling = rulings.get(&student.id).cloned();
            let timing = timings.of(&student);
            let mut graded = Graded {
                student,
                is_kept,
                has_resubmitted,
                files,
                documents,
                program,
                outcome,
                ruling,
                mark: Mark::default(),
                likeness: None,
            };
            let cases = graded.view(Viewer::in_full).map(|view| view.earned());
            graded.mark = Mark::new(problem, cases, timing, graded.ruling.as_ref());
            graded
        };
        let mut students: Vec<Graded> = members.into_iter().map(graded).collect();
        students.sort_by_cached_key(|graded| graded.student.order());
        graded::flag_identical(&mut students, &starters);

        let (names, scores): (Vec<_>, Vec<_>) =
            students.iter().map(|g| (&g.student, g.score())).unzip();
        let comment = |index: usize| marks::comment(request.lang, problem, &students[index]);
        let gradebook =
            gradebook.map(|book| book.fill(&names, &scores, problem.max_mark(), &comment));
        let (gradebook, Marks { isolation, cases_run, .. }) = (gradebook.transpose()?, marks);
        let request = request.clone();
        Ok(Class { problem, request, isolation, gradebook, students, notices, cases_run, previous })
    }

    fn admit(
        &mut self,
        stored_students: Vec<StoredStudent>,
        is_kept: bool,
    ) -> Result<(), ClassroomError> {
        let Self { problem, store, request, rulings, .. } = &*self;
        let examine = |stored: StoredStudent| -> Result<_, ClassroomError> {
            let StoredStudent { mut student, files, documents, resubmitted_after, .. } = stored;
            let ruling = rulings.get(&student.id).cloned().unwrap_or_default();
            let has_resubmitted = resubmitted_after.is_some()
                && resubmitted_after == ruling.digest_if_it_rests_on_the_work();
            let Override { entry, files: replacement, .. } = ruling;
            let globs = entry.as_ref().map_or(&request.entry_globs[..], std::slice::from_ref);
            let files = match &replacement {
                Some(path) => {
                    student.sent = vec![path.display().to_string()];
                    store.keep(intake::replacement(path))?
                }
                None => files,
            };
            let is_shared =
                student.is_shared == Some(true) && entry.is_none() && replacement.is_none();
            let mut programs = match &files {
                _ if is_shared => {
                    Err(needs_attention(&student, Obstacle::SharedId(student.sent.clone())))
                }
                Err(obstacle) => Err(needs_attention(&student, obstacle.clone())),
                Ok(files) => Chosen::for_each_part(store, problem, &student, files, globs),
            };
            for chosen in programs.iter_mut().flatten().flatten() {
                match entry {
                    Some(_) => chosen.confirm(),
                    None => chosen.doubt(student.ambiguity().filter(|_| replacement.is_none())),
                }
            }
            Ok(Member { student, is_kept, has_resubmitted, files: files.ok(), documents, programs })
        };
        let admitted =
            stored_students.into_par_iter().map(examine).collect::<Result<Vec<_>, _>>()?;
        self.members.extend(admitted);
        Ok(())
    }
}
