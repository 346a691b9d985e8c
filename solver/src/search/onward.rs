//! The successors of a board, from a table of moves that is worked out once for its shape.

use crate::step::WayBack;
use crate::{Board, Move, Path, Shape, Slide, Step};

/// The moves worth trying: those that slide a tile, and do not undo the last.
#[derive(Clone, Debug)]
pub struct Onward {
    /// A board and a way back have the item at their [`index`].
    choices: Vec<Choice>,
}

/// The moves from one place of the blanks, for one way back.
#[derive(Clone, Debug, Default)]
struct Choice {
    onward: Vec<PreparedMove>,
    back: Option<PreparedMove>,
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
        let mut choices = Vec::new();
        for board in one_for_each_place_of_the_blanks(shape) {
            let needed = index(board, WayBack::NONE) + 1;
            choices.resize_with(choices.len().max(needed), Choice::default);
            for way_back in ways_back(board) {
                choices[index(board, way_back)] = Choice::new(board, way_back);
            }
        }
        Self { choices }
    }

    /// Gives the slides from `board` but for the `way_back`, in the order `udlr`.
    #[inline]
    pub fn slides(&self, board: Board, way_back: WayBack) -> impl Iterator<Item = Slide> {
        let moves = &self.choices[index(board, way_back)].onward;
        moves.iter().map(move |prepared| prepared.make(board))
    }

    /// Finds the path from the start to `board`, by undoing each board's last move.
    pub fn path_to(&self, mut board: Board, way_back_from: impl Fn(Board) -> WayBack) -> Path {
        let mut backwards = Vec::with_capacity(32);
        while let Some(back) = self.choices[index(board, way_back_from(board))].back {
            // What undoes the move back is the move that was made.
            backwards.extend(back.way_back.step());
            board = back.make(board).after;
        }
        backwards.into_iter().rev().collect()
    }
}

#[inline]
fn index(board: Board, way_back: WayBack) -> usize {
    usize::from(board.packed_blanks()) * WayBack::COUNT + way_back.index()
}

/// Gives each way back that a route to `board` can have.
pub fn ways_back(board: Board) -> impl Iterator<Item = WayBack> {
    let by_a_step = board.steps().map(|(step, _)| WayBack::by(step));
    by_a_step.chain([WayBack::NONE])
}

pub fn one_for_each_place_of_the_blanks(shape: Shape) -> Vec<Board> {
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

impl Choice {
    fn new(board: Board, way_back: WayBack) -> Self {
        let mut choice = Self::default();
        for (step, after) in board.steps() {
            let prepared = PreparedMove::new(board, step, after);
            if way_back.step() == Some(step) {
                choice.back = Some(prepared);
            } else {
                choice.onward.push(prepared);
            }
        }
        choice
    }
}

impl PreparedMove {
    fn new(board: Board, step: Step, after: Board) -> Self {
        let back = after.step_to(board).expect("a move can be undone");
        let source = after.cell_of(back.blank);
        let destination = board.cell_of(step.blank);
        Self {
            direction: step.direction,
            source: source as u8,
            destination: destination as u8,
            blanks_after: after.packed_blanks(),
            way_back: WayBack::by(back),
            // The tile is added at the blank's cell, and taken away from its own.
            change: (1_u64 << (4 * destination)).wrapping_sub(1 << (4 * source)),
        }
    }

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
