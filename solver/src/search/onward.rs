//! The successors of a board, from a table of moves that is worked out once for its shape.

use crate::{Board, Move, Shape, Slide};

/// Among the places for the last move, this one is for the start, which has none.
const NO_LAST_MOVE: usize = Move::ALL.len();

/// The moves worth trying from each cell: those that stay on the board, and do not undo the last.
#[derive(Clone, Debug)]
pub struct Onward {
    /// This is indexed by the blank's cell, and then by the last move.
    moves: [[Vec<PreparedMove>; NO_LAST_MOVE + 1]; Shape::MAX_CELLS],
}

/// One move of the blank from one cell.
#[derive(Clone, Copy, Debug)]
struct PreparedMove {
    direction: Move,
    /// The cell of the tile that slides, which is where the blank goes.
    target: u8,
    /// What each unit of that tile's number adds to the packed board.
    change: u64,
}

impl Onward {
    pub fn new(shape: Shape) -> Self {
        let mut onward = Self {
            moves: Default::default(),
        };
        for blank in 0..shape.cells() {
            onward.moves[blank][NO_LAST_MOVE] = prepare_moves(shape, blank, None);
            for last in Move::ALL {
                onward.moves[blank][last as usize] = prepare_moves(shape, blank, Some(last));
            }
        }
        onward
    }

    /// Gives the slides from `board`, which was reached by `last`, in the order `udlr`.
    #[inline]
    pub fn slides(&self, board: Board, last: Option<Move>) -> impl Iterator<Item = Slide> {
        let last = last.map_or(NO_LAST_MOVE, |direction| direction as usize);
        let moves = &self.moves[board.blank()][last];
        moves.iter().map(move |prepared| prepared.make(board))
    }
}

fn prepare_moves(shape: Shape, blank: usize, last: Option<Move>) -> Vec<PreparedMove> {
    let mut moves = Vec::new();
    for direction in Move::ALL {
        if last == Some(direction.opposite()) {
            continue;
        }
        if let Some(target) = shape.neighbour(blank, direction) {
            // The tile is added at the blank's cell, and taken away from its own.
            let change = (1_u64 << (4 * blank)).wrapping_sub(1 << (4 * target));
            moves.push(PreparedMove {
                direction,
                target: target as u8,
                change,
            });
        }
    }
    moves
}

impl PreparedMove {
    #[inline]
    fn make(self, before: Board) -> Slide {
        let tile = before.tile(self.target.into());
        let change = self.change.wrapping_mul(tile.into());
        let packed = before.packed().wrapping_add(change);
        Slide {
            direction: self.direction,
            tile,
            before,
            after: Board::from_packed(before.shape(), packed, self.target),
        }
    }
}
