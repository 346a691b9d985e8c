//! Where a run's `[marking]` comes from, and whether it can be applied.

use std::path::{Path, PathBuf};

use npuzzle_core::problem::Marking;
use npuzzle_core::{Moment, Problem};
use serde_json::{Map, Value, json};

use crate::folder::previous::Previous;
use crate::{ClassError, ClassFlaw};

pub const DEFAULT_NAME: &str = "marking.toml";

/// The one that was given, or else that in the results folder.
pub fn file(given: Option<&Path>, out: &Path) -> Option<PathBuf> {
    given
        .map(Path::to_owned)
        .or(Some(out.join(DEFAULT_NAME)).filter(|path| path.exists()))
}

/// As `results.json` has them. `file` is null if a run without `--marking` would find them too.
pub fn as_json(rules: &Marking, given: Option<&Path>, out: &Path) -> Value {
    let default = out.join(DEFAULT_NAME).canonicalize().ok();
    let given = given.filter(|path| path.canonicalize().ok() != default);
    let items = rules
        .items
        .iter()
        .map(|item| (item.name.clone(), json!(item.points)));
    json!({
        "adapted": rules.adapted,
        "due": rules.due,
        "time_zone": rules.time_zone.map(|zone| zone.name()),
        "grace_minutes": rules.grace_minutes,
        "late_per_day": rules.late_per_day,
        "items": items.collect::<Map<_, _>>(),
        "file": given.map(|path| path.display().to_string()),
    })
}

pub(crate) fn check_none_are_dropped(
    problem: &Problem,
    given: Option<&Path>,
    out: &Path,
    previous: Option<&Previous>,
) -> Result<(), ClassError> {
    let Some(earlier) = previous.map(|previous| &previous.marking) else {
        return Ok(());
    };
    let Some(file) = earlier["file"].as_str().filter(|_| given.is_none()) else {
        return Ok(());
    };
    let now = as_json(&problem.marking, None, out);
    let mut rules = earlier.as_object().into_iter().flatten();
    if rules.all(|(key, rule)| key == "file" || now[key] == *rule) {
        return Ok(());
    }
    Err(ClassError::new(
        out,
        ClassFlaw::MarkingForgotten(file.to_owned()),
    ))
}

/// The judge does not know the instructor's time zone. `path` is where the rules are.
pub(crate) fn check_times_compare(
    rules: &Marking,
    mut times: impl Iterator<Item = Moment>,
    path: &Path,
) -> Result<(), ClassError> {
    if rules.time_zone.is_some() || rules.due.is_none_or(|due| due.offset().is_some()) {
        return Ok(());
    }
    match times.find(|time| time.offset().is_some()) {
        Some(time) => Err(ClassError::new(
            path,
            ClassFlaw::DueWithoutOffset(time.to_string()),
        )),
        None => Ok(()),
    }
}
