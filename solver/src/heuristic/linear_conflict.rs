use crate::{Board, Heuristic, Manhattan, Move, Shape, Slide};

const CELLS: usize = Shape::MAX_CELLS;
/// Longer lines are left out, which is admissible. Of the supported shapes, only single rows and
/// columns have them, and there no tile can pass another.
const MAX_LENGTH: usize = 5;
const CODES: usize = 1 << (3 * MAX_LENGTH);

/// The Manhattan distance, and two more moves for each tile that must leave its own row or column
/// to let others pass. Admissible: those steps aside and back bring no tile nearer.
///
/// It counts tiles, not pairs: in `3 2 1` three pairs are reversed, but only two tiles need leave.
#[derive(Clone, Debug)]
pub struct LinearConflict {
    manhattan: Manhattan,
    /// The rows, then the columns.
    lines: Vec<Line>,
    /// For each tile, its own row and its own column.
    homes: Box<[[Line; 2]; CELLS]>,
    /// For each code.
    extra_moves: Box<[u8; CODES]>,
}

/// A row or a column. On a board it has a *code*, with an octal digit for each of its cells: 0 if
/// the tile there belongs to another line, and otherwise 1 plus its place in this one.
#[derive(Clone, Copy, Debug, Default)]
struct Line {
    length: u8,
    first_cell: u8,
    /// From one of its cells to the next.
    stride: u8,
    /// For each tile.
    digits: [u8; CELLS],
    /// For each cell, what a digit there is worth. 0 off the line.
    weights: [u16; CELLS],
}

impl LinearConflict {
    /// Measured against `goal`.
    pub fn new(goal: Board) -> Self {
        let (height, width) = (goal.shape().rows(), goal.shape().columns());
        let rows = (0..height).map(|row| Line::new(goal, row * width, 1, width));
        let columns = (0..width).map(|column| Line::new(goal, column, width, height));
        let lines: Vec<Line> = rows.chain(columns).collect();
        let mut homes = Box::<[[Line; 2]; CELLS]>::default();
        for (cell, tile) in goal.tiles().enumerate() {
            homes[usize::from(tile)] = [lines[cell / width], lines[height + cell % width]];
        }
        let mut extra_moves = Box::new([0; CODES]);
        for code in 0..1 << (3 * height.max(width).min(MAX_LENGTH)) {
            extra_moves[code] = 2 * tiles_to_leave(code);
        }
        Self {
            manhattan: Manhattan::new(goal),
            lines,
            homes,
            extra_moves,
        }
    }

    #[inline]
    fn extra_moves(&self, code: usize) -> u32 {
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

    /// A tile that moves sideways passes nobody in its row, but may enter or leave its own column;
    /// and so on. No other line can change.
    #[inline]
    fn estimate_after(&self, slide: Slide, estimate_before: u32) -> u32 {
        let (tile, from, to) = (slide.tile, slide.after.blank(), slide.before.blank());
        let is_sideways = matches!(slide.direction, Move::Left | Move::Right);
        let line = &self.homes[usize::from(tile)][usize::from(is_sideways)];
        let before = line.code(slide.before);
        let after = before + line.part(tile, to) - line.part(tile, from);
        let estimate = estimate_before + self.extra_moves(after) - self.extra_moves(before);
        self.manhattan.estimate_after(slide, estimate)
    }
}

impl Line {
    fn new(goal: Board, first_cell: usize, stride: usize, length: usize) -> Self {
        if length > MAX_LENGTH || length == goal.shape().cells() {
            return Self::default();
        }
        let (mut digits, mut weights) = ([0; CELLS], [0; CELLS]);
        for (place, cell) in (first_cell..).step_by(stride).take(length).enumerate() {
            digits[usize::from(goal.tile(cell))] = place as u8 + 1;
            weights[cell] = 1 << (3 * place);
        }
        digits[0] = 0;
        let [length, first_cell, stride] = [length, first_cell, stride].map(|number| number as u8);
        Self {
            length,
            first_cell,
            stride,
            digits,
            weights,
        }
    }

    #[inline]
    fn code(&self, board: Board) -> usize {
        let (mut tiles, mut code) = (board.packed() >> (4 * self.first_cell), 0);
        for place in 0..MAX_LENGTH {
            if place == self.length.into() {
                break;
            }
            code |= usize::from(self.digits[tiles as usize % CELLS]) << (3 * place);
            tiles >>= 4 * self.stride;
        }
        code
    }

    #[inline]
    fn part(&self, tile: u8, cell: usize) -> usize {
        usize::from(self.digits[usize::from(tile)]) * usize::from(self.weights[cell])
    }
}

/// All but the most that are already in order.
fn tiles_to_leave(code: usize) -> u8 {
    let digits = (0..MAX_LENGTH).map(|place| code >> (3 * place) & 7);
    let (mut tiles, mut longest_ending_in) = (0, [0; 8]);
    for digit in digits.filter(|&digit| digit != 0) {
        longest_ending_in[digit] = 1 + longest_ending_in[..digit].iter().max().unwrap_or(&0);
        tiles += 1;
    }
    tiles - longest_ending_in.iter().max().unwrap_or(&0)
}
