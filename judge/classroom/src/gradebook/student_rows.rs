//! Which row of a sheet is which student. The id column is found by the ids in it, so that it may
//! be headed in any language.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use super::headers;
use super::worksheet::{self, participant};
use crate::sheet::{self, Row, Sheet};
use crate::student::match_ids;
use crate::{GradebookFlaw, Origin, Student};

static ROUNDED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+$").unwrap());

/// A title may lie above the header, but not pages of it.
const MAX_HEADER_ROW: usize = 30;

pub struct StudentRows<'a> {
    pub sheet: &'a Sheet,
    pub kind: SheetKind,
    pub header: &'a Row,
    pub id_column: usize,
    /// The rows under the header that are no student's.
    pub others: Vec<&'a Row>,
    /// Each with the index of its student, if they are in the class.
    pub members: Vec<(&'a Row, Option<usize>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SheetKind {
    Canvas,
    MoodleWorksheet,
    Other,
}

impl<'a> StudentRows<'a> {
    pub fn find(
        sheet: &'a Sheet,
        students: &[&Student],
        wanted: Option<&str>,
    ) -> Result<Self, GradebookFlaw> {
        let top = &sheet.rows[..sheet.rows.len().min(MAX_HEADER_ROW)];
        let width = top.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let columns: Vec<usize> = match wanted {
            None => (0..width).collect(),
            Some(wanted) => top.iter().flat_map(|row| headers::named(&row.cells, wanted)).collect(),
        };
        let reading = |column| Self::by_column(sheet, column, students, wanted.is_some());
        let mut readings: Vec<Self> = columns.into_iter().filter_map(reading).collect();
        let from_canvas = students.iter().any(|student| student.origin == Origin::Canvas);
        let strength = |roster: &Self| {
            let header = roster.header.cell(roster.id_column);
            let is_canvas_id = from_canvas && roster.kind == SheetKind::Canvas && header == "ID";
            (is_canvas_id, headers::is_id(header), roster.matches().count())
        };
        let best = readings.iter().map(strength).max();
        readings.retain(|roster| Some(strength(roster)) == best);
        if readings.iter().any(|roster| !roster.matches().eq(readings[0].matches())) {
            let names = readings.iter().map(|roster| roster.header.cell(roster.id_column).into());
            return Err(GradebookFlaw::SeveralIdColumns(names.collect()));
        }
        readings.into_iter().next().ok_or_else(|| why_none(sheet, students))
    }

    pub fn id_in<'r>(&self, row: &'r Row) -> &'r str {
        let cell = row.cell(self.id_column);
        if self.kind == SheetKind::MoodleWorksheet { participant(cell) } else { cell }
    }

    pub fn name_in<'r>(&self, row: &'r Row) -> &'r str {
        let named = self.header.cells.iter().position(|header| headers::is_name(header));
        let beside = (self.kind == SheetKind::MoodleWorksheet).then_some(self.id_column + 1);
        named.or(beside).filter(|&column| column != self.id_column).map_or("", |c| row.cell(c))
    }

    /// The one number that every student has in this column.
    pub fn constant(&self, column: usize) -> Option<f64> {
        let mut numbers = self.members.iter().map(|(row, _)| sheet::number(row.cell(column)));
        let first = numbers.next()??;
        numbers.all(|number| number == Some(first)).then_some(first)
    }

    fn matches(&self) -> impl Iterator<Item = (usize, usize)> {
        self.members.iter().filter_map(|(row, found)| Some((row.number, (*found)?)))
    }

    /// `None` if no student is in that column.
    fn by_column(
        sheet: &'a Sheet,
        column: usize,
        students: &[&Student],
        is_named: bool,
    ) -> Option<Self> {
        let cells: Vec<&str> = sheet.rows.iter().map(|row| row.cell(column)).collect();
        let is_worksheet = column == 0
            && students.iter().any(|student| student.origin == Origin::Moodle)
            && worksheet::is_a_worksheet(sheet);
        let found = match is_worksheet {
            true => worksheet::identify(sheet, students),
            false => identify(&cells, students, is_named)?,
        };
        let first = found.iter().position(Option::is_some)?;
        let above = &sheet.rows[..first.min(MAX_HEADER_ROW)];
        let breadth = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_a_word =
            |(_, row): &(_, &Row)| !row.cell(column).is_empty() && !has_digit(row.cell(column));
        let candidates = above.iter().enumerate().filter(is_a_word).rev();
        let (start, header) =
            candidates.max_by_key(|(_, row)| (headers::is_id(row.cell(column)), breadth(row)))?;

        let title = header.cell(column);
        // Row numbers and marks can equal short ids by chance.
        let is_chance = headers::is_serial(title)
            || headers::is_score(title)
            || !headers::is_id(title)
                && header.cells.iter().any(|other| headers::is_id(other))
                && has_digit(cells[first])
                && cells[first].len() < 5;
        if is_chance && !is_named {
            return None;
        }
        let (mut members, mut others) = (Vec::new(), Vec::new());
        for (row, found) in sheet.rows.iter().zip(found).skip(start + 1) {
            let id = row.cell(column);
            let is_like_an_id =
                !id.is_empty() && id != title && (has_digit(id) || !has_digit(cells[first]));
            match found.is_some()
                || is_like_an_id && !row.cells.iter().any(|c| headers::is_maximum(c))
            {
                true => members.push((row, found)),
                false => others.push(row),
            }
        }
        let kind = match is_worksheet {
            true => SheetKind::MoodleWorksheet,
            false if headers::is_canvas(header) => SheetKind::Canvas,
            false => SheetKind::Other,
        };
        Some(Self { sheet, kind, header, id_column: column, others, members })
    }
}

/// The student that each cell names.
fn identify(cells: &[&str], students: &[&Student], is_named: bool) -> Option<Vec<Option<usize>>> {
    let keys = |key: &dyn for<'s> Fn(&'s Student) -> Option<&'s String>| -> Vec<&str> {
        students.iter().map(|student| key(student).map_or("", String::as_str)).collect()
    };
    let any = |found: Vec<Option<usize>>| found.iter().any(Option::is_some).then_some(found);
    let is_participant = |student: &Student| student.origin == Origin::Moodle;

    // A participant's number is not their user id, and must not be taken for one.
    let ids = keys(&|student| (is_named || !is_participant(student)).then_some(&student.id));
    let by_name = || any(match_ids(&keys(&|student| is_named.then_some(&student.name)), cells));
    let by_id = any(match_ids(&ids, cells));
    let are_names = by_id.is_none();
    let mut found = by_id.or_else(by_name)?;

    // One id on two rows is one student in two sections. One name on two rows is two students,
    // unless it is a team's.
    if cells.iter().take(MAX_HEADER_ROW).any(|cell| headers::is_team(cell)) && is_named {
        return Some(found);
    }
    let mut rows_of = HashMap::<usize, usize>::new();
    found.iter().flatten().for_each(|&index| *rows_of.entry(index).or_default() += 1);
    for (found, cell) in found.iter_mut().zip(cells) {
        found.take_if(|index| rows_of[index] > 1 && (are_names || !has_digit(cell)));
    }
    Some(found)
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn why_none(sheet: &Sheet, students: &[&Student]) -> GradebookFlaw {
    let mut cells = sheet.rows.iter().flat_map(|row| &row.cells);
    let is_an_id = |cell: &String| students.iter().take(100).any(|student| student.id == *cell);
    if let Some(rounded) = cells.find(|cell| ROUNDED.is_match(cell)) {
        GradebookFlaw::RoundedIds(rounded.clone())
    } else if sheet.rows.first().is_some_and(|row| row.cells.iter().any(is_an_id)) {
        GradebookFlaw::NoHeader
    } else {
        GradebookFlaw::NoIdColumn {
            ids: students.iter().take(3).map(|student| student.id.clone()).collect(),
            from_moodle: students.iter().any(|student| student.origin == Origin::Moodle),
        }
    }
}
