//! Gathers the hand-ins by student. The roster decides where there is one, and the ids in the
//! downloads do where it has no row.

use std::collections::{BTreeMap, HashMap, HashSet};

use npuzzle_core::Obstacle;

use super::doubts;
use super::matcher::{
    Matcher, Placing, {self},
};
use crate::facts::hand_in::Received;
use crate::facts::label::{SEPARATORS, common_start};
use crate::facts::name_words::letters;
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::sheet::ids::{
    add_once, loosely, {self},
};
use crate::students::student::{Match, MatchedBy, Student};
use crate::systems;

pub fn gather(hand_ins: Vec<Received>, roster: Option<&Roster>) -> Vec<Student> {
    let no_roster = Roster::default();
    let matcher = Matcher::new(roster.unwrap_or(&no_roster));
    let placings = placings(&matcher, &hand_ins);

    let mut on_rows = vec![Vec::new(); matcher.roster.rows.len()];
    let mut unlisted = BTreeMap::<String, Vec<(Received, &Placing)>>::new();
    for (received, placing) in hand_ins.into_iter().zip(&placings) {
        for &row in placing.rows() {
            on_rows[row].push((received.clone(), placing));
        }
        if placing.rows().is_empty() {
            let id = id_when_unlisted(&matcher, &received, placing);
            unlisted.entry(id).or_default().push((received, placing));
        }
    }

    let lacks_a_program: Vec<bool> = on_rows
        .iter()
        .map(|all| !all.iter().any(|(it, _)| it.hand_in.has_sources()))
        .collect();
    let mut students = Vec::new();
    for (index, placed) in on_rows.into_iter().enumerate() {
        if matcher.first_row(index) == index {
            students.push(on_a_row(index, &matcher.roster.rows[index], placed));
        }
    }
    for (id, placed) in unlisted {
        let mut student = on_no_row(id, placed);
        if !student.hand_ins.is_empty() {
            let hand_in = &student.hand_ins[0].hand_in;
            student.likeliest_rows = matcher.likeliest(hand_in, &lacks_a_program);
            students.push(student);
        }
    }
    join_assignments(&mut students);
    make_ids_distinct(&mut students);
    students
}

/// Two people of one name in one download are two people, even if the roster has only one of them.
fn placings(matcher: &Matcher, hand_ins: &[Received]) -> Vec<Placing> {
    let mut placings: Vec<Placing> = hand_ins
        .iter()
        .map(|it| matcher.place(&it.hand_in))
        .collect();
    let mut claims = HashMap::<usize, Vec<&Received>>::new();
    for (received, placing) in hand_ins.iter().zip(&placings) {
        if let Placing::Id(row) | Placing::Name(row) = placing {
            claims.entry(*row).or_default().push(received);
        }
    }
    for (received, placing) in hand_ins.iter().zip(&mut placings) {
        if let Placing::Name(row) = *placing
            && claims[&row]
                .iter()
                .any(|other| are_namesakes(received, other))
        {
            *placing = Placing::Nowhere(vec![row]);
        }
    }
    placings
}

fn are_namesakes(one: &Received, other: &Received) -> bool {
    one.sender().origin != Origin::Plain
        && one.sender().origin == other.sender().origin
        && one.sender().id != other.sender().id
        && one.came_with(other)
        && one.hand_in.home == other.hand_in.home
}

/// Work that is on no row must not be taken for that of the row whose id it happens to bear.
fn id_when_unlisted(matcher: &Matcher, received: &Received, placing: &Placing) -> String {
    let sender = received.sender();
    if !matcher.is_an_id(&sender.id) && !matches!(placing, Placing::Mismatch(_)) {
        return sender.id.clone();
    }
    if sender.origin == Origin::Plain {
        return matcher::stem(&received.hand_in);
    }
    format!("{}_{}", sender.name, sender.id)
}

fn on_a_row(index: usize, row: &RosterRow, placed: Vec<(Received, &Placing)>) -> Student {
    let listed_id = row.plain_id();
    let mut student = Student {
        row: Some(index),
        ..Student::default()
    };
    let mut download_ids = Vec::new();
    let mut own = Vec::new();
    for (received, placing) in placed {
        let sender = received.sender();
        let by = match placing {
            Placing::Name(_) => Some(MatchedBy::Name),
            Placing::NearId(_) => Some(MatchedBy::NearId),
            Placing::Team(_) => Some(MatchedBy::Team),
            _ => None,
        };
        if let Some(by) = by {
            add_once(
                &mut student.matches,
                Match {
                    by,
                    sent: received.hand_in.name().to_owned(),
                },
            );
        }
        if by != Some(MatchedBy::Team) {
            // An id stays as the downloads have it, so that giving a roster changes few.
            let is_the_rows = loosely(&sender.id) == loosely(listed_id);
            let is_a_systems =
                sender.origin != Origin::Plain && *placing != Placing::IdInTheName(index);
            if is_the_rows || is_a_systems {
                download_ids.push((!is_the_rows, ids::order(&sender.id)));
            }
            own.push(received.clone());
        }
        student.hand_ins.push(received);
    }
    student.id = download_ids
        .into_iter()
        .min()
        .map_or(listed_id.to_owned(), |(_, (_, id))| id);
    student.name = if row.name.is_empty() {
        name_in(&own)
    } else {
        row.name.clone()
    };
    student.other_ids = ids_in(&own);
    student.other_ids.push(listed_id.to_owned());
    student
        .other_ids
        .extend(row.other_ids.iter().filter(|id| id.contains('@')).cloned());
    student.doubt = doubts::several_people(&own, &row.name);
    student
}

fn on_no_row(id: String, placed: Vec<(Received, &Placing)>) -> Student {
    let is_a_mismatch = placed
        .iter()
        .any(|(_, placing)| matches!(placing, Placing::Mismatch(_)));
    let mut hand_ins: Vec<Received> = placed.into_iter().map(|(received, _)| received).collect();
    // The files of a bundle that has come again may prove to be other people's.
    if hand_ins.iter().all(|received| received.is_repeated) {
        hand_ins.clear();
    }
    let mut doubt = doubts::several_people(&hand_ins, "");
    if is_a_mismatch {
        doubt = Some(Obstacle::IdBesideAnotherName);
    }
    let other_ids = ids_in(&hand_ins);
    Student {
        id,
        name: name_in(&hand_ins),
        other_ids,
        doubt,
        hand_ins,
        ..Student::default()
    }
}

fn ids_in(hand_ins: &[Received]) -> Vec<String> {
    let mut ids = Vec::new();
    for sender in hand_ins.iter().map(Received::sender) {
        for id in [&sender.id].into_iter().chain(&sender.aliases) {
            add_once(&mut ids, id.clone());
        }
    }
    ids
}

/// A report's name often has more words than the program's, so the programs' names come first.
fn name_in(hand_ins: &[Received]) -> String {
    let mut named: Vec<&Received> = hand_ins.iter().filter(|it| !it.is_repeated).collect();
    named.retain(|received| !received.sender().name.is_empty());
    if let Some(latest) = named.iter().rfind(|it| it.sender().origin != Origin::Plain) {
        return latest.sender().name.clone();
    }
    if hand_ins
        .iter()
        .any(|received| received.hand_in.has_sources())
    {
        named.retain(|received| received.hand_in.has_sources());
    }
    let names: Vec<&str> = named
        .iter()
        .map(|received| &*received.sender().name)
        .collect();
    common_start(&names).trim_matches(SEPARATORS).to_owned()
}

/// Some systems number a student afresh in each assignment. So reports that come under another
/// number join the one program that bears the same name.
fn join_assignments(students: &mut Vec<Student>) {
    let mut by_name = BTreeMap::<String, Vec<usize>>::new();
    for (index, student) in students.iter().enumerate() {
        if student.row.is_none() && systems::of(student.origin()).numbers_each_assignment_afresh() {
            by_name
                .entry(letters(&student.name))
                .or_default()
                .push(index);
        }
    }
    for indices in by_name.into_values() {
        let has_a_program = |index: &usize| {
            students[*index]
                .hand_ins
                .iter()
                .any(|received| received.hand_in.has_sources())
        };
        let (programs, reports): (Vec<usize>, Vec<usize>) =
            indices.iter().copied().partition(has_a_program);
        let [owner] = programs[..] else { continue };
        let all = || indices.iter().flat_map(|&index| &students[index].hand_ins);
        if all().any(|one| all().any(|other| are_namesakes(one, other))) {
            continue;
        }
        for index in reports {
            let joined = std::mem::take(&mut students[index]);
            students[owner].other_ids.extend(joined.other_ids);
            for received in joined.hand_ins {
                let sent = received.hand_in.name().to_owned();
                add_once(
                    &mut students[owner].matches,
                    Match {
                        by: MatchedBy::Name,
                        sent,
                    },
                );
                students[owner].hand_ins.push(received);
            }
        }
    }
    students.retain(|student| student.row.is_some() || !student.hand_ins.is_empty());
}

/// A system's private number may be another student's id on the roster. Those who sent work keep theirs.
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
