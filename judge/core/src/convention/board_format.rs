//! The ways to write a board as text.

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

/// A board with more cells has tiles of two digits, which cannot be written with nothing between.
pub const MAX_CELLS_IN_DIGITS: usize = 10;

const NUMBERS: [&str; 16] = [
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
];

/// A way to write a board, or one fact about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardFormat {
    /// `1230`
    Digits,
    /// `1 2 3 0`
    Spaced,
    /// `1,2,3,0`
    Commas,
    /// Each row is a line, with spaces between its tiles.
    Rows,
    /// `[1, 2, 3, 0]`
    Tiles,
    /// `[[1, 2], [3, 0]]`
    Grid,
    Height,
    Width,
    /// The tile in one cell. Only an adaptation writes this and the next two.
    Cell(usize),
    /// The rows are numbered from `first`.
    RowOfTheBlank {
        first: usize,
    },
    ColumnOfTheBlank {
        first: usize,
    },
}

impl BoardFormat {
    /// The style that a placeholder of this name stands for.
    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "digits" => Some(Self::Digits),
            "spaced" => Some(Self::Spaced),
            "commas" => Some(Self::Commas),
            "rows" => Some(Self::Rows),
            "tiles" => Some(Self::Tiles),
            "grid" => Some(Self::Grid),
            "height" => Some(Self::Height),
            "width" => Some(Self::Width),
            _ => None,
        }
    }

    pub fn is_a_size(self) -> bool {
        matches!(self, Self::Height | Self::Width)
    }

    pub fn is_a_list(self) -> bool {
        matches!(self, Self::Tiles | Self::Grid)
    }

    pub fn write(self, board: Board, blank: &str) -> String {
        // A list holds only integers, so a blank such as `x` is 0 there.
        let blank = if self.is_a_list() {
            &blank.parse::<i32>().unwrap_or(0).to_string()
        } else {
            blank
        };
        let written = |tile: u8| match tile {
            0 => blank,
            _ => NUMBERS[usize::from(tile)],
        };
        let tiles: Vec<&str> = board.tiles().map(written).collect();
        let shape = board.shape();
        let rows = |between_tiles: &str| -> Vec<String> {
            tiles
                .chunks(shape.columns())
                .map(|row| row.join(between_tiles))
                .collect()
        };
        match self {
            Self::Digits => tiles.concat(),
            Self::Spaced => tiles.join(" "),
            Self::Commas => tiles.join(","),
            Self::Rows => rows(" ").join("\n"),
            Self::Tiles => format!("[{}]", tiles.join(", ")),
            Self::Grid => format!("[[{}]]", rows(", ").join("], [")),
            Self::Height => shape.rows().to_string(),
            Self::Width => shape.columns().to_string(),
            Self::Cell(cell) => tiles[cell].into(),
            Self::RowOfTheBlank { first } => (first + board.blank() / shape.columns()).to_string(),
            Self::ColumnOfTheBlank { first } => {
                (first + board.blank() % shape.columns()).to_string()
            }
        }
    }
}
