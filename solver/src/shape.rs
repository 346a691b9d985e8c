//! The shape of a board, and which of its cells are neighbours.

use std::fmt;
use std::str::FromStr;

use crate::Move;

/// The rows and columns of a board, and how many of its cells are blank. Cells are numbered row by
/// row, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
    blanks: u8,
}

/// The shape is malformed, or has too few or too many cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shape is ROWSxCOLUMNS, such as 2x4, with 2 to 16 cells")]
#[non_exhaustive]
pub struct ShapeError;

/// Shortest paths on boards of this shape are out of reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {shape} board cannot be solved here; a board has up to 10 cells, or is 3x4, 4x3 or 4x4")]
#[non_exhaustive]
pub struct UnsupportedShape {
    /// The shape asked for.
    pub shape: Shape,
}

impl Shape {
    /// Sixteen tiles of four bits fill the one word in which a board is kept.
    pub const MAX_CELLS: usize = 16;

    /// A shape of 2 to [`Shape::MAX_CELLS`] cells, of which one is blank.
    pub fn new(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        match rows.checked_mul(columns) {
            Some(2..=Self::MAX_CELLS) => Ok(Self {
                rows: rows as u8,
                columns: columns as u8,
                blanks: 1,
            }),
            _ => Err(ShapeError),
        }
    }

    /// The same rows and columns with the usual one blank.
    #[must_use]
    pub fn with_one_blank(self) -> Self {
        Self { blanks: 1, ..self }
    }

    /// The same rows and columns with two blanks, or `None` if that would leave no tile.
    pub fn with_two_blanks(self) -> Option<Self> {
        if self.cells() <= 2 {
            return None;
        }
        Some(Self { blanks: 2, ..self })
    }

    /// How many cells are blank: one or two.
    #[inline]
    pub fn blanks(self) -> usize {
        self.blanks.into()
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of tiles, with the blanks.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether shortest paths can be found for it: up to ten cells, 3x4, 4x3 and 4x4. On a longer,
    /// thinner board they run to a hundred moves and more, and the heuristics see little of that.
    pub fn check_is_supported(self) -> Result<(), UnsupportedShape> {
        let longer_side = self.rows.max(self.columns);
        let is_supported = self.cells() <= 10 || longer_side == 4;
        if is_supported {
            Ok(())
        } else {
            Err(UnsupportedShape { shape: self })
        }
    }

    /// The cell one step from `cell`, or `None` past an edge.
    pub fn neighbour(self, cell: usize, direction: Move) -> Option<usize> {
        let (row, column) = self.row_and_column(cell);
        match direction {
            Move::Up if row > 0 => Some(cell - self.columns()),
            Move::Down if row + 1 < self.rows() => Some(cell + self.columns()),
            Move::Left if column > 0 => Some(cell - 1),
            Move::Right if column + 1 < self.columns() => Some(cell + 1),
            _ => None,
        }
    }

    /// How far two cells are from each other: rows apart plus columns apart.
    pub fn steps_between(self, a: usize, b: usize) -> usize {
        let (row_a, column_a) = self.row_and_column(a);
        let (row_b, column_b) = self.row_and_column(b);
        row_a.abs_diff(row_b) + column_a.abs_diff(column_b)
    }

    #[inline]
    pub(crate) fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (rows, columns) = text.split_once(['x', 'X', '×', '*']).ok_or(ShapeError)?;
        let number = |side: &str| side.trim().parse().map_err(|_| ShapeError);
        Self::new(number(rows)?, number(columns)?)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
