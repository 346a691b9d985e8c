//! A part is the problem again: other rules over some of the same cases, for points of its own.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Case, Flaw, ManifestFlaw, Problem, ProblemError};
use crate::AnswerKind;

/// The columns of the class's tables, and the folders of cases.
#[rustfmt::skip]
const TAKEN_NAMES: [&str; 15] = [
    "id", "name", "score", "max_score", "verdict", "late", "language", "earned_score", "notes",
    "adapted_score", "days_late", "late_penalty", "adjustment", "sample", "secret",
];

pub fn checked_name(name: &str) -> Result<String, ManifestFlaw> {
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.len() <= 60
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || "_-+*. ".contains(c));
    match is_plain && !TAKEN_NAMES.contains(&&*name.to_lowercase()) {
        true => Ok(name.to_owned()),
        false => Err(ManifestFlaw::BadPartName(name.to_owned())),
    }
}

impl Problem {
    /// What a submission is run on: the parts in order or, without any, the problem itself.
    pub fn parts(&self) -> &[Problem] {
        if self.has_parts() {
            &self.parts
        } else {
            std::slice::from_ref(self)
        }
    }

    pub fn has_parts(&self) -> bool {
        !self.parts.is_empty()
    }

    /// Whether it asks more of a program than to read a line and print the answer.
    pub fn has_its_own_convention(&self) -> bool {
        let Self {
            convention, rules, ..
        } = self;
        let is_plain = convention.has_plain_input() && convention.output.is_plain(rules);
        self.has_parts() || !is_plain || !convention.provided.is_empty()
    }

    /// Of every part.
    pub fn cases_to_run(&self) -> impl Iterator<Item = &Case> {
        self.parts().iter().flat_map(|part| &part.cases)
    }

    pub fn max_score(&self) -> f64 {
        super::total_points(self.cases_to_run().map(|case| case.points))
    }

    /// With the items that a person marks, as `grade` has it.
    pub fn max_mark(&self) -> f64 {
        let items = self.marking.items.iter().map(|item| item.points);
        super::total_points(items.chain([self.max_score()]))
    }

    /// Each folder of cases as a problem: this one, and each part with a goal of its own.
    pub fn case_sets(&self) -> impl Iterator<Item = &Problem> {
        [self].into_iter().chain(&self.own_cases)
    }

    /// Of one of the [`case_sets`](Self::case_sets), from the problem's root: empty, or with a `/`.
    pub fn case_folder(&self) -> String {
        self.part
            .as_ref()
            .map(|part| format!("parts/{part}/"))
            .unwrap_or_default()
    }

    /// Among the parts that share its cases, the answer that most faulty searches get wrong.
    pub fn strictest_answer(&self) -> AnswerKind {
        let sharing = self
            .parts()
            .iter()
            .filter(|part| part.rules.goal == self.rules.goal);
        let mut answers = sharing.map(|part| part.rules.answer);
        answers
            .find(|answer| answer.takes_a_search() && *answer != AnswerKind::Path)
            .unwrap_or(self.rules.answer)
    }

    /// Whether a board of this depth may be put to a program. `None` is an unsolvable one.
    pub fn takes(&self, depth: Option<usize>) -> bool {
        match (depth, self.max_depth) {
            (Some(depth), most) => most.is_none_or(|most| depth <= most),
            (None, most) => {
                most.is_none()
                    && self.rules.unsolvable.is_some()
                    && self.rules.answer.takes_a_search()
            }
        }
    }

    pub(super) fn takes_case(&self, case: &Case) -> bool {
        case.puzzles.iter().all(|puzzle| self.takes(puzzle.depth()))
    }

    /// With `[points]`, its groups keep their proportions, and those that are left empty drop out.
    pub(super) fn add_part(
        &mut self,
        mut part: Problem,
        points: f64,
        is_weighted: bool,
    ) -> Result<(), ManifestFlaw> {
        let name = part.part.clone().unwrap_or_default();
        let set = self
            .case_sets()
            .find(|set| set.part == part.part)
            .unwrap_or(self);
        let mut cases: Vec<Case> = set
            .cases
            .iter()
            .filter(|case| part.takes_case(case))
            .cloned()
            .collect();
        for group in set.groups().into_iter().filter(|_| is_weighted) {
            let is_in = |case: &Case| case.group() == group;
            let worth: f64 = set
                .cases
                .iter()
                .filter(|case| is_in(case))
                .map(|case| case.points)
                .sum();
            let left = cases.iter().filter(|case| is_in(case)).count() as f64;
            cases
                .iter_mut()
                .filter(|case| is_in(case))
                .for_each(|case| case.points = worth / left);
        }
        let total: f64 = cases.iter().map(|case| case.points).sum();
        for case in &mut cases {
            case.points = if total > 0.0 {
                points * case.points / total
            } else {
                0.0
            };
            case.name = format!("{name}/{}", case.name);
        }
        (part.cases, part.oracle) = (cases, set.oracle.clone());
        self.parts.push(part);
        if total > 0.0 {
            Ok(())
        } else {
            Err(ManifestFlaw::PartWithoutCases(name))
        }
    }

    /// Tells each part what it must know of the others. Gives the cases that none would run.
    pub(super) fn join_parts(&mut self) -> Vec<ProblemError> {
        let boards = |is_secret| -> HashSet<_> {
            let cases = self.case_sets().flat_map(|set| &set.cases);
            cases
                .filter(|case| case.is_secret() == is_secret)
                .flat_map(Case::boards)
                .collect()
        };
        self.secret_boards = Arc::new(&boards(true) - &boards(false));
        let entries: Vec<String> = self
            .parts
            .iter()
            .flat_map(|part| part.convention.entry.clone())
            .collect();
        for Problem {
            secret_boards,
            convention,
            ..
        } in &mut self.parts
        {
            *secret_boards = self.secret_boards.clone();
            convention.other_entries = entries
                .iter()
                .filter(|glob| !convention.entry.contains(glob))
                .cloned()
                .collect();
        }
        let is_astray = |file: &String| {
            file.ends_with(".in")
                && !self
                    .own_cases
                    .iter()
                    .any(|set| file.starts_with(&set.case_folder()))
        };
        let files = self
            .folder
            .files_under("parts")
            .into_iter()
            .flatten()
            .filter(|_| self.has_parts());
        files
            .filter(is_astray)
            .map(|file| self.folder.error(&file, Flaw::CasesOfNoPart))
            .collect()
    }
}
