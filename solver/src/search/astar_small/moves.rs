//! What each move adds to a word, from a table that is worked out once for the goal.

use super::word::{self, Word};
use crate::search::onward::{self, Onward};
use crate::step::WayBack;
use crate::{Board, Manhattan, Move, Shape, Slide};

/// No board but the start has more moves than this, since the way back is left out.
const USUAL_MOST_MOVES: usize = Move::ALL.len() - 1;

#[derive(Debug)]
pub struct MoveTable {
    by_arrival: Vec<Moves>,
}

/// The moves that are worth trying after one arrival.
#[derive(Clone, Debug, Default)]
pub struct Moves {
    count: usize,
    /// The real moves come first, in the order `udlr`. The rest lead nowhere.
    padded: [WordMove; Move::ALL.len()],
}

/// One move of the blank from one cell. Each array is indexed by the tile that slides.
#[derive(Clone, Debug, Default)]
pub struct WordMove {
    /// Where that tile lies in the word.
    shift: u32,
    change: [u64; Shape::MAX_CELLS],
    is_nearer: [bool; Shape::MAX_CELLS],
    is_farther: [bool; Shape::MAX_CELLS],
}

/// What a move makes of a word. After a move that leads nowhere, it is neither nearer nor farther.
pub struct Successor {
    pub word: Word,
    /// Whether h has fallen by one.
    pub is_nearer: bool,
    /// Whether h has risen by one.
    pub is_farther: bool,
}

impl MoveTable {
    pub fn new(shape: Shape, manhattan: &Manhattan, onward: &Onward) -> Self {
        let mut by_arrival = vec![Moves::default(); shape.cells() * WayBack::COUNT];
        for board in onward::one_for_each_place_of_the_blanks(shape) {
            for way_back in onward::ways_back(board) {
                let moves = &mut by_arrival[word::arrival(board.blank(), way_back)];
                for slide in onward.slides(board, way_back) {
                    moves.padded[moves.count] = WordMove::new(slide, way_back, manhattan);
                    moves.count += 1;
                }
            }
        }
        Self { by_arrival }
    }

    #[inline]
    pub fn moves_from(&self, word: Word) -> &Moves {
        &self.by_arrival[word.arrival()]
    }
}

impl Moves {
    /// Counts the real moves.
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// Gives the real moves, and then enough that lead nowhere to make three. The processor cannot
    /// predict the length of a loop over only the real ones, and its mistakes cost more than these.
    #[inline]
    pub fn padded(&self) -> &[WordMove] {
        &self.padded[..self.count.max(USUAL_MOST_MOVES)]
    }
}

impl WordMove {
    /// Works out what `slide` would do with each tile in turn. `way_back` is that of the board
    /// before it.
    fn new(slide: Slide, way_back: WayBack, manhattan: &Manhattan) -> Self {
        let shape = slide.before.shape();
        let source = slide.after.blank();
        let destination = slide.before.blank();
        let mut word_move = Self {
            shift: word::shift_of(source),
            ..Self::default()
        };
        for tile in 1..shape.cells() {
            // The other tiles add as much to a word after the move as before, so they are left out.
            let alone = |cell: usize, blank: usize, way_back| {
                let board = Board::from_packed(shape, (tile as u64) << (4 * cell), blank as u8);
                Word::new(board, way_back, manhattan.steps(tile as u8, cell), 0)
            };
            let before = alone(source, destination, way_back);
            let after = alone(destination, source, slide.way_back);
            word_move.change[tile] = before.change_to(after);
            word_move.is_nearer[tile] = after.h() < before.h();
            word_move.is_farther[tile] = after.h() > before.h();
        }
        word_move
    }

    #[inline]
    pub fn make(&self, word: Word) -> Successor {
        let tile = word.tile_at(self.shift);
        Successor {
            word: word.changed_by(self.change[tile]),
            is_nearer: self.is_nearer[tile],
            is_farther: self.is_farther[tile],
        }
    }
}
