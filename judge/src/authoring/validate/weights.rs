//! Whether one easy case carries too much of the mark.

use npuzzle_core::Problem;
use npuzzle_core::problem::total_points;

use super::finding::{FindingKind, RawFinding};
use crate::authoring::heavy_cases;

/// It names only the heaviest, since more cases are the remedy for them all.
pub fn examine(problem: &Problem) -> Option<RawFinding> {
    let found = heavy_cases::find(problem);
    let heaviest = found.first()?;
    let kind = FindingKind::HeavyCase {
        points: total_points([heaviest.points].into_iter()),
        max: problem.max_mark(),
    };
    let file = format!("{}{}.in", heaviest.set.folder(), heaviest.case.name);
    Some(RawFinding::new(file, kind))
}
