//! Which lines of the rubric apply to one student, and what each costs them.

use npuzzle_core::problem::{Item, LineCost, RubricLine};

use super::graded_program::GradedPart;
use crate::students::ruling::Ruling;

pub struct AppliedLine<'a> {
    pub line: &'a RubricLine,
    /// Whether a marker has ticked it. Otherwise a hint has applied it.
    pub is_ticked: bool,
    /// It is `None` where a typed mark stands in place of the line's effect.
    pub cost: Option<f64>,
}

/// Gives the lines in the rubric's order. Those of an item have no cost until [`mark_of`] gives
/// them one.
pub fn applied<'a>(
    rubric: &'a [RubricLine],
    parts: &[GradedPart],
    ruling: &Ruling,
) -> Vec<AppliedLine<'a>> {
    // Together, the lines can take no more than the whole of what a part has earned.
    let mut percent_left = vec![100.0; parts.len()];
    let mut lines = Vec::new();
    for line in rubric {
        let is_ticked = ruling.has_ticked(&line.name);
        let is_lifted = ruling.lifted_lines().any(|name| name == line.name);
        let hinted_parts = parts_with_its_hint(line, parts);
        if !is_ticked && (is_lifted || hinted_parts.is_empty()) {
            continue;
        }
        let cost = match line.cost {
            _ if line.item.is_some() => None,
            LineCost::Points(points) => Some(points),
            LineCost::Percent(percent) => {
                Some(take_off(percent, parts, &hinted_parts, &mut percent_left))
            }
        };
        lines.push(AppliedLine {
            line,
            is_ticked,
            cost,
        });
    }
    lines
}

/// The indices of the parts in which the line's hint was found.
pub fn parts_with_its_hint(line: &RubricLine, parts: &[GradedPart]) -> Vec<usize> {
    let Some(code) = &line.when else {
        return Vec::new();
    };
    let mut indices = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let diagnoses = &part.assessment.advice.diagnoses;
        if diagnoses.iter().any(|found| found.cause.code() == code) {
            indices.push(index);
        }
    }
    indices
}

/// Gives that percentage of what the hinted parts earned, or with no hint of what they all did.
fn take_off(
    percent: f64,
    parts: &[GradedPart],
    hinted_parts: &[usize],
    percent_left: &mut [f64],
) -> f64 {
    let mut points = 0.0;
    for (index, part) in parts.iter().enumerate() {
        if hinted_parts.is_empty() || hinted_parts.contains(&index) {
            let taken = percent.min(percent_left[index]);
            percent_left[index] -= taken;
            points += part.earned() * taken / 100.0;
        }
    }
    points
}

/// Gives an item's mark by the rubric, and each of its lines a cost. It is `None` until a marker has
/// ticked one of them: a hint does not show that anyone has read the report.
pub fn mark_of(item: &Item, lines: &mut [AppliedLine]) -> Option<f64> {
    let is_of_the_item = |applied: &AppliedLine| applied.line.item.as_ref() == Some(&item.name);
    let mut own_lines = lines.iter().filter(|applied| is_of_the_item(applied));
    if !own_lines.any(|applied| applied.is_ticked) {
        return None;
    }
    let mut points_left = item.points;
    for applied in lines.iter_mut().filter(|applied| is_of_the_item(applied)) {
        let points = match applied.line.cost {
            LineCost::Points(points) => points,
            LineCost::Percent(percent) => item.points * percent / 100.0,
        };
        let taken = points.min(points_left);
        points_left -= taken;
        applied.cost = Some(taken);
    }
    Some(points_left)
}
