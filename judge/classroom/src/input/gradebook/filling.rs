//! Writes the marks and the comments into a copy of the gradebook.

use std::collections::HashMap;

use npuzzle_core::problem::total_points;

use super::student_rows::StudentRows;
use super::{Gradebook, columns, comments};
use crate::ClassroomError;
use crate::facts::origin::Origin;
use crate::sheet::{self, Edits, Row, Value};
use crate::students::resolve::Matcher;
use crate::students::student::Student;

/// The filled copy, and what was done to it. Each number that stands for a student is their index
/// in the class.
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
    /// The students whose cell held another mark, each with that mark.
    pub replaced: Vec<(usize, String)>,
    /// The students whose cell holds a word and was not filled, each with that word.
    pub left_alone: Vec<(usize, String)>,
    pub comment_column: Option<String>,
    /// The students for whom a person has written a comment.
    pub comments_left_alone: Vec<usize>,
}

impl Gradebook {
    /// `scores` go with `students`, and so does the index that `comment` takes. The scores are out
    /// of `max`, and are scaled to the column's maximum.
    pub fn fill(
        &self,
        students: &[&Student],
        scores: &[Option<f64>],
        max: f64,
        comment: &dyn Fn(usize) -> String,
    ) -> Result<Filled, ClassroomError> {
        let rows = StudentRows::of(&self.workbook.sheets[self.sheet_index], self.layout);
        let column = &self.score_column;
        let mut filled = self.nothing_filled_yet(rows.header, max);
        let mut edits = Edits::new();
        if column.is_new {
            let header = Value::Text(column.header.clone());
            set(&mut edits, rows.header, column.index, header);
        }

        for (row, student) in self.rows_with_their_students(&rows, students) {
            let Some(score) = scores[student] else {
                continue;
            };
            let mark = total_points([score * (filled.out_of / max)].into_iter());
            let old_cell = row.cell(column.index);
            let old_mark = sheet::number(old_cell);
            // A word stays, such as Canvas's EX for a student who is excused.
            if old_mark.is_none() && !columns::is_blank(old_cell) {
                filled.left_alone.push((student, old_cell.into()));
                continue;
            }
            if old_mark.is_some_and(|old_mark| old_mark != mark) {
                filled.replaced.push((student, old_cell.into()));
            }
            set(&mut edits, row, column.index, Value::Number(mark));
            filled.cells_filled += 1;

            let Some(comment_column) = column.comment_column else {
                continue;
            };
            if comments::may_replace(row.cell(comment_column)) {
                let text = comments::for_a_cell(rows.system, &comment(student));
                set(&mut edits, row, comment_column, Value::Text(text));
            } else {
                filled.comments_left_alone.push(student);
            }
        }
        filled.bytes = self.workbook.edited(rows.sheet, &edits)?;
        Ok(filled)
    }

    fn nothing_filled_yet(&self, header: &Row, max: f64) -> Filled {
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

    /// Each row that belongs to one of `students`, with that student's index. A student who is in
    /// two sections has two rows.
    fn rows_with_their_students<'a>(
        &self,
        rows: &StudentRows<'a>,
        students: &[&Student],
    ) -> Vec<(&'a Row, usize)> {
        let mut student_by_roster_row = HashMap::new();
        for (index, student) in students.iter().enumerate() {
            if let Some(roster_row) = student.row {
                student_by_roster_row.insert(roster_row, index);
            }
        }
        let matcher = Matcher::new(&self.roster);
        let mut found = Vec::new();
        for (roster_row, &row) in rows.students.iter().enumerate() {
            if let Some(&student) = student_by_roster_row.get(&matcher.first_row(roster_row)) {
                found.push((row, student));
            }
        }
        found
    }
}

/// `column` counts from the start of the row's block.
fn set(edits: &mut Edits, row: &Row, column: usize, value: Value) {
    let edits_of_the_row = edits.entry(row.number).or_default();
    edits_of_the_row.insert(row.first_column + column, value);
}
