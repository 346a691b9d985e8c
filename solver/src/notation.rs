//! Boards as people type and read them.

use std::fmt;
use std::str::FromStr;

use crate::{Board, BoardError, Shape};

/// Up to this many cells every tile is one digit, and needs no separator.
const ONE_DIGIT_CELLS: usize = 10;

impl Board {
    /// Reads a board of a known shape, row by row. The blank is `0`, `x` or `_`. Spaces, line
    /// ends, commas and brackets separate tiles, and are needed only above ten cells.
    ///
    /// For a square board, [`str::parse`] works the shape out.
    pub fn parse(text: &str, shape: Shape) -> Result<Self, BoardError> {
        let words = digit_words(text)?;
        Self::from_numbers(shape, &numbers(words, shape.cells()))
    }

    /// The board drawn as lines of equal width, with `_` for the blank.
    pub fn grid(self) -> Vec<String> {
        let width = if self.shape().cells() > ONE_DIGIT_CELLS {
            2
        } else {
            1
        };
        let labels: Vec<String> = (self.tiles())
            .map(|tile| match tile {
                0 => format!("{:>width$}", "_"),
                _ => format!("{tile:>width$}"),
            })
            .collect();
        let rows = labels.chunks(self.shape().columns());
        rows.map(|row| row.join(" ")).collect()
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let words = digit_words(text)?;
        let digits = words.iter().map(Vec::len).sum();
        let tiles = numbers(words, digits);
        let side = tiles.len().isqrt();
        match Shape::new(side, side) {
            Ok(shape) if shape.cells() == tiles.len() => Self::from_numbers(shape, &tiles),
            _ => Err(BoardError::NotSquare(tiles.len())),
        }
    }
}

/// `135702684`, or numbers with spaces between them above ten cells.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.shape().cells() > ONE_DIGIT_CELLS {
            " "
        } else {
            ""
        };
        let tiles: Vec<String> = self.tiles().map(|tile| tile.to_string()).collect();
        f.pad(&tiles.join(separator))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({} {self})", self.shape())
    }
}

/// The runs of digits between separators.
fn digit_words(text: &str) -> Result<Vec<Vec<u32>>, BoardError> {
    text.split(is_separator)
        .filter(|word| !word.is_empty())
        .map(|word| word.chars().map(digit).collect())
        .collect()
}

fn numbers(words: Vec<Vec<u32>>, cells: usize) -> Vec<u32> {
    if cells <= ONE_DIGIT_CELLS {
        return words.concat();
    }
    let append = |number: u32, &digit: &u32| number.saturating_mul(10).saturating_add(digit);
    words
        .iter()
        .map(|word| word.iter().fold(0, append))
        .collect()
}

// The full-width forms are what a Chinese input method types.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|/[](){}\"'，；、\u{feff}".contains(character)
}

fn digit(character: char) -> Result<u32, BoardError> {
    match character {
        'x' | 'X' | 'ｘ' | 'Ｘ' | '_' => Ok(0),
        '０'..='９' => Ok(u32::from(character) - u32::from('０')),
        _ => character
            .to_digit(10)
            .ok_or(BoardError::BadCharacter(character)),
    }
}
