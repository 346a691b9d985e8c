//! Writes the marks and the comments into a copy of the gradebook.

use std::collections::HashMap;

use npuzzle_core::problem::total_points;

use super::student_rows::StudentRows;
use super::{Gradebook, columns, comments};
use crate::ClassroomError;
use crate::facts::origin::Origin;
use crate::sheet::{self, Edits, SheetRow, Value};
use crate::students::resolve::Matcher;
use crate::students::student::Student;

/// What is to go into one student's row.
pub struct StudentsScore<'s> {
    pub student: &'s Student,
    pub score: Option<f64>,
    /// A comment takes some work to make, so this is called only if there is a cell for it.
    pub comment: Box<dyn Fn() -> String + 's>,
}

/// The filled copy, and what was done to it. Students are named as [`Student::shown`] names them.
#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    /// The course system that exported the sheet.
    pub origin: Origin,
    /// The header of the column that took the marks.
    pub column: String,
    pub out_of: f64,
    /// Neither the sheet nor the instructor gives a maximum, so it is the problem's.
    pub is_scale_assumed: bool,
    pub cells_filled: usize,
    pub is_new_column: bool,
    /// The cells that held another mark.
    pub replaced: Vec<OldCell>,
    /// The cells that hold a word, and were not filled.
    pub left_alone: Vec<OldCell>,
    pub comment_column: Option<String>,
    /// The students for whom a person has written a comment.
    pub comments_left_alone: Vec<String>,
}

/// What a student's cell held when the gradebook was given.
pub struct OldCell {
    pub student: String,
    pub text: String,
}

impl OldCell {
    fn new(student: &Student, text: &str) -> Self {
        Self {
            student: student.shown(),
            text: text.to_owned(),
        }
    }
}

impl Gradebook {
    /// The scores are out of `max`, and are scaled to the column's maximum.
    pub fn fill(&self, scores: &[StudentsScore], max: f64) -> Result<Filled, ClassroomError> {
        let rows = StudentRows::of(&self.workbook.sheets[self.sheet_index], self.layout);
        let column = &self.score_column;
        let mut filled = self.nothing_filled_yet(rows.header, max);
        let mut edits = Edits::new();
        if column.is_new {
            let header = Value::Text(column.header.clone());
            set(&mut edits, rows.header, column.index, header);
        }

        for (row, theirs) in self.rows_with_their_scores(&rows, scores) {
            let student = theirs.student;
            let Some(score) = theirs.score else {
                continue;
            };
            let mark = total_points([score * (filled.out_of / max)].into_iter());
            let old_cell = row.cell(column.index);
            let old_mark = sheet::number(old_cell);
            // A word stays, such as Canvas's EX for a student who is excused.
            if old_mark.is_none() && !columns::is_blank(old_cell) {
                filled.left_alone.push(OldCell::new(student, old_cell));
                continue;
            }
            if old_mark.is_some_and(|old_mark| old_mark != mark) {
                filled.replaced.push(OldCell::new(student, old_cell));
            }
            set(&mut edits, row, column.index, Value::Number(mark));
            filled.cells_filled += 1;

            let Some(comment_column) = column.comment_column else {
                continue;
            };
            if comments::may_replace(row.cell(comment_column)) {
                let text = comments::for_a_cell(rows.system, &(theirs.comment)());
                set(&mut edits, row, comment_column, Value::Text(text));
            } else {
                filled.comments_left_alone.push(student.shown());
            }
        }
        filled.bytes = self.workbook.edited(rows.sheet, &edits)?;
        Ok(filled)
    }

    fn nothing_filled_yet(&self, header: &SheetRow, max: f64) -> Filled {
        let column = &self.score_column;
        Filled {
            extension: self.workbook.extension(),
            origin: self.roster.origin,
            column: column.header.clone(),
            out_of: self.out_of.unwrap_or(max),
            is_scale_assumed: self.out_of.is_none(),
            is_new_column: column.is_new,
            comment_column: column.comment_column.map(|index| header.cell(index).into()),
            ..Filled::default()
        }
    }

    /// Gives each row that belongs to a student of the class, with that student's score. A student
    /// who is in two sections has two rows.
    fn rows_with_their_scores<'a, 's>(
        &self,
        rows: &StudentRows<'a>,
        scores: &'s [StudentsScore<'s>],
    ) -> Vec<(&'a SheetRow, &'s StudentsScore<'s>)> {
        let mut score_by_roster_row = HashMap::new();
        for score in scores {
            if let Some(roster_row) = score.student.row {
                score_by_roster_row.insert(roster_row, score);
            }
        }
        let matcher = Matcher::new(&self.roster);
        let mut found = Vec::new();
        for (roster_row, &row) in rows.students.iter().enumerate() {
            if let Some(&score) = score_by_roster_row.get(&matcher.first_row(roster_row)) {
                found.push((row, score));
            }
        }
        found
    }
}

/// `column` counts from the start of the row's block.
fn set(edits: &mut Edits, row: &SheetRow, column: usize, value: Value) {
    let edits_of_the_row = edits.entry(row.number).or_default();
    edits_of_the_row.insert(row.first_column + column, value);
}
