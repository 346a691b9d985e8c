//! Finds the student, or the team, that a row of a sheet speaks of.

use std::collections::HashMap;

use crate::facts::decision::Who;
use crate::facts::name_words::letters;
use crate::sheet::ids::{IdIndex, add_once, loosely};
use crate::students::student::{MatchedBy, Student};

#[derive(Default)]
pub struct Directory {
    ids: IdIndex,
    other_ids: IdIndex,
    /// Everyone's id and name.
    people: Vec<Who>,
    /// The students who are known by each name, in the roster or in a download.
    bearers: HashMap<String, Vec<usize>>,
    /// Teams are kept apart, since a team's number may be some student's too.
    teams: HashMap<String, Vec<Team>>,
}

struct Team {
    who: Who,
    members: Vec<usize>,
}

#[derive(Debug, PartialEq)]
pub enum Found {
    Student(usize),
    Team(Vec<usize>),
    /// The id is one student's, and the name another's.
    AnothersName,
    Nobody,
}

impl Found {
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

    /// The student gets the next index.
    pub fn add(&mut self, student: &Student) {
        let index = self.people.len();
        self.people.push(Who {
            id: student.id.clone(),
            name: student.name.clone(),
        });
        self.ids.add(&student.id, index);
        for id in &student.other_ids {
            self.other_ids.add(id, index);
        }
        self.add_name(&student.name, index);
        for received in &student.hand_ins {
            let sender = received.sender();
            if student.is_matched(received, MatchedBy::Team) {
                self.add_member(
                    Who {
                        id: sender.id.clone(),
                        name: sender.name.clone(),
                    },
                    index,
                );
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
    pub fn find(&self, who: &Who) -> Found {
        let name = letters(&who.name);
        let teams = self.teams_numbered(&who.id);
        if let Some(team) = teams
            .iter()
            .find(|it| !name.is_empty() && letters(&it.who.name) == name)
        {
            return Found::Team(team.members.clone());
        }
        let bearers = self.bearers.get(&name).map_or(&[][..], Vec::as_slice);
        let candidates = [self.ids.find(&who.id), self.other_ids.find(&who.id)];
        let mut candidates = candidates.into_iter().flatten();
        if let Some(index) = candidates.clone().find(|index| bearers.contains(index)) {
            return Found::Student(index);
        }
        match (candidates.next(), teams) {
            (Some(index), _) if bearers.is_empty() || self.people[index].name.is_empty() => {
                Found::Student(index)
            }
            (Some(_), _) => Found::AnothersName,
            (None, [team]) if name.is_empty() => Found::Team(team.members.clone()),
            (None, _) => Found::Nobody,
        }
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
