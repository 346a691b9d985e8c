//! All that one student, one team or one piece of work from elsewhere brings to the comparison.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use npuzzle_core::Digest;
use npuzzle_runner::sandbox::interrupt;
use rayon::prelude::*;

use super::author::Author;
use super::report_texts::{Report, ReportTexts};
use crate::facts::similar::Party;
use crate::{Class, ClassroomError, Graded};

#[derive(Default)]
pub struct Collection {
    /// The id of its first student, or its path under `--compare`.
    pub name: String,
    /// The places of its students in the class. Work from elsewhere has none.
    pub students: Vec<usize>,
    /// Whose work it is, as far as that is known.
    pub authors: Vec<Author>,
    /// Every source is here, and not only those of the program that was graded.
    pub sources: BTreeMap<String, String>,
    pub reports: Vec<Report>,
}

impl Collection {
    pub fn is_of_the_class(&self) -> bool {
        !self.students.is_empty()
    }

    /// Nobody is a copy of themselves. Two students of the class are never one person, since the
    /// roster has settled that.
    pub fn shares_an_author_with(&self, other: &Self) -> bool {
        if self.is_of_the_class() && other.is_of_the_class() {
            return false;
        }
        let is_among_the_others = |one: &Author| other.authors.iter().any(|each| each.is(one));
        self.authors.iter().any(is_among_the_others)
    }

    /// It has no texts yet.
    pub fn as_a_party(&self) -> Party {
        Party {
            name: self.name.clone(),
            students: self.students.clone(),
            texts: BTreeMap::new(),
        }
    }

    /// The text of one of its sources or reports.
    pub fn text_of(&self, file: &str) -> &str {
        if let Some(source) = self.sources.get(file) {
            return source;
        }
        let report = self.reports.iter().find(|report| report.name == file);
        report.map_or("", |report| &report.text)
    }

    fn contents(&self) -> BTreeSet<Digest> {
        self.sources.values().map(Digest::of).collect()
    }
}

/// `teams` has the team of each student, which is empty if they have none. Gives the places of each
/// team's members together, and those of the others alone.
pub fn by_team<'t>(teams: impl Iterator<Item = &'t str>) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut places_of_teams = HashMap::<&str, usize>::new();
    for (index, team) in teams.enumerate() {
        if let Some(&place) = places_of_teams.get(team) {
            groups[place].push(index);
            continue;
        }
        if !team.is_empty() {
            places_of_teams.insert(team, groups.len());
        }
        groups.push(vec![index]);
    }
    groups
}

/// A team has one collection, since its members share their work.
pub fn of_the_class(class: &Class, texts: &ReportTexts) -> Result<Vec<Collection>, ClassroomError> {
    let students = class.students.iter();
    let groups = by_team(students.map(|graded| graded.student.team.as_str()));
    let collect = |students: Vec<usize>| {
        interrupt::check()?;
        let first = &class.students[students[0]];
        let authors = students.iter().map(|&index| author(&class.students[index]));
        Ok(Collection {
            name: first.student.id.clone(),
            authors: authors.collect(),
            students,
            sources: first.sources(texts.store),
            reports: reports(first, texts),
        })
    };
    groups.into_par_iter().map(collect).collect()
}

/// Gives the name of each that is taken for a student's own work.
///
/// `--compare` may name a folder that holds this very class. A student's work would then put them
/// in every pair twice, so it is left out.
pub fn add_those_from_elsewhere(
    collections: &mut Vec<Collection>,
    elsewhere: Vec<Collection>,
) -> Vec<String> {
    let class = collections.len();
    let mut own_work = Vec::new();
    for other in elsewhere {
        let mut students = collections[..class].iter();
        if let Some(own) = students.find(|own| own.shares_an_author_with(&other)) {
            own_work.push(other.name.clone());
            if own.contents() == other.contents() {
                continue;
            }
        }
        collections.push(other);
    }
    own_work
}

fn author(graded: &Graded) -> Author {
    let student = &graded.student;
    let mut ids = student.other_ids.clone();
    ids.push(student.id.clone());
    let name = student.name.clone();
    let origin = student.origin();
    Author { ids, name, origin }
}

fn reports(graded: &Graded, texts: &ReportTexts) -> Vec<Report> {
    let mut reports = Vec::new();
    for (name, digest) in &graded.work.reports {
        reports.extend(texts.report(name, digest, || texts.store.get(digest)));
    }
    reports
}
