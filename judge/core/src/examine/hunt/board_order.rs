//! The boards of a hunt against the clock, which are the same for every program.

use npuzzle_solver::Board;

use crate::Part;
use crate::problem::similar_boards;
use crate::puzzle::space::{
    Family, Space, {self},
};

const UNSOLVABLE_BOARDS: usize = 6;
const SAMPLE_SEED: u64 = 1;

/// Each phase with the share of the time by which it ends.
pub struct BoardOrder(pub [(f64, Vec<Board>); 3]);

impl BoardOrder {
    pub fn new(part: &Part, space: &Space) -> Self {
        let end = space
            .layer(similar_boards::reach(space, &part.cases, part.max_depth))
            .end;
        let boards = |indices: Vec<usize>| {
            indices
                .into_iter()
                .filter(|&index| index < end)
                .map(|index| space.boards[index])
        };
        let killers = Family::new(space, part.terms.rules.answer).killers(&space.candidates());
        let layers =
            (0..=space.deepest()).map(|depth| space.shuffled(space.layer(depth), SAMPLE_SEED));
        Self([
            (0.45, boards(killers).collect()),
            (0.65, first_in_full(part, space, end)),
            (
                1.0,
                boards(space::interleaved(&layers.collect::<Vec<_>>()).collect()).collect(),
            ),
        ])
    }
}

/// From shallow to deep, with a few unsolvable boards early on if the problem has an answer for them.
fn first_in_full(part: &Part, space: &Space, end: usize) -> Vec<Board> {
    let (shallowest, rest) = space.boards[..end].split_at(space.layer(4).end.min(end));
    let twins = space
        .shuffled(0..space.boards.len(), SAMPLE_SEED)
        .into_iter();
    let twins = twins.map(|index| space.unsolvable_twin(index));
    let twins = twins.take(if part.takes_unsolvable_boards() {
        UNSOLVABLE_BOARDS
    } else {
        0
    });
    shallowest
        .iter()
        .copied()
        .chain(twins)
        .chain(rest.iter().copied())
        .collect()
}
