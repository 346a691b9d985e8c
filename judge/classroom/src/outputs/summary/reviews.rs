//! The lists of students, and of parts, at which the instructor should look.

use std::collections::BTreeMap;
use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::problem::Item;
use npuzzle_core::show::render::line::{BAD, Line, NOTE};
use npuzzle_core::show::words;

use super::sections::{for_each_student, in_one_remark, section};
use crate::facts::decision::Column;
use crate::folder::out_folder::{MARKING_SHEET, REPORT};
use crate::grading::failed_alike::{self, FailedAlike};
use crate::grading::too_slow::{self, TooSlow};
use crate::input::overrides;
use crate::outputs::review::Review;
use crate::words::{marks, students};
use crate::{Class, Graded};

/// Lists the students whom one review concerns, and then says what to do about them.
pub fn review(lang: Lang, class: &Class, out: &Path, kind: Review) -> Vec<Line> {
    let (title, _) = kind.title_and_step(lang);
    let mut lines = for_each_student(lang, &title, class, |graded| {
        kind.finding(lang, class, graded)
    });
    if lines.is_empty() {
        return lines;
    }
    if let Some(advice) = what_to_do(lang, class, out, kind) {
        let style = if kind == Review::JudgeError {
            BAD
        } else {
            NOTE
        };
        lines.extend(advice.lines().map(|line| Line::styled(style, line)));
    }
    lines
}

/// This is `None` where there is nothing to do outside the page.
fn what_to_do(lang: Lang, class: &Class, out: &Path, kind: Review) -> Option<String> {
    let file = out.join(overrides::DEFAULT_NAME).display().to_string();
    match kind {
        Review::NeedsAttention => Some(tr!(lang, grade_how_to_settle, file)),
        Review::JudgeError => Some(tr!(lang, grade_judge_errors)),
        Review::DaysLate => Some(tr!(lang, grade_how_to_give_days, file)),
        Review::Conflict => Some(tr!(lang, grade_how_to_settle_a_conflict)),
        Review::Unlisted => Some(tr!(lang, grade_how_to_match, file)),
        Review::Convention if is_anyone_adapted_for_nothing(class) => {
            Some(tr!(lang, grade_adapted_earn_nothing))
        }
        _ => None,
    }
}

fn is_anyone_adapted_for_nothing(class: &Class) -> bool {
    let mut parts = class.problem.parts().iter();
    let gives_no_credit = parts.all(|part| part.adapted_credit == 0.0);
    let mut students = class.students.iter();
    gives_no_credit && students.any(|graded| graded.adapted_score().is_some())
}

pub fn several_attempts(lang: Lang, class: &Class) -> Vec<Line> {
    let title = tr!(lang, grade_several_attempts);
    for_each_student(lang, &title, class, |graded| {
        students::attempts(lang, &graded.work)
    })
}

/// Lists the overrides.
pub fn exceptions(lang: Lang, class: &Class) -> Vec<Line> {
    let title = tr!(lang, grade_overrides);
    for_each_student(lang, &title, class, |graded| exception(lang, class, graded))
}

/// Where there are items, everyone has a mark and a comment, so only the rest is listed.
fn exception(lang: Lang, class: &Class, graded: &Graded) -> Option<String> {
    let ruling = &graded.student.ruling;
    let mut sentences = Vec::new();
    sentences.extend(students::partners(lang, &graded.student));
    if ruling.is_an_exception() || class.problem.marking.items.is_empty() {
        sentences.extend(marks::ruling(lang, ruling, &graded.mark));
    }
    in_one_remark(&sentences)
}

/// Gives a row for each set of students who sent the same text.
pub fn identical(lang: Lang, class: &Class) -> Vec<Line> {
    let mut sets = BTreeMap::<usize, Vec<String>>::new();
    for graded in &class.students {
        if let Some(number) = graded.identical_set() {
            sets.entry(number).or_default().push(graded.student.shown());
        }
    }
    let rows = sets
        .values()
        .map(|names| vec![Line::new(&words::list(names))]);
    let title = tr!(lang, grade_sets_identical_submissions);
    section(lang, &title, rows.collect())
}

/// Gives a row for each item that anyone's score is waiting for, and then says how to mark it.
pub fn unmarked(lang: Lang, class: &Class, out: &Path) -> Vec<Line> {
    let mut rows = Vec::new();
    for item in &class.problem.marking.items {
        let names = waiting_for(class, item);
        if !names.is_empty() {
            rows.push(vec![
                Line::new(&item.name),
                Line::new(&students::count(lang, names.len())),
                Line::new(&words::list(&names)),
            ]);
        }
    }
    if rows.is_empty() {
        return Vec::new();
    }
    let mut lines = section(lang, &tr!(lang, grade_unmarked), rows);
    let page = out.join(REPORT).display().to_string();
    let sheet = out.join(MARKING_SHEET).display().to_string();
    let advice = tr!(lang, grade_how_to_mark, page, sheet);
    lines.push(Line::styled(NOTE, &advice));
    lines
}

/// Those whose mark for the item is in dispute are left out, since they are among the conflicts.
fn waiting_for(class: &Class, item: &Item) -> Vec<String> {
    let column = Column::Item(item.name.clone());
    let mut names = Vec::new();
    for graded in &class.students {
        if graded.mark.waits_for(item) && !graded.student.ruling.is_disputed(&column) {
            names.push(graded.student.shown());
        }
    }
    names
}

pub fn parts_failed_alike(lang: Lang, class: &Class) -> Vec<Line> {
    let mut lines = Vec::new();
    for FailedAlike { part, verdict } in failed_alike::parts(class) {
        let name = part.name.as_ref().unwrap_or(&part.problem_name);
        let verdict = words::verdict(lang, verdict);
        let warning = tr!(lang, grade_all_fail_alike, name, verdict);
        lines.push(Line::styled(BAD, &warning));
    }
    lines
}

/// Says where most right programs lose marks only to time, and how to give those marks back.
pub fn parts_too_deep(lang: Lang, class: &Class) -> Vec<Line> {
    let mut lines = Vec::new();
    for found in too_slow::parts(class) {
        let TooSlow {
            part,
            right,
            slow,
            depth,
            ..
        } = found;
        let name = part.name.as_ref().unwrap_or(&part.problem_name);
        let finding = tr!(lang, grade_too_slow, name, slow, right, depth);
        lines.push(Line::styled(NOTE, &finding));

        if part.name.is_some() {
            let table = part.table_name();
            lines.push(Line::new(&tr!(lang, grade_limit_a_part, depth, table)));
        } else {
            lines.push(Line::new(&tr!(lang, grade_limit_the_problem, depth)));
            if found.is_slow_on_unsolvable {
                lines.push(Line::new(&tr!(lang, grade_slow_on_unsolvable)));
            }
        }
        let count = found.wrong_only_when_deeper;
        if count > 0 {
            lines.push(Line::new(&tr!(lang, grade_wrong_ones_would_pass, count)));
        }
    }
    if !lines.is_empty() && class.problem.path().is_none() {
        let problem = &class.problem.name;
        lines.push(Line::new(&tr!(lang, grade_copy_it_first, problem)));
    }
    lines
}
