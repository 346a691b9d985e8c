//! `results.json`. `docs/scripts/json.md` defines every key, and none may be renamed or removed.

use npuzzle_core::base::visible;
use npuzzle_core::show::render::json::{AssessmentJson, FORMAT};
use npuzzle_core::{Explain, Lang, Moment, Viewer};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::file_names;
use crate::facts::decision::{Column, Decided};
use crate::facts::roster::RosterRow;
use crate::facts::timing::Extension;
use crate::grading::graded::Move;
use crate::input::marking_rules;
use crate::students::history::{
    Step, {self},
};
use crate::students::student::{MatchedBy, Student};
use crate::{Class, Filled, Graded, Likeness, Origin};

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    name: &'a str,
    system: Option<Origin>,
    late: bool,
    submitted_at: Option<Moment>,
    extension: bool,
    extension_until: Option<Moment>,
    days_late: Option<u32>,
    late_penalty: f64,
    items: Map<String, Value>,
    entry: Option<&'a str>,
    sent: &'a [String],
    earlier_attempts: &'a [String],
    kept: bool,
    resubmitted: bool,
    identical_set: Option<usize>,
    is_starter: bool,
    earned_score: Option<f64>,
    #[serde(rename = "override")]
    ruling: Option<Value>,
    feedback: String,
    sources: String,
    reports: Vec<String>,
    earlier_reports: Vec<String>,
    team: Option<&'a str>,
    matched: Vec<Value>,
    likeliest_rows: Vec<Value>,
    conflicts: Vec<Vec<Value>>,
    history: Vec<Value>,
    #[serde(flatten)]
    check: AssessmentJson<'a>,
}

/// How many students are turned into JSON side by side, and so are in memory at once.
const BATCH: usize = 16;

/// In pieces, with a student a line.
pub fn results_json(lang: Lang, class: &Class) -> impl Iterator<Item = String> {
    let moved = class
        .moves()
        .into_iter()
        .filter_map(|Move { graded, before }| {
            Some(json!({
                "id": graded.student.id,
                "from": before?.score,
                "to": graded.score(),
                "earned_from": before?.earned_score,
                "earned_to": graded.mark.cases,
            }))
        });
    // So that it does not matter whether a roster came with the shards or with their merge.
    let mut record = class.entries.clone();
    record.sort_by_key(|entry| entry.kind);
    let head = json!({
        "format": FORMAT,
        "problem": class.problem.name,
        "max_score": class.max_score(),
        "marking": marking_rules::as_json(&class.problem.marking, class.request.marking.as_deref(), &class.request.out),
        "isolation": class.isolation,
        "cases_run": class.cases_run,
        "passed_over": class.notices.passed_over,
        "record": record,
        "moved": moved.collect::<Vec<_>>(),
        "gradebook": class.gradebook.as_ref().map(|filled| gradebook(class, filled)),
    });
    let head = head.to_string();
    let head = format!(
        "{},\"students\":[",
        head.strip_suffix('}').expect("it is an object")
    );
    let stems = file_names::stems(class);
    let count = class.students.len();
    let batches = (0..count).step_by(BATCH).flat_map(move |start| {
        let indices = (start..count.min(start + BATCH)).into_par_iter();
        indices
            .map(|index| line(lang, class, index, &stems[index]))
            .collect::<Vec<_>>()
    });
    [visible::json_escaped(&head)]
        .into_iter()
        .chain(batches)
        .chain(["\n]}\n".into()])
}

fn line(lang: Lang, class: &Class, index: usize, stem: &str) -> String {
    let entry = entry(lang, class, &class.students[index], stem);
    let json = serde_json::to_string(&entry).expect("keys are strings");
    let comma = if index == 0 { "" } else { "," };
    visible::json_escaped(&format!("{comma}\n{json}"))
}

fn entry<'a>(lang: Lang, class: &'a Class, graded: &'a Graded, stem: &str) -> Entry<'a> {
    let Graded {
        student,
        program,
        mark,
        ..
    } = graded;
    let language = program.as_ref().map(|program| program.language);
    let mut check = match graded.view(Viewer::in_full) {
        Some(view) => AssessmentJson::of_view(lang, &view),
        None => {
            let reason = graded.error().map(|error| error.for_the_instructor(lang));
            AssessmentJson::new(class.problem.name.clone(), graded.verdict(), reason)
        }
    };
    check.candidates = program
        .as_ref()
        .map_or(Vec::new(), |program| program.chosen_from.clone());
    check.submission = graded.sent.first().cloned();
    (check.language, check.isolation) = (language, Some(class.isolation.to_string()));
    (check.score, check.max_score) = (graded.score(), Some(class.max_score()));
    let ruling = &student.ruling;
    let overrides = json!({
        "score": ruling.score(),
        "adjustment": ruling.adjustment(),
        "days_late": ruling.days_late(),
        "entry": ruling.cells.get(&Column::Entry),
        "files": ruling.files(),
        "reason": ruling.text(&Column::Reason),
        "partner": Vec::from_iter(ruling.partners()),
        "note": ruling.text(&Column::Note),
    });
    let rows = class.roster.as_ref().map_or(&[][..], |roster| &roster.rows);
    let sides = ruling
        .conflicts
        .iter()
        .map(|conflict| conflict.sides.iter().map(decision).collect());
    let items = class.problem.marking.items.iter().zip(&mark.items);
    Entry {
        id: &student.id,
        name: &student.name,
        system: Some(student.origin()).filter(|&origin| origin != Origin::Plain),
        late: mark.is_late,
        submitted_at: mark.timing.at,
        extension: mark.timing.extension != Extension::None,
        extension_until: match mark.timing.extension {
            Extension::Until(deadline) => Some(deadline),
            Extension::None | Extension::Undated => None,
        },
        days_late: mark.days_late,
        late_penalty: mark.late_penalty,
        items: items
            .map(|(item, mark)| (item.name.clone(), json!(mark)))
            .collect(),
        entry: program
            .as_ref()
            .and_then(|program| program.used.first())
            .map(String::as_str),
        sent: &graded.sent,
        earlier_attempts: &graded.work.earlier_attempts,
        kept: graded.is_kept,
        resubmitted: graded.has_resubmitted,
        identical_set: graded.identical_set(),
        is_starter: graded.likeness == Some(Likeness::Starter),
        earned_score: mark.cases,
        ruling: if ruling.is_empty() {
            None
        } else {
            Some(overrides)
        },
        feedback: file_names::feedback(stem),
        sources: file_names::source_folder(stem),
        reports: file_names::documents(stem, graded.work.reports.keys()),
        earlier_reports: file_names::earlier_documents(stem, &graded.work.earlier_reports),
        team: if student.team.is_empty() {
            None
        } else {
            Some(&student.team)
        },
        matched: student
            .matches
            .iter()
            .map(|it| json!({ "by": it.by, "sent": it.sent }))
            .collect(),
        likeliest_rows: student
            .likeliest_rows
            .iter()
            .map(|&row| id_and_name(&rows[row]))
            .collect(),
        conflicts: sides.collect(),
        history: history::of(student).iter().map(step).collect(),
        check,
    }
}

fn decision(decided: &Decided) -> Value {
    let value = decided.decision.text();
    json!({ "column": decided.decision.column.header(), "value": value, "sheet": decided.sheet })
}

fn step(step: &Step) -> Value {
    match step {
        Step::HandIn(received) => json!({
            "sent": received.hand_in.sent,
            "download": received.download,
            "submitted_at": received.timing.at,
        }),
        Step::Decision {
            decided,
            replaced,
            stands,
        } => {
            let mut step = decision(decided);
            step["replaced"] = json!(replaced);
            step["stands"] = json!(stands);
            step
        }
    }
}

fn id_and_name(row: &RosterRow) -> Value {
    json!({ "id": row.id, "name": row.name })
}

fn gradebook(class: &Class, filled: &Filled) -> Value {
    let attendance = class.attendance();
    let student = |index: &usize| &class.students[*index].student;
    let ids = |indices: &[usize]| Vec::from_iter(indices.iter().map(|index| &student(index).id));
    let mut unlisted = attendance.not_on_the_roster.clone();
    unlisted.retain(|index| !attendance.namesakes.contains(index));
    let others = attendance
        .other_names
        .iter()
        .map(|(index, _)| student(index));
    let is_by_name = |student: &Student| student.matches.iter().any(|it| it.by == MatchedBy::Name);
    json!({
        "column": filled.column,
        "out_of": filled.out_of,
        "filled": filled.cells_filled,
        "sent_nothing": Vec::from_iter(attendance.sent_nothing.iter().copied().map(id_and_name)),
        "not_on_roster": ids(&unlisted),
        "by_name": class.students.iter().any(|graded| is_by_name(&graded.student)),
        "namesakes": ids(&attendance.namesakes),
        "comment_column": filled.comment_column,
        "other_name": Vec::from_iter(others.map(|it| json!({ "id": it.id, "name": it.name }))),
    })
}
