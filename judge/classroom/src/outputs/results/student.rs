//! One student in `results.json`.

use npuzzle_core::show::render::json::AssessmentJson;
use npuzzle_core::{Digest, Explain, Lang, Moment, Viewer};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::facts::decision::{Column, Decided};
use crate::facts::roster::RosterRow;
use crate::facts::timing::Extension;
use crate::folder::file_names::{self, FileCopy};
use crate::grading::mark::{ItemMark, Mark, rounded};
use crate::students::history::{self, Step};
use crate::students::ruling::Ruling;
use crate::students::student::Student;
use crate::{Class, Graded, Likeness, Origin};

#[derive(Serialize)]
pub struct StudentJson<'a> {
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
    rubric: Vec<Value>,
    line_comments: Vec<Value>,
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
    assessment: AssessmentJson<'a>,
}

impl<'a> StudentJson<'a> {
    pub fn of(lang: Lang, class: &'a Class, graded: &'a Graded) -> Self {
        let student = &graded.student;
        let mark = &graded.mark;
        let work = &graded.work;
        let stem = &graded.file_stem;
        let system = match student.origin() {
            Origin::Plain => None,
            origin => Some(origin),
        };
        let extension_until = match mark.timing.extension {
            Extension::Until(deadline) => Some(deadline),
            Extension::None | Extension::Undated => None,
        };
        let entry = graded
            .program
            .as_ref()
            .and_then(|program| program.used.first());
        let team = match student.team.as_str() {
            "" => None,
            team => Some(team),
        };
        Self {
            id: &student.id,
            name: &student.name,
            system,
            late: mark.is_late,
            submitted_at: mark.timing.at,
            extension: mark.timing.extension != Extension::None,
            extension_until,
            days_late: mark.days_late,
            late_penalty: mark.late_penalty,
            items: items(mark),
            rubric: rubric(mark),
            line_comments: line_comments(&student.ruling),
            entry: entry.map(String::as_str),
            sent: &graded.sent,
            earlier_attempts: &work.earlier_attempts,
            kept: graded.is_kept,
            resubmitted: graded.has_resubmitted,
            identical_set: graded.identical_set(),
            is_starter: graded.likeness == Some(Likeness::Starter),
            earned_score: mark.cases,
            ruling: ruling(&student.ruling),
            feedback: file_names::feedback(stem),
            sources: file_names::source_folder(stem),
            reports: paths(file_names::documents(stem, &work.reports)),
            earlier_reports: paths(file_names::earlier_documents(stem, &work.earlier_reports)),
            team,
            matched: matches(student),
            likeliest_rows: likeliest_rows(class, student),
            conflicts: conflicts(&student.ruling),
            history: history::of(student).iter().map(step).collect(),
            assessment: assessment(lang, class, graded),
        }
    }
}

/// This is what `check` gives for their program, except that the score is their whole mark.
fn assessment<'a>(lang: Lang, class: &'a Class, graded: &'a Graded) -> AssessmentJson<'a> {
    let mut json = match graded.view(Viewer::in_full) {
        Some(view) => AssessmentJson::of_view(lang, &view),
        None => {
            let reason = graded.error().map(|error| error.for_the_instructor(lang));
            AssessmentJson::new(class.problem.name.clone(), graded.verdict(), reason)
        }
    };
    if let Some(program) = &graded.program {
        json.candidates = program.chosen_from.clone();
    }
    json.language = graded.program.as_ref().map(|program| program.language);
    json.submission = graded.sent.first().cloned();
    json.isolation = Some(class.isolation.to_string());
    json.score = graded.score();
    json.max_score = Some(class.max_score());
    json
}

fn items(mark: &Mark) -> Map<String, Value> {
    let mut items = Map::new();
    for ItemMark { item, given } in &mark.items {
        items.insert(item.name.clone(), json!(given));
    }
    items
}

fn rubric(mark: &Mark) -> Vec<Value> {
    let mut lines = Vec::new();
    for applied in &mark.lines {
        lines.push(json!({
            "name": applied.line.name,
            "ticked": applied.is_ticked,
            "points": applied.cost.map(rounded),
        }));
    }
    lines
}

fn line_comments(ruling: &Ruling) -> Vec<Value> {
    let mut comments = Vec::new();
    for comment in ruling.line_comments() {
        comments.push(json!({ "file": comment.file, "line": comment.line, "text": comment.text }));
    }
    comments
}

fn ruling(ruling: &Ruling) -> Option<Value> {
    if ruling.is_empty() {
        return None;
    }
    let partners: Vec<&str> = ruling.partners().collect();
    Some(json!({
        "score": ruling.score(),
        "adjustment": ruling.adjustment(),
        "days_late": ruling.days_late(),
        "entry": ruling.cells.get(&Column::Entry),
        "files": ruling.files(),
        "reason": ruling.text(&Column::Reason),
        "rubric": ruling.text(&Column::Rubric),
        "partner": partners,
        "note": ruling.text(&Column::Note),
    }))
}

fn paths(copies: Vec<FileCopy<Digest>>) -> Vec<String> {
    copies.into_iter().map(|copy| copy.path).collect()
}

fn matches(student: &Student) -> Vec<Value> {
    let matches = student.matches.iter();
    matches
        .map(|found| json!({ "by": found.by, "sent": found.sent }))
        .collect()
}

fn likeliest_rows(class: &Class, student: &Student) -> Vec<Value> {
    match &class.roster {
        Some(roster) => student.likeliest_rows_of(roster).map(roster_row).collect(),
        None => Vec::new(),
    }
}

pub fn roster_row(row: &RosterRow) -> Value {
    json!({ "id": row.id, "name": row.name })
}

/// Gives the decisions on each side of each conflict.
fn conflicts(ruling: &Ruling) -> Vec<Vec<Value>> {
    let mut conflicts = Vec::new();
    for conflict in &ruling.conflicts {
        conflicts.push(conflict.sides.iter().map(decision).collect());
    }
    conflicts
}

fn decision(decided: &Decided) -> Value {
    json!({
        "column": decided.decision.column.header(),
        "value": decided.decision.text(),
        "sheet": decided.sheet,
    })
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
