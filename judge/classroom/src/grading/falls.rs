//! Whose marks a grading would lower, so that a person can be asked first.

use serde::Serialize;

use super::class::Class;
use super::since_last_run::{ThenAndNow, dropped, then_and_now};
use crate::facts::decision::{Channel, Decided};
use crate::folder::previous::PreviousMark;

/// A mark that is lower than in the last results, or has gone.
#[derive(Clone, Serialize)]
pub struct Fall {
    pub id: String,
    pub name: String,
    pub from: f64,
    pub to: Option<f64>,
    pub measure: Measure,
}

/// What a fall is of.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    Score,
    /// What the cases have earned, for one who has no score yet.
    Cases,
}

/// Whose marks have fallen. Those whom a marker has marked at the desk since the last results are
/// left out, since the page has shown the marker what that comes to.
pub fn falls(class: &Class) -> Vec<Fall> {
    let Some(previous) = &class.previous else {
        return Vec::new();
    };
    let is_new =
        |decided: &Decided| decided.channel == Channel::Desk && decided.entry > previous.last_entry;
    // Then nobody has a score until it is marked, which is no fall.
    let mut items = class.problem.marking.items.iter();
    let has_a_new_item = items.any(|item| previous.marking["items"].get(&item.name).is_none());

    let mut falls = Vec::new();
    for ThenAndNow { before, graded } in then_and_now(class) {
        let Some(before) = before else {
            continue;
        };
        let student = &graded.student;
        let mut decisions = student.decisions.iter().chain(&student.shared_decisions);
        if decisions.any(is_new) {
            continue;
        }
        if before.score.is_none() || (has_a_new_item && graded.score().is_none()) {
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
