//! The secret groups of a problem, as ranges of depth. They say which group a new board belongs in.

use std::ops::RangeInclusive;

use npuzzle_core::problem::groups;
use npuzzle_core::{Case, CaseSet};

/// A problem without groups of its own gets these. Each has the greatest depth that it holds.
const STANDARD_GROUPS: [(&str, usize); 4] = [
    ("secret/shallow", 8),
    ("secret/medium", 15),
    ("secret/deep", 24),
    ("secret/deepest", usize::MAX),
];
const UNSOLVABLE_GROUP: &str = "secret/unsolvable";

/// The secret groups share their points in these proportions, from shallow to deep. So a right
/// program that is slow still earns most of them.
const STANDARD_WEIGHTS: [i64; 4] = [35, 35, 15, 10];
const UNSOLVABLE_WEIGHT: i64 = 10;
const SAMPLE_POINTS: i64 = 5;
const ALL_POINTS: i64 = 100;

/// A secret group, and the depths of the boards that belong in it.
#[derive(Clone)]
pub struct Band {
    pub group: String,
    /// A group of unsolvable boards has no depths.
    pub depths: Option<RangeInclusive<usize>>,
}

/// Whether the manifest has a `[points]` table, which says what each group is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PointsTable {
    Given,
    NotGiven,
}

/// A band whose start is not yet known.
struct BandEnd<'a> {
    group: &'a str,
    last_depth: Option<usize>,
}

/// The depths of one group's cases, from shallow to deep.
struct GroupDepths<'a> {
    group: &'a str,
    depths: Vec<usize>,
}

/// Names the group for a board of `depth`, which is `None` if the board is unsolvable. A board that
/// fits no group goes to the deepest.
pub fn group_for(set: &CaseSet, depth: Option<usize>) -> String {
    let mut deepest_group = "secret".to_owned();
    for band in bands_of(set) {
        match (band.depths, depth) {
            (None, None) => return band.group,
            (None, Some(_)) => {}
            (Some(depths), Some(depth)) if depth <= *depths.end() => return band.group,
            (Some(_), _) => deepest_group = band.group,
        }
    }
    deepest_group
}

/// Gives bands that hold every depth up to `deepest`. A problem without groups gets the standard
/// ones, unless its points name `secret` itself.
pub fn complete(set: &CaseSet, points: PointsTable, deepest: usize) -> Vec<Band> {
    let mut bands = bands_of(set);
    let has_own_groups = bands.iter().any(|band| {
        band.depths.is_some() && (band.group != "secret" || points == PointsTable::Given)
    });
    if !has_own_groups {
        let mut unsolvable = bands;
        unsolvable.retain(|band| band.depths.is_none());
        // With two blanks, every board can be solved.
        let has_one_blank = set.oracle.goal().shape().blanks() == 1;
        if unsolvable.is_empty() && set.terms.rules.unsolvable.is_some() && has_one_blank {
            unsolvable.push(Band {
                group: UNSOLVABLE_GROUP.to_owned(),
                depths: None,
            });
        }
        bands = standard_bands(deepest);
        bands.extend(unsolvable);
    }

    // The deepest band is stretched to `deepest`, and no band goes beyond that.
    if let Some(last) = bands.iter_mut().rev().find_map(|band| band.depths.as_mut()) {
        *last = *last.start()..=usize::MAX;
    }
    for band in &mut bands {
        if let Some(depths) = &mut band.depths {
            *depths = deepest.min(*depths.start())..=deepest.min(*depths.end());
        }
    }
    bands
}

/// Shares 100 whole points among the samples and the bands.
pub fn standard_points(bands: &[Band], has_samples: bool) -> Vec<(String, i64)> {
    let mut table = Vec::new();
    let mut points_left = ALL_POINTS;
    if has_samples {
        table.push(("sample".to_owned(), SAMPLE_POINTS));
        points_left -= SAMPLE_POINTS;
    }
    let mut weights = Vec::new();
    for (index, band) in bands.iter().enumerate() {
        weights.push(match band.depths {
            Some(_) => STANDARD_WEIGHTS[index.min(STANDARD_WEIGHTS.len() - 1)],
            None => UNSOLVABLE_WEIGHT,
        });
    }
    // Each takes its share of what is left, so that no point is lost in rounding.
    let mut weight_left: i64 = weights.iter().sum();
    for (band, weight) in bands.iter().zip(weights) {
        let points = (points_left * weight + weight_left / 2) / weight_left;
        table.push((band.group.clone(), points));
        points_left -= points;
        weight_left -= weight;
    }
    table
}

fn standard_bands(deepest: usize) -> Vec<Band> {
    let mut ends = Vec::new();
    for (group, last_depth) in STANDARD_GROUPS {
        ends.push(BandEnd {
            group,
            last_depth: Some(last_depth),
        });
        if last_depth >= deepest {
            break;
        }
    }
    join_end_to_end(ends)
}

/// Gives the bands that the secret cases of `set` have now, in the order of their median depths.
fn bands_of(set: &CaseSet) -> Vec<Band> {
    let secret: Vec<&Case> = set.cases.iter().filter(|case| case.is_secret()).collect();
    let mut all = Vec::new();
    for group in groups(secret.iter().copied()) {
        // Cases come from shallow to deep, so the depths need no sorting.
        let depths = secret
            .iter()
            .filter(|case| case.group() == group && case.is_in_depth_order())
            .filter_map(|case| case.depth())
            .collect();
        all.push(GroupDepths { group, depths });
    }
    let ends = all.iter().map(|group| group.end_among(&all)).collect();
    join_end_to_end(ends)
}

impl<'a> GroupDepths<'a> {
    fn median(&self) -> Option<usize> {
        let middle = self.depths.len().saturating_sub(1) / 2;
        self.depths.get(middle).copied()
    }

    /// A group ends at its deepest board, leaving out any that reaches the next group's median.
    fn end_among(&self, all: &[Self]) -> BandEnd<'a> {
        let next_median = all
            .iter()
            .filter_map(Self::median)
            .filter(|&other| Some(other) > self.median())
            .min();
        let is_before_the_next = |depth: &usize| next_median.is_none_or(|next| *depth < next);
        BandEnd {
            group: self.group,
            last_depth: self.depths.iter().copied().rfind(is_before_the_next),
        }
    }
}

/// Starts each band just after the one before it. The groups of unsolvable boards come last.
fn join_end_to_end(mut ends: Vec<BandEnd>) -> Vec<Band> {
    ends.sort_by_key(|end| (end.last_depth.is_none(), end.last_depth));
    let mut bands = Vec::new();
    let mut start = 0;
    for end in ends {
        let mut depths = None;
        if let Some(last) = end.last_depth {
            // Two groups may end at the same depth, and neither range may be empty.
            depths = Some(start.min(last)..=last);
            start = last.saturating_add(1);
        }
        let group = end.group.to_owned();
        bands.push(Band { group, depths });
    }
    bands
}
