//! How a class differs from the results of the last run. On a first run, nothing does.

use std::collections::{HashMap, HashSet};

use super::class::Class;
use super::graded::Graded;
use crate::Student;
use crate::folder::previous::PreviousMark;

/// A student beside the mark that the last run gave them.
pub struct ThenAndNow<'c> {
    /// This is `None` for a student who is new.
    pub before: Option<&'c PreviousMark>,
    pub graded: &'c Graded<'c>,
}

impl ThenAndNow<'_> {
    fn has_moved(&self) -> bool {
        let Some(before) = self.before else {
            return true;
        };
        if before.score != self.graded.score() {
            return true;
        }
        // While a score waits for an item, a fall in the cases' score is a move too.
        self.graded.score().is_none() && self.graded.mark.cases < before.earned_score
    }
}

/// The students who are new, or whose score is not what the last run gave.
pub fn moved<'c>(class: &'c Class) -> Vec<ThenAndNow<'c>> {
    let mut students = then_and_now(class);
    students.retain(ThenAndNow::has_moved);
    students
}

/// The marks of those who were in the last run, and are not in this one.
pub fn dropped<'c>(class: &'c Class) -> Vec<&'c PreviousMark> {
    let Some(previous) = &class.previous else {
        return Vec::new();
    };
    let mut staying = HashSet::new();
    for student in then_and_now(class) {
        if let Some(before) = student.before {
            staying.insert(&before.id);
        }
    }
    let marks = previous.students.iter();
    marks.filter(|mark| !staying.contains(&mark.id)).collect()
}

/// The students who had an override in the last run, and have none now.
pub fn lapsed_overrides<'c>(class: &'c Class) -> Vec<&'c Student> {
    let mut students = Vec::new();
    for ThenAndNow { before, graded } in then_and_now(class) {
        let had_one = before.is_some_and(|mark| mark.ruling.is_some());
        if had_one && graded.student.ruling.is_empty() {
            students.push(&graded.student);
        }
    }
    students
}

/// Every student, beside their last mark.
pub fn then_and_now<'c>(class: &'c Class) -> Vec<ThenAndNow<'c>> {
    let Some(previous) = &class.previous else {
        return Vec::new();
    };
    let marks_by_id = previous
        .students
        .iter()
        .map(|mark| (&mark.id, mark))
        .collect();
    let current_ids = class
        .students
        .iter()
        .map(|graded| &graded.student.id)
        .collect();
    let mut students = Vec::new();
    for graded in &class.students {
        let before = last_mark(&graded.student, &marks_by_id, &current_ids);
        students.push(ThenAndNow { before, graded });
    }
    students
}

/// A student's id may have changed since, as when a roster has come. So their other ids are tried
/// too, except those that are now someone's own.
fn last_mark<'c>(
    student: &Student,
    marks_by_id: &HashMap<&String, &'c PreviousMark>,
    current_ids: &HashSet<&String>,
) -> Option<&'c PreviousMark> {
    if let Some(mark) = marks_by_id.get(&student.id) {
        return Some(mark);
    }
    let mut former_ids = student
        .other_ids
        .iter()
        .filter(|id| !current_ids.contains(id));
    former_ids.find_map(|id| marks_by_id.get(id).copied())
}
