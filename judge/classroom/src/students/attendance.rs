//! The roster beside the class: who sent nothing, and whose work a person should check is theirs.

use std::collections::HashSet;

use crate::facts::name_words::{is_chinese, letters};
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::students::resolve::Matcher;
use crate::students::student::{MatchedBy, Student};
use crate::systems;

/// How the class and its roster differ.
#[derive(Default)]
pub struct Attendance<'c> {
    pub sent_nothing: Vec<&'c RosterRow>,
    /// Students who are on no row of the roster, and whose name is not on it either.
    pub strangers: Vec<&'c Student>,
    /// Students who are on no row of the roster, because their name on it is not theirs alone.
    pub namesakes: Vec<&'c Student>,
    /// Students whose work bears their id, and a name that is nobody's on the roster.
    pub other_names: Vec<NameOnWork<'c>>,
    /// Students whose work seems to be that of a group whose other members are not known.
    pub groups: Vec<NameOnWork<'c>>,
}

/// A name that a student's work bears, and that is not their own.
pub struct NameOnWork<'c> {
    pub student: &'c Student,
    pub name: String,
}

impl<'c> Attendance<'c> {
    pub fn of(roster: &'c Roster, students: impl Iterator<Item = &'c Student>) -> Self {
        let matcher = Matcher::new(roster);
        let mut attendance = Self::default();
        let mut accounted_for = HashSet::new();
        for student in students {
            if let Some(row) = student.row {
                accounted_for.insert(row);
                attendance.check_the_names(student, &roster.rows[row]);
                continue;
            }
            let namesakes = matcher.rows_named(&student.name);
            if namesakes.is_empty() {
                attendance.strangers.push(student);
            } else {
                attendance.namesakes.push(student);
                accounted_for.extend(namesakes.iter().copied());
            }
        }
        for (index, row) in roster.rows.iter().enumerate() {
            if matcher.is_a_first_row(index) && !accounted_for.contains(&index) {
                attendance.sent_nothing.push(row);
            }
        }
        attendance
    }

    fn check_the_names(&mut self, student: &'c Student, row: &RosterRow) {
        // Work that is theirs through a team or a `same_as` is known to bear another name.
        let mut ways = student.matches.iter().map(|matched| matched.by);
        if ways.any(|by| by == MatchedBy::Team || by == MatchedBy::SameAs) {
            return;
        }
        let Some(received) = student.hand_ins.last() else {
            return;
        };
        let sender = received.sender();
        if systems::of(sender.origin).may_be_a_groups(sender, &row.name) {
            let name = sender.name.clone();
            self.groups.push(NameOnWork { student, name });
        }
        // A student who names their own file can mistype the id. Names in Latin letters are written
        // in too many ways to compare.
        let written = sender.person.names.concat();
        let is_comparable =
            sender.origin == Origin::Plain && is_chinese(&written) && is_chinese(&row.name);
        if is_comparable && !letters(received.hand_in.name()).contains(&letters(&row.name)) {
            self.other_names.push(NameOnWork {
                student,
                name: written,
            });
        }
    }
}
