//! Writes the marks and the comments into a copy of the gradebook.

use std::collections::HashMap;

use npuzzle_core::problem::total_points;

use super::student_rows::StudentRows;
use super::{Gradebook, columns, comments};
use crate::ClassroomError;
use crate::facts::origin::Origin;
use crate::sheet::{
    Edits, Row, Value, {self},
};
use crate::students::resolve::Matcher;
use crate::students::student::Student;

/// Each number that stands for a student is their index in the class.
#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    /// The course system that exported the sheet.
    pub origin: Origin,
    pub column: String,
    pub out_of: f64,
    /// Neither the sheet nor the instructor gives a maximum, so it is the problem's.
    pub is_scale_assumed: bool,
    pub cells_filled: usize,
    pub is_new_column: bool,
    /// Each with the other mark that its cell held.
    pub replaced: Vec<(usize, String)>,
    /// Each with the word that stays in its cell.
    pub left_alone: Vec<(usize, String)>,
    pub comment_column: Option<String>,
    /// Those for whom a person has written a comment.
    pub comments_left_alone: Vec<usize>,
}

impl Gradebook {
    /// `scores` go with `students`, and so does the index that `comment` takes.
    pub fn fill(
        &self,
        students: &[&Student],
        scores: &[Option<f64>],
        max: f64,
        comment: &dyn Fn(usize) -> String,
    ) -> Result<Filled, ClassroomError> {
        let rows = StudentRows::of(&self.workbook.sheets[self.sheet], self.layout);
        let target = &self.target;
        let mut filled = Filled {
            extension: self.workbook.extension(),
            origin: self.roster.origin,
            column: target.header.clone(),
            out_of: self.out_of.unwrap_or(max),
            is_scale_assumed: self.out_of.is_none(),
            is_new_column: target.is_new,
            comment_column: target.comment_column.map(|at| rows.header.cell(at).into()),
            ..Filled::default()
        };
        let mut edits = Edits::new();
        if target.is_new {
            set(
                &mut edits,
                rows.header,
                target.column,
                Value::Text(target.header.clone()),
            );
        }

        let matcher = Matcher::new(&self.roster);
        let on_a_row = students
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((it.row?, at)));
        let student_of: HashMap<usize, usize> = on_a_row.collect();
        for (number, row) in rows.members.iter().enumerate() {
            let Some(&index) = student_of.get(&matcher.first_row(number)) else {
                continue;
            };
            let Some(score) = scores[index] else { continue };
            let scaled = total_points([score * (filled.out_of / max)].into_iter());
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
            set(&mut edits, row, target.column, Value::Number(scaled));

            let Some(column) = target.comment_column else {
                continue;
            };
            if comments::may_replace(row.cell(column)) {
                let text = comments::for_a_cell(rows.system, &comment(index));
                set(&mut edits, row, column, Value::Text(text));
            } else {
                filled.comments_left_alone.push(index);
            }
        }
        filled.bytes = self.workbook.edited(rows.sheet, &edits)?;
        Ok(filled)
    }
}

fn set(edits: &mut Edits, row: &Row, column: usize, value: Value) {
    edits
        .entry(row.number)
        .or_default()
        .insert(row.first_column + column, value);
}
