//! A graded class: plain data, for any renderer.

use std::collections::{BTreeMap, HashMap, HashSet};

use npuzzle_core::diagnosis::Diagnosis;
use npuzzle_core::hunt::Summary;
use npuzzle_core::method::Search;
use npuzzle_core::problem::total_points;
use npuzzle_core::{Assessment, Digest, Explain, Language, Problem, Report, Verdict, View, Viewer};
use npuzzle_runner::sandbox::Isolation;

use crate::gradebook::Filled;
use crate::previous::{Previous, PreviousMark};
use crate::program::{self, Chosen, GradeResult};
use crate::store::Store;
use crate::{ClassroomError, Override, Student};

pub struct Class<'a> {
    pub problem: &'a Problem,
    pub isolation: Isolation,
    /// In the order of their ids.
    pub students: Vec<Graded<'a>>,
    pub notices: Notices,
    pub cases_run: usize,
    pub previous: Option<Previous>,
    pub gradebook: Option<Filled>,
}

/// What was not taken as it came.
pub struct Notices {
    /// Files in the download that are no student's.
    pub passed_over: Vec<String>,
    /// Files in the download that do not replace what an earlier one gave.
    pub outranked: Vec<String>,
    /// Stored work, and the work under the same id and another name that has replaced it.
    pub changed_names: Vec<[String; 2]>,
    /// Of the overrides.
    pub ignored_columns: Vec<String>,
}

pub struct Graded<'a> {
    pub student: Student,
    /// Absent from this download, and graded from the files that an earlier one left.
    pub is_kept: bool,
    /// They have sent new work since the override that stands in for it was made.
    pub has_resubmitted: bool,
    pub files: Option<Digest>,
    pub program: Option<Chosen>,
    pub outcome: GradeResult<'a>,
    pub ruling: Option<Override>,
    pub likeness: Option<Likeness>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// The same text as the others with this number, which is from 1.
    Group(usize),
    Starter,
}

/// A score that is not what the last run gave.
pub struct Move<'c> {
    pub student: &'c Student,
    /// `None` for a student who is new.
    pub from: Option<Option<f64>>,
    pub to: Option<f64>,
}

impl<'a> Graded<'a> {
    pub fn assessment(&self) -> Option<&Assessment<'a>> {
        self.outcome.as_deref().ok()
    }

    pub fn error(&self) -> Option<&ClassroomError> {
        self.outcome.as_ref().err().map(|error| &**error)
    }

    pub fn report(&self) -> Option<&Report<'a>> {
        self.assessment().map(|found| &found.report)
    }

    pub fn view<'v>(
        &'v self,
        viewer: fn(&'v Problem, Language) -> Viewer<'v>,
        problem: &'v Problem,
    ) -> Option<View<'v>> {
        Some(viewer(problem, self.program.as_ref()?.language).view(self.assessment()?))
    }

    pub fn verdict(&self) -> Verdict {
        self.outcome.as_ref().map_or_else(|error| error.verdict(), |found| found.report.verdict())
    }

    pub fn identical_set(&self) -> Option<usize> {
        match self.likeness {
            Some(Likeness::Group(number)) => Some(number),
            _ => None,
        }
    }

    /// The cause, if it is in the input or the output and accounts for every failure.
    pub fn only_fault_of_form(&self) -> Option<&Diagnosis> {
        let mut diagnoses = self.assessment()?.diagnoses.iter();
        diagnoses.find(|found| found.explains_all && found.cause.is_of_input_or_output())
    }

    pub fn blind_search(&self) -> Option<&Search> {
        self.assessment()?.search.as_ref().filter(|search| search.is_blind())
    }

    pub fn hunt(&self) -> Option<&Summary> {
        self.assessment()?.hunt.as_ref()
    }

    /// Every source that they sent, by name.
    pub fn sources(&self, store: &Store) -> BTreeMap<String, String> {
        self.files.as_ref().and_then(|files| store.outline(files)).unwrap_or_default().sources
    }

    /// Before any override.
    pub fn earned(&self) -> Option<f64> {
        self.report().map(|report| report.score(None).0)
    }

    pub fn score(&self) -> Option<f64> {
        self.ruling.as_ref().map_or(self.earned(), |ruling| ruling.applied_to(self.earned()))
    }
}

impl Class<'_> {
    pub fn max_score(&self) -> f64 {
        max_score(self.problem)
    }

    /// In ascending order.
    pub fn scores(&self) -> Vec<f64> {
        let mut scores: Vec<f64> = self.students.iter().filter_map(Graded::score).collect();
        scores.sort_by(f64::total_cmp);
        scores
    }

    pub fn mean_and_median(&self) -> Option<(f64, f64)> {
        let scores = self.scores();
        let mean = |scores: &[f64]| total_points(scores.iter().map(|s| s / scores.len() as f64));
        let middle = scores.get(scores.len().checked_sub(1)? / 2..=scores.len() / 2)?;
        Some((mean(&scores), mean(middle)))
    }

    pub fn moves(&self) -> Vec<Move<'_>> {
        let Some(previous) = &self.previous else { return Vec::new() };
        let earlier: HashMap<_, _> = previous.students.iter().map(|m| (&m.id, m.score)).collect();
        let moves = self.students.iter().map(|graded| {
            let student = &graded.student;
            Move { student, from: earlier.get(&student.id).copied(), to: graded.score() }
        });
        moves.filter(|moved| moved.from != Some(moved.to)).collect()
    }

    pub fn dropped<'p>(&self, previous: &'p Previous) -> impl Iterator<Item = &'p PreviousMark> {
        let ids: HashSet<_> = self.students.iter().map(|graded| &graded.student.id).collect();
        previous.students.iter().filter(move |mark| !ids.contains(&mark.id))
    }

    /// Those who had an override in the last run, and have none now.
    pub fn lapsed_overrides(&self) -> Vec<&Student> {
        let earlier = self.previous.iter().flat_map(|previous| &previous.students);
        let had: HashSet<_> = earlier.filter(|m| m.ruling.is_some()).map(|mark| &mark.id).collect();
        let without = self.students.iter().filter(|graded| graded.ruling.is_none());
        without.map(|graded| &graded.student).filter(|student| had.contains(&student.id)).collect()
    }
}

pub fn max_score(problem: &Problem) -> f64 {
    total_points(problem.cases.iter().map(|case| case.points))
}

/// Those who sent the starter file have copied nobody.
pub fn flag_identical(students: &mut [Graded], starters: &[(String, String)]) {
    let starters = starters.iter().map(|(_, text)| npuzzle_core::text::with_plain_line_ends(text));
    let starters: Vec<_> = starters.map(|text| program::text_digest([text].iter())).collect();
    let digest = |graded: &Graded| graded.program.as_ref().map(|chosen| chosen.text_digest.clone());
    let mut counts = HashMap::<Digest, usize>::new();
    students.iter().filter_map(digest).for_each(|digest| *counts.entry(digest).or_default() += 1);
    let mut groups = HashMap::new();
    for graded in students {
        let next = groups.len() + 1;
        graded.likeness = match digest(graded) {
            Some(digest) if starters.contains(&digest) => Some(Likeness::Starter),
            Some(digest) if counts[&digest] > 1 => {
                Some(Likeness::Group(*groups.entry(digest).or_insert(next)))
            }
            _ => None,
        };
    }
}
