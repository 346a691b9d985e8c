//! Fills in a copy of the instructor's own sheet.

mod blocks;
mod by_name;
mod columns;
mod comments;
mod maximum;
mod student_rows;

use std::collections::HashMap;
use std::path::Path;

use npuzzle_core::problem::total_points;

use crate::sheet::{self, Edits, Value, Workbook, folded};
use crate::student::Timing;
use crate::{ClassError, ClassFlaw, ClassroomError, GradebookFlaw, Student, systems};
pub use comments::signed;
use student_rows::StudentRows;

pub struct Gradebook {
    workbook: Workbook,
    choices: Choices,
}

/// What the instructor has said, for where the sheet is ambiguous.
#[derive(Clone, Default)]
pub struct Choices {
    pub column: Option<String>,
    pub id_column: Option<String>,
    pub sheet: Option<String>,
    pub out_of: Option<f64>,
}

#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    pub column: String,
    pub out_of: f64,
    /// Neither the sheet nor the instructor gives a maximum, so it is the problem's.
    pub is_scale_assumed: bool,
    /// The sheet's own, where the instructor gives another.
    pub overruled_maximum: Option<f64>,
    pub cells_filled: usize,
    pub is_new_column: bool,
    /// Indices into the class, each with what its cell held: another mark, or a word that stays.
    pub replaced: Vec<(usize, String)>,
    pub left_alone: Vec<(usize, String)>,
    /// Each with the id and the name that the sheet gives.
    pub sent_nothing: Vec<(String, String)>,
    /// Indices into the class.
    pub not_on_roster: Vec<usize>,
    /// With the sheet's name for that id.
    pub other_name: Vec<(usize, String)>,
    /// Work that seems to be a group's, with the name of the one member whose row it has filled.
    pub groups: Vec<(usize, String)>,
    /// If the rows were matched by name, those whose name more than one person has.
    pub namesakes: Option<Vec<usize>>,
    pub comment_column: Option<String>,
    /// Those for whom a person has written one.
    pub comments_left_alone: Vec<usize>,
}

impl Gradebook {
    pub fn open(path: &Path, choices: Choices) -> Result<Self, ClassroomError> {
        let mut workbook = Workbook::open(path)?;
        for sheet in &mut workbook.sheets {
            if let Some(stacked) = blocks::stacked(sheet) {
                *sheet = stacked;
            }
        }
        Ok(Self { workbook, choices })
    }

    pub fn cells(&self) -> impl Iterator<Item = &String> {
        self.workbook.sheets.iter().flat_map(|sheet| &sheet.rows).flat_map(|row| &row.cells)
    }

    /// What the sheet says of when each handed in their work, by id.
    pub fn timings(&self, students: &[&Student]) -> HashMap<String, Timing> {
        let Ok(roster) = self.roster(students) else { return HashMap::new() };
        let timing = |&(row, found): &(&sheet::Row, Option<usize>)| {
            Some((students[found?].id.clone(), roster.system.timing(roster.header, row)?))
        };
        roster.members.iter().filter_map(timing).collect()
    }

    /// `scores` go with `students`, and so does the index that `comment` takes.
    pub fn fill(
        &self,
        students: &[&Student],
        scores: &[Option<f64>],
        max: f64,
        comment: &dyn Fn(usize) -> String,
    ) -> Result<Filled, ClassroomError> {
        let refuse = |flaw| ClassError::new(&self.workbook.path, ClassFlaw::Gradebook(flaw));
        let roster = self.roster(students).map_err(refuse)?;
        let target = columns::target(&roster, &self.choices).map_err(refuse)?;
        let stated = match target.maximum {
            Err(flaw) if self.choices.out_of.is_none() => return Err(refuse(flaw).into()),
            stated => stated.unwrap_or_default(),
        };
        let out_of = self.choices.out_of.or(stated).unwrap_or(max);
        let (extension, column) = (self.workbook.extension(), target.header.clone());
        let mut filled =
            Filled { extension, column, out_of, is_new_column: target.is_new, ..Filled::default() };
        filled.is_scale_assumed = stated.is_none() && self.choices.out_of.is_none();
        filled.overruled_maximum = stated.filter(|&stated| stated != out_of);
        filled.comment_column = target.comment_column.map(|at| roster.header.cell(at).into());
        let mut edits = Edits::new();
        let mut set = |row: &sheet::Row, column: usize, value| {
            edits.entry(row.number).or_default().insert(row.first_column + column, value)
        };
        if target.is_new {
            set(roster.header, target.column, Value::Text(target.header));
        }
        let namesakes = roster.namesakes.clone().unwrap_or_default();
        let mut rows_of = HashMap::<usize, usize>::new();
        roster
            .members
            .iter()
            .flat_map(|it| it.1)
            .for_each(|it| *rows_of.entry(it).or_default() += 1);
        for &(row, found) in &roster.members {
            let name = &roster.name_in(row);
            let Some(index) = found else {
                let may_have_sent =
                    |&index: &usize| by_name::are_alike(&students[index].name, name);
                if !namesakes.iter().any(may_have_sent) {
                    filled.sent_nothing.push((roster.id_in(row).into(), name.into()));
                }
                continue;
            };
            if students[index].is_someone_other_than(name) {
                filled.other_name.push((index, name.into()));
            }
            let student = students[index];
            if rows_of[&index] == 1 && systems::of(student.origin).may_be_a_groups(student, name) {
                filled.groups.push((index, name.into()));
            }
            let Some(score) = scores[index] else { continue };
            let scaled = total_points([score * (out_of / max)].into_iter());
            let old = row.cell(target.column);
            match sheet::number(old) {
                // Such as Canvas's EX, for a student who is excused.
                None if !columns::is_blank(old) => {
                    filled.left_alone.push((index, old.into()));
                    continue;
                }
                Some(mark) if mark != scaled => filled.replaced.push((index, old.into())),
                _ => {}
            }
            filled.cells_filled += 1;
            set(row, target.column, Value::Number(scaled));
            match target.comment_column {
                Some(column) if comments::may_replace(row.cell(column)) => {
                    _ = set(
                        row,
                        column,
                        Value::Text(comments::for_a_cell(roster.system, &comment(index))),
                    )
                }
                Some(_) => filled.comments_left_alone.push(index),
                None => {}
            }
        }
        let is_absent = |index: &usize| !rows_of.contains_key(index) && !namesakes.contains(index);
        filled.not_on_roster = (0..students.len()).filter(is_absent).collect();
        filled.namesakes = roster.namesakes.clone();
        filled.bytes = self.workbook.edited(roster.sheet, &edits)?;
        Ok(filled)
    }

    fn roster(&self, students: &[&Student]) -> Result<StudentRows<'_>, GradebookFlaw> {
        let all = &self.workbook.sheets;
        let is_chosen = |sheet: &&sheet::Sheet| {
            self.choices.sheet.as_ref().is_none_or(|name| folded(name) == folded(&sheet.name))
        };
        let (mut rosters, mut first_flaw) = (Vec::new(), None);
        for sheet in all.iter().filter(is_chosen) {
            match StudentRows::find(sheet, students, self.choices.id_column.as_deref()) {
                Ok(roster) => rosters.push(roster),
                Err(flaw) => _ = first_flaw.get_or_insert(flaw),
            }
        }
        if rosters.len() > 1 {
            let names = rosters.iter().map(|roster| roster.sheet.name.clone());
            return Err(GradebookFlaw::SeveralSheets(names.collect()));
        }
        let no_such = || GradebookFlaw::NoSuchSheet(all.iter().map(|s| s.name.clone()).collect());
        rosters.pop().ok_or_else(|| first_flaw.unwrap_or_else(no_such))
    }
}
