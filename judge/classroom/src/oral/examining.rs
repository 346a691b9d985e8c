//! Finds the program that each student was graded on, and has the core make questions about it.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use npuzzle_core::Assessment;
use npuzzle_core::Lang;
use npuzzle_core::assess::Assessor;
use npuzzle_core::assess::choice::{Choice, Shortlist, choose};
use npuzzle_core::base::progress::Listener;

use super::graded_folder::GradedFolder;
use super::sheet::{AboutAPart, Sheet, Standing};
use crate::grading::grader::Outcomes;
use crate::grading::program::{Shortlists, StoredProgram, needs_attention};
use crate::grading::submitted::Submitted;
use crate::{ClassHost, ClassroomError, Grader, StoredRuns, Student};

/// One student on the way to a sheet.
struct Examinee<'a> {
    submitted: Submitted,
    shortlists: Result<Shortlists<'a>, Arc<ClassroomError>>,
    lot: u64,
    parts: OnceLock<Vec<AboutAPart<'a>>>,
}

struct Examiner<'e, 'a, H> {
    folder: &'e GradedFolder<'e, 'a>,
    host: &'e H,
    outcomes: Outcomes<'a>,
}

/// The runs that grading has stored are used. Any that are missing are made again, and not kept.
pub fn sheets<'a>(
    folder: &GradedFolder<'_, 'a>,
    students: Vec<Student>,
    seed: &str,
    host: &impl ClassHost,
    listener: &dyn Listener,
) -> Result<Vec<Sheet<'a>>, ClassroomError> {
    let examinees = examinees(folder, students, seed);
    let examiner = Examiner {
        folder,
        host,
        outcomes: outcomes(folder, &examinees, host, listener)?,
    };
    let assessors: Vec<Assessor> = folder.problem.parts().iter().map(Assessor::new).collect();
    host.pool().for_each(&examinees, |examinee| {
        let parts = assessors
            .iter()
            .map(|each| examiner.examine(examinee, each));
        examinee.parts.get_or_init(|| parts.collect());
    });
    host.rule_out_an_interrupt()?;

    let mut sheets = Vec::new();
    for examinee in examinees {
        let parts = examinee.parts.into_inner().expect("every task has ended");
        sheets.push(Sheet::new(examinee.submitted.student, parts));
    }
    Ok(sheets)
}

fn examinees<'a>(
    folder: &GradedFolder<'_, 'a>,
    students: Vec<Student>,
    seed: &str,
) -> Vec<Examinee<'a>> {
    let request = folder.grading.request(folder.root, Lang::ENGLISH);
    let mut examinees = Vec::new();
    for student in students {
        let lot = folder.lot("boards", seed, &student);
        let submitted = Submitted::of(student, &folder.record, &request, &HashSet::new());
        let shortlists = submitted.shortlists(folder.problem, folder.store, &request);
        examinees.push(Examinee {
            submitted,
            shortlists: shortlists.map_err(Arc::new),
            lot,
            parts: OnceLock::new(),
        });
    }
    examinees
}

fn outcomes<'a>(
    folder: &GradedFolder<'_, 'a>,
    examinees: &[Examinee<'a>],
    host: &impl ClassHost,
    listener: &dyn Listener,
) -> Result<Outcomes<'a>, ClassroomError> {
    let mut shortlists = Vec::new();
    for examinee in examinees {
        let for_parts = examinee.shortlists.iter().flatten();
        shortlists.extend(for_parts.filter_map(|for_part| for_part.found.as_ref().ok()));
    }
    let grader = Grader::new(
        folder.problem,
        host,
        folder.store,
        listener,
        folder.grading.extras,
        StoredRuns::OnlyRead,
    );
    let mut outcomes = grader.no_outcomes_yet();
    grader.assess(&shortlists, &mut outcomes)?;
    Ok(outcomes)
}

impl<'a, H: ClassHost> Examiner<'_, 'a, H> {
    /// Whatever keeps a program from being run, its student still gets questions.
    fn examine(&self, examinee: &Examinee<'a>, assessor: &Assessor<'a>) -> AboutAPart<'a> {
        self.examine_the_program(examinee, assessor)
            .unwrap_or_else(|why| AboutAPart {
                part: assessor.part(),
                standing: Standing::NotRun(why),
                questions: assessor.questions_about_the_reference(examinee.lot),
            })
    }

    fn examine_the_program(
        &self,
        examinee: &Examinee<'a>,
        assessor: &Assessor<'a>,
    ) -> Result<AboutAPart<'a>, Arc<ClassroomError>> {
        let part = assessor.part();
        let path = examinee.submitted.path();
        let mut shortlists = examinee.shortlists.as_ref().map_err(Arc::clone)?.iter();
        let for_part = shortlists.find(|for_part| for_part.part == part);
        let shortlist = match &for_part.expect("each part has its place").found {
            Ok(shortlist) => shortlist,
            Err(obstacle) => return Err(Arc::new(needs_attention(path, obstacle.clone()))),
        };
        let (program, assessment) = self.graded_program(shortlist, path)?;
        let submission = program
            .submission(self.folder.store)
            .map_err(ClassroomError::from)?;
        let questions = assessor
            .questions(self.host, &submission, &assessment, examinee.lot)
            .map_err(ClassroomError::from)?;
        Ok(AboutAPart {
            part,
            standing: Standing::Run {
                language: program.language,
                files: program.used.clone(),
                verdict: assessment.report.verdict(),
                adapted_verdict: assessment.adapted.as_ref().map(|report| report.verdict()),
            },
            questions,
        })
    }

    /// `path` is what a message calls the student's files.
    fn graded_program<'s>(
        &self,
        shortlist: &'s Shortlist<StoredProgram<'a>>,
        path: &str,
    ) -> Result<(&'s StoredProgram<'a>, Arc<Assessment<'a>>), Arc<ClassroomError>> {
        let first = shortlist.first();
        let choice = choose(first.part, shortlist, |candidate, _| {
            self.outcomes.assessment_of(candidate)
        });
        match choice {
            Choice::Favourite(_) => Ok((first, self.outcomes.by_program[&first.digest].clone()?)),
            Choice::Proven {
                candidate,
                assessment,
                ..
            } => Ok((candidate, assessment)),
            Choice::NeedsAttention(obstacle) => Err(Arc::new(needs_attention(path, obstacle))),
        }
    }
}
