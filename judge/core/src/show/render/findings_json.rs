//! Diagnoses and the audit in JSON. `docs/scripts/json.md` defines the keys.

use serde_json::{Value, json};

use crate::examine::audit::{Excess, HeuristicAudit};
use crate::examine::diagnosis::{Change, Diagnosis};
use crate::show::view::PartView;
use crate::show::words;
use crate::{Lang, Subject, View};

pub fn diagnoses(lang: Lang, subject: &Subject, diagnoses: &[Diagnosis]) -> Vec<Value> {
    let mut objects = Vec::new();
    for diagnosis in diagnoses {
        let mut object = hint(lang, subject, diagnosis.cause.code(), diagnosis);
        let board = diagnosis
            .example
            .as_ref()
            .map(|example| example.board.to_string());
        object["board"] = json!(board);
        objects.push(object);
    }
    objects
}

pub fn changes(lang: Lang, subject: &Subject, changes: &[Change]) -> Vec<Value> {
    let mut objects = Vec::new();
    for change in changes {
        let diagnosis = Diagnosis::of_change(change.clone());
        objects.push(hint(lang, subject, change.code(), &diagnosis));
    }
    objects
}

/// Gives the keys that a diagnosis and a change have in common.
fn hint(lang: Lang, subject: &Subject, code: &str, diagnosis: &Diagnosis) -> Value {
    let mut object = json!({
        "code": code,
        "message": words::diagnosis(lang, subject, diagnosis),
    });
    if let Some(part) = subject.part {
        object["part"] = part.into();
    }
    object
}

pub fn adapted(lang: Lang, view: &View) -> Option<Value> {
    let adapted = view.adapted()?;
    let mut all_changes = Vec::new();
    for part in &view.parts {
        all_changes.extend(changes(lang, &part.subject, &part.changes()));
    }
    Some(json!({
        "verdict": adapted.verdict,
        "score": adapted.score,
        "changes": all_changes,
    }))
}

pub fn heuristic(lang: Lang, part: &PartView) -> Option<Value> {
    let message = words::audit::heuristic(lang, part)?;
    let audit = part.audit();
    let mut object = match &audit.heuristic {
        Some(Ok(found)) => properties(found),
        _ => json!({ "boards_covered": 0 }),
    };
    object["message"] = message.into();
    if let Some(calls) = &audit.calls {
        object["calls"] = json!({
            "depth": calls.depth,
            "made": calls.made,
            "finished": calls.has_finished,
            "reference": calls.reference,
        });
    }
    Some(object)
}

fn properties(audit: &HeuristicAudit) -> Value {
    json!({
        "boards_covered": audit.covered,
        "boards": audit.total,
        "zero_at_goal": audit.at_goal == 0.0,
        "admissible": audit.has_none(audit.overestimates),
        "overestimates": audit.overestimates,
        "smallest_overestimate": audit.smallest_overestimates.first().map(excess),
        "consistent": audit.has_none(audit.inconsistencies),
        "inconsistencies": audit.inconsistencies,
        "smallest_inconsistency": audit.smallest_inconsistencies.first().map(excess),
        "strength": audit.strength.map(words::audit::to_thousandths),
        "known": audit.known.map(|known| known.estimate),
        "weight": audit.known.map(|known| known.weight),
    })
}

fn excess(excess: &Excess) -> Value {
    json!({
        "board": excess.board.to_string(),
        "depth": excess.depth,
        "h": excess.h,
        "next": excess.next.to_string(),
        "next_h": excess.next_h,
    })
}
