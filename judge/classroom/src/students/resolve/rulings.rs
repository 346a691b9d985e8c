//! Gives each decision to its student, and merges the rows that `same_as` names.

use std::collections::HashSet;

use npuzzle_core::Obstacle;
use npuzzle_core::problem::Item;

use super::directory::{Directory, Found};
use crate::facts::decision::{Column, Decided};
use crate::sheet::ids::add_once;
use crate::students::ruling::{
    ConflictKind, Ruling, {self},
};
use crate::students::student::{Match, MatchedBy, Student};

/// Gives the decisions that stand, but that are about nobody in the class.
pub fn assign(
    students: &mut Vec<Student>,
    decisions: Vec<Decided>,
    items: &[Item],
) -> Vec<Decided> {
    let mut directory = Directory::of(students);
    for decided in ruling::standing(&decisions_of(&decisions, &Column::Name)) {
        let who = &decided.decision.who;
        if !decided.decision.text().is_empty() && directory.find(who) == Found::Nobody {
            let added = Student::added(who);
            directory.add(&added);
            students.push(added);
        }
    }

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
    let strays = ruling::latest(&strays)
        .into_iter()
        .filter(|it| !it.decision.text().is_empty());
    strays.cloned().collect()
}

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

fn merge_rows(students: &mut Vec<Student>, directory: &Directory, items: &[Item]) {
    let mut targets = Vec::new();
    for student in students.iter() {
        let ruling = Ruling::of(&decisions_of(&student.decisions, &Column::SameAs), items);
        targets.push(directory.find_id(ruling.text(&Column::SameAs)));
    }
    let mut gone = HashSet::new();
    for index in 0..students.len() {
        if let Some(owner) = final_owner(index, &targets) {
            let row = std::mem::take(&mut students[index]);
            merge(row, &mut students[owner]);
            gone.insert(index);
        }
    }
    let remaining = std::mem::take(students).into_iter().enumerate();
    students.extend(
        remaining
            .filter(|(index, _)| !gone.contains(index))
            .map(|(_, it)| it),
    );
}

/// `None` for a row that is nobody else's, or that is in a circle of rows.
fn final_owner(row: usize, targets: &[Option<usize>]) -> Option<usize> {
    let mut owner = row;
    for _ in targets {
        match targets[owner] {
            Some(next) if next != owner => owner = next,
            _ => return (owner != row).then_some(owner),
        }
    }
    None
}

fn merge(row: Student, owner: &mut Student) {
    for received in &row.hand_ins {
        let sent = received.hand_in.name().to_owned();
        add_once(
            &mut owner.matches,
            Match {
                by: MatchedBy::SameAs,
                sent,
            },
        );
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
        } else if !owner
            .decisions
            .iter()
            .any(|own| own.decision.id == decided.decision.id)
        {
            owner.decisions.push(decided);
        }
    }
    owner.decisions.sort_by_key(|decided| decided.entry);
}

/// Marks a cell whose student cannot be found, so that it is not passed over in silence.
pub fn dispute(student: &mut Student, column: &Column) {
    let decisions = decisions_of(&student.decisions, column);
    student
        .ruling
        .dispute(ConflictKind::NoLongerFits, &ruling::standing(&decisions));
}
