//! The linear-conflict heuristic, which adds to the Manhattan distance.

use crate::{Board, Heuristic, Manhattan, Move, Shape, Slide};

const CELLS: usize = Shape::MAX_CELLS;
/// Longer lines are left out, which is admissible. Of the supported shapes, only single rows and
/// columns have them, and there no tile can pass another.
const MAX_LENGTH: usize = 5;
/// A line's code has one octal digit for each of its cells.
const DIGIT_BITS: usize = 3;
const DIGITS: usize = 1 << DIGIT_BITS;
const CODES: usize = 1 << (DIGIT_BITS * MAX_LENGTH);

/// The Manhattan distance, and two more moves for each tile that must leave its own row or column
/// to let others pass. Admissible: those steps aside and back bring no tile nearer.
///
/// It counts tiles, not pairs: in `3 2 1` three pairs are reversed, but only two tiles need leave.
#[derive(Clone, Debug)]
pub struct LinearConflict {
    manhattan: Manhattan,
    /// The rows come first, and then the columns.
    lines: Vec<BoardLine>,
    /// For each tile, this has its own row and its own column.
    homes: Box<[[BoardLine; 2]; CELLS]>,
    /// For each code of a line, this has the moves that its conflicts add.
    extra_moves: Box<[u8; CODES]>,
}

/// A row or a column. On a board it has a *code*, with an octal digit for each of its cells: 0 if
/// the tile there belongs to another line, and otherwise 1 plus its place in this one.
#[derive(Clone, Copy, Debug, Default)]
struct BoardLine {
    length: u8,
    first_cell: u8,
    /// How far it is from one of its cells to the next.
    stride: u8,
    /// For each tile, this has the digit that it gives.
    digits: [u8; CELLS],
    /// For each cell, this has what a digit there is worth. That is 0 for a cell off the line.
    weights: [u16; CELLS],
}

impl LinearConflict {
    /// Makes the heuristic for `goal`.
    pub fn new(goal: Board) -> Self {
        let height = goal.shape().rows();
        let width = goal.shape().columns();
        let rows: Vec<BoardLine> = (0..height)
            .map(|row| BoardLine::new(goal, row * width, 1, width))
            .collect();
        let columns: Vec<BoardLine> = (0..width)
            .map(|column| BoardLine::new(goal, column, width, height))
            .collect();

        let mut homes = Box::<[[BoardLine; 2]; CELLS]>::default();
        for (cell, tile) in goal.tiles().enumerate() {
            homes[usize::from(tile)] = [rows[cell / width], columns[cell % width]];
        }

        let longest_line = height.max(width).min(MAX_LENGTH);
        let codes_in_use = 1 << (DIGIT_BITS * longest_line);
        let mut extra_moves = Box::new([0; CODES]);
        for code in 0..codes_in_use {
            extra_moves[code] = 2 * tiles_to_leave(code);
        }
        Self {
            manhattan: Manhattan::new(goal),
            lines: [rows, columns].concat(),
            homes,
            extra_moves,
        }
    }

    #[inline]
    fn extra_moves(&self, code: usize) -> u32 {
        // The remainder changes nothing, but spares a bounds check.
        self.extra_moves[code % CODES].into()
    }
}

impl Heuristic for LinearConflict {
    fn estimate(&self, board: Board) -> u32 {
        let extra = self
            .lines
            .iter()
            .map(|line| self.extra_moves(line.code(board)));
        self.manhattan.estimate(board) + extra.sum::<u32>()
    }

    /// A tile that moves sideways passes nobody in its row, but may enter or leave its own column.
    /// One that moves up or down may enter or leave its own row. No other line can change.
    #[inline]
    fn estimate_after(&self, slide: Slide, estimate_before: u32) -> u32 {
        let is_sideways = matches!(slide.direction, Move::Left | Move::Right);
        let line = &self.homes[usize::from(slide.tile)][usize::from(is_sideways)];
        let gained = line.part_of_code(slide.tile, slide.destination());
        let lost = line.part_of_code(slide.tile, slide.source());
        let code_before = line.code(slide.before);
        let code_after = code_before + gained - lost;
        let estimate =
            estimate_before + self.extra_moves(code_after) - self.extra_moves(code_before);
        self.manhattan.estimate_after(slide, estimate)
    }
}

impl BoardLine {
    fn new(goal: Board, first_cell: usize, stride: usize, length: usize) -> Self {
        let is_the_whole_board = length == goal.shape().cells();
        if length > MAX_LENGTH || is_the_whole_board {
            // A line without cells always has the code 0, which adds no moves.
            return Self::default();
        }
        let mut digits = [0; CELLS];
        let mut weights = [0; CELLS];
        for place in 0..length {
            let cell = first_cell + place * stride;
            digits[usize::from(goal.tile(cell))] = place as u8 + 1;
            weights[cell] = 1 << (DIGIT_BITS * place);
        }
        // The blank is in nobody's way.
        digits[0] = 0;
        Self {
            length: length as u8,
            first_cell: first_cell as u8,
            stride: stride as u8,
            digits,
            weights,
        }
    }

    #[inline]
    fn code(&self, board: Board) -> usize {
        let mut tiles = board.packed() >> (4 * self.first_cell);
        let mut code = 0;
        // The loop has a fixed bound, so that the compiler can unroll it.
        for place in 0..MAX_LENGTH {
            if place == self.length.into() {
                break;
            }
            let tile = (tiles & 0xF) as usize;
            code |= usize::from(self.digits[tile]) << (DIGIT_BITS * place);
            tiles >>= 4 * self.stride;
        }
        code
    }

    /// Gives what `tile` adds to the line's code while it is in `cell`.
    #[inline]
    fn part_of_code(&self, tile: u8, cell: usize) -> usize {
        usize::from(self.digits[usize::from(tile)]) * usize::from(self.weights[cell])
    }
}

/// Counts the tiles that must leave a line with this code. The most that can stay are the longest
/// subsequence that is in order already.
fn tiles_to_leave(code: usize) -> u8 {
    let mut tiles = 0;
    let mut most_in_order = 0;
    let mut longest_ending_in = [0; DIGITS];
    for place in 0..MAX_LENGTH {
        let digit = (code >> (DIGIT_BITS * place)) % DIGITS;
        if digit == 0 {
            continue;
        }
        tiles += 1;
        let longest_before = longest_ending_in[..digit].iter().max().unwrap_or(&0);
        longest_ending_in[digit] = longest_before + 1;
        most_in_order = most_in_order.max(longest_ending_in[digit]);
    }
    tiles - most_in_order
}
