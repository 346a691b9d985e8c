//! Gives each decision to its student, and merges the rows that `same_as` names.

use std::collections::HashMap;

use npuzzle_core::Obstacle;
use npuzzle_core::problem::{Item, Marking};

use super::directory::{Directory, RowSubject};
use crate::facts::decision::{Column, Decided};
use crate::students::ruling::{self, ConflictKind, Ruling};
use crate::students::student::{MatchedBy, Student};

/// Gives each student their decisions and their ruling. Returns the decisions that stand, but that
/// are about nobody in the class.
pub fn assign(
    students: &mut Vec<Student>,
    decisions: Vec<Decided>,
    items: &[Item],
) -> Vec<Decided> {
    let mut directory = Directory::of(students);
    add_named_students(students, &mut directory, &decisions);

    let mut strays = Vec::new();
    for decided in decisions {
        let found = directory.find(&decided.decision.who);
        for &index in found.students() {
            students[index].decisions.push(decided.clone());
        }
        if found.students().is_empty() {
            strays.push(decided);
        }
    }
    merge_rows(students, &directory, items);
    for student in students.iter_mut() {
        student.ruling = Ruling::of(&student.decisions, items);
    }
    ruling::latest(&strays)
        .into_iter()
        .filter(|decided| !decided.decision.text().is_empty())
        .cloned()
        .collect()
}

/// A name in a sheet adds a student who is in no download and on no roster.
fn add_named_students(
    students: &mut Vec<Student>,
    directory: &mut Directory,
    decisions: &[Decided],
) {
    let names = decisions_of(decisions, &Column::Name);
    for decided in ruling::standing(&names) {
        let who = &decided.decision.who;
        if !decided.decision.text().is_empty() && directory.find(who) == RowSubject::Nobody {
            let added = Student::added(who);
            directory.add(&added);
            students.push(added);
        }
    }
}

/// Whether a sheet has put the student in the class by giving their name.
pub fn is_added(student: &Student) -> bool {
    student.ruling.cells.contains_key(&Column::Name)
}

fn decisions_of(decisions: &[Decided], column: &Column) -> Vec<Decided> {
    decisions
        .iter()
        .filter(|decided| decided.decision.column == *column)
        .cloned()
        .collect()
}

/// Makes each student who has a `same_as` a part of the student whom it names.
fn merge_rows(students: &mut Vec<Student>, directory: &Directory, items: &[Item]) {
    let mut targets = HashMap::new();
    for (index, student) in students.iter().enumerate() {
        let ruling = Ruling::of(&decisions_of(&student.decisions, &Column::SameAs), items);
        if let Some(target) = directory.find_id(ruling.text(&Column::SameAs))
            && target != index
        {
            targets.insert(index, target);
        }
    }
    let mut merged = Vec::new();
    for index in 0..students.len() {
        if let Some(owner) = final_owner(index, &targets) {
            let row = std::mem::take(&mut students[index]);
            merge(row, &mut students[owner]);
            merged.push(index);
        }
    }
    // The last goes first, so that the other indices stay right.
    for index in merged.into_iter().rev() {
        students.remove(index);
    }
}

/// Follows `same_as` from a row to its end. It gives `None` for a row that is nobody else's, or
/// that leads into a circle.
fn final_owner(row: usize, targets: &HashMap<usize, usize>) -> Option<usize> {
    let mut owner = *targets.get(&row)?;
    // A chain with more steps than there are targets is going round in a circle.
    for _ in 0..targets.len() {
        match targets.get(&owner) {
            Some(&next) => owner = next,
            None => return Some(owner),
        }
    }
    None
}

fn merge(row: Student, owner: &mut Student) {
    for received in &row.hand_ins {
        owner.note_match(received, MatchedBy::SameAs);
    }
    owner.hand_ins.extend(row.hand_ins);
    owner.hand_ins.sort_by_key(|received| received.first_entry);
    owner.other_ids.push(row.id);
    owner.other_ids.extend(row.other_ids);
    if let Some(shared @ Obstacle::SharedId(_)) = row.doubt {
        owner.doubt = Some(shared);
    }
    for decided in row.decisions {
        if matches!(decided.decision.column, Column::SameAs | Column::Name) {
            owner.mergers.push(decided);
        } else if !owner.decisions.iter().any(|own| own.is_same_as(&decided)) {
            owner.decisions.push(decided);
        }
    }
    owner.decisions.sort_by_key(|decided| decided.entry);
}

/// Marks a cell whose student cannot be found, so that it is not passed over in silence.
pub fn dispute(student: &mut Student, column: &Column) {
    let decisions = decisions_of(&student.decisions, column);
    let sides = ruling::standing(&decisions);
    student.ruling.dispute(ConflictKind::NoLongerFits, &sides);
}

/// A line may have been renamed or deleted after it was ticked or lifted. To pass over it would
/// change the mark in silence.
pub fn dispute_unknown_lines(students: &mut [Student], rules: &Marking) {
    for student in students {
        let ruling = &student.ruling;
        let has_an_unknown_line = ruling
            .ticked_lines()
            .chain(ruling.lifted_lines())
            .any(|name| rules.line_called(name).is_none());
        if !has_an_unknown_line {
            continue;
        }
        // The cell may be a teammate's.
        let mut decisions = decisions_of(&student.decisions, &Column::Rubric);
        decisions.extend(decisions_of(&student.shared_decisions, &Column::Rubric));
        let sides = ruling::standing(&decisions);
        student.ruling.dispute(ConflictKind::NoLongerFits, &sides);
    }
}
