//! The secret groups of a problem, as ranges of depth.

use std::ops::RangeInclusive;

use npuzzle_core::{Case, CaseSet};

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

/// The groups go in the order of their median depths. Each reaches from the one before it to its own
/// deepest board, leaving out any that lies in the heart of the next.
pub fn of(set: &CaseSet) -> Vec<Band> {
    let secret = || set.cases.iter().filter(|case| case.is_secret());
    // Cases come from shallow to deep.
    let depths_of = |group: &str| -> Vec<usize> {
        let ordinary = secret().filter(|case| case.group() == group && case.is_in_depth_order());
        ordinary.filter_map(Case::depth).collect()
    };
    let median = |depths: &[usize]| depths.get(depths.len().saturating_sub(1) / 2).copied();
    let groups = npuzzle_core::problem::groups(secret()).into_iter();
    let groups: Vec<_> = groups.map(|group| (group, depths_of(group))).collect();
    let end = |depths: &[usize]| {
        let medians = groups.iter().filter_map(|(_, depths)| median(depths));
        let next = medians.filter(|&other| Some(other) > median(depths)).min();
        depths
            .iter()
            .copied()
            .rfind(|&depth| next.is_none_or(|next| depth < next))
    };
    from_ends(
        groups
            .iter()
            .map(|(group, depths)| (*group, end(depths)))
            .collect(),
    )
}

/// `None` is the depth of an unsolvable board.
pub fn group_for(set: &CaseSet, depth: Option<usize>) -> String {
    let bands = of(set);
    let fits = |band: &&Band| match (&band.depths, depth) {
        (Some(depths), Some(depth)) => depth <= *depths.end(),
        (depths, depth) => depths.is_none() && depth.is_none(),
    };
    let band = bands
        .iter()
        .find(fits)
        .or(bands.iter().rfind(|band| band.depths.is_some()));
    band.map_or("secret".into(), |band| band.group.clone())
}

/// With every depth in some group. A problem without groups gets the standard ones, unless its
/// points name `secret` itself.
pub fn complete(set: &CaseSet, has_points: bool, deepest: usize) -> Vec<Band> {
    let mut bands = of(set);
    if bands
        .iter()
        .all(|band| band.depths.is_none() || band.group == "secret" && !has_points)
    {
        let reached = STANDARD
            .iter()
            .position(|&(_, end)| end >= deepest)
            .unwrap_or(0);
        let standard = STANDARD[..=reached]
            .iter()
            .map(|&(group, end)| (group, Some(end)));
        bands.retain(|band| band.depths.is_none());
        let unsolvable = (bands.is_empty() && set.terms.rules.unsolvable.is_some())
            .then_some((UNSOLVABLE, None));
        bands.splice(0..0, from_ends(standard.chain(unsolvable).collect()));
    }
    let mut ranges: Vec<_> = bands
        .iter_mut()
        .filter_map(|band| band.depths.as_mut())
        .collect();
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
        Band {
            group: group.to_owned(),
            depths,
        }
    };
    ends.into_iter().map(band).collect()
}
