//! The successors of a board, from a table of moves that is worked out once for its shape.

use crate::step::WayBack;
use crate::{Board, Move, Shape, Slide};

/// The moves worth trying: those that slide a tile, and do not undo the last.
#[derive(Clone, Debug)]
pub struct Onward {
    /// This is indexed by the packed cells of the blanks, and then by the way back.
    moves: Vec<[Vec<PreparedMove>; WayBack::COUNT]>,
}

/// One move of a blank from one cell.
#[derive(Clone, Copy, Debug)]
struct PreparedMove {
    direction: Move,
    /// The cell of the tile that slides, which is where the blank goes.
    source: u8,
    destination: u8,
    blanks_after: u8,
    way_back: WayBack,
    /// What each unit of that tile's number adds to the packed board.
    change: u64,
}

impl Onward {
    pub fn new(shape: Shape) -> Self {
        let mut moves: Vec<[Vec<PreparedMove>; WayBack::COUNT]> = Vec::new();
        for board in one_for_each_place_of_the_blanks(shape) {
            let index = usize::from(board.packed_blanks());
            moves.resize_with(moves.len().max(index + 1), Default::default);
            moves[index][WayBack::NONE.index()] = prepare_moves(board, WayBack::NONE);
            for (step, _) in board.steps() {
                moves[index][step.index()] = prepare_moves(board, WayBack::by(step));
            }
        }
        Self { moves }
    }

    /// Gives the slides from `board` but for the `way_back`, in the order `udlr`.
    #[inline]
    pub fn slides(&self, board: Board, way_back: WayBack) -> impl Iterator<Item = Slide> {
        let moves = &self.moves[usize::from(board.packed_blanks())][way_back.index()];
        moves.iter().map(move |prepared| prepared.make(board))
    }
}

fn one_for_each_place_of_the_blanks(shape: Shape) -> Vec<Board> {
    let mut boards = Vec::new();
    for last in 0..shape.cells() {
        let firsts = if shape.blanks() == 1 {
            last..last + 1
        } else {
            0..last
        };
        for first in firsts {
            let mut tiles = 1..;
            let tile_in = |cell| {
                if cell == first || cell == last {
                    return 0;
                }
                tiles.next().unwrap_or_default()
            };
            boards.push(Board::pack(shape, (0..shape.cells()).map(tile_in)));
        }
    }
    boards
}

fn prepare_moves(board: Board, left_out: WayBack) -> Vec<PreparedMove> {
    let mut moves = Vec::new();
    for (step, after) in board.steps() {
        if left_out.step() == Some(step) {
            continue;
        }
        let back = after.step_to(board).expect("a move can be undone");
        let source = after.cell_of(back.blank);
        let destination = board.cell_of(step.blank);
        moves.push(PreparedMove {
            direction: step.direction,
            source: source as u8,
            destination: destination as u8,
            blanks_after: after.packed_blanks(),
            way_back: WayBack::by(back),
            // The tile is added at the blank's cell, and taken away from its own.
            change: (1_u64 << (4 * destination)).wrapping_sub(1 << (4 * source)),
        });
    }
    moves
}

impl PreparedMove {
    #[inline]
    fn make(self, before: Board) -> Slide {
        let tile = before.tile(self.source.into());
        let change = self.change.wrapping_mul(tile.into());
        let packed = before.packed().wrapping_add(change);
        Slide {
            direction: self.direction,
            tile,
            before,
            after: Board::from_packed(before.shape(), packed, self.blanks_after),
            source: self.source,
            destination: self.destination,
            way_back: self.way_back,
        }
    }
}
