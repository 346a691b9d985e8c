//! The rows of a sheet that are students', and the roster that they make.

use std::collections::HashSet;

use crate::facts::hand_in::Received;
use crate::facts::name_words::letters;
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::sheet::{
    Row, Sheet, has_digit, headers, {self},
};
use crate::systems::{Place, System};

/// Where a sheet's students are, and how they are told apart.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The course system that exported it.
    pub system: &'static dyn System,
    pub place: Place,
    pub keys: Keys,
}

/// What the id column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Ids,
    /// The instructor has said that it holds the downloads' ids.
    NamedIds,
    Names,
    Teams,
}

pub struct StudentRows<'a> {
    pub sheet: &'a Sheet,
    pub system: &'static dyn System,
    pub header: &'a Row,
    pub id_column: usize,
    keys: Keys,
    /// The rows under the header that are no student's.
    pub others: Vec<&'a Row>,
    pub members: Vec<&'a Row>,
}

impl<'a> StudentRows<'a> {
    pub fn of(sheet: &'a Sheet, layout: Layout) -> Self {
        let Layout {
            system,
            place: Place { header, id_column },
            keys,
        } = layout;
        let below = &sheet.rows[header + 1..];
        let header = &sheet.rows[header];
        let id = |row: &'a Row| system.id_in(row.cell(id_column));
        let has_numbers = below.iter().any(|row| has_digit(id(row)));
        let is_a_students = |row: &&'a Row| {
            // Among numbers and logins, other words are a footnote or a place to sign.
            let is_words = !has_digit(id(row)) && (id(row).contains(' ') || !id(row).is_ascii());
            let is_a_note = is_words && has_numbers && matches!(keys, Keys::Ids | Keys::NamedIds);
            !id(row).is_empty()
                && !is_a_note
                && id(row) != header.cell(id_column)
                && !headers::is_a_total(id(row))
                && !row.cells.iter().any(|cell| headers::is_maximum(cell))
        };
        let (members, others) = below.iter().partition(is_a_students);
        Self {
            sheet,
            system,
            header,
            id_column,
            keys,
            others,
            members,
        }
    }

    /// The one number that every student has in this column.
    pub fn constant(&self, column: usize) -> Option<f64> {
        let mut numbers = self
            .members
            .iter()
            .map(|row| sheet::number(row.cell(column)));
        let first = numbers.next()??;
        numbers.all(|number| number == Some(first)).then_some(first)
    }

    /// It has a row for each of the members, in their order.
    pub fn roster(&self, hand_ins: &[Received]) -> Roster {
        let name_columns = self.name_columns();
        let team_column = self.team_column(hand_ins);
        let is_of_ids = |title: &str| headers::is_id(title) || headers::is_email(title);
        let other_id_columns = self.columns(is_of_ids);
        let timings = self.system.timings(self.header, &self.members);

        let mut rows = Vec::new();
        for (index, row) in self.members.iter().enumerate() {
            let cells = |columns: &[usize]| {
                let cells = columns.iter().map(|&column| row.cell(column).to_owned());
                cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>()
            };
            let name = cells(&name_columns).join(" ");
            let mut listed = RosterRow {
                id: self.system.id_in(row.cell(self.id_column)).to_owned(),
                other_ids: cells(&other_id_columns),
                team: cells(team_column.as_slice()).concat(),
                timing: timings.as_ref().map(|all| all[index]),
                name,
            };
            if matches!(self.keys, Keys::Names | Keys::Teams) && !listed.name.is_empty() {
                listed.id = listed.name.clone();
            }
            rows.push(listed);
        }
        let is_id_column_named = self.keys == Keys::NamedIds;
        Roster {
            origin: self.system.origin(),
            is_id_column_named,
            rows,
        }
    }

    /// That of the whole name, or else those of its parts.
    fn name_columns(&self) -> Vec<usize> {
        if self.keys == Keys::Names && !headers::is_part_of_name(self.header.cell(self.id_column)) {
            return vec![self.id_column];
        }
        if let Some(&whole) = self.columns(headers::is_name).first() {
            return vec![whole];
        }
        let all = 0..self.header.cells.len();
        let parts: Vec<usize> = all
            .filter(|&at| headers::is_part_of_name(self.header.cell(at)))
            .collect();
        if !parts.is_empty() {
            return parts;
        }
        Vec::from_iter(self.system.name_column(self.header, self.id_column))
    }

    /// Under a header that we do not know, the teams are known by their names in the downloads.
    fn team_column(&self, hand_ins: &[Received]) -> Option<usize> {
        if self.keys == Keys::Teams {
            return Some(self.id_column);
        }
        let headed = self.columns(headers::is_team).first().copied();
        let headed = headed.or(self.system.team_column(self.header));
        if headed.is_some() || !self.system.numbers_each_assignment_afresh() {
            return headed;
        }
        let senders = hand_ins
            .iter()
            .map(Received::sender)
            .filter(|it| it.origin != Origin::Plain);
        let names: HashSet<_> = senders.map(|it| letters(&it.name)).collect();
        let names_a_sender = |column: &usize| {
            let mut cells = self.members.iter().map(|row| row.cell(*column));
            cells.any(|cell| !cell.is_empty() && names.contains(&letters(cell)))
        };
        let name_columns = self.name_columns();
        let rest = self
            .columns(|_| true)
            .into_iter()
            .filter(|at| !name_columns.contains(at));
        rest.into_iter().find(names_a_sender)
    }

    /// The columns beside that of the ids whose headers pass the test.
    fn columns(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        let all = 0..self.header.cells.len();
        all.filter(|&at| at != self.id_column && test(self.header.cell(at)))
            .collect()
    }
}
