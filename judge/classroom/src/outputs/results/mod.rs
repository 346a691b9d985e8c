//! `results.json`. `docs/scripts/json.md` defines every key, and none may be renamed or removed.

mod similar;
mod student;

use std::iter::once;

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::render::json::FORMAT;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::grading::since_last_run::{self, ThenAndNow};
use crate::input::marking_rules;
use crate::students::attendance::NameOnWork;
use crate::students::student::{MatchedBy, Student};
use crate::{Class, Filled, Graded};
use student::{StudentJson, roster_row};

/// How many students are turned into JSON side by side, and so are in memory at once.
const BATCH: usize = 16;

/// Gives the text in pieces, so that it is never all in memory. Each student is on a line.
pub fn results_json(lang: Lang, class: &Class) -> impl Iterator<Item = String> {
    let lines = class
        .students
        .chunks(BATCH)
        .flat_map(move |batch| lines_of(lang, class, batch));
    let students = lines.enumerate().map(|(index, line)| {
        let comma = if index == 0 { "" } else { "," };
        format!("{comma}\n{line}")
    });
    let ending = "\n]}\n".to_owned();
    once(opening(lang, class))
        .chain(students)
        .chain(once(ending))
}

fn lines_of(lang: Lang, class: &Class, students: &[Graded]) -> Vec<String> {
    let line = |graded| {
        let student = StudentJson::of(lang, class, graded);
        let json = serde_json::to_string(&student).expect("keys are strings");
        visible::json_escaped(&json)
    };
    students.par_iter().map(line).collect()
}

/// Gives all the other keys, and then opens the array of students.
fn opening(lang: Lang, class: &Class) -> String {
    // These are sorted so that it does not matter whether a roster came with the shards or with
    // their merge.
    let mut record = class.entries.clone();
    record.sort_by_key(|entry| entry.kind);
    let request = &class.request;
    let marking = marking_rules::as_json(
        &class.problem.marking,
        request.marking.as_deref(),
        &request.out,
    );
    let object = json!({
        "format": FORMAT,
        "problem": class.problem.name,
        "max_score": class.max_score(),
        "marking": marking,
        "isolation": class.isolation,
        "cases_run": class.cases_run,
        "passed_over": class.notices.passed_over,
        "record": record,
        "last_entry": class.last_entry,
        "moved": moved(class),
        "similar": class.similar.as_ref().map(|found| similar::pairs(lang, class, found)),
        "unread_reports": class.similar.as_ref().map(|found| &found.unread_reports),
        "gradebook": class.gradebook.as_ref().map(|filled| gradebook(class, filled)),
    });
    let text = visible::json_escaped(&object.to_string());
    let unclosed = text.strip_suffix('}').expect("it is an object");
    format!("{unclosed},\"students\":[")
}

/// Students who are new are left out.
fn moved(class: &Class) -> Vec<Value> {
    let mut moved = Vec::new();
    for ThenAndNow { before, graded } in since_last_run::moved(class) {
        if let Some(before) = before {
            moved.push(json!({
                "id": graded.student.id,
                "from": before.score,
                "to": graded.score(),
                "earned_from": before.earned_score,
                "earned_to": graded.mark.cases,
            }));
        }
    }
    moved
}

fn gradebook(class: &Class, filled: &Filled) -> Value {
    let attendance = class.attendance();
    let sent_nothing: Vec<Value> = attendance
        .sent_nothing
        .into_iter()
        .map(roster_row)
        .collect();
    let mut other_names = Vec::new();
    for NameOnWork { student, .. } in attendance.other_names {
        other_names.push(json!({ "id": student.id, "name": student.name }));
    }
    let mut matches = class
        .students
        .iter()
        .flat_map(|graded| &graded.student.matches);
    let is_any_by_name = matches.any(|found| found.by == MatchedBy::Name);
    json!({
        "column": filled.column,
        "out_of": filled.out_of,
        "filled": filled.cells_filled,
        "sent_nothing": sent_nothing,
        "not_on_roster": ids(&attendance.strangers),
        "by_name": is_any_by_name,
        "namesakes": ids(&attendance.namesakes),
        "comment_column": filled.comment_column,
        "other_name": other_names,
    })
}

fn ids<'s>(students: &[&'s Student]) -> Vec<&'s String> {
    students.iter().map(|student| &student.id).collect()
}
