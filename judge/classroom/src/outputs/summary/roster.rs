//! Whose work went to which row of the roster, wherever a person should check that.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::{Line, notice};

use super::sections::{for_each_student, section, with_texts};
use crate::students::student::{Match, MatchedBy, Student};
use crate::words::history;
use crate::{Class, Graded, Origin, systems};

pub fn lines(lang: Lang, class: &Class) -> Vec<Line> {
    let attendance = class.attendance();
    let mut lines = Vec::new();
    let mut students = class.students.iter().map(|graded| &graded.student);
    if students.any(|student| {
        student
            .matches
            .iter()
            .any(|it| is_the_only_way(class, student, it))
    }) {
        lines.push(notice(lang, &tr!(lang, grade_matched_by_name)));
    }
    let to_check = |graded: &Graded| {
        let student = &graded.student;
        let matches = student
            .matches
            .iter()
            .filter(|it| is_to_check(class, student, it));
        matches
            .map(|it| history::matched(lang, it))
            .reduce(|one, other| format!("{one} {other}"))
    };
    lines.extend(for_each_student(
        lang,
        tr!(lang, grade_matched_otherwise),
        class,
        to_check,
    ));
    lines.extend(with_texts(
        lang,
        tr!(lang, grade_roster_another_name),
        class,
        &attendance.other_names,
    ));
    lines.extend(with_texts(
        lang,
        tr!(lang, grade_groups),
        class,
        &attendance.groups,
    ));
    let absent = attendance
        .sent_nothing
        .iter()
        .map(|row| visible::clipped(&row.shown(), 100));
    let absent = absent.map(|row| vec![Line::new(&row)]).collect();
    lines.extend(section(lang, tr!(lang, grade_sent_nothing), absent));
    lines
}

/// A whole class is matched by name if its system's ids are not in the sheet. That is said once.
fn is_the_only_way(class: &Class, student: &Student, found: &Match) -> bool {
    let system = systems::of(student.origin());
    let has_no_ids = class
        .roster
        .as_ref()
        .is_some_and(|roster| !system.has_its_ids_in(roster));
    found.by == MatchedBy::Name && has_no_ids
}

fn is_to_check(class: &Class, student: &Student, found: &Match) -> bool {
    let is_a_systems_team = found.by == MatchedBy::Team && student.origin() != Origin::Plain;
    !is_a_systems_team && !is_the_only_way(class, student, found)
}
