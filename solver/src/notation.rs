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

    /// Reads a board that shows for itself whether its puzzle has one blank or two, as a goal does.
    /// Without a shape, it must be square.
    pub fn parse_goal(text: &str, shape: Option<Shape>) -> Result<Self, BoardError> {
        let shape = match shape {
            Some(shape) => shape,
            None => square_of(count_tiles(text, 1)?)?,
        };
        let tiles = numbers(digit_words(text)?, shape.cells());
        let blanks = tiles.iter().filter(|&&tile| tile == 0).count();
        // With the highest tile there too, the second blank is rather a slip for another tile.
        let highest = shape.cells() as u32 - 1;
        if blanks == 2
            && !tiles.contains(&highest)
            && let Some(shape) = shape.with_two_blanks()
        {
            return Self::from_numbers(shape, &tiles);
        }
        Self::from_numbers(shape, &tiles)
    }

    /// Reads a start and then its goal. Without a shape, they must be square.
    pub fn parse_pair(text: &str, shape: Option<Shape>) -> Result<(Self, Self), BoardError> {
        let shape = match shape {
            Some(shape) => shape,
            None => square_of(count_tiles(text, 2)? / 2).map_err(|_| BoardError::NotAPair)?,
        };
        let tiles = numbers(digit_words(text)?, shape.cells());
        if tiles.len() != 2 * shape.cells() {
            return Err(BoardError::NotAPair);
        }
        let (start, goal) = tiles.split_at(shape.cells());
        Ok((
            Self::from_numbers(shape, start)?,
            Self::from_numbers(shape, goal)?,
        ))
    }

    /// The board drawn as lines of equal width, with `_` for the blank.
    pub fn grid(self) -> Vec<String> {
        let width = if self.shape().cells() > ONE_DIGIT_CELLS {
            2
        } else {
            1
        };
        let labels: Vec<String> = self
            .tiles()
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
        Self::parse(text, square_of(count_tiles(text, 1)?)?)
    }
}

/// Counts the tiles of so many boards, whose shape is not known yet. If there are few digits, each
/// of them is a tile.
fn count_tiles(text: &str, boards: usize) -> Result<usize, BoardError> {
    let words = digit_words(text)?;
    let digits: usize = words.iter().map(Vec::len).sum();
    Ok(numbers(words, digits.div_ceil(boards)).len())
}

fn square_of(tiles: usize) -> Result<Shape, BoardError> {
    let side = tiles.isqrt();
    match Shape::new(side, side) {
        Ok(shape) if shape.cells() == tiles => Ok(shape),
        _ => Err(BoardError::NotSquare(tiles)),
    }
}

/// A board is written as `135702684`. Above ten cells, there are spaces between its numbers.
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

/// Splits `text` at its separators, and gives the digits of each word.
fn digit_words(text: &str) -> Result<Vec<Vec<u32>>, BoardError> {
    text.split(is_separator)
        .filter(|word| !word.is_empty())
        .map(|word| word.chars().map(digit).collect())
        .collect()
}

/// Gives the tiles. On a small board each digit is one, and on a large board each word.
fn numbers(words: Vec<Vec<u32>>, cells: usize) -> Vec<u32> {
    if cells <= ONE_DIGIT_CELLS {
        return words.concat();
    }
    words.iter().map(|digits| number(digits)).collect()
}

/// A number that is too large to hold becomes the largest, which is no tile either.
fn number(digits: &[u32]) -> u32 {
    let mut number: u32 = 0;
    for &digit in digits {
        number = number.saturating_mul(10).saturating_add(digit);
    }
    number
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
