//! The bytes that a program is sent. They do not depend on how the case file was typed, because
//! real solutions crash on a carriage return, a trailing space or a blank line.

use npuzzle_solver::Board;
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer};

use super::Case;
use super::manifest::Text;

#[derive(Clone, Copy, Debug)]
pub struct InputFormat {
    pub style: InputStyle,
    pub blank: Blank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputStyle {
    Digits,
    Spaced,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Blank {
    #[default]
    Zero,
    X,
}

impl<'de> Deserialize<'de> for Blank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Text::deserialize(deserializer)?.0.as_str() {
            "0" => Ok(Self::Zero),
            "x" => Ok(Self::X),
            other => Err(D::Error::invalid_value(Unexpected::Str(other), &r#""0" or "x""#)),
        }
    }
}

impl InputFormat {
    pub fn board(self, board: Board) -> String {
        self.tiles(board).join(if self.style == InputStyle::Spaced { " " } else { "" })
    }

    pub fn tiles(self, board: Board) -> Vec<&'static str> {
        const NUMBERS: [&str; 16] =
            ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];
        let written = |tile| match (tile, self.blank) {
            (0, Blank::X) => "x",
            _ => NUMBERS[usize::from(tile)],
        };
        board.tiles().map(written).collect()
    }

    /// Each board on a line, each line with its end.
    pub fn case(self, case: &Case) -> String {
        case.puzzles.iter().map(|puzzle| self.board(puzzle.board) + "\n").collect()
    }
}
