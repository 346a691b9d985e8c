//! Whose work went to which row of the roster, wherever a person should check that.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::{Line, notice};

use super::sections::{QUOTED_COLUMNS, for_each_student, in_one_remark, row_quoting, section};
use crate::facts::roster::RosterRow;
use crate::students::attendance::NameOnWork;
use crate::students::student::{Match, MatchedBy, Student};
use crate::words::history;
use crate::{Class, Origin, systems};

pub fn lines(lang: Lang, class: &Class) -> Vec<Line> {
    let mut lines = Vec::new();
    if is_matched_by_name_for_want_of_ids(class) {
        lines.push(notice(lang, &tr!(lang, grade_matched_by_name)));
    }
    let title = tr!(lang, grade_matched_otherwise);
    lines.extend(for_each_student(lang, &title, class, |graded| {
        matches_to_check(lang, class, &graded.student)
    }));

    let attendance = class.attendance();
    let title = tr!(lang, grade_roster_another_name);
    lines.extend(names_on_work(lang, &title, &attendance.other_names));
    let title = tr!(lang, grade_groups);
    lines.extend(names_on_work(lang, &title, &attendance.groups));
    lines.extend(sent_nothing(lang, &attendance.sent_nothing));
    lines
}

/// A whole class is matched by name if its system's ids are not in the sheet. That is said once.
fn is_matched_by_name_for_want_of_ids(class: &Class) -> bool {
    class.students.iter().any(|graded| {
        let mut matches = graded.student.matches.iter();
        matches.any(|found| is_the_only_way(class, &graded.student, found))
    })
}

fn is_the_only_way(class: &Class, student: &Student, found: &Match) -> bool {
    let Some(roster) = &class.roster else {
        return false;
    };
    found.by == MatchedBy::Name && !systems::of(student.origin()).has_its_ids_in(roster)
}

fn matches_to_check(lang: Lang, class: &Class, student: &Student) -> Option<String> {
    let mut sentences = Vec::new();
    for found in &student.matches {
        let is_a_systems_team = found.by == MatchedBy::Team && student.origin() != Origin::Plain;
        if !is_a_systems_team && !is_the_only_way(class, student, found) {
            sentences.push(history::matched(lang, found));
        }
    }
    in_one_remark(&sentences)
}

fn names_on_work(lang: Lang, title: &str, names: &[NameOnWork]) -> Vec<Line> {
    let mut rows = Vec::new();
    for NameOnWork { student, name } in names {
        rows.push(row_quoting(&student.shown(), name));
    }
    section(lang, title, rows)
}

fn sent_nothing(lang: Lang, absent: &[&RosterRow]) -> Vec<Line> {
    let mut rows = Vec::new();
    for row in absent {
        let name = visible::clipped(&row.shown(), QUOTED_COLUMNS);
        rows.push(vec![Line::new(&name)]);
    }
    section(lang, &tr!(lang, grade_sent_nothing), rows)
}
