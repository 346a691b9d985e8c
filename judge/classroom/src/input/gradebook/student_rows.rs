//! The rows of a sheet that are students', and the roster that they make.

use std::collections::HashSet;

use crate::facts::hand_in::Received;
use crate::facts::name_words::letters;
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::sheet::{self, Sheet, SheetRow, has_digit, headers};
use crate::systems::{StudentsPlace, System};

/// Where a sheet's students are, and how they are told apart.
#[derive(Clone, Copy)]
pub struct RosterLayout {
    /// The course system that exported the sheet.
    pub system: &'static dyn System,
    pub place: StudentsPlace,
    pub keys: RowKeys,
}

/// What the id column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowKeys {
    Ids,
    /// The instructor has said that it holds the downloads' ids.
    NamedIds,
    Names,
    Teams,
}

pub struct StudentRows<'a> {
    pub sheet: &'a Sheet,
    pub system: &'static dyn System,
    pub header: &'a SheetRow,
    pub id_column: usize,
    keys: RowKeys,
    pub students: Vec<&'a SheetRow>,
    /// The rows under the header that are no student's.
    pub others: Vec<&'a SheetRow>,
}

impl RowKeys {
    fn are_ids(self) -> bool {
        matches!(self, Self::Ids | Self::NamedIds)
    }
}

impl<'a> StudentRows<'a> {
    pub fn of(sheet: &'a Sheet, layout: RosterLayout) -> Self {
        let mut rows = Self {
            sheet,
            system: layout.system,
            header: &sheet.rows[layout.place.header],
            id_column: layout.place.id_column,
            keys: layout.keys,
            students: Vec::new(),
            others: Vec::new(),
        };
        let below = &sheet.rows[layout.place.header + 1..];
        let has_numbered_ids =
            layout.keys.are_ids() && below.iter().any(|row| has_digit(rows.id_in(row)));
        for row in below {
            // Among numbers and logins, other words are a footnote or a place to sign.
            let is_a_note = has_numbered_ids && is_words(rows.id_in(row));
            if !is_a_note && rows.may_be_a_students(row) {
                rows.students.push(row);
            } else {
                rows.others.push(row);
            }
        }
        rows
    }

    fn id_in<'r>(&self, row: &'r SheetRow) -> &'r str {
        self.system.id_in(row.cell(self.id_column))
    }

    /// Whether the row has an id, and is not the header again, or a row of totals or of maximums.
    fn may_be_a_students(&self, row: &SheetRow) -> bool {
        let id = self.id_in(row);
        !id.is_empty()
            && id != self.header.cell(self.id_column)
            && !headers::is_a_total(id)
            && !row.cells.iter().any(|cell| headers::is_maximum(cell))
    }

    /// The number of the first student's row, or 0 if there is none.
    pub fn first_student_number(&self) -> usize {
        self.students.first().map_or(0, |row| row.number)
    }

    /// The number of the last student's row, or 0 if there is none.
    pub fn last_student_number(&self) -> usize {
        self.students.last().map_or(0, |row| row.number)
    }

    /// The one number that every student has in this column.
    pub fn constant(&self, column: usize) -> Option<f64> {
        the_one_number(self.students.iter().map(|row| row.cell(column)))
    }

    /// The roster has a row for each of the students' rows, in their order.
    pub fn roster(&self, hand_ins: &[Received]) -> Roster {
        let name_columns = self.name_columns();
        let team_column = self.team_column(hand_ins);
        let other_id_columns =
            self.other_columns(|title| headers::is_id(title) || headers::is_email(title));

        let mut rows = Vec::new();
        for row in &self.students {
            let name = full_cells(row, &name_columns).join(" ");
            let id = if self.keys.are_ids() || name.is_empty() {
                self.id_in(row).to_owned()
            } else {
                name.clone()
            };
            let team = team_column.map_or("", |column| row.cell(column));
            rows.push(RosterRow {
                id,
                name,
                other_ids: full_cells(row, &other_id_columns),
                team: team.to_owned(),
                timing: None,
            });
        }
        if let Some(timings) = self.system.timings(self.header, &self.students) {
            for (row, timing) in rows.iter_mut().zip(timings) {
                row.timing = Some(timing);
            }
        }
        Roster {
            origin: self.system.origin(),
            is_id_column_named: self.keys == RowKeys::NamedIds,
            rows,
        }
    }

    /// The column of the whole name, or else those of its parts.
    fn name_columns(&self) -> Vec<usize> {
        let id_title = self.header.cell(self.id_column);
        if self.keys == RowKeys::Names && !headers::is_part_of_name(id_title) {
            return vec![self.id_column];
        }
        if let Some(&whole) = self.other_columns(headers::is_name).first() {
            return vec![whole];
        }
        let parts: Vec<usize> = (0..self.header.cells.len())
            .filter(|&column| headers::is_part_of_name(self.header.cell(column)))
            .collect();
        if !parts.is_empty() {
            return parts;
        }
        match self.system.name_column(self.header, self.id_column) {
            Some(column) => vec![column],
            None => Vec::new(),
        }
    }

    fn team_column(&self, hand_ins: &[Received]) -> Option<usize> {
        if self.keys == RowKeys::Teams {
            return Some(self.id_column);
        }
        if let Some(&column) = self.other_columns(headers::is_team).first() {
            return Some(column);
        }
        if let Some(column) = self.system.team_column(self.header) {
            return Some(column);
        }
        if self.system.numbers_each_assignment_afresh() {
            return self.column_that_names_a_sender(hand_ins);
        }
        None
    }

    /// Under a header that we do not know, the teams are known by their names in the downloads.
    fn column_that_names_a_sender(&self, hand_ins: &[Received]) -> Option<usize> {
        let sender_names: HashSet<String> = hand_ins
            .iter()
            .map(Received::sender)
            .filter(|sender| sender.origin != Origin::Plain)
            .map(|sender| letters(&sender.name))
            .collect();
        let name_columns = self.name_columns();
        for column in 0..self.header.cells.len() {
            if column == self.id_column || name_columns.contains(&column) {
                continue;
            }
            let mut cells = self.students.iter().map(|row| row.cell(column));
            if cells.any(|cell| !cell.is_empty() && sender_names.contains(&letters(cell))) {
                return Some(column);
            }
        }
        None
    }

    /// The columns, other than that of the ids, whose headers pass the test.
    fn other_columns(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.header.cells.len())
            .filter(|&column| column != self.id_column && test(self.header.cell(column)))
            .collect()
    }
}

/// Whether the text is neither a number nor a login.
fn is_words(text: &str) -> bool {
    !has_digit(text) && (text.contains(' ') || !text.is_ascii())
}

/// What the row has in these columns, without the empty cells.
fn full_cells(row: &SheetRow, columns: &[usize]) -> Vec<String> {
    let cells = columns.iter().map(|&column| row.cell(column));
    cells
        .filter(|cell| !cell.is_empty())
        .map(String::from)
        .collect()
}

/// The number that all the texts give, if there are any and they agree.
pub fn the_one_number<'t>(texts: impl IntoIterator<Item = &'t str>) -> Option<f64> {
    let mut texts = texts.into_iter();
    let first = sheet::number(texts.next()?)?;
    if texts.any(|text| sheet::number(text) != Some(first)) {
        return None;
    }
    Some(first)
}
