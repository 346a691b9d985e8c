//! Which tiles go together. Those whose homes are close get in each other's way most, and that is
//! what a table can see.

use crate::{Board, Shape};

/// For a 4x4 goal with its blank in the first, second or sixth cell. Any other is one of these,
/// turned or flipped. Each is lopsided, so that the mirror image gives a second opinion.
const CORNER: &[u8; 16] = b"_cccaabbaabbaabb";
const EDGE: &[u8; 16] = b"c_bbccbbaaabaaab";
const CENTRE: &[u8; 16] = b"aabba_bbaabbaccc";

/// For each group, the cells in which its tiles belong, in ascending order.
pub fn home_cells(goal: Board) -> Vec<Vec<usize>> {
    let cells = (0..goal.shape().cells()).filter(|&cell| cell != goal.blank());
    let group = |name| {
        cells
            .clone()
            .filter(|&cell| group_of(goal, cell) == name)
            .collect()
    };
    [b'a', b'b', b'c']
        .map(group)
        .into_iter()
        .filter(|group: &Vec<_>| !group.is_empty())
        .collect()
}

fn group_of(goal: Board, cell: usize) -> u8 {
    let (height, width) = (goal.shape().rows(), goal.shape().columns());
    if (height, width) != (4, 4) {
        let along_the_longer_side = if width > height {
            cell % width * height + cell / width
        } else {
            cell
        };
        return if 2 * along_the_longer_side < height * width {
            b'a'
        } else {
            b'b'
        };
    }
    let blank = goal.blank();
    let flipped = |index: usize, blanks: usize| if blanks < 2 { index } else { 3 - index };
    let place = |cell: usize| (flipped(cell / 4, blank / 4), flipped(cell % 4, blank % 4));
    let (row, column) = place(cell);
    match place(blank) {
        (0, 0) => CORNER[4 * row + column],
        (0, _) => EDGE[4 * row + column],
        (_, 0) => EDGE[4 * column + row],
        _ => CENTRE[4 * row + column],
    }
}

/// The reflection of the cells in a diagonal that the goal's blank is on. Where there is none,
/// each cell stays where it is.
pub fn mirror(goal: Board) -> [usize; Shape::MAX_CELLS] {
    let (side, blank) = (goal.shape().columns(), goal.blank());
    std::array::from_fn(|cell| {
        let transposed = cell % side * side + cell / side;
        match (blank / side, blank % side) {
            _ if goal.shape().rows() != side || cell >= side * side => cell,
            (row, column) if row == column => transposed,
            (row, column) if row + column == side - 1 => side * side - 1 - transposed,
            _ => cell,
        }
    })
}
