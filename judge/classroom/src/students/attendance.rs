//! The roster beside the class: who sent nothing, and whose work a person should check is theirs.

use std::collections::HashSet;

use crate::facts::name_words::{is_chinese, letters};
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::students::resolve::Matcher;
use crate::students::student::{MatchedBy, Student};
use crate::systems;

/// How the class and its roster differ. Each number is a student's index in the class.
#[derive(Default)]
pub struct Attendance<'r> {
    pub sent_nothing: Vec<&'r RosterRow>,
    pub not_on_the_roster: Vec<usize>,
    /// Those of `not_on_the_roster` whose name is on the roster, but is not theirs alone.
    pub namesakes: Vec<usize>,
    /// Students whose work bears their id and a name that is nobody's on the roster, each with that
    /// name.
    pub other_names: Vec<(usize, String)>,
    /// Students whose work seems to be that of a group whose other members are not known, each with
    /// the group's name.
    pub groups: Vec<(usize, String)>,
}

impl<'r> Attendance<'r> {
    pub fn of(roster: &'r Roster, students: &[&Student]) -> Self {
        let matcher = Matcher::new(roster);
        let mut attendance = Self::default();
        let mut accounted_for = HashSet::new();
        for (index, student) in students.iter().enumerate() {
            let Some(row) = student.row else {
                attendance.not_on_the_roster.push(index);
                let namesakes = matcher.rows_named(&student.name);
                if !namesakes.is_empty() {
                    attendance.namesakes.push(index);
                    accounted_for.extend(namesakes.iter().copied());
                }
                continue;
            };
            accounted_for.insert(row);
            attendance.check_the_names(index, student, &roster.rows[row]);
        }
        for (index, row) in roster.rows.iter().enumerate() {
            if matcher.is_a_first_row(index) && !accounted_for.contains(&index) {
                attendance.sent_nothing.push(row);
            }
        }
        attendance
    }

    fn check_the_names(&mut self, index: usize, student: &Student, row: &RosterRow) {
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
            self.groups.push((index, sender.name.clone()));
        }
        // A student who names their own file can mistype the id. Names in Latin letters are written
        // in too many ways to compare.
        let written = sender.person.names.concat();
        let is_comparable =
            sender.origin == Origin::Plain && is_chinese(&written) && is_chinese(&row.name);
        if is_comparable && !letters(received.hand_in.name()).contains(&letters(&row.name)) {
            self.other_names.push((index, written));
        }
    }
}
