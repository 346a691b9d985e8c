//! Which row of a sheet is which student. The id column is found by the ids in it, so that it may
//! be headed in any language.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use super::by_name;
use crate::name_words::plain_words;
use crate::sheet::{self, Row, Sheet};
use crate::student::{match_ids, match_students};
use crate::systems::{self, System};
use crate::{GradebookFlaw, Origin, Student, headers};

static ROUNDED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+$").unwrap());

/// A title may lie above the header, but not pages of it.
const MAX_HEADER_ROW: usize = 30;

/// If they were matched by name, the students whose name more than one person has.
type Namesakes = Option<Vec<usize>>;

pub struct StudentRows<'a> {
    pub sheet: &'a Sheet,
    /// Whose export it is.
    pub system: &'static dyn System,
    pub header: &'a Row,
    pub id_column: usize,
    /// The rows under the header that are no student's.
    pub others: Vec<&'a Row>,
    /// Each with the index of its student, if they are in the class.
    pub members: Vec<(&'a Row, Option<usize>)>,
    pub namesakes: Namesakes,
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
        let strength = |roster: &Self| {
            let (system, header) = (roster.system, roster.header.cell(roster.id_column));
            let is_the_systems_id = system.id_header() == Some(header)
                && students.iter().any(|student| student.origin == system.origin());
            (is_the_systems_id, headers::is_id(header), roster.matches().count())
        };
        let best = readings.iter().map(strength).max();
        readings.retain(|roster| Some(strength(roster)) == best);
        if readings.iter().any(|roster| !roster.matches().eq(readings[0].matches())) {
            let names = readings.iter().map(|roster| roster.header.cell(roster.id_column).into());
            return Err(GradebookFlaw::SeveralIdColumns(names.collect()));
        }
        let by_names = || Self::by_names(sheet, students).filter(|_| wanted.is_none());
        let found = readings.into_iter().next().or_else(by_names);
        found.map(|it| it.with_groups(students)).ok_or_else(|| why_none(sheet, students))
    }

    pub fn id_in<'r>(&self, row: &'r Row) -> &'r str {
        self.system.id_in(row.cell(self.id_column))
    }

    pub fn name_in(&self, row: &Row) -> String {
        let mut columns = by_name::columns(self.header);
        if columns.is_empty() && self.system.origin() == Origin::Moodle {
            columns.push(self.id_column + 1);
        }
        columns.retain(|&column| column != self.id_column || self.namesakes.is_some());
        by_name::name(row, &columns)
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
        let mut own_ways = systems::ALL.into_iter().filter(|_| column == 0);
        let own_way = own_ways.find_map(|it| Some((it, it.identify(sheet, students)?)));
        let (system, (found, namesakes)) = match own_way {
            Some((system, found)) => (Some(system), (found, None)),
            None => (None, identify(&cells, students, is_named)?),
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
        let system = system.unwrap_or_else(|| system_of(header));
        Some(Self { sheet, system, header, id_column: column, others, members, namesakes })
    }

    /// For the systems whose downloads have no id that a sheet has.
    fn by_names(sheet: &'a Sheet, students: &[&Student]) -> Option<Self> {
        let mut top = sheet.rows.iter().take(MAX_HEADER_ROW);
        let start = top.position(|row| !by_name::columns(row).is_empty())?;
        let (header, columns) = (&sheet.rows[start], by_name::columns(&sheet.rows[start]));
        let is_a_students = |row: &&Row| {
            !by_name::name(row, &columns).is_empty()
                && !row.cells.iter().any(|c| headers::is_maximum(c))
        };
        let (rows, others): (Vec<_>, Vec<_>) =
            sheet.rows[start + 1..].iter().partition(is_a_students);
        let listed: Vec<_> = rows.iter().map(|row| by_name::name(row, &columns)).collect();
        let names = students.iter().map(|student| match systems::of(student.origin) {
            system if system.is_matched_by_name() => &*student.name,
            _ => "",
        });
        let (found, namesakes) = by_name::identify(names, listed.iter().map(String::as_str))?;
        let id_column =
            header.cells.iter().position(|cell| headers::is_id(cell)).unwrap_or(columns[0]);
        let (system, members) = (system_of(header), rows.into_iter().zip(found).collect());
        Some(Self { sheet, system, header, id_column, others, members, namesakes: Some(namesakes) })
    }

    /// Work that bears a group's name and one member's id goes to the others whom the sheet puts there.
    fn with_groups(mut self, students: &[&Student]) -> Self {
        let column = self.header.cells.iter().position(|cell| headers::is_team(cell));
        let group = |row: &Row| plain_words(column.map_or("", |column| row.cell(column))).concat();
        let senders = self.members.iter().filter_map(|&(row, found)| {
            let student = students[found?];
            let is_the_groups = plain_words(&student.name).concat() == group(row)
                && systems::of(student.origin).may_be_a_groups(student, &self.name_in(row));
            is_the_groups.then_some((group(row), found))
        });
        let senders: HashMap<_, _> = senders.collect();
        for (row, found) in &mut self.members {
            *found = found.or(senders.get(&group(row)).copied().flatten());
        }
        self
    }
}

fn system_of(header: &Row) -> &'static dyn System {
    let own = systems::ALL.into_iter().find(|system| system.is_its_header(header));
    own.unwrap_or(systems::of(Origin::Plain))
}

/// The student that each cell names, with the namesakes if the cells are names.
fn identify(
    cells: &[&str],
    students: &[&Student],
    is_named: bool,
) -> Option<(Vec<Option<usize>>, Namesakes)> {
    let (nobody, names) = (Student::default(), students.iter().map(|student| &*student.name));
    let has_an_id = |student: &&Student| is_named || !systems::of(student.origin).has_private_ids();
    let with_ids: Vec<_> =
        students.iter().map(|it| if has_an_id(it) { *it } else { &nobody }).collect();
    let mut found = match_students(&with_ids, cells);
    // One id on two rows is one student in two sections. One name on two rows is two students,
    // unless it is a team's.
    let is_of_teams = is_named && cells.iter().take(MAX_HEADER_ROW).any(|it| headers::is_team(it));
    if found.iter().all(Option::is_none) {
        is_named.then_some(())?;
        return match is_of_teams {
            true => Some((match_ids(&Vec::from_iter(names), cells), Some(Vec::new()))),
            false => by_name::identify(names, cells.iter().copied()).map(|(a, b)| (a, Some(b))),
        };
    }
    let mut rows_of = HashMap::<usize, usize>::new();
    found.iter().flatten().for_each(|&index| *rows_of.entry(index).or_default() += 1);
    for (found, cell) in found.iter_mut().zip(cells) {
        found.take_if(|index| rows_of[index] > 1 && !has_digit(cell) && !is_of_teams);
    }
    Some((found, None))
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
