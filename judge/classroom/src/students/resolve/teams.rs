//! Students who share their work: a course system's teams, and the partners that a sheet names.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use npuzzle_core::{Digest, Obstacle};

use super::directory::Directory;
use super::rulings;
use crate::facts::decision::{Column, Decided};
use crate::facts::hand_in::Received;
use crate::students::ruling::{
    ConflictKind, {self},
};
use crate::students::student::{MatchedBy, Student};
use crate::students::work;

pub fn join(students: &mut [Student]) {
    let mut links = partner_links(students);
    for partners in groups(&links) {
        share_work(students, &partners);
    }
    links.extend(team_links(students));
    for team in groups(&links) {
        let name = team
            .iter()
            .map(|&index| &students[index].id)
            .min()
            .cloned()
            .unwrap_or_default();
        for &index in &team {
            students[index].team = name.clone();
        }
        share_marks(students, &team);
    }
}

fn partner_links(students: &mut [Student]) -> Vec<(usize, usize)> {
    let directory = Directory::of(students);
    let mut links = Vec::new();
    for (index, student) in students.iter_mut().enumerate() {
        let partners: Option<Vec<usize>> = student
            .ruling
            .partners()
            .map(|id| directory.find_id(id))
            .collect();
        match partners {
            Some(partners) => links.extend(partners.into_iter().map(|partner| (index, partner))),
            None => rulings::dispute(student, &Column::Partner),
        }
        // A `same_as` that has merged its row is no longer on it.
        let same_as = student.ruling.text(&Column::SameAs);
        if !same_as.is_empty() && directory.find_id(same_as) != Some(index) {
            rulings::dispute(student, &Column::SameAs);
        }
    }
    links
}

/// A student's team is that of their latest program, since teams can change.
fn team_links(students: &[Student]) -> Vec<(usize, usize)> {
    let mut first_members = HashMap::new();
    let mut links = Vec::new();
    for (index, student) in students.iter().enumerate() {
        let recency =
            |it: &&Received| (it.hand_in.has_sources(), it.hand_in.upload, it.first_entry);
        let Some(latest) = student.hand_ins.iter().max_by_key(recency) else {
            continue;
        };
        let sent = latest.hand_in.name();
        if student.is_matched(latest, MatchedBy::Team) || !latest.sender().team.is_empty() {
            links.push((index, *first_members.entry(sent).or_insert(index)));
        }
    }
    links
}

/// The sets of two or more students whom the links connect.
fn groups(links: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut neighbours = BTreeMap::<usize, Vec<usize>>::new();
    for &(one, other) in links.iter().filter(|(one, other)| one != other) {
        neighbours.entry(one).or_default().push(other);
        neighbours.entry(other).or_default().push(one);
    }
    let mut groups = Vec::new();
    while let Some((first, mut next)) = neighbours.pop_first() {
        let mut group = vec![first];
        while let Some(member) = next.pop() {
            if let Some(more) = neighbours.remove(&member) {
                group.push(member);
                next.extend(more);
            }
        }
        groups.push(group);
    }
    groups
}

fn share_work(students: &mut [Student], partners: &[usize]) {
    let doubt = differing_programs(students, partners);
    for &index in partners {
        let others = partners.iter().filter(|&&other| other != index);
        let theirs = others
            .flat_map(|&other| students[other].hand_ins.clone())
            .collect();
        students[index].partners_hand_ins = theirs;
        if doubt.is_some() {
            students[index].doubt = doubt.clone();
        }
    }
}

/// One partner may have sent only some of the files that the other did.
fn differing_programs(students: &[Student], partners: &[usize]) -> Option<Obstacle> {
    if let Some(doubt) = partners
        .iter()
        .find_map(|&index| students[index].doubt.clone())
    {
        return Some(doubt);
    }
    let mut programs: Vec<BTreeSet<Digest>> = Vec::new();
    let mut sent = Vec::new();
    for &index in partners {
        let work = work::what_counts(&students[index].hand_ins, &[]);
        programs.push(work.ages.into_keys().collect());
        sent.extend(work.sent);
    }
    let fullest = programs.iter().max_by_key(|sources| sources.len())?;
    if programs.iter().all(|sources| sources.is_subset(fullest)) {
        return None;
    }
    Some(Obstacle::PartnersDiffer(sent))
}

/// A mark for the work holds for each member who has none of their own.
fn share_marks(students: &mut [Student], team: &[usize]) {
    let mut given = BTreeMap::<Column, Vec<(String, Decided)>>::new();
    for student in team.iter().map(|&index| &students[index]) {
        for decided in ruling::standing(&student.decisions) {
            let column = &decided.decision.column;
            let is_of_the_work = matches!(column, Column::Item(_) | Column::Entry | Column::Files);
            let holds =
                student.ruling.cells.contains_key(column) || student.ruling.is_disputed(column);
            if is_of_the_work && holds {
                given
                    .entry(column.clone())
                    .or_default()
                    .push((student.id.clone(), decided.clone()));
            }
        }
    }
    for (column, marks) in given {
        let (giver, first) = &marks[0];
        let value = first.decision.text();
        let do_all_agree = marks
            .iter()
            .all(|(_, decided)| decided.decision.text() == value);
        for &index in team {
            let student = &mut students[index];
            if marks.iter().any(|(id, _)| *id == student.id) {
                continue;
            }
            if do_all_agree {
                student
                    .ruling
                    .cells
                    .insert(column.clone(), value.to_owned());
                student.ruling.shared.insert(column.clone(), giver.clone());
                student.shared_decisions.push(first.clone());
            } else {
                let sides: Vec<&Decided> = marks.iter().map(|(_, decided)| decided).collect();
                student.ruling.dispute(ConflictKind::Disagreement, &sides);
            }
        }
    }
}
