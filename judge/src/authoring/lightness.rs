//! Where a move costs its tile, boards of one depth differ widely in what they cost a search: it must
//! try every cheaper route first. So cases are made of light boards, on which depth is a fair guide.

use npuzzle_core::puzzle::space::Space;
use npuzzle_core::{CaseSet, Puzzle, Question};
use npuzzle_solver::Cost;

/// A light board costs at most this much for each move of its depth.
const COST_OF_A_MOVE: usize = 4;
/// A board that costs no more than this is light at any depth.
const ALWAYS_LIGHT: usize = 30;

fn is_light(depth: usize, least_cost: usize) -> bool {
    least_cost <= ALWAYS_LIGHT.max(COST_OF_A_MOVE * depth)
}

/// Whether the board is light with the space's own goal. Every board is if moves cost one.
pub fn is_light_in(space: &Space, index: usize, cost: Cost) -> bool {
    is_light(space.depth(index), space.distance(index, cost))
}

/// Gives the puzzle for `question`, if it is light for the strictest part of `set`.
pub fn light_puzzle(set: &CaseSet, question: Question) -> Option<Puzzle> {
    let oracle = set.oracle.for_rules(&set.strictest_rules);
    let puzzle = oracle.case_of_all([question]).puzzles.pop()?;
    is_light(puzzle.depth()?, puzzle.least_cost()?).then_some(puzzle)
}

/// Whether `question` is fair to every part of `set`.
pub fn suits(set: &CaseSet, question: Question) -> bool {
    !set.strictest_rules.wants_the_cheapest() || light_puzzle(set, question).is_some()
}
