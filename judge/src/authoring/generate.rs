//! Secret cases from a seed: the edges, every depth and place of the blank, and boards that break
//! the faulty solvers. It uses only integers and fixed orders, so that any machine gives the same.

use std::collections::HashSet;

use npuzzle_core::puzzle::space::{Family, MAX_KILLER_DEPTH, Space};
use npuzzle_core::{Case, CaseSet};
use npuzzle_solver::{Board, Shape};

use super::bands::Band;
use super::{AuthoringError, AuthoringFlaw, Seed};
use crate::Error;

const KILLERS: usize = 14;
/// A larger puzzle spends more of its cases on depths.
const KILLERS_IN_A_SAMPLE: usize = 10;
const POOL: usize = 500;
const UNSOLVABLE_BOARDS: usize = 4;
const BOARDS_A_FILE: usize = 8;

/// With their names. Of `avoided`, only the goal can be among them.
pub fn cases(
    set: &CaseSet,
    space: &Space,
    bands: &[Band],
    seed: &Seed,
    avoided: &HashSet<Board>,
) -> Result<Vec<Case>, Error> {
    let deepest = bands
        .iter()
        .filter_map(|band| Some(*band.depths.as_ref()?.end()))
        .max()
        .unwrap_or(0);
    let is_free = |index: &usize| *index == 0 || !avoided.contains(&space.boards[*index]);
    let mut order = seed.shuffled("boards", 0..space.layer(deepest).end);
    order.retain(is_free);

    let family = Family::new(space, set.strictest_answer);
    let mut chosen = strongest(&family, &order);
    add_one_of_each_depth(space, &order, &mut chosen);
    catch_survivors(&family, &mut chosen, |index| {
        is_free(index) && space.depth(*index) <= deepest
    });
    chosen.sort_unstable();

    let mut twins = unsolvable(space, seed).filter(|board| !avoided.contains(board));
    let has_own_group = bands.iter().any(|band| band.depths.is_none());
    let mut spare = order
        .iter()
        .copied()
        .filter(|index| !chosen.contains(index))
        .collect::<Vec<_>>();
    let (mut cases, mut unplaced) = (Vec::new(), chosen);
    for (position, band) in bands.iter().enumerate() {
        let is_in_band = |index: &mut usize| {
            band.depths
                .as_ref()
                .is_some_and(|depths| depths.contains(&space.depth(*index)))
        };
        let mut indices: Vec<usize> = unplaced.extract_if(.., is_in_band).collect();
        if indices.is_empty() {
            indices.extend(spare.extract_if(.., is_in_band).take(3));
        }
        let mut boards: Vec<Board> = indices
            .into_iter()
            .map(|index| space.boards[index])
            .collect();
        let is_last_resort =
            !has_own_group && position + 1 == bands.len() && set.terms.rules.unsolvable.is_some();
        if band.depths.is_none() || is_last_resort {
            boards.extend(twins.by_ref().take(UNSOLVABLE_BOARDS));
        }
        if boards.is_empty() {
            return Err(AuthoringError::new(
                &set.problem_name,
                AuthoringFlaw::NoBoardsFor(band.group.clone()),
            )
            .into());
        }
        cases.extend(named(set, &band.group, &boards));
    }
    Ok(cases)
}

/// Gives those that it added: one at a time, since a board for one survivor often catches others.
pub fn catch_survivors<'c>(
    family: &Family,
    chosen: &'c mut Vec<usize>,
    is_usable: impl Fn(&usize) -> bool,
) -> &'c [usize] {
    let before = chosen.len();
    while let Some(witness) = family
        .survivors(chosen)
        .into_iter()
        .map(|(_, index)| index)
        .find(&is_usable)
    {
        chosen.push(witness);
    }
    &chosen[before..]
}

pub fn unsolvable(space: &Space, seed: &Seed) -> impl Iterator<Item = Board> {
    let order = seed.shuffled("unsolvable", 0..space.boards.len());
    order.into_iter().map(|index| space.unsolvable_twin(index))
}

/// Some of `order` that break the family's scouts.
pub fn killers(family: &Family, order: &[usize]) -> Vec<usize> {
    let is_shallow = |index: &usize| family.space.depth(*index) <= MAX_KILLER_DEPTH;
    let mut pool = family.killers(&order.iter().copied().filter(is_shallow).collect::<Vec<_>>());
    pool.truncate(POOL);
    pool
}

/// As `01`, `02` and so on in `group`.
pub fn named(set: &CaseSet, group: &str, boards: &[Board]) -> Vec<Case> {
    let files = boards.len().div_ceil(if set.terms.rules.many {
        BOARDS_A_FILE
    } else {
        1
    });
    let case = |(number, boards)| Case {
        name: format!("{group}/{number:02}"),
        ..set.oracle.case_of_all(boards)
    };
    (1..)
        .zip(boards.chunks(boards.len().div_ceil(files)))
        .map(case)
        .collect()
}

/// A member counts for less each time that it is caught, but never for nothing: boards that catch
/// it again and again are the ones that catch its unseen kin.
fn strongest(family: &Family, order: &[usize]) -> Vec<usize> {
    let pool = killers(family, order);
    let mut members: Vec<_> = family
        .victims_of_each(&pool)
        .into_iter()
        .map(|victims| (victims, 1_u64 << 40))
        .collect();
    let mut chosen = Vec::new();
    // A small family needs few.
    let most = if family.space.is_whole() {
        KILLERS
    } else {
        KILLERS_IN_A_SAMPLE
    };
    for _ in 0..most.min(family.members.len() / 3) {
        let worth = |index: &usize| {
            members
                .iter()
                .filter(|(victims, _)| victims.contains(index))
                .map(|m| m.1)
                .sum::<u64>()
        };
        let Some(best) = pool
            .iter()
            .rev()
            .copied()
            .filter(|index| !chosen.contains(index))
            .max_by_key(worth)
        else {
            break;
        };
        members
            .iter_mut()
            .filter(|(victims, _)| victims.contains(&best))
            .for_each(|(_, worth)| *worth /= 4);
        chosen.push(best);
    }
    chosen
}

/// Each with its blank where it has been least often.
fn add_one_of_each_depth(space: &Space, order: &[usize], chosen: &mut Vec<usize>) {
    let mut uses = [0; Shape::MAX_CELLS];
    for depth in 0..=space.deepest() {
        let layer = order
            .iter()
            .copied()
            .filter(|&index| space.depth(index) == depth && !chosen.contains(&index));
        if let Some(index) = layer.min_by_key(|&index| uses[space.boards[index].blank()]) {
            uses[space.boards[index].blank()] += 1;
            chosen.push(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::authoring::bands;
    use npuzzle_core::puzzle::space::TieBreak;

    #[test]
    fn the_cases_catch_variants_with_tie_breaks_that_the_generator_never_saw() {
        for name in ["forest-gems", "acwing-845"] {
            let set = crate::problems::open(name.as_ref()).unwrap().main_set;
            let space = set.oracle.space().unwrap();
            let bands = bands::complete(&set, true, space.deepest());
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
                let unseen =
                    (100..140).map(|seed| bug.member(TieBreak::Arbitrary(seed), [1, 2, 0, 3]));
                family.members = unseen.collect();
                let missed = family.survivors(&boards).len();
                assert!(missed <= 2, "{name}: {missed} of 40 with {bug:?} survive");
            }
        }
    }
}
