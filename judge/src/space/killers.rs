//! Boards on which known-faulty searches give too long an answer. The commonest subtle fault fails
//! on one random board in 170, and on most of these.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{Estimate, Policy, Searcher, Space, TieBreak, Variant, interleaved};

/// Deeper boards take a slow program too long to be worth trying first.
const MAX_DEPTH: usize = 20;
/// For each variant, in expansions, so that the boards do not depend on the machine.
const EFFORT: usize = 600_000;
const ENOUGH: usize = 400;
const MOVE_ORDERS: [[u8; 4]; 4] = [[0, 1, 2, 3], [2, 3, 0, 1], [0, 3, 1, 2], [3, 1, 2, 0]];

const TIE_BREAKS: [TieBreak; 8] = [
    TieBreak::LargerGThenOldest,
    TieBreak::LargerGThenNewest,
    TieBreak::Newest,
    TieBreak::Oldest,
    TieBreak::LowerBoard,
    TieBreak::HigherBoard,
    TieBreak::Arbitrary(1),
    TieBreak::Arbitrary(2),
];

/// Every variant's share comes early in the list.
pub fn killers(space: &Space) -> Vec<usize> {
    let candidates = space.shuffled(0..space.layer(MAX_DEPTH).end, 0);
    let family = family();
    let mut lists = Vec::new();
    for variants in family.chunk_by(|a, b| a.estimate == b.estimate) {
        let h = space.estimates(variants[0].estimate);
        let victims = |variant: &Variant| victims(space, variant, &h, &candidates);
        lists.par_extend(variants.par_iter().map(victims));
    }
    let mut seen = HashSet::new();
    interleaved(&lists).filter(|&index| seen.insert(index)).collect()
}

fn family() -> Vec<Variant> {
    let each_way = |variant: Variant, count: usize| {
        let ways = TIE_BREAKS.into_iter().zip(MOVE_ORDERS.into_iter().cycle()).take(count);
        ways.map(move |(tie_break, move_order)| Variant { tie_break, move_order, ..variant })
    };
    let plain = |estimate| Variant::of(estimate, TieBreak::Oldest);
    let manhattan = plain(Estimate::Manhattan);
    let misplaced = plain(Estimate::MisplacedTilesWithBlank);
    (each_way(plain(Estimate::ManhattanWithBlank), TIE_BREAKS.len()))
        .chain(each_way(Variant { policy: Policy::NeverUpdates, ..manhattan }, 4))
        .chain(each_way(Variant { g_weight: 2, h_weight: 3, ..manhattan }, 1))
        .chain(each_way(Variant { tests_goal_on_generation: true, ..misplaced }, 1))
        .chain(each_way(plain(Estimate::IndexDifference), 1))
        .chain(each_way(plain(Estimate::LinearConflictByPairs), 1))
        .collect()
}

/// From shallow to deep.
fn victims(space: &Space, variant: &Variant, h: &[u8], candidates: &[usize]) -> Vec<usize> {
    let (mut searcher, mut effort, mut found) = (Searcher::new(space), 0, Vec::new());
    for &index in candidates {
        let result = searcher.solve(variant, h, index);
        found.extend((result.moves > space.depth(index)).then_some(index));
        effort += result.expanded;
        if effort > EFFORT || found.len() == ENOUGH {
            break;
        }
    }
    found.sort_unstable();
    found
}
