//! Whose marks a grading would lower, so that a person can be asked first.

use npuzzle_core::problem::Item;
use serde::Serialize;
use serde_json::Value;

use super::class::Class;
use super::since_last_run::{ThenAndNow, dropped, then_and_now};
use crate::facts::decision::{Channel, Decided};
use crate::folder::previous::PreviousMark;
use crate::input::marking_rules;

/// A mark that is lower than in the last results, or has gone.
#[derive(Clone, PartialEq, Serialize)]
pub struct Fall {
    pub id: String,
    pub name: String,
    pub from: f64,
    pub to: Option<f64>,
    pub measure: Measure,
}

/// What a fall is of.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    Score,
    /// What the cases have earned, for one who has no score yet.
    Cases,
}

/// Whose marks have fallen. A score that a marker has changed at the desk is left out, since the page
/// has shown them that, and so is one that only waits for a new item. What the cases earn is
/// compared even then.
pub fn falls(class: &Class) -> Vec<Fall> {
    let Some(previous) = &class.previous else {
        return Vec::new();
    };
    let rules = &class.problem.marking;
    let old_rules_hold = marking_rules::are_only_added_to(&previous.marking, rules);
    let has_further_items = has_further_items(&previous.marking, &rules.items);
    let is_new =
        |decided: &Decided| decided.channel == Channel::Desk && decided.entry > previous.last_entry;

    let mut falls = Vec::new();
    for ThenAndNow { before, graded } in then_and_now(class) {
        let Some(before) = before else {
            continue;
        };
        let student = &graded.student;
        let mut decisions = student.decisions.iter().chain(&student.shared_decisions);
        let is_the_markers_doing = old_rules_hold && decisions.any(is_new);
        let waits_for_a_new_item = has_further_items && graded.score().is_none();
        if before.score.is_none() || is_the_markers_doing || waits_for_a_new_item {
            falls.extend(fall(before, Measure::Cases, graded.mark.cases));
        } else {
            falls.extend(fall(before, Measure::Score, graded.score()));
        }
    }
    for before in dropped(class) {
        // A row that `same_as` has made a part of another is no loss.
        let mut students = class.students.iter();
        if students.any(|graded| graded.student.other_ids.contains(&before.id)) {
            continue;
        }
        let of_the_score = fall(before, Measure::Score, None);
        falls.extend(of_the_score.or(fall(before, Measure::Cases, None)));
    }
    falls
}

/// Whether there is every item of the `earlier` rules, and more. The marks of an item that has been
/// renamed no longer count.
fn has_further_items(earlier: &Value, items: &[Item]) -> bool {
    let Some(earlier_items) = earlier["items"].as_object() else {
        return false;
    };
    let is_still_there = |name: &String| items.iter().any(|item| item.name == *name);
    items.len() > earlier_items.len() && earlier_items.keys().all(is_still_there)
}

fn fall(before: &PreviousMark, measure: Measure, to: Option<f64>) -> Option<Fall> {
    let from = match measure {
        Measure::Score => before.score?,
        Measure::Cases => before.earned_score?,
    };
    if to >= Some(from) {
        return None;
    }
    Some(Fall {
        id: before.id.clone(),
        name: before.name.clone(),
        from,
        to,
        measure,
    })
}
