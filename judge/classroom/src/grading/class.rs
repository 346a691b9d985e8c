//! A graded class, as plain data for any renderer.

use std::collections::{BTreeSet, HashSet};

use npuzzle_core::problem::total_points;
use npuzzle_core::{Digest, Part, Problem};
use npuzzle_runner::sandbox::Isolation;

use super::graded::Graded;
use super::graded_program::GradedPart;
use crate::facts::roster::Roster;
use crate::facts::similar::Similar;
use crate::folder::previous::Previous;
use crate::folder::record::Mention;
use crate::input::gradebook::Filled;
use crate::input::notices::Notices;
use crate::students::attendance::Attendance;
use crate::{Origin, Request};

pub struct Class<'a> {
    pub problem: &'a Problem,
    pub isolation: Isolation,
    /// The students, in the order of their ids.
    pub students: Vec<Graded<'a>>,
    pub roster: Option<Roster>,
    /// The entries of the record that count, oldest first.
    pub entries: Vec<Mention>,
    /// The number of the last entry that the marks have taken in.
    pub last_entry: u32,
    /// The digest of each file that has been read as a sheet of overrides.
    pub sheets_read: HashSet<Digest>,
    pub notices: Notices,
    /// How many cases were run now, and not taken from the store.
    pub cases_run: usize,
    /// The results of the last run into the same folder.
    pub previous: Option<Previous>,
    pub gradebook: Option<Filled>,
    pub request: Request,
    /// It is `None` until the students' work has been compared.
    pub similar: Option<Similar>,
}

impl<'a> Class<'a> {
    /// The course systems that its students came from.
    pub fn systems(&self) -> BTreeSet<Origin> {
        self.students
            .iter()
            .filter(|graded| graded.student.has_sent_work())
            .map(|graded| graded.student.origin())
            .collect()
    }

    /// This is empty if there is no roster.
    pub fn attendance(&self) -> Attendance<'_> {
        let students = self.students.iter().map(|graded| &graded.student);
        match &self.roster {
            Some(roster) => Attendance::of(roster, students),
            None => Attendance::default(),
        }
    }

    /// The results on one part, of all whose programs could be graded.
    pub fn results_on(&self, part: &Part) -> Vec<&GradedPart<'a>> {
        self.students
            .iter()
            .filter_map(|graded| graded.result_on(part))
            .collect()
    }

    pub fn max_score(&self) -> f64 {
        self.problem.max_mark()
    }

    pub fn has_any_score(&self) -> bool {
        self.students.iter().any(|graded| graded.score().is_some())
    }

    /// This is `None` if nobody has a score.
    pub fn mean_and_median(&self) -> Option<(f64, f64)> {
        let mut scores: Vec<f64> = self.students.iter().filter_map(Graded::score).collect();
        if scores.is_empty() {
            return None;
        }
        scores.sort_by(f64::total_cmp);
        // An odd number of scores has one in the middle, and an even number has two.
        let middle = &scores[(scores.len() - 1) / 2..=scores.len() / 2];
        Some((mean(&scores), mean(middle)))
    }
}

/// The mean is rounded as points are. That of no scores is 0.
pub fn mean(scores: &[f64]) -> f64 {
    let count = scores.len() as f64;
    total_points(scores.iter().map(|score| score / count))
}
