//! Which tiles go together. Those whose homes are close get in each other's way most, and that is
//! what a table can see.

use crate::{Board, Shape};

/// These give the group of each cell, row by row, for a 4x4 goal with its blank in the first,
/// second or sixth cell. Any other 4x4 goal is one of these, turned or flipped. Each is lopsided,
/// so that the mirror image gives a second opinion.
const CORNER: &[u8; 16] = b"_cccaabbaabbaabb";
const EDGE: &[u8; 16] = b"c_bbccbbaaabaaab";
const CENTRE: &[u8; 16] = b"aabba_bbaabbaccc";

/// Gives, for each group, the cells in which its tiles belong, in ascending order.
pub fn home_cells(goal: Board) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    for name in [b'a', b'b', b'c'] {
        let cells: Vec<usize> = (0..goal.shape().cells())
            .filter(|&cell| cell != goal.blank() && group_of(goal, cell) == name)
            .collect();
        if !cells.is_empty() {
            groups.push(cells);
        }
    }
    groups
}

fn group_of(goal: Board, cell: usize) -> u8 {
    let shape = goal.shape();
    if shape.rows() == 4 && shape.columns() == 4 {
        group_in_4x4(goal.blank(), cell)
    } else {
        half_of(shape, cell)
    }
}

/// A smaller board is cut in two, across its longer side.
fn half_of(shape: Shape, cell: usize) -> u8 {
    let (row, column) = shape.row_and_column(cell);
    let place_along_the_board = if shape.columns() > shape.rows() {
        column * shape.rows() + row
    } else {
        cell
    };
    if 2 * place_along_the_board < shape.cells() {
        b'a'
    } else {
        b'b'
    }
}

fn group_in_4x4(blank: usize, cell: usize) -> u8 {
    let (row, column) = flipped(cell, blank);
    match flipped(blank, blank) {
        (0, 0) => CORNER[4 * row + column],
        (0, _) => EDGE[4 * row + column],
        (_, 0) => EDGE[4 * column + row],
        _ => CENTRE[4 * row + column],
    }
}

/// Gives the row and column of `cell` on a 4x4 board that is flipped to bring `blank` into its top
/// left quarter.
fn flipped(cell: usize, blank: usize) -> (usize, usize) {
    let row = if blank / 4 < 2 {
        cell / 4
    } else {
        3 - cell / 4
    };
    let column = if blank % 4 < 2 {
        cell % 4
    } else {
        3 - cell % 4
    };
    (row, column)
}

/// Gives the reflection of each cell in a diagonal that the goal's blank is on. Where there is no
/// such diagonal, each cell stays where it is.
pub fn mirror(goal: Board) -> [usize; Shape::MAX_CELLS] {
    let shape = goal.shape();
    let mut images = std::array::from_fn(|cell| cell);
    if shape.rows() != shape.columns() {
        return images;
    }
    let side = shape.columns();
    let (blank_row, blank_column) = shape.row_and_column(goal.blank());
    for (cell, image) in images[..shape.cells()].iter_mut().enumerate() {
        let (row, column) = shape.row_and_column(cell);
        let transposed = column * side + row;
        if blank_row == blank_column {
            *image = transposed;
        } else if blank_row + blank_column == side - 1 {
            *image = shape.cells() - 1 - transposed;
        }
    }
    images
}
