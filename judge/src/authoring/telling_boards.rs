//! Boards that tell a faulty solver from a right one. Each is known by its index in the space.

use std::collections::HashSet;

use npuzzle_core::puzzle::space::{Bug, Family, MAX_BLIND_DEPTH, MAX_KILLER_DEPTH};
use npuzzle_core::{CaseSet, Puzzle, Question};
use rayon::prelude::*;

use super::{Seed, lightness};

const MOST_KILLERS: usize = 500;
const STRONGEST_IN_A_WHOLE_SPACE: usize = 14;
/// A larger puzzle spends more of its cases on depths.
const STRONGEST_IN_A_SAMPLE: usize = 10;
/// A small family needs few boards, so it gets no more than one for this many members.
const MEMBERS_A_BOARD: usize = 3;

/// Each board is tried with up to so many goals, to catch one fault of a uniform-cost search.
const GOALS_A_BOARD: usize = 8;

/// This is large enough that no run of divisions brings a worth to nothing.
const FIRST_WORTH: u64 = 1 << 40;
const WORTH_DIVISOR: u64 = 4;

/// A faulty solver, and what it is worth to catch it once more.
struct Quarry {
    fails_on: HashSet<usize>,
    worth: u64,
}

/// Gives some of `order` that break the family's scouts.
pub fn killers(family: &Family, order: &[usize]) -> Vec<usize> {
    let mut shallow = order.to_vec();
    shallow.retain(|&index| family.space.depth(index) <= MAX_KILLER_DEPTH);
    let mut killers = family.killers(&shallow);
    killers.truncate(MOST_KILLERS);
    killers
}

/// Gives the few of `order` that together break the family most.
///
/// A member counts for less each time that it is caught, but never for nothing: boards that catch
/// it again and again are the ones that catch its unseen kin.
pub fn strongest(family: &Family, order: &[usize]) -> Vec<usize> {
    let pool = killers(family, order);
    let mut quarries = Vec::new();
    for fails_on in family.victims_of_each(&pool) {
        let worth = FIRST_WORTH;
        quarries.push(Quarry { fails_on, worth });
    }

    let mut chosen = Vec::new();
    for _ in 0..how_many_to_choose(family) {
        // `max_by_key` keeps the last of equals, and the earliest in the pool is wanted.
        let best = pool
            .iter()
            .rev()
            .filter(|index| !chosen.contains(*index))
            .max_by_key(|&&index| worth_of(index, &quarries));
        let Some(&best) = best else {
            break;
        };
        for quarry in &mut quarries {
            if quarry.fails_on.contains(&best) {
                quarry.worth /= WORTH_DIVISOR;
            }
        }
        chosen.push(best);
    }
    chosen
}

fn how_many_to_choose(family: &Family) -> usize {
    let most = if family.space.is_whole() {
        STRONGEST_IN_A_WHOLE_SPACE
    } else {
        STRONGEST_IN_A_SAMPLE
    };
    most.min(family.members.len() / MEMBERS_A_BOARD)
}

fn worth_of(board: usize, quarries: &[Quarry]) -> u64 {
    quarries
        .iter()
        .filter(|quarry| quarry.fails_on.contains(&board))
        .map(|quarry| quarry.worth)
        .sum()
}

/// Gives further boards that catch the members which pass all of `chosen`. They are found one at a
/// time, since a board for one survivor often catches others.
pub fn to_catch_survivors(
    family: &Family,
    chosen: &[usize],
    is_usable: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let mut boards = chosen.to_vec();
    loop {
        let survivors = family.survivors(&boards);
        let mut witnesses = survivors.into_iter().map(|(_, witness)| witness);
        match witnesses.find(|&witness| is_usable(witness)) {
            Some(witness) => boards.push(witness),
            None => return boards.split_off(chosen.len()),
        }
    }
}

/// Gives a question for each fault of a uniform-cost search that no shallow one of `chosen` catches.
/// The space's own goal hides these faults, so the boards of `order` are tried with other goals.
pub fn to_catch_faults_of_ucs(
    set: &CaseSet,
    family: &Family,
    chosen: &[Question],
    order: &[usize],
    seed: &Seed,
) -> Vec<Question> {
    let goals = set.oracle.goals();
    if !goals.is_any() || !set.strictest_rules.wants_the_cheapest() {
        return Vec::new();
    }
    let space = family.space;
    let deepest = MAX_BLIND_DEPTH.min(set.strictest_depth);
    let mut candidates = Vec::new();
    for &key in &seed.key("goals")[..GOALS_A_BOARD] {
        for &index in order.iter().filter(|&&index| space.depth(index) <= deepest) {
            candidates.push(goals.vary_by(key.into(), space.boards[index]));
        }
    }

    let light = |&question: &Question| lightness::light_puzzle(set, question);
    let mut puzzles: Vec<Puzzle> = chosen.iter().filter_map(light).collect();
    let known = puzzles.len();
    for bug in Bug::OF_UCS {
        let catches_it =
            |puzzle: &Puzzle| puzzle.depth() <= Some(deepest) && family.is_caught_by(bug, puzzle);
        if !puzzles.iter().any(catches_it) {
            puzzles.extend(
                candidates
                    .par_iter()
                    .filter_map(light)
                    .find_first(catches_it),
            );
        }
    }
    puzzles[known..].iter().map(Puzzle::question).collect()
}
