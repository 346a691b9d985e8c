//! Students who share their work: a course system's teams, and the partners that a sheet names.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use npuzzle_core::{Digest, Obstacle};

use super::directory::Directory;
use super::rulings;
use crate::facts::decision::{Column, Decided};
use crate::facts::hand_in::Received;
use crate::students::ruling::{self, ConflictKind};
use crate::students::student::{MatchedBy, Student};
use crate::students::work;

/// The indices of two students who belong together.
type Link = (usize, usize);

/// Gives partners each other's work, and gives all who share their work a team and each other's
/// marks.
pub fn join(students: &mut [Student]) {
    let directory = Directory::of(students);
    let mut links = partner_links(students, &directory);
    dispute_failed_mergers(students, &directory);
    for partners in groups(&links) {
        share_work(students, &partners);
    }
    links.extend(team_links(students));
    for team in groups(&links) {
        name_the_team(students, &team);
        share_marks(students, &team);
    }
}

/// Links each student to the partners that their ruling names. If one of those cannot be found, the
/// cell is disputed and links nobody.
fn partner_links(students: &mut [Student], directory: &Directory) -> Vec<Link> {
    let mut links = Vec::new();
    for (index, student) in students.iter_mut().enumerate() {
        let ids = student.ruling.partners();
        let partners: Option<Vec<usize>> = ids.map(|id| directory.find_id(id)).collect();
        let Some(partners) = partners else {
            rulings::dispute(student, &Column::Partner);
            continue;
        };
        for partner in partners {
            links.push((index, partner));
        }
    }
    links
}

/// A `same_as` that has merged its row is in nobody's ruling. So one that is still there has
/// failed, unless it names the student themselves.
fn dispute_failed_mergers(students: &mut [Student], directory: &Directory) {
    for (index, student) in students.iter_mut().enumerate() {
        let same_as = student.ruling.text(&Column::SameAs);
        if !same_as.is_empty() && directory.find_id(same_as) != Some(index) {
            rulings::dispute(student, &Column::SameAs);
        }
    }
}

/// Links the students who have one team's hand-in. A student's team is that of their latest
/// program, since teams can change.
fn team_links(students: &[Student]) -> Vec<Link> {
    let mut first_members = HashMap::new();
    let mut links = Vec::new();
    for (index, student) in students.iter().enumerate() {
        let Some(latest) = latest_program(student) else {
            continue;
        };
        if student.is_matched(latest, MatchedBy::Team) || !latest.sender().team.is_empty() {
            let first_member = *first_members.entry(latest.hand_in.name()).or_insert(index);
            links.push((index, first_member));
        }
    }
    links
}

/// If they have sent no program, it is their latest hand-in of any kind.
fn latest_program(student: &Student) -> Option<&Received> {
    student.hand_ins.iter().max_by_key(|received| {
        let hand_in = &received.hand_in;
        (hand_in.has_sources(), hand_in.upload, received.first_entry)
    })
}

/// The sets of two or more students whom the links connect.
fn groups(links: &[Link]) -> Vec<Vec<usize>> {
    let mut neighbours = BTreeMap::<usize, Vec<usize>>::new();
    for &(one, other) in links.iter().filter(|(one, other)| one != other) {
        neighbours.entry(one).or_default().push(other);
        neighbours.entry(other).or_default().push(one);
    }
    let mut groups = Vec::new();
    while let Some((first, mut to_visit)) = neighbours.pop_first() {
        let mut group = vec![first];
        while let Some(member) = to_visit.pop() {
            if let Some(more) = neighbours.remove(&member) {
                group.push(member);
                to_visit.extend(more);
            }
        }
        groups.push(group);
    }
    groups
}

/// A team is named after the least of its members' ids.
fn name_the_team(students: &mut [Student], team: &[usize]) {
    let ids = team.iter().map(|&index| &students[index].id);
    let name = ids.min().cloned().unwrap_or_default();
    for &index in team {
        students[index].team = name.clone();
    }
}

fn share_work(students: &mut [Student], partners: &[usize]) {
    let doubt = doubt_about(students, partners);
    for &index in partners {
        let mut theirs = Vec::new();
        for &other in partners {
            if other != index {
                theirs.extend_from_slice(&students[other].hand_ins);
            }
        }
        students[index].partners_hand_ins = theirs;
        if doubt.is_some() {
            students[index].doubt = doubt.clone();
        }
    }
}

/// Why it is not clear what the partners' work is: one of them is in doubt already, or their
/// programs differ. It is no difference if one has sent only some of the files that another did.
fn doubt_about(students: &[Student], partners: &[usize]) -> Option<Obstacle> {
    for &index in partners {
        if let Some(doubt) = &students[index].doubt {
            return Some(doubt.clone());
        }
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

/// A decision about the work, with the id of the member whom it was made for.
struct MembersMark {
    member: String,
    /// What the member's cell comes to, or where that is in dispute this one side of it.
    value: String,
    decided: Decided,
}

/// A mark for the work holds for each member who has none of their own.
fn share_marks(students: &mut [Student], team: &[usize]) {
    for (column, marks) in marks_for_the_work(students, team) {
        for &index in team {
            let student = &mut students[index];
            let has_their_own = marks.iter().any(|mark| mark.member == student.id);
            if !has_their_own {
                take_over(student, &column, &marks);
            }
        }
    }
}

fn marks_for_the_work(students: &[Student], team: &[usize]) -> BTreeMap<Column, Vec<MembersMark>> {
    let mut marks = BTreeMap::<Column, Vec<MembersMark>>::new();
    for &index in team {
        let student = &students[index];
        for decided in ruling::standing(&student.decisions) {
            let column = &decided.decision.column;
            let is_of_the_work = matches!(
                column,
                Column::Item(_) | Column::Rubric | Column::Entry | Column::Files
            );
            let is_disputed = student.ruling.is_disputed(column);
            let value = if is_disputed {
                decided.decision.text()
            } else {
                student.ruling.text(column)
            };
            if is_of_the_work && (is_disputed || !value.is_empty()) {
                marks.entry(column.clone()).or_default().push(MembersMark {
                    member: student.id.clone(),
                    value: value.to_owned(),
                    decided: decided.clone(),
                });
            }
        }
    }
    marks
}

/// Gives a student the value that their teammates have in a column, or a conflict if they differ.
fn take_over(student: &mut Student, column: &Column, marks: &[MembersMark]) {
    let first = &marks[0];
    let value = &first.value;
    if marks.iter().any(|mark| mark.value != *value) {
        let sides: Vec<&Decided> = marks.iter().map(|mark| &mark.decided).collect();
        student.ruling.dispute(ConflictKind::Disagreement, &sides);
        return;
    }
    let ruling = &mut student.ruling;
    ruling.cells.insert(column.clone(), value.clone());
    ruling.shared.insert(column.clone(), first.member.clone());
    student.shared_decisions.push(first.decided.clone());
}
