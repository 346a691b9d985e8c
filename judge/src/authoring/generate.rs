//! Secret cases from a seed: the edges, every depth and place of the blank, and boards that break
//! the faulty solvers. It uses only integers and fixed orders, so that any machine gives the same.
//!
//! A solvable board is known here by its index in the [`Space`], where the goal is at 0.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use npuzzle_core::puzzle::space::{Family, Space};
use npuzzle_core::{Case, CaseSet};
use npuzzle_solver::{Board, Shape};

use super::bands::Band;
use super::{AuthoringError, AuthoringFlaw, Seed, telling_boards};
use crate::Error;

pub const GOAL_INDEX: usize = 0;

/// A band in which no chosen board falls gets this many others.
const SPARE_BOARDS: usize = 3;
const UNSOLVABLE_BOARDS: usize = 4;
/// A case holds up to this many boards, if the problem gives a program several at once.
pub const BOARDS_A_CASE: usize = 8;

/// Makes and names the cases of every band. Of `avoided`, only the goal can be among their boards.
pub fn cases(
    set: &CaseSet,
    space: &Space,
    bands: &[Band],
    seed: &Seed,
    avoided: &HashSet<Board>,
) -> Result<Vec<Case>, Error> {
    let deepest = deepest_of(bands);
    let is_free = |index: usize| index == GOAL_INDEX || !avoided.contains(&space.boards[index]);
    let mut order = seed.shuffled("boards", 0..space.layer(deepest).end);
    order.retain(|&index| is_free(index));

    let family = Family::new(space, set.strictest_answer);
    let mut chosen = telling_boards::strongest(&family, &order);
    add_one_of_each_depth(space, &order, &mut chosen);
    let is_usable = |index| is_free(index) && space.depth(index) <= deepest;
    chosen.extend(telling_boards::to_catch_survivors(
        &family, &chosen, is_usable,
    ));
    chosen.sort_unstable();

    let mut spare = order;
    spare.retain(|index| !chosen.contains(index));
    let mut unsolvable = unsolvable(space, seed).filter(|board| !avoided.contains(board));

    let mut cases = Vec::new();
    for band in bands {
        let mut boards = Vec::new();
        if let Some(depths) = &band.depths {
            boards = take_boards(space, depths, &mut chosen, usize::MAX);
            if boards.is_empty() {
                boards = take_boards(space, depths, &mut spare, SPARE_BOARDS);
            }
        }
        if holds_unsolvable_boards(band, bands, set) {
            boards.extend(unsolvable.by_ref().take(UNSOLVABLE_BOARDS));
        }
        if boards.is_empty() {
            let flaw = AuthoringFlaw::NoBoardsFor(band.group.clone());
            return Err(AuthoringError::new(&set.problem_name, flaw).into());
        }
        cases.extend(numbered_cases(set, &band.group, &boards));
    }
    Ok(cases)
}

/// Gives the unsolvable twin of every board, in an order that the seed chooses.
pub fn unsolvable(space: &Space, seed: &Seed) -> impl Iterator<Item = Board> {
    let order = seed.shuffled("unsolvable", 0..space.boards.len());
    order.into_iter().map(|index| space.unsolvable_twin(index))
}

/// Shares `boards` evenly among cases that are named `01`, `02` and so on in `group`.
pub fn numbered_cases(set: &CaseSet, group: &str, boards: &[Board]) -> Vec<Case> {
    let most_in_a_case = if set.terms.rules.many {
        BOARDS_A_CASE
    } else {
        1
    };
    let case_count = boards.len().div_ceil(most_in_a_case);
    let mut cases = Vec::new();
    for share in boards.chunks(boards.len().div_ceil(case_count)) {
        let mut case = set.oracle.case_of_all(share);
        case.name = format!("{group}/{:02}", cases.len() + 1);
        cases.push(case);
    }
    cases
}

fn deepest_of(bands: &[Band]) -> usize {
    let ranges = bands.iter().filter_map(|band| band.depths.as_ref());
    ranges.map(|depths| *depths.end()).max().unwrap_or(0)
}

/// Adds a board of each depth, with its blank where the blank has been least often.
fn add_one_of_each_depth(space: &Space, order: &[usize], chosen: &mut Vec<usize>) {
    let mut uses_of_cell = [0; Shape::MAX_CELLS];
    for depth in 0..=space.deepest() {
        let best = order
            .iter()
            .copied()
            .filter(|&index| space.depth(index) == depth && !chosen.contains(&index))
            .min_by_key(|&index| uses_of_cell[space.boards[index].blank()]);
        if let Some(index) = best {
            uses_of_cell[space.boards[index].blank()] += 1;
            chosen.push(index);
        }
    }
}

/// Removes from `supply` its first boards within `depths`, up to `most` of them.
fn take_boards(
    space: &Space,
    depths: &RangeInclusive<usize>,
    supply: &mut Vec<usize>,
    most: usize,
) -> Vec<Board> {
    supply
        .extract_if(.., |index| depths.contains(&space.depth(*index)))
        .take(most)
        .map(|index| space.boards[index])
        .collect()
}

/// Unsolvable boards go to the last band if the problem has them and no band is meant for them.
fn holds_unsolvable_boards(band: &Band, bands: &[Band], set: &CaseSet) -> bool {
    if band.depths.is_none() {
        return true;
    }
    let have_their_own_band = bands.iter().any(|other| other.depths.is_none());
    let is_last = bands.last().is_some_and(|last| last.group == band.group);
    set.terms.rules.unsolvable.is_some() && !have_their_own_band && is_last
}

/// `scripts/test.sh` runs the tests of a module of this name only when it is asked to.
#[cfg(test)]
mod long {
    use super::*;
    use crate::authoring::bands::{self, PointsTable};
    use npuzzle_core::puzzle::space::{Bug, TieBreak};

    #[test]
    fn the_cases_catch_variants_with_tie_breaks_that_the_generator_never_saw() {
        for name in ["forest-gems", "acwing-845"] {
            let set = crate::problems::open(name.as_ref()).unwrap().main_set;
            let space = set.oracle.space().unwrap();
            let bands = bands::complete(&set, PointsTable::Given, space.deepest());
            let cases =
                cases(&set, space, &bands, &Seed("unseen".into()), &HashSet::new()).unwrap();
            let boards: Vec<usize> = cases
                .iter()
                .filter_map(|case| space.index(case.puzzles[0].board))
                .collect();
            let mut family = Family::new(space, set.strictest_answer);
            assert!(cases.len() < 60 && family.survivors(&boards).is_empty());

            let mut bugs: Vec<_> = family.members.iter().map(|member| member.bug).collect();
            bugs.dedup();
            for bug in bugs {
                // Only these two fail so seldom that it takes many ties to show a miss.
                let is_rare = matches!(bug, Bug::CountsTheBlank | Bug::NeverUpdates);
                let count = if is_rare { 40 } else { 4 };
                let unseen = (100..100 + count)
                    .map(|seed| bug.member(TieBreak::Arbitrary(seed), [1, 2, 0, 3]));
                family.members = unseen.collect();
                let missed = family.survivors(&boards).len();
                assert!(
                    20 * missed <= count as usize,
                    "{name}: {missed} of {count} with {bug:?} survive"
                );
            }
        }
    }
}
