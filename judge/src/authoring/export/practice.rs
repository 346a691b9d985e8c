//! A twin for each secret case: other boards of the same depths, which break the same faulty
//! solvers as nearly as can be. So a score on the one set foretells the score on the other.

use std::collections::{HashMap, HashSet};

use npuzzle_core::problem::similar_boards;
use npuzzle_core::puzzle::space::{Family, MAX_KILLER_DEPTH, Space};
use npuzzle_core::{Case, CaseSet, Puzzle};
use npuzzle_solver::Board;

use crate::Error;
use crate::authoring::{AuthoringError, AuthoringFlaw, Seed, bands, generate};

const ORDINARY_BOARDS_A_DEPTH: usize = 4;
const MOST_MATCHED: usize = 200;

/// For each member of the family, whether a board breaks it.
type Victims = Vec<bool>;

struct Supply<'a> {
    space: &'a Space,
    /// By depth, with the next last.
    layers: Vec<Vec<usize>>,
    /// Those that can stand in for a board that breaks something.
    pool: Vec<usize>,
    victims: HashMap<usize, Victims>,
    used: HashSet<usize>,
}

/// With the number of them that could not have the depth of their secret case.
pub fn cases(set: &CaseSet, seed: &Seed) -> Result<(Vec<Case>, usize), Error> {
    let secret: Vec<&Case> = set.cases.iter().filter(|case| case.is_secret()).collect();
    let avoided: HashSet<Board> = set.cases.iter().flat_map(Case::boards).collect();
    let space = &*set.oracle.space_or_sample(|| {
        let fresh = similar_boards::boards_like(&set.cases, &set.oracle, seed.key("walks"));
        fresh
            .into_iter()
            .chain(similar_boards::placed(secret.iter().copied()))
            .collect()
    });
    let indices = |cases: &[&Case]| -> Vec<usize> {
        cases
            .iter()
            .flat_map(|case| case.boards())
            .flat_map(|board| space.index(board))
            .collect()
    };
    let is_free = |index: &usize| *index != 0 && !avoided.contains(&space.boards[*index]);
    let mut order = seed.shuffled("boards", 0..space.boards.len());
    order.retain(is_free);
    let family = Family::new(space, set.strictest_answer);
    let originals = indices(&secret);
    let mut supply = Supply::new(&family, &order, &originals);
    let mut unsolvable = generate::unsolvable(space, seed).filter(|board| !avoided.contains(board));

    let mut cases = Vec::new();
    for case in &secret {
        let twin = |puzzle: &Puzzle| {
            match space.index(puzzle.board) {
                Some(index) => supply.take_twin(index),
                None => unsolvable.next(),
            }
            // The 2x2 puzzle has twelve boards, and none is a secret. That matters less in one part of several.
            .or((set.owner.is_some() && puzzle.board.shape().cells() <= 4).then_some(puzzle.board))
        };
        let boards: Option<Vec<Board>> = case.puzzles.iter().map(twin).collect();
        let none_left = AuthoringFlaw::NoBoardsFor(case.group().into());
        let boards = boards.ok_or(AuthoringError::new(&set.problem_name, none_left))?;
        push(&mut cases, case.group(), set.oracle.case_of_all(&boards));
    }
    let unlike = secret
        .iter()
        .zip(&cases)
        .filter(|(case, twin)| case.depth() != twin.depth())
        .count();
    // What no student could slip past in the grading must not slip past here.
    if family.survivors(&originals).is_empty() {
        let mut chosen = indices(&cases.iter().collect::<Vec<_>>());
        let is_usable = |index: &usize| {
            is_free(index)
                && space.depth(*index) <= similar_boards::reach(space, &set.cases, set.max_depth)
        };
        for index in generate::catch_survivors(&family, &mut chosen, is_usable) {
            let group = bands::group_for(set, Some(space.depth(*index)));
            push(
                &mut cases,
                &group,
                set.oracle.case_of_all(&[space.boards[*index]]),
            );
        }
    }
    Ok((cases, unlike))
}

/// Under a number, since a secret case's name may hold anything.
fn push(cases: &mut Vec<Case>, group: &str, case: Case) {
    cases.push(Case {
        name: format!("{group}/{:02}", cases.len() + 1),
        ..case
    });
}

impl<'a> Supply<'a> {
    fn new(family: &Family<'a>, order: &[usize], secret: &[usize]) -> Self {
        let space = family.space;
        let mut layers = vec![Vec::new(); space.deepest() + 1];
        order
            .iter()
            .rev()
            .for_each(|&index| layers[space.depth(index)].push(index));
        let shallow = secret
            .iter()
            .copied()
            .filter(|&index| space.depth(index) <= MAX_KILLER_DEPTH);
        let matched: Vec<usize> = shallow.take(MOST_MATCHED).collect();
        let depths: HashSet<usize> = matched.iter().map(|&index| space.depth(index)).collect();
        let ordinary = layers
            .iter()
            .flat_map(|layer| layer.iter().rev().take(ORDINARY_BOARDS_A_DEPTH));
        let mut pool: Vec<usize> = ordinary
            .copied()
            .chain(generate::killers(family, order))
            .collect();
        pool.retain(|&index| depths.contains(&space.depth(index)));

        let boards = [&pool[..], &matched].concat();
        let members = family.victims_of_each(&boards);
        let victims = |index| {
            (
                index,
                members
                    .iter()
                    .map(|boards| boards.contains(&index))
                    .collect(),
            )
        };
        let victims = boards.iter().copied().map(victims).collect();
        Self {
            space,
            layers,
            pool,
            victims,
            used: HashSet::new(),
        }
    }

    /// Of the nearest depth, where none of its own is left.
    fn take_twin(&mut self, original: usize) -> Option<Board> {
        let Self {
            space,
            layers,
            pool,
            victims,
            used,
        } = self;
        let depth = space.depth(original);
        if depth == 0 {
            return Some(space.goal());
        }
        let most_alike = victims.get(&original).and_then(|wanted| {
            let unlike = |index: &usize| {
                victims[index]
                    .iter()
                    .zip(wanted)
                    .filter(|(a, b)| a != b)
                    .count()
            };
            let is_eligible = |index: &usize| space.depth(*index) == depth && !used.contains(index);
            pool.iter().copied().filter(is_eligible).min_by_key(unlike)
        });
        let mut depths: Vec<usize> = (0..layers.len()).collect();
        depths.sort_by_key(|other| other.abs_diff(depth));
        let mut next_of = |depth: usize| {
            std::iter::from_fn(|| layers[depth].pop()).find(|index| !used.contains(index))
        };
        let twin = most_alike.or_else(|| depths.into_iter().find_map(&mut next_of))?;
        used.insert(twin);
        Some(space.boards[twin])
    }
}
