//! What each case is worth.

use std::collections::{BTreeMap, BTreeSet};

use super::limits::in_range;
use super::{Case, ManifestFlaw, groups};

/// The `[points]` table: what each group is worth.
pub type GroupPoints = BTreeMap<String, f64>;

const DEFAULT_TOTAL: f64 = 100.0;
pub const MAX_POINTS: f64 = 1e6;

/// Points are summed exactly, and rounded once.
pub fn total_points(points: impl Iterator<Item = f64>) -> f64 {
    // `sum` would give -0.0 for no points, which prints with its sign.
    let exact = points.fold(0.0, |sum, points| sum + points);
    (exact * 100.0).round() / 100.0
}

/// How many of `cases` are in `group`, and what they are worth together.
pub fn size_and_points(cases: &[Case], group: &str) -> (usize, f64) {
    let members = in_group(cases, group);
    let size = members.clone().count();
    let points = total_points(members.map(|case| case.points));
    (size, points)
}

fn in_group<'a>(cases: &'a [Case], group: &str) -> impl Iterator<Item = &'a Case> + Clone {
    cases.iter().filter(move |case| case.group() == group)
}

/// Gives the cases of `group` equal shares of `total`.
fn share_in_group(cases: &mut [Case], group: &str, total: f64) {
    let size = in_group(cases, group).count();
    for case in cases {
        if case.group() == group {
            case.points = total / size as f64;
        }
    }
}

/// Without a table, all the cases are worth the same. With one, a group that it leaves out is worth
/// nothing.
pub fn share(cases: &mut [Case], table: Option<&GroupPoints>) {
    let Some(table) = table else {
        let each = DEFAULT_TOTAL / cases.len() as f64;
        for case in cases {
            case.points = each;
        }
        return;
    };
    for (group, &total) in table {
        share_in_group(cases, group, total);
    }
}

/// Everything that is wrong with `table`, in a folder that has these groups.
pub fn flaws(table: &GroupPoints, groups: &BTreeSet<String>) -> Vec<ManifestFlaw> {
    let mut flaws = Vec::new();
    if table.values().all(|&total| total == 0.0) {
        flaws.push(ManifestFlaw::NoPoints);
    }
    for (group, &total) in table {
        if !groups.contains(group) {
            flaws.push(ManifestFlaw::PointsForMissingGroup {
                group: group.clone(),
                groups: groups.iter().cloned().collect(),
            });
        } else if let Err(flaw) = in_range(format!("points.\"{group}\""), total, 0.0, MAX_POINTS) {
            flaws.push(flaw);
        }
    }
    flaws
}

/// The table is written for the main set. A part's own cases follow it only if they have one of its
/// secret groups.
pub fn table_for_own_cases(table: &GroupPoints, groups: &BTreeSet<String>) -> Option<GroupPoints> {
    let mut own = table.clone();
    own.retain(|group, _| groups.contains(group));
    if own.keys().any(|group| group.starts_with("secret")) {
        Some(own)
    } else {
        None
    }
}

/// `taken` are some of `all`. Each group keeps its worth, shared among those of its cases that are
/// taken.
pub fn keep_each_groups_worth(taken: &mut [Case], all: &[Case]) {
    for group in groups(all) {
        let worth = in_group(all, group).map(|case| case.points).sum();
        share_in_group(taken, group, worth);
    }
}

/// Makes the cases add up to `total`, in the same proportions. Some case must be worth something.
pub fn scale(cases: &mut [Case], total: f64) {
    let before: f64 = cases.iter().map(|case| case.points).sum();
    for case in cases {
        case.points = total * case.points / before;
    }
}
