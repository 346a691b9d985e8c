//! A graded class: plain data, for any renderer.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use npuzzle_core::Part;
use npuzzle_core::examine::diagnosis::{Cause, Diagnosis};
use npuzzle_core::examine::hunt::Summary;
use npuzzle_core::examine::method::MethodFinding;
use npuzzle_core::problem::total_points;
use npuzzle_core::puzzle::rules::Mistake;
use npuzzle_core::{Digest, Evidence, Explain, Language, Problem, Verdict, View, Viewer};
use npuzzle_runner::sandbox::Isolation;

use crate::facts::manifest::Manifest;
use crate::facts::roster::Roster;
use crate::folder::previous::{Previous, PreviousMark};
use crate::folder::record::Mention;
use crate::folder::store::Store;
pub use crate::grading::graded_program::GradedPart;
use crate::grading::graded_program::GradedProgram;
use crate::grading::mark::Mark;
use crate::grading::program;
use crate::input::gradebook::Filled;
use crate::input::notices::Notices;
use crate::students::attendance::Attendance;
use crate::students::work::Work;
use crate::{ClassroomError, Origin, Request, Student};

pub struct Class<'a> {
    pub problem: &'a Problem,
    pub isolation: Isolation,
    /// In the order of their ids.
    pub students: Vec<Graded<'a>>,
    pub roster: Option<Roster>,
    /// The entries of the record that count, oldest first.
    pub entries: Vec<Mention>,
    /// The digest of each file that has been read as a sheet of overrides.
    pub sheets_read: HashSet<Digest>,
    pub notices: Notices,
    pub cases_run: usize,
    pub previous: Option<Previous>,
    pub gradebook: Option<Filled>,
    pub request: Request,
}

pub struct Graded<'a> {
    pub student: Student,
    pub work: Work,
    /// It changes when they send new work.
    pub fingerprint: Digest,
    /// The names of what was graded, in the downloads or in an override.
    pub sent: Vec<String>,
    /// Nothing of theirs is in this command's download.
    pub is_kept: bool,
    /// They have sent new work since a mark or an override that still counts.
    pub has_resubmitted: bool,
    pub files: Option<Arc<Manifest>>,
    pub program: Option<GradedProgram>,
    pub outcome: Result<Vec<GradedPart<'a>>, Arc<ClassroomError>>,
    pub mark: Mark,
    pub likeness: Option<Likeness>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// The same text as the others with this number, which is from 1.
    Group(usize),
    Starter,
}

/// A student whose score is not what the last run gave.
pub struct Move<'c> {
    pub graded: &'c Graded<'c>,
    /// `None` for a student who is new.
    pub before: Option<&'c PreviousMark>,
}

impl<'a> Graded<'a> {
    /// Empty if there is no score.
    pub fn parts(&self) -> &[GradedPart<'a>] {
        self.outcome.as_deref().unwrap_or_default()
    }

    pub fn error(&self) -> Option<&ClassroomError> {
        self.outcome.as_ref().err().map(|error| &**error)
    }

    pub fn view<'v>(&'v self, viewer: fn(&'v Part, Language) -> Viewer<'v>) -> Option<View<'v>> {
        let parts = self.outcome.as_ref().ok()?.iter();
        Some(View::of(parts.map(|part| {
            viewer(part.part, part.language).view(&part.assessment)
        })))
    }

    pub fn verdict(&self) -> Verdict {
        let of_the_error = || self.error().map_or(Verdict::JudgeError, Explain::verdict);
        self.view(Viewer::in_full)
            .map_or_else(of_the_error, |view| view.verdict())
    }

    pub fn identical_set(&self) -> Option<usize> {
        match self.likeness {
            Some(Likeness::Group(number)) => Some(number),
            _ => None,
        }
    }

    /// What it would score with its form allowed for, if a form was found.
    pub fn adapted_score(&self) -> Option<f64> {
        Some(self.view(Viewer::in_full)?.adapted()?.score)
    }

    /// The cause, if no form was found, and yet the input or the output accounts for every failure
    /// of its part. One answer for every board, or a source with no heuristic, shows no search at all.
    pub fn only_fault_of_form(&self) -> Option<(&GradedPart<'a>, &Diagnosis)> {
        self.program
            .as_ref()
            .filter(|program| program.mentions_a_heuristic)?;
        let is_it = |found: &&Diagnosis| {
            found.explains_all
                && found.cause.kind().is_of_input_or_output()
                && !matches!(found.cause, Cause::IgnoresInput)
        };
        let mut parts = self
            .parts()
            .iter()
            .filter(|part| part.assessment.adapted.is_none());
        parts.find_map(|part| Some((part, part.assessment.advice.diagnoses.iter().find(is_it)?)))
    }

    /// A part that does not demand a heuristic may well be meant to have none.
    pub fn blind_search(&self) -> Option<(&GradedPart<'a>, &MethodFinding)> {
        let mut parts = self
            .parts()
            .iter()
            .filter(|part| part.part.name.is_none() || part.part.demands_astar);
        parts.find_map(|part| {
            Some((
                part,
                part.assessment
                    .search
                    .as_ref()
                    .filter(|search| search.is_blind())?,
            ))
        })
    }

    pub fn hunts(&self) -> impl Iterator<Item = &Summary> {
        self.parts()
            .iter()
            .filter_map(|part| part.assessment.hunt.as_ref())
    }

    /// Every source that they sent, by name.
    pub fn sources(&self, store: &Store) -> BTreeMap<String, String> {
        self.files
            .as_ref()
            .and_then(|files| store.outline(files))
            .unwrap_or_default()
            .sources
    }

    pub fn score(&self) -> Option<f64> {
        self.mark.score
    }
}

impl GradedPart<'_> {
    /// `text`, after the part's name if it has one.
    pub fn named(&self, text: String) -> String {
        self.part
            .name
            .as_ref()
            .map_or(text.clone(), |part| format!("[{part}] {text}"))
    }

    /// How it fails every case but the solved board, if that is always in one way.
    fn only_failure(&self) -> Option<(Verdict, Option<Discriminant<Mistake>>)> {
        let results = self.assessment.report.results.iter();
        let mut ways = results
            .filter(|result| result.case.depth() > Some(0) && result.verdict() != Verdict::Skipped)
            .map(|result| {
                let mistake = result
                    .evidence()
                    .and_then(Evidence::wrong_answer)
                    .map(|wrong| discriminant(&wrong.mistake));
                (result.verdict(), mistake)
            });
        let first = ways
            .next()
            .filter(|(verdict, _)| *verdict != Verdict::Accepted)?;
        ways.all(|way| way.0 == first.0).then_some(first)
    }
}

impl Class<'_> {
    /// The parts that nobody passes, and that most fail throughout in the same way. That
    /// points at the problem: its call, its driver or its patterns.
    pub fn parts_failed_alike(&self) -> Vec<(&Part, Verdict)> {
        let alike = |(index, part)| {
            let all: Vec<&GradedPart> = self
                .students
                .iter()
                .filter_map(|graded| graded.parts().get(index))
                .collect();
            let is_passed =
                |part: &&GradedPart| part.assessment.report.verdict() == Verdict::Accepted;
            let ways: Vec<_> = all.iter().filter_map(|part| part.only_failure()).collect();
            let count = |way: &&_| ways.iter().filter(|other| other == way).count();
            let usual = ways
                .iter()
                .max_by_key(count)
                .filter(|way| count(way) >= (all.len() / 2 + 1).max(2))?;
            (!all.iter().any(is_passed)).then_some((part, usual.0))
        };
        self.problem
            .parts()
            .iter()
            .enumerate()
            .filter(|_| self.problem.has_its_own_convention())
            .filter_map(alike)
            .collect()
    }

    /// The course systems that its students came from.
    pub fn systems(&self) -> BTreeSet<Origin> {
        let senders = self
            .students
            .iter()
            .filter(|graded| graded.student.has_sent_work());
        senders.map(|graded| graded.student.origin()).collect()
    }

    /// Empty if there is no roster.
    pub fn attendance(&self) -> Attendance<'_> {
        let Some(roster) = &self.roster else {
            return Attendance::default();
        };
        Attendance::of(
            roster,
            &Vec::from_iter(self.students.iter().map(|graded| &graded.student)),
        )
    }

    pub fn max_score(&self) -> f64 {
        self.problem.max_mark()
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

    /// While a score waits for an item, a fall in the cases' score is a move too.
    pub fn moves(&self) -> Vec<Move<'_>> {
        let mut moves = Vec::new();
        for (graded, before) in self.with_their_last_marks() {
            let has_moved = |before: &PreviousMark| {
                let has_fallen =
                    graded.score().is_none() && graded.mark.cases < before.earned_score;
                before.score != graded.score() || has_fallen
            };
            if before.is_none_or(has_moved) {
                moves.push(Move { graded, before });
            }
        }
        moves
    }

    /// Those of the last run who are not in this one.
    pub fn dropped(&self) -> Vec<&PreviousMark> {
        let pairs = self.with_their_last_marks().into_iter();
        let staying: HashSet<&String> = pairs.filter_map(|(_, before)| Some(&before?.id)).collect();
        let earlier = self.previous.iter().flat_map(|previous| &previous.students);
        earlier.filter(|mark| !staying.contains(&mark.id)).collect()
    }

    /// Those who had an override in the last run, and have none now.
    pub fn lapsed_overrides(&self) -> Vec<&Student> {
        let mut pairs = self.with_their_last_marks();
        pairs.retain(|(graded, before)| {
            graded.student.ruling.is_empty() && before.is_some_and(|mark| mark.ruling.is_some())
        });
        pairs
            .into_iter()
            .map(|(graded, _)| &graded.student)
            .collect()
    }

    /// Empty on a first run. A student's id may have changed since, as when a roster has come.
    fn with_their_last_marks(&self) -> Vec<(&Graded<'_>, Option<&PreviousMark>)> {
        let Some(previous) = &self.previous else {
            return Vec::new();
        };
        let earlier: HashMap<&String, &PreviousMark> = previous
            .students
            .iter()
            .map(|mark| (&mark.id, mark))
            .collect();
        let ids: HashSet<&String> = self
            .students
            .iter()
            .map(|graded| &graded.student.id)
            .collect();
        let last_mark = |student: &Student| {
            let former = student.other_ids.iter().filter(|id| !ids.contains(id));
            [&student.id]
                .into_iter()
                .chain(former)
                .find_map(|id| earlier.get(id).copied())
        };
        self.students
            .iter()
            .map(|graded| (graded, last_mark(&graded.student)))
            .collect()
    }
}

/// Those who sent the starter file have copied nobody, and nor have the members of one team.
pub fn flag_identical(students: &mut [Graded], starters: &[(String, String)]) {
    let starters = starters
        .iter()
        .map(|(_, text)| npuzzle_core::base::text::with_plain_line_ends(text));
    let starters: Vec<_> = starters
        .map(|text| program::text_digest([text].iter()))
        .collect();
    let digest = |graded: &Graded| {
        graded
            .program
            .as_ref()
            .map(|chosen| chosen.text_digest.clone())
    };
    let mut senders = HashMap::<Digest, HashSet<String>>::new();
    for (digest, Student { id, team, .. }) in students
        .iter()
        .filter_map(|it| Some((digest(it)?, &it.student)))
    {
        senders
            .entry(digest)
            .or_default()
            .insert(if team.is_empty() { id } else { team }.clone());
    }
    let mut groups = HashMap::new();
    for graded in students {
        let next = groups.len() + 1;
        graded.likeness = match digest(graded) {
            Some(digest) if starters.contains(&digest) => Some(Likeness::Starter),
            Some(digest) if senders[&digest].len() > 1 => {
                Some(Likeness::Group(*groups.entry(digest).or_insert(next)))
            }
            _ => None,
        };
    }
}
