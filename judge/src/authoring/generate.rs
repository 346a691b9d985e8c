//! Secret cases from a seed: the edges, every depth and place of the blank, and boards that break
//! the faulty solvers. It uses only integers and fixed orders, so that any machine gives the same.
//!
//! A solvable board is known here by its index in the [`Space`], where the goal is at 0. If each case
//! has its own goal, the boards that break a faulty solver keep the space's, and the rest get others.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use npuzzle_core::puzzle::space::{Family, Space};
use npuzzle_core::{Case, CaseSet, Question};
use npuzzle_solver::{Board, Shape};

use super::bands::Band;
use super::{AuthoringError, AuthoringFlaw, Seed, lightness, telling_boards};
use crate::Error;

pub const GOAL_INDEX: usize = 0;

/// A band in which no chosen board falls gets this many others.
const SPARE_BOARDS: usize = 3;
/// So many boards of each depth are tried for one whose cheapest path is no shortest one.
const TRIES_FOR_A_DETOUR: usize = 2000;
const UNSOLVABLE_BOARDS: usize = 4;
/// A case holds up to this many boards, if the problem gives a program several at once.
pub const BOARDS_A_CASE: usize = 8;

/// Makes and names the cases of every band. Of `avoided`, only the goal can be among their boards.
/// A board of `stale` is taken only if no other would do.
pub fn cases(
    set: &CaseSet,
    space: &Space,
    bands: &[Band],
    seed: &Seed,
    avoided: &HashSet<Board>,
    stale: &HashSet<Board>,
) -> Result<Vec<Case>, Error> {
    let deepest = deepest_of(bands);
    let is_free = |index: usize| index == GOAL_INDEX || !avoided.contains(&space.boards[index]);
    let mut order = seed.shuffled("boards", 0..space.layer(deepest).end);
    order.retain(|&index| is_free(index));
    let is_stale = |index: usize| stale.contains(&space.boards[index]);
    order.sort_by_key(|&index| is_stale(index));

    let family = Family::new(space, &set.strictest_rules);
    let goals = set.oracle.goals();
    let is_usable = |index| {
        is_free(index)
            && space.depth(index) <= deepest.min(set.strictest_depth)
            && lightness::is_light_in(space, index, set.strictest_rules.measure())
    };
    let mut usable = order.clone();
    usable.retain(|&index| is_usable(index) && !is_stale(index));
    let mut telling = telling_boards::strongest(&family, &usable);
    let mut ordinary = one_of_each_depth(set, space, &order, &telling);
    if !goals.is_any() {
        telling.append(&mut ordinary);
    }
    telling.extend(telling_boards::to_catch_survivors(
        &family, &telling, is_usable,
    ));
    let mut chosen = [&telling[..], &ordinary].concat();
    chosen.sort_unstable();
    chosen.dedup();
    let question_of = |board| {
        if space
            .index(board)
            .is_some_and(|index| telling.contains(&index))
        {
            goals.ask(board)
        } else {
            goals.vary(board)
        }
    };

    let mut spare = order;
    spare.retain(|index| !chosen.contains(index));
    let asked: Vec<Question> = chosen
        .iter()
        .map(|&index| question_of(space.boards[index]))
        .collect();
    let mut for_ucs = telling_boards::to_catch_faults_of_ucs(set, &family, &asked, &spare, seed);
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
        let mut questions: Vec<Question> = boards.into_iter().map(question_of).collect();
        questions.extend(for_ucs.extract_if(.., |question| is_in(band, set, *question)));
        cases.extend(numbered_cases(set, &band.group, &questions));
    }
    Ok(cases)
}

/// Gives the unsolvable twin of every board, in an order that the seed chooses.
pub fn unsolvable(space: &Space, seed: &Seed) -> impl Iterator<Item = Board> {
    let order = seed.shuffled("unsolvable", 0..space.boards.len());
    order
        .into_iter()
        .filter_map(|index| space.unsolvable_twin(index))
}

/// Shares `questions` evenly among cases that are named `01`, `02` and so on in `group`.
pub fn numbered_cases(set: &CaseSet, group: &str, questions: &[Question]) -> Vec<Case> {
    let most_in_a_case = if set.terms.rules.many {
        BOARDS_A_CASE
    } else {
        1
    };
    let case_count = questions.len().div_ceil(most_in_a_case);
    let mut cases = Vec::new();
    for share in questions.chunks(questions.len().div_ceil(case_count)) {
        let mut case = set.oracle.case_of_all(share.iter().copied());
        case.name = format!("{group}/{:02}", cases.len() + 1);
        cases.push(case);
    }
    cases
}

fn is_in(band: &Band, set: &CaseSet, question: Question) -> bool {
    match (&band.depths, set.oracle.case_of_all([question]).depth()) {
        (Some(depths), Some(depth)) => depths.contains(&depth),
        _ => false,
    }
}

fn deepest_of(bands: &[Band]) -> usize {
    let ranges = bands.iter().filter_map(|band| band.depths.as_ref());
    ranges.map(|depths| *depths.end()).max().unwrap_or(0)
}

/// Gives a board of each depth that is not `taken`, with its blank where the blank has been least
/// often. Where the answer is about cost, a light board comes first, and best one on which cost
/// makes a difference.
fn one_of_each_depth(set: &CaseSet, space: &Space, order: &[usize], taken: &[usize]) -> Vec<usize> {
    let if_light =
        |index: usize| lightness::light_puzzle(set, set.oracle.goals().vary(space.boards[index]));
    let takes_a_detour =
        |&index: &usize| if_light(index).is_some_and(|puzzle| puzzle.takes_a_detour());
    let mut uses_of_cell = [0; Shape::MAX_CELLS];
    let mut chosen = Vec::new();
    for depth in 0..=space.deepest() {
        let mut layer = order.to_vec();
        layer.retain(|index| space.depth(*index) == depth && !taken.contains(index));
        layer.sort_by_key(|&index| uses_of_cell[space.boards[index].blank()]);
        let mut best = layer.first().copied();
        if set.strictest_rules.wants_the_cheapest() {
            layer.truncate(TRIES_FOR_A_DETOUR);
            let light = layer
                .iter()
                .copied()
                .find(|&index| if_light(index).is_some());
            best = layer.into_iter().find(takes_a_detour).or(light).or(best);
        }
        if let Some(index) = best {
            uses_of_cell[space.boards[index].blank()] += 1;
            chosen.push(index);
        }
    }
    chosen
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
    use npuzzle_solver::Cost;

    #[test]
    fn the_cases_catch_variants_with_tie_breaks_that_the_generator_never_saw() {
        for name in ["forest-gems", "acwing-845"] {
            let set = crate::problems::open(name.as_ref()).unwrap().main_set;
            let space = set.oracle.space().unwrap();
            let bands = bands::complete(&set, PointsTable::Given, space.deepest());
            let none = HashSet::new();
            let cases = cases(&set, space, &bands, &Seed("unseen".into()), &none, &none).unwrap();
            let boards: Vec<usize> = cases
                .iter()
                .filter_map(|case| space.index(case.puzzles[0].board))
                .collect();
            let mut family = Family::new(space, &set.strictest_rules);
            assert!(cases.len() < 60 && family.survivors(&boards).is_empty());

            let mut bugs: Vec<_> = family.members.iter().map(|member| member.bug).collect();
            bugs.dedup();
            for bug in bugs {
                // Only these two fail so seldom that it takes many ties to show a miss.
                let is_rare = matches!(bug, Bug::CountsTheBlank | Bug::NeverUpdates);
                let count = if is_rare { 40 } else { 4 };
                let unseen = (100..100 + count)
                    .map(|seed| bug.member(Cost::Move, TieBreak::Arbitrary(seed), [1, 2, 0, 3]));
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
