//! Diagnoses, the audit and the method in JSON. `docs/scripts/json.md` defines the keys.

use serde_json::{Value, json};

use crate::examine::audit::Excess;
use crate::examine::diagnosis::{Change, Diagnosis};
use crate::show::view::PartView;
use crate::show::words;
use crate::{Lang, Subject, View};

pub fn diagnoses(lang: Lang, subject: &Subject, diagnoses: &[Diagnosis]) -> Vec<Value> {
    let diagnoses = diagnoses.iter().map(|diagnosis| {
        let mut object = json!({
            "code": diagnosis.cause.code(),
            "message": words::diagnosis(lang, subject, diagnosis),
            "board": diagnosis.example.as_ref().map(|example| example.board.to_string()),
        });
        if let Some(part) = subject.part {
            object["part"] = part.into();
        }
        object
    });
    diagnoses.collect()
}

pub fn adapted(lang: Lang, view: &View) -> Option<Value> {
    let changes = view
        .parts
        .iter()
        .flat_map(|part| changes(lang, &part.subject, &part.changes()));
    let adapted = view.adapted()?;
    Some(
        json!({ "verdict": adapted.verdict, "score": adapted.score, "changes": changes.collect::<Vec<_>>() }),
    )
}

pub fn changes(lang: Lang, subject: &Subject, changes: &[Change]) -> Vec<Value> {
    let hints: Vec<_> = changes.iter().cloned().map(Diagnosis::of_change).collect();
    let mut objects = diagnoses(lang, subject, &hints);
    for (object, change) in objects.iter_mut().zip(changes) {
        object["code"] = change.code().into();
        object.as_object_mut().map(|object| object.remove("board"));
    }
    objects
}

pub fn heuristic(lang: Lang, view: &PartView) -> Option<Value> {
    let audit = view.audit();
    let mut object =
        json!({ "message": words::audit::heuristic(lang, view)?, "boards_covered": 0 });
    if let Some(calls) = &audit.calls {
        object["calls"] = json!({
            "depth": calls.depth,
            "made": calls.made,
            "finished": calls.has_finished,
            "reference": calls.reference,
        });
    }
    let Some(Ok(found)) = &audit.heuristic else {
        return Some(object);
    };
    let smallest = |examples: &[Excess]| {
        let Excess {
            board,
            depth,
            h,
            next,
            next_h,
        } = examples.first()?;
        Some(
            json!({ "board": board.to_string(), "depth": depth, "h": h, "next": next.to_string(), "next_h": next_h }),
        )
    };
    for (key, value) in [
        ("boards_covered", json!(found.covered)),
        ("boards", json!(found.total)),
        ("zero_at_goal", json!(found.at_goal == 0.0)),
        ("admissible", json!(found.has_none(found.overestimates))),
        ("overestimates", json!(found.overestimates)),
        (
            "smallest_overestimate",
            json!(smallest(&found.smallest_overestimates)),
        ),
        ("consistent", json!(found.has_none(found.inconsistencies))),
        ("inconsistencies", json!(found.inconsistencies)),
        (
            "smallest_inconsistency",
            json!(smallest(&found.smallest_inconsistencies)),
        ),
        (
            "strength",
            json!(found.strength.map(|ratio| (ratio * 1e3).round() / 1e3)),
        ),
        ("known", json!(found.known.map(|known| known.estimate))),
        ("weight", json!(found.known.map(|known| known.weight))),
    ] {
        object[key] = value;
    }
    Some(object)
}

pub fn search(lang: Lang, view: &PartView) -> Option<Value> {
    let search = view.search?;
    let mut object = json!(search);
    object["message"] = words::audit::search(lang, search).into();
    Some(object)
}
