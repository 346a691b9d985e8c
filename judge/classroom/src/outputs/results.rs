//! `results.json`. `docs/scripts/json.md` defines every key, and none may be renamed or removed.

use npuzzle_core::render::json::{Check, FORMAT};
use npuzzle_core::{Explain, Lang, Moment, Viewer, visible};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::file_names;
use crate::{Class, Filled, Graded, Likeness, Origin, marking_rules};

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    name: &'a str,
    system: Option<Origin>,
    late: bool,
    submitted_at: Option<Moment>,
    extension: bool,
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
    #[serde(flatten)]
    check: Check<'a>,
}

/// A student a line, so that no more than one is in memory.
pub fn results_json(lang: Lang, class: &Class) -> impl Iterator<Item = String> {
    let moved = class.moves().into_iter().filter_map(|moved| {
        Some(json!({ "id": moved.student.id, "from": moved.from?, "to": moved.to }))
    });
    let head = json!({
        "format": FORMAT,
        "problem": class.problem.name,
        "max_score": class.max_score(),
        "marking": marking_rules::as_json(&class.problem.marking, class.request.marking.as_deref(), &class.request.out),
        "isolation": class.isolation,
        "cases_run": class.cases_run,
        "passed_over": class.notices.passed_over,
        "moved": moved.collect::<Vec<_>>(),
        "gradebook": class.gradebook.as_ref().map(|filled| gradebook(class, filled)),
    });
    let head = head.to_string();
    let head = format!("{},\"students\":[", head.strip_suffix('}').expect("it is an object"));
    let students = class.students.iter().zip(file_names::stems(class)).enumerate().map(
        move |(index, (graded, stem))| {
            let entry = serde_json::to_string(&entry(lang, class, graded, &stem));
            format!("{}\n{}", if index == 0 { "" } else { "," }, entry.expect("keys are strings"))
        },
    );
    [head]
        .into_iter()
        .chain(students)
        .chain(["\n]}\n".into()])
        .map(|json| visible::json_escaped(&json))
}

fn entry<'a>(lang: Lang, class: &'a Class, graded: &'a Graded, stem: &str) -> Entry<'a> {
    let Graded { student, program, mark, .. } = graded;
    let language = program.as_ref().map(|program| program.language);
    let mut check = match graded.view(Viewer::in_full) {
        Some(view) => Check::of_view(lang, &view),
        None => {
            let reason = graded.error().map(|error| error.for_the_instructor(lang));
            Check::new(class.problem.name.clone(), graded.verdict(), reason)
        }
    };
    check.candidates = program.as_ref().map_or(Vec::new(), |program| program.chosen_from.clone());
    check.submission = student.sent.first().cloned();
    (check.language, check.isolation) = (language, Some(class.isolation.to_string()));
    (check.score, check.max_score) = (graded.score(), Some(class.max_score()));
    let ruling = graded.ruling.as_ref().map(|ruling| {
        json!({
            "score": ruling.score,
            "adjustment": ruling.adjustment,
            "days_late": ruling.days_late,
            "entry": ruling.entry.as_ref().map(|entry| entry.glob()),
            "files": ruling.files.as_ref().map(|path| path.display().to_string()),
            "reason": ruling.reason,
        })
    });
    let items = class.problem.marking.items.iter().zip(&mark.items);
    Entry {
        id: &student.id,
        name: &student.name,
        system: Some(student.origin).filter(|&origin| origin != Origin::Plain),
        late: mark.is_late,
        submitted_at: mark.submitted_at,
        extension: mark.has_extension,
        days_late: mark.days_late,
        late_penalty: mark.late_penalty,
        items: items.map(|(item, mark)| (item.name.clone(), json!(mark))).collect(),
        entry: program.as_ref().and_then(|program| program.used.first()).map(String::as_str),
        sent: &student.sent,
        earlier_attempts: &student.earlier_attempts,
        kept: graded.is_kept,
        resubmitted: graded.has_resubmitted,
        identical_set: graded.identical_set(),
        is_starter: graded.likeness == Some(Likeness::Starter),
        earned_score: mark.cases,
        ruling,
        feedback: file_names::feedback(stem),
        sources: file_names::source_folder(stem),
        reports: file_names::documents(stem, graded.documents.keys()),
        check,
    }
}

fn gradebook(class: &Class, filled: &Filled) -> Value {
    let id = |index: &usize| &class.students[*index].student.id;
    let absent = filled.sent_nothing.iter().map(|(id, name)| json!({ "id": id, "name": name }));
    let others =
        filled.other_name.iter().map(|(index, name)| json!({ "id": id(index), "name": name }));
    json!({
        "column": filled.column,
        "out_of": filled.out_of,
        "filled": filled.cells_filled,
        "sent_nothing": absent.collect::<Vec<_>>(),
        "not_on_roster": filled.not_on_roster.iter().map(id).collect::<Vec<_>>(),
        "by_name": filled.namesakes.is_some(),
        "namesakes": filled.namesakes.iter().flatten().map(id).collect::<Vec<_>>(),
        "comment_column": filled.comment_column,
        "other_name": others.collect::<Vec<_>>(),
    })
}
