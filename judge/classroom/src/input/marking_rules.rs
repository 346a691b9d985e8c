//! Where a run's `[marking]` comes from, and whether it can be applied.

use std::path::{Path, PathBuf};

use npuzzle_core::Moment;
use npuzzle_core::problem::Marking;
use serde_json::{Map, Value, json};

use crate::folder::previous::Previous;
use crate::{ClassError, ClassFlaw};

/// The file in the results folder that is read when `--marking` is not given.
pub const DEFAULT_NAME: &str = "marking.toml";

/// The file of rules that was given, or else the one in the results folder `out`.
pub fn file(given: Option<&Path>, out: &Path) -> Option<PathBuf> {
    if let Some(given) = given {
        return Some(given.to_owned());
    }
    let default = out.join(DEFAULT_NAME);
    if default.exists() {
        Some(default)
    } else {
        None
    }
}

/// The rules as `results.json` has them. Their `file` is null if a run without `--marking` would
/// find them too.
pub fn as_json(rules: &Marking, given: Option<&Path>, out: &Path) -> Value {
    let default = out.join(DEFAULT_NAME).canonicalize().ok();
    let other_file = given.filter(|path| path.canonicalize().ok() != default);
    let mut json = keys_as_json(rules);
    json["file"] = json!(other_file.map(|path| path.display().to_string()));
    json
}

/// The value of each key of `[marking]`.
pub fn keys_as_json(rules: &Marking) -> Value {
    let mut items = Map::new();
    for item in &rules.items {
        items.insert(item.name.clone(), json!(item.points));
    }
    let mut rubric = Map::new();
    for line in &rules.rubric {
        rubric.insert(line.name.clone(), json!(line.as_table()));
    }
    json!({
        "adapted": rules.adapted,
        "due": rules.due,
        "time_zone": rules.time_zone.map(|zone| zone.name()),
        "grace_minutes": rules.grace_minutes,
        "late_per_day": rules.late_per_day,
        "items": items,
        "rubric": rubric,
        "void": rules.void,
    })
}

/// A run without `--marking` is refused if the last run had that option, and leaving it out changes
/// a rule. It has most likely been forgotten.
pub(crate) fn check_none_are_dropped(
    rules: &Marking,
    previous: &Previous,
    out: &Path,
) -> Result<(), ClassError> {
    let Some(earlier_rules) = previous.marking.as_object() else {
        return Ok(());
    };
    let Some(earlier_file) = previous.marking["file"].as_str() else {
        return Ok(());
    };
    if !changed_keys(earlier_rules, rules).is_empty() {
        let flaw = ClassFlaw::MarkingForgotten(earlier_file.to_owned());
        return Err(ClassError::new(out, flaw));
    }
    Ok(())
}

/// The keys whose values are not those of `earlier`, which [`as_json`] gave.
pub(crate) fn changed_keys(earlier: &Map<String, Value>, rules: &Marking) -> Vec<String> {
    let rules = keys_as_json(rules);
    let mut keys = Vec::new();
    for (key, earlier_rule) in earlier {
        if key != "file" && rules[key] != *earlier_rule {
            keys.push(key.clone());
        }
    }
    keys
}

/// Whether the rules are those of `earlier`, which [`as_json`] gave, apart from new items and new
/// lines that a marker must tick.
pub(crate) fn are_only_added_to(earlier: &Value, rules: &Marking) -> bool {
    let Some(earlier_keys) = earlier.as_object() else {
        return false;
    };
    let mut old_rules = rules.clone();
    old_rules
        .items
        .retain(|item| earlier["items"].get(&item.name).is_some());
    old_rules
        .rubric
        .retain(|line| line.when.is_some() || earlier["rubric"].get(&line.name).is_some());
    changed_keys(earlier_keys, &old_rules).is_empty()
}

/// A time that has an offset cannot be compared with a deadline that has neither an offset nor a
/// zone, since the judge does not know the instructor's own zone. `path` is where the rules are.
pub(crate) fn check_times_compare(
    rules: &Marking,
    mut times: impl Iterator<Item = Moment>,
    path: &Path,
) -> Result<(), ClassError> {
    let Some(due) = rules.due else {
        return Ok(());
    };
    if rules.time_zone.is_some() || due.offset().is_some() {
        return Ok(());
    }
    if let Some(time) = times.find(|time| time.offset().is_some()) {
        let flaw = ClassFlaw::DueWithoutOffset(time.to_string());
        return Err(ClassError::new(path, flaw));
    }
    Ok(())
}
