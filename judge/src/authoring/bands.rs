//! The secret groups of a problem, as ranges of depth.

use std::ops::RangeInclusive;

use crate::problem::{Case, Problem};

const STANDARD: [(&str, usize); 4] = [
    ("secret/shallow", 8),
    ("secret/medium", 15),
    ("secret/deep", 24),
    ("secret/deepest", usize::MAX),
];
const UNSOLVABLE: &str = "secret/unsolvable";

#[derive(Clone)]
pub struct Band {
    pub group: String,
    /// `None` for a group of unsolvable boards.
    pub depths: Option<RangeInclusive<usize>>,
}

/// Each group reaches from the one before it to its own deepest board.
pub fn of(problem: &Problem) -> Vec<Band> {
    let secret = || problem.cases.iter().filter(|case| case.is_secret());
    let end_of = |group: &str| {
        let ordinary = secret().filter(|case| case.group() == group && case.is_in_depth_order());
        ordinary.filter_map(Case::depth).max()
    };
    let groups = crate::problem::groups(secret()).into_iter();
    from_ends(groups.map(|group| (group, end_of(group))).collect())
}

/// With every depth in some group. A problem without groups gets the standard ones, unless its
/// points name `secret` itself.
pub fn complete(problem: &Problem, has_points: bool, deepest: usize) -> Vec<Band> {
    let mut bands = of(problem);
    if bands.iter().all(|band| band.depths.is_none() || band.group == "secret" && !has_points) {
        let reached = STANDARD.iter().position(|&(_, end)| end >= deepest).unwrap_or(0);
        let standard = STANDARD[..=reached].iter().map(|&(group, end)| (group, Some(end)));
        bands.retain(|band| band.depths.is_none());
        let unsolvable =
            (bands.is_empty() && problem.rules.unsolvable.is_some()).then_some((UNSOLVABLE, None));
        bands.splice(0..0, from_ends(standard.chain(unsolvable).collect()));
    }
    let mut ranges: Vec<_> = bands.iter_mut().filter_map(|band| band.depths.as_mut()).collect();
    if let Some(last) = ranges.last_mut() {
        **last = *last.start()..=usize::MAX;
    }
    for range in ranges {
        *range = deepest.min(*range.start())..=deepest.min(*range.end());
    }
    bands
}

fn from_ends(mut ends: Vec<(&str, Option<usize>)>) -> Vec<Band> {
    ends.sort_by_key(|&(_, end)| (end.is_none(), end));
    let mut start = 0;
    let band = |(group, end): (&str, Option<usize>)| {
        let depths =
            end.map(|end| std::mem::replace(&mut start, end.saturating_add(1)).min(end)..=end);
        Band { group: group.to_owned(), depths }
    };
    ends.into_iter().map(band).collect()
}
