//! Finds the student, or the team, that a row of a sheet speaks of.

use std::collections::HashMap;

use crate::facts::decision::Who;
use crate::facts::name_words::letters;
use crate::sheet::ids::{IdIndex, add_once, loosely};
use crate::students::student::{MatchedBy, Student};

/// An index of the class. Each number in it is a student's index in the list that it was made from.
#[derive(Default)]
pub struct Directory {
    ids: IdIndex,
    other_ids: IdIndex,
    /// Everyone's id and name.
    people: Vec<Who>,
    /// The students who are known by each name, in the roster or in a download.
    bearers: HashMap<String, Vec<usize>>,
    /// The teams, by their ids. They are kept apart, since a team's number may be some student's
    /// too.
    teams: HashMap<String, Vec<Team>>,
}

struct Team {
    who: Who,
    members: Vec<usize>,
}

#[derive(Debug, PartialEq)]
pub enum RowSubject {
    Student(usize),
    Team(Vec<usize>),
    /// The id is one student's, and the name another's.
    AnothersName,
    Nobody,
}

impl RowSubject {
    pub fn students(&self) -> &[usize] {
        match self {
            Self::Student(index) => std::slice::from_ref(index),
            Self::Team(members) => members,
            Self::AnothersName | Self::Nobody => &[],
        }
    }
}

impl Directory {
    pub fn of(students: &[Student]) -> Self {
        let mut directory = Self::default();
        for student in students {
            directory.add(student);
        }
        directory
    }

    /// Adds a student, who gets the next index.
    pub fn add(&mut self, student: &Student) {
        let index = self.people.len();
        self.people.push(student.who());
        self.ids.add(&student.id, index);
        for id in &student.other_ids {
            self.other_ids.add(id, index);
        }
        self.add_name(&student.name, index);
        for received in &student.hand_ins {
            let sender = received.sender();
            if student.is_matched(received, MatchedBy::Team) {
                let team = Who {
                    id: sender.id.clone(),
                    name: sender.name.clone(),
                };
                self.add_member(team, index);
            } else {
                self.add_name(&sender.name, index);
            }
        }
    }

    fn add_name(&mut self, name: &str, index: usize) {
        if !name.is_empty() {
            add_once(self.bearers.entry(letters(name)).or_default(), index);
        }
    }

    fn add_member(&mut self, who: Who, index: usize) {
        let teams = self.teams.entry(loosely(&who.id)).or_default();
        match teams.iter_mut().find(|team| team.who == who) {
            Some(team) => add_once(&mut team.members, index),
            None => teams.push(Team {
                who,
                members: vec![index],
            }),
        }
    }

    /// An id means a student, unless it stands beside a team's name or is only a team's.
    pub fn find(&self, who: &Who) -> RowSubject {
        let name = letters(&who.name);
        let teams = self.teams_numbered(&who.id);
        if !name.is_empty()
            && let Some(team) = teams.iter().find(|team| letters(&team.who.name) == name)
        {
            return RowSubject::Team(team.members.clone());
        }
        if let Some(found) = self.find_student(&who.id, &name) {
            return found;
        }
        match teams {
            [team] if name.is_empty() => RowSubject::Team(team.members.clone()),
            _ => RowSubject::Nobody,
        }
    }

    /// It is `None` if no student has the id. `name` is given as its [`letters`].
    fn find_student(&self, id: &str, name: &str) -> Option<RowSubject> {
        let by_main_id = self.ids.find(id);
        let by_other_id = self.other_ids.find(id);
        let first = by_main_id.or(by_other_id)?;
        let Some(bearers) = self.bearers.get(name) else {
            return Some(RowSubject::Student(first));
        };
        // The id may be one student's main id and another's alias, and then the name decides.
        for index in [by_main_id, by_other_id].into_iter().flatten() {
            if bearers.contains(&index) {
                return Some(RowSubject::Student(index));
            }
        }
        if self.people[first].name.is_empty() {
            return Some(RowSubject::Student(first));
        }
        Some(RowSubject::AnothersName)
    }

    pub fn find_id(&self, id: &str) -> Option<usize> {
        self.ids.find(id).or_else(|| self.other_ids.find(id))
    }

    pub fn person(&self, index: usize) -> &Who {
        &self.people[index]
    }

    /// The first team that bears this number.
    pub fn team_numbered(&self, id: &str) -> Option<&Who> {
        self.teams_numbered(id).first().map(|team| &team.who)
    }

    fn teams_numbered(&self, id: &str) -> &[Team] {
        self.teams.get(&loosely(id)).map_or(&[], Vec::as_slice)
    }
}
