//! Says which student, or which team, each row of a sheet is about.

use super::reading::{GivenRow, GivenSheet};
use crate::OverridesFlaw;
use crate::facts::decision::{Channel, Column, Decided, Decision, Who};
use crate::folder::record::Record;
use crate::sheet::ids::add_once;
use crate::students::resolve::{self, Directory, RowSubject};
use crate::students::ruling;
use crate::students::student::Student;

/// A row without a name, whose id is both a student's and a team's.
#[derive(Clone, PartialEq)]
pub struct SharedNumber {
    pub taken_for: Who,
    pub other_name: String,
}

/// Everyone whom the sheets of one command may speak of.
pub struct Subjects {
    /// It has those who are in a download or on the roster.
    class: Directory,
    /// It has the class, and then those whom a sheet adds.
    everyone: Directory,
    /// The decisions of an earlier release, which a sheet's rows take over.
    inherited: Vec<Decided>,
    /// The shared numbers that have been met so far.
    pub shared_numbers: Vec<SharedNumber>,
}

impl Subjects {
    pub fn new(record: &Record, sheets: &[GivenSheet]) -> Self {
        let people = resolve::people(record);
        let mut decisions = record.decisions();

        let mut everyone = Directory::of(&people);
        for decided in ruling::latest(&decisions) {
            let decision = &decided.decision;
            if decision.column == Column::Name && !decision.text().is_empty() {
                add_if_new(&mut everyone, &decision.who);
            }
        }
        for row in sheets.iter().flat_map(|sheet| &sheet.rows) {
            add_if_new(&mut everyone, &row.who);
        }

        decisions.retain(|decided| decided.channel == Channel::EarlierRelease);
        Self {
            class: Directory::of(&people),
            everyone,
            inherited: decisions,
            shared_numbers: Vec::new(),
        }
    }

    /// Whom the row is about. `earlier` is whom it was about in the sheet's last edition.
    pub fn of_row(&mut self, row: &GivenRow, earlier: Option<&Who>) -> Result<Who, OverridesFlaw> {
        let typed = &row.who;
        // A number with no name beside it may be a team's.
        let mut team = None;
        if typed.name.is_empty() {
            team = self.everyone.team_numbered(&typed.id).cloned();
        }
        match self.everyone.find(typed) {
            RowSubject::Student(index) => {
                let student = self.everyone.person(index).clone();
                match team {
                    Some(team) => Ok(self.student_or_team(student, team, earlier)),
                    None => Ok(student),
                }
            }
            RowSubject::Team(_) => Ok(team.unwrap_or_else(|| typed.clone())),
            // A row that was right when it was written is not refused for what has happened since.
            RowSubject::Nobody | RowSubject::AnothersName if row.history.is_some() => {
                Ok(typed.clone())
            }
            RowSubject::Nobody => match earlier {
                Some(earlier) => Ok(earlier.clone()),
                None => Err(OverridesFlaw::UnknownId(typed.id.clone())),
            },
            RowSubject::AnothersName => match earlier {
                Some(earlier) if earlier.name == typed.name => Ok(earlier.clone()),
                _ => Err(OverridesFlaw::AnothersName {
                    id: typed.id.clone(),
                    name: typed.name.clone(),
                }),
            },
        }
    }

    /// An id means the student, unless this row has meant the team before.
    fn student_or_team(&mut self, student: Who, team: Who, earlier: Option<&Who>) -> Who {
        let has_meant_the_team = earlier == Some(&team)
            || self
                .inherited
                .iter()
                .any(|decided| decided.decision.who == team);
        let shared = if has_meant_the_team {
            SharedNumber {
                taken_for: team,
                other_name: student.name,
            }
        } else {
            SharedNumber {
                taken_for: student,
                other_name: team.name,
            }
        };
        let taken_for = shared.taken_for.clone();
        add_once(&mut self.shared_numbers, shared);
        taken_for
    }

    /// A number for each student whom `who` stands for. They are the same however an id is typed.
    pub fn students(&self, who: &Who) -> Vec<usize> {
        self.everyone.find(who).students().to_vec()
    }

    pub fn are_the_same(&self, one: &Who, other: &Who) -> bool {
        one == other || self.everyone.find(one) == self.everyone.find(other)
    }

    /// Whether they are in no download and on no roster.
    pub fn is_outside_the_class(&self, who: &Who) -> bool {
        self.class.find(who) == RowSubject::Nobody
    }

    /// What an earlier release had decided for this cell.
    pub fn inherited_decisions(
        &self,
        who: &Who,
        column: &Column,
    ) -> impl Iterator<Item = &Decision> {
        self.inherited
            .iter()
            .map(|decided| &*decided.decision)
            .filter(move |decision| {
                decision.column == *column && self.are_the_same(&decision.who, who)
            })
    }

    /// A cell that names other students must have only ids that are known.
    pub fn check_ids_in(&self, column: &Column, value: &str) -> Result<(), OverridesFlaw> {
        let ids = match column {
            Column::SameAs => vec![value],
            Column::Partner => value.split(';').collect(),
            _ => return Ok(()),
        };
        for id in ids {
            if !id.is_empty() && self.everyone.find_id(id).is_none() {
                return Err(OverridesFlaw::NamesNobody {
                    column: column.header().into(),
                    id: id.into(),
                });
            }
        }
        Ok(())
    }
}

/// A row adds a student by giving a name beside an id that nobody has.
fn add_if_new(directory: &mut Directory, who: &Who) {
    if !who.name.is_empty() && directory.find(who) == RowSubject::Nobody {
        directory.add(&Student::added(who));
    }
}
