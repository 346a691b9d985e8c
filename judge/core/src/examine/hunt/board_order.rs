//! The boards of a hunt against the clock, which are the same for every program.

use npuzzle_solver::Board;

use crate::Part;
use crate::problem::similar_boards;
use crate::puzzle::space::{self, Family, Space};

const UNSOLVABLE_BOARDS: usize = 6;
/// The unsolvable boards come after every board of this depth.
const DEPTH_BEFORE_UNSOLVABLE: usize = 4;
const SAMPLE_SEED: u64 = 1;

pub struct BoardOrder {
    pub(super) phases: [HuntPhase; 3],
}

/// Some boards, of which as many are tried as there is time for.
pub(super) struct HuntPhase {
    /// No board of the phase is started once this share of the hunt's time has passed.
    pub ends_at_share: f64,
    pub boards: Vec<Board>,
}

impl BoardOrder {
    pub fn new(part: &Part, space: &Space) -> Self {
        let deepest = similar_boards::reach(space, &part.cases, part.max_depth);
        let end = space.layer(deepest).end;
        let phases = [
            HuntPhase {
                ends_at_share: 0.45,
                boards: traps(part, space, end),
            },
            HuntPhase {
                ends_at_share: 0.65,
                boards: shallow_to_deep(part, space, end),
            },
            HuntPhase {
                ends_at_share: 1.0,
                boards: each_depth_in_turn(space, end),
            },
        ];
        Self { phases }
    }
}

/// The boards on which the commonest faulty searches go wrong.
fn traps(part: &Part, space: &Space, end: usize) -> Vec<Board> {
    let killers = Family::new(space, &part.terms.rules).killers(&space.candidates());
    boards_before(end, space, killers)
}

/// Every board, with a few unsolvable ones early on if the problem has an answer for them.
fn shallow_to_deep(part: &Part, space: &Space, end: usize) -> Vec<Board> {
    let shallow_end = space.layer(DEPTH_BEFORE_UNSOLVABLE).end.min(end);
    let mut boards = space.boards[..shallow_end].to_vec();
    if part.takes_unsolvable_boards() {
        let shuffled = space.shuffled(0..space.boards.len(), SAMPLE_SEED);
        for index in shuffled.into_iter().take(UNSOLVABLE_BOARDS) {
            boards.extend(space.unsolvable_twin(index));
        }
    }
    boards.extend_from_slice(&space.boards[shallow_end..end]);
    boards
}

/// One board of each depth, and then another of each, and so on.
fn each_depth_in_turn(space: &Space, end: usize) -> Vec<Board> {
    let layers: Vec<_> = (0..=space.deepest())
        .map(|depth| space.shuffled(space.layer(depth), SAMPLE_SEED))
        .collect();
    boards_before(end, space, space::interleaved(&layers))
}

/// The boards from `end` on are deeper than the problem goes, and are left out.
fn boards_before(
    end: usize,
    space: &Space,
    indices: impl IntoIterator<Item = usize>,
) -> Vec<Board> {
    indices
        .into_iter()
        .filter(|&index| index < end)
        .map(|index| space.boards[index])
        .collect()
}
