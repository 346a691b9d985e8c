//! Boards that tell a faulty solver from a right one. Each is known by its index in the space.

use std::collections::HashSet;

use npuzzle_core::puzzle::space::{Family, MAX_KILLER_DEPTH};

const MOST_KILLERS: usize = 500;
const STRONGEST_IN_A_WHOLE_SPACE: usize = 14;
/// A larger puzzle spends more of its cases on depths.
const STRONGEST_IN_A_SAMPLE: usize = 10;
/// A small family needs few boards, so it gets no more than one for this many members.
const MEMBERS_A_BOARD: usize = 3;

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
