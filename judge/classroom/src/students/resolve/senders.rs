//! Gathers the hand-ins by student. The roster decides where there is one, and the ids in the
//! downloads do where it has no row.

use std::collections::{BTreeMap, HashMap, HashSet};

use npuzzle_core::Obstacle;

use super::doubts;
use super::matcher::{self, Matcher, Placing};
use crate::facts::hand_in::Received;
use crate::facts::label::{SEPARATORS, common_start};
use crate::facts::name_words::letters;
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::sheet::ids::{self, add_once, loosely};
use crate::students::student::{MatchedBy, Student};
use crate::systems;

/// A hand-in, with where the roster puts it.
#[derive(Clone)]
struct Placed {
    received: Received,
    placing: Placing,
}

/// A student for each row of the roster, and one for each other id that has sent work.
pub fn gather(hand_ins: Vec<Received>, roster: Option<&Roster>) -> Vec<Student> {
    let no_roster = Roster::default();
    let roster = roster.unwrap_or(&no_roster);
    let matcher = Matcher::new(roster);

    let mut by_row = HashMap::<usize, Vec<Placed>>::new();
    let mut unlisted = BTreeMap::<String, Vec<Placed>>::new();
    let mut rows_with_a_program = HashSet::new();
    for placed in place_all(&matcher, hand_ins) {
        for &row in placed.placing.rows() {
            by_row.entry(row).or_default().push(placed.clone());
            if placed.received.hand_in.has_sources() {
                rows_with_a_program.insert(row);
            }
        }
        if placed.placing.rows().is_empty() {
            let id = id_when_unlisted(&matcher, &placed);
            unlisted.entry(id).or_default().push(placed);
        }
    }

    let mut students = Vec::new();
    for (index, row) in roster.rows.iter().enumerate() {
        if matcher.is_a_first_row(index) {
            let placed = by_row.remove(&index).unwrap_or_default();
            students.push(on_a_row(index, row, placed));
        }
    }
    for (id, placed) in unlisted {
        // The files of a bundle that has come again may prove to be other people's.
        if placed.iter().all(|placed| placed.received.is_repeated) {
            continue;
        }
        let mut student = on_no_row(id, placed);
        let first = &student.hand_ins[0].hand_in;
        student.likeliest_rows = matcher.likeliest(first, &rows_with_a_program);
        students.push(student);
    }
    join_assignments(&mut students);
    make_ids_distinct(&mut students);
    students
}

/// Two people of one name in one download are two people, even if the roster has only one of them.
/// So a match by name alone is undone where a namesake has a claim to the same row.
fn place_all(matcher: &Matcher, hand_ins: Vec<Received>) -> Vec<Placed> {
    let mut all = Vec::new();
    let mut claims = HashMap::<usize, Vec<Received>>::new();
    for received in hand_ins {
        let placing = matcher.place(&received.hand_in);
        if let Placing::Id(row) | Placing::Name(row) = placing {
            claims.entry(row).or_default().push(received.clone());
        }
        all.push(Placed { received, placing });
    }
    for Placed { received, placing } in &mut all {
        if let Placing::Name(row) = *placing
            && claims[&row]
                .iter()
                .any(|other| are_namesakes(received, other))
        {
            *placing = Placing::Nowhere(vec![row]);
        }
    }
    all
}

/// Whether two hand-ins that bear one name are surely two people's: a course system has put them
/// side by side under different ids.
fn are_namesakes(one: &Received, other: &Received) -> bool {
    one.sender().origin != Origin::Plain
        && one.sender().origin == other.sender().origin
        && one.sender().id != other.sender().id
        && one.came_with(other)
        && one.hand_in.home == other.hand_in.home
}

/// Work that is on no row must not be taken for that of the row whose id it happens to bear.
fn id_when_unlisted(matcher: &Matcher, placed: &Placed) -> String {
    let Placed { received, placing } = placed;
    let sender = received.sender();
    if !matcher.is_an_id(&sender.id) && !matches!(placing, Placing::Mismatch(_)) {
        return sender.id.clone();
    }
    if sender.origin == Origin::Plain {
        return matcher::stem(&received.hand_in);
    }
    format!("{}_{}", sender.name, sender.id)
}

fn on_a_row(index: usize, row: &RosterRow, placed: Vec<Placed>) -> Student {
    let mut student = Student {
        id: id_on_a_row(row, &placed),
        name: row.name.clone(),
        row: Some(index),
        ..Student::default()
    };
    // A team's hand-ins say nothing of this student's own name and ids.
    let mut own = Vec::new();
    for Placed { received, placing } in placed {
        match placing {
            Placing::Name(_) => student.note_match(&received, MatchedBy::Name),
            Placing::NearId(_) => student.note_match(&received, MatchedBy::NearId),
            Placing::Team(_) => student.note_match(&received, MatchedBy::Team),
            _ => {}
        }
        if !matches!(placing, Placing::Team(_)) {
            own.push(received.clone());
        }
        student.hand_ins.push(received);
    }
    if student.name.is_empty() {
        student.name = name_in(&own);
    }
    student.other_ids = ids_in(&own);
    student.other_ids.push(row.plain_id().to_owned());
    let addresses = row.other_ids.iter().filter(|id| id.contains('@'));
    student.other_ids.extend(addresses.cloned());
    student.doubt = doubts::several_people(&own, &row.name);
    student
}

/// An id stays as the downloads have it, so that giving a roster changes few. The best is the row's
/// id as a download spells it, then a course system's own id, and then the row's.
fn id_on_a_row(row: &RosterRow, placed: &[Placed]) -> String {
    let mut spellings = Vec::new();
    let mut systems_ids = Vec::new();
    for Placed { received, placing } in placed {
        if matches!(placing, Placing::Team(_)) {
            continue;
        }
        let sender = received.sender();
        if loosely(&sender.id) == loosely(row.plain_id()) {
            spellings.push(sender.id.as_str());
        } else if sender.origin != Origin::Plain && !matches!(placing, Placing::IdInTheName(_)) {
            systems_ids.push(sender.id.as_str());
        }
    }
    let candidates = if spellings.is_empty() {
        systems_ids
    } else {
        spellings
    };
    let first = candidates.into_iter().min_by_key(|id| ids::order(id));
    first.unwrap_or(row.plain_id()).to_owned()
}

fn on_no_row(id: String, placed: Vec<Placed>) -> Student {
    let is_a_mismatch = placed
        .iter()
        .any(|placed| matches!(placed.placing, Placing::Mismatch(_)));
    let hand_ins: Vec<Received> = placed.into_iter().map(|placed| placed.received).collect();
    let doubt = if is_a_mismatch {
        Some(Obstacle::IdBesideAnotherName)
    } else {
        doubts::several_people(&hand_ins, "")
    };
    Student {
        id,
        name: name_in(&hand_ins),
        other_ids: ids_in(&hand_ins),
        doubt,
        hand_ins,
        ..Student::default()
    }
}

fn ids_in(hand_ins: &[Received]) -> Vec<String> {
    let mut ids = Vec::new();
    for sender in hand_ins.iter().map(Received::sender) {
        for id in sender.ids() {
            add_once(&mut ids, id.clone());
        }
    }
    ids
}

/// The sender's name as a course system last gave it, or else what the names that they wrote have
/// in common. A report's name often has more words than the program's, so only the programs count
/// if there are any.
fn name_in(hand_ins: &[Received]) -> String {
    let mut named: Vec<&Received> = hand_ins
        .iter()
        .filter(|received| !received.is_repeated && !received.sender().name.is_empty())
        .collect();
    let mut senders = named.iter().map(|received| received.sender());
    if let Some(latest) = senders.rfind(|sender| sender.origin != Origin::Plain) {
        return latest.name.clone();
    }
    if has_a_program(hand_ins) {
        named.retain(|received| received.hand_in.has_sources());
    }
    let names: Vec<&str> = named
        .iter()
        .map(|received| received.sender().name.as_str())
        .collect();
    common_start(&names).trim_matches(SEPARATORS).to_owned()
}

fn has_a_program(hand_ins: &[Received]) -> bool {
    hand_ins
        .iter()
        .any(|received| received.hand_in.has_sources())
}

/// Some systems number a student afresh in each assignment. So reports that come under another
/// number join the one program that bears the same name.
fn join_assignments(students: &mut Vec<Student>) {
    let mut by_name = BTreeMap::<String, Vec<usize>>::new();
    for (index, student) in students.iter().enumerate() {
        if student.row.is_none() && systems::of(student.origin()).numbers_each_assignment_afresh() {
            let name = letters(&student.name);
            by_name.entry(name).or_default().push(index);
        }
    }
    for same_name in by_name.into_values() {
        let Some(owner) = only_author(students, &same_name) else {
            continue;
        };
        for index in same_name {
            if index != owner {
                let reports = std::mem::take(&mut students[index]);
                join(reports, &mut students[owner]);
            }
        }
    }
    // Those who were joined to another have been left empty.
    students.retain(|student| student.row.is_some() || !student.hand_ins.is_empty());
}

/// The one of these students who sent a program. It is `None` unless there is exactly one, and they
/// may all be one person.
fn only_author(students: &[Student], same_name: &[usize]) -> Option<usize> {
    let mut authors = same_name.to_vec();
    authors.retain(|&index| has_a_program(&students[index].hand_ins));
    let [author] = authors[..] else {
        return None;
    };
    let hand_ins: Vec<&Received> = same_name
        .iter()
        .flat_map(|&index| &students[index].hand_ins)
        .collect();
    for one in &hand_ins {
        if hand_ins.iter().any(|other| are_namesakes(one, other)) {
            return None;
        }
    }
    Some(author)
}

fn join(reports: Student, owner: &mut Student) {
    owner.other_ids.extend(reports.other_ids);
    for received in reports.hand_ins {
        owner.note_match(&received, MatchedBy::Name);
        owner.hand_ins.push(received);
    }
}

/// A system's private number may be another student's id on the roster. Those who sent work keep
/// theirs.
fn make_ids_distinct(students: &mut [Student]) {
    students.sort_by_key(|student| student.hand_ins.is_empty());
    let mut taken = HashSet::new();
    for student in students {
        let id = student.id.clone();
        let mut number = 1;
        while !taken.insert(student.id.clone()) {
            number += 1;
            student.id = format!("{id} ({number})");
        }
    }
}
