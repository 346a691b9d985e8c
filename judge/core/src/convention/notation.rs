//! A course's way to write a path, to and from the letters `udlr` for the blank's moves.

use std::cmp::Reverse;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Move, Path, Shape};
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::board_format::MAX_CELLS_IN_DIGITS;
use crate::puzzle::rules::{Mistake, excerpt};

/// What may stand between two moves or two tiles: a space, a comma, a quote, a bracket or an arrow.
const BETWEEN: &str = r#"[\s,，、'"‘’“”\[\](){}]|[-=]+>|[→⇒⟶➔➜]"#;

static GAP: LazyLock<Regex> = LazyLock::new(|| Regex::new(&format!("(?:{BETWEEN})+")).unwrap());
static LEADING_GAP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!("^(?:{BETWEEN})")).unwrap());

/// What a path is written as.
#[derive(Clone, Debug, Default)]
pub enum Moves {
    /// The letters are exactly `udlr`, with nothing between them.
    #[default]
    Letters,
    /// These are the words for up, down, left and right.
    Words([String; 4]),
    /// Each board on the way is written out.
    Boards,
    /// Each move is the number of the tile that slides.
    Tiles,
}

/// Whose direction a word names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mover {
    #[default]
    Blank,
    Tile,
}

/// As much of a text as could be read, which the hints use, and what is wrong with the rest.
pub struct Parsed<T> {
    pub value: T,
    pub mistake: Option<Mistake>,
}

impl Mover {
    /// Turns the move that is named into the blank's move, or the blank's into the one to name.
    pub fn turn(self, step: Move) -> Move {
        match self {
            Self::Blank => step,
            Self::Tile => step.opposite(),
        }
    }

    pub(super) fn turn_letters(self, text: &str) -> String {
        let turned = |letter| match step_of(letter) {
            Some(step) => self.turn(step).letter(),
            None => letter,
        };
        text.chars().map(turned).collect()
    }

    /// Pairs the words for up, down, left and right with the blank's moves that they stand for.
    pub fn meanings(self, words: &[String; 4]) -> [(&str, Move); 4] {
        Move::ALL.map(|step| (word_for(words, step), self.turn(step)))
    }
}

/// Picks one of the words for up, down, left and right.
pub(super) fn word_for(words: &[String; 4], step: Move) -> &str {
    let [up, down, left, right] = words;
    match step {
        Move::Up => up,
        Move::Down => down,
        Move::Left => left,
        Move::Right => right,
    }
}

pub fn step_of(letter: char) -> Option<Move> {
    Move::ALL.into_iter().find(|step| step.letter() == letter)
}

pub fn has_a_gap(text: &str) -> bool {
    GAP.is_match(text)
}

fn between_gaps(text: &str) -> impl Iterator<Item = &str> {
    GAP.split(text).filter(|word| !word.is_empty())
}

/// Turns words into the letters `udlr`. If there is other text too, it stays, in capitals and with
/// the gaps, so that a hint can tell what it is.
pub fn read_words(text: &str, meanings: &[(&str, Move)]) -> Parsed<String> {
    let mut longest_first: Vec<(String, Move)> = meanings
        .iter()
        .map(|&(word, step)| (word.to_lowercase(), step))
        .collect();
    longest_first.sort_by_key(|(word, _)| Reverse(word.len()));

    let text = text.to_lowercase();
    let mut rest = text.as_str();
    let mut letters = String::new();
    let mut with_other_text = String::new();
    let mut mistake = None;
    while let Some(first) = rest.chars().next() {
        let meaning = longest_first
            .iter()
            .find(|(word, _)| rest.starts_with(word));
        if let Some((word, step)) = meaning {
            letters.push(step.letter());
            with_other_text.push(step.letter());
            rest = &rest[word.len()..];
        } else if let Some(gap) = LEADING_GAP.find(rest) {
            with_other_text += gap.as_str();
            rest = &rest[gap.len()..];
        } else {
            if mistake.is_none() {
                mistake = Some(Mistake::NotAWord {
                    index: letters.len(),
                    text: excerpt(GAP.split(rest).next().unwrap_or_default()),
                });
            }
            with_other_text.extend(first.to_uppercase());
            rest = &rest[first.len_utf8()..];
        }
    }
    let value = if mistake.is_some() {
        with_other_text
    } else {
        letters
    };
    Parsed { value, mistake }
}

/// Reads a path from `board` that is written as the tiles that slide.
pub(super) fn read_tiles(text: &str, mut board: Board) -> Result<Path, Mistake> {
    let mut moves = Vec::new();
    for word in between_gaps(text) {
        let tile = word.parse().ok();
        let sliding = board
            .successors()
            .find(|&(_, next)| Some(board.tile_moved_to_reach(next)) == tile);
        let Some((step, next)) = sliding else {
            return Err(Mistake::TileCannotMove {
                index: moves.len(),
                text: excerpt(word),
                board,
            });
        };
        moves.push(step);
        board = next;
    }
    Ok(moves.into_iter().collect())
}

/// The moves between `boards`, which may leave `start` out.
pub(super) fn path_through(start: Board, boards: &[Board]) -> Parsed<Path> {
    let mut moves = Vec::new();
    let mut mistake = None;
    let mut previous = start;
    for (index, &board) in boards.iter().enumerate() {
        if index == 0 && board == start {
            continue;
        }
        if let Some(step) = previous.step_to(board) {
            moves.push(step);
        } else {
            mistake.get_or_insert(Mistake::NotOneMove { index, board });
            // After a wrong first board, the hints can still use the moves that follow it.
            if index > 0 {
                break;
            }
        }
        previous = board;
    }
    Parsed {
        value: moves.into_iter().collect(),
        mistake,
    }
}

/// Reads a list of boards. Each may have its height before it, or its height and its width.
pub(super) fn read_boards(text: &str, shape: Shape, blank: &str) -> Parsed<Vec<Board>> {
    let tiles = tiles_in(text, shape, blank);
    let height = Some(shape.rows() as u8);
    let width = Some(shape.columns() as u8);
    let quality = |parsed: &Parsed<Vec<Board>>| (parsed.mistake.is_none(), parsed.value.len());

    let mut best = boards_after(&[], &tiles, shape);
    for size in [&[height][..], &[height, width]] {
        let parsed = boards_after(size, &tiles, shape);
        if quality(&parsed) > quality(&best) {
            best = parsed;
        }
    }
    best
}

/// The tiles of `text`, with `None` for each word that is no tile.
fn tiles_in(text: &str, shape: Shape, blank: &str) -> Vec<Option<u8>> {
    let tile = |word: &str| {
        if word == blank || matches!(word, "x" | "X" | "_") {
            Some(0)
        } else {
            word.parse().ok()
        }
    };
    let mut tiles = Vec::new();
    for word in between_gaps(text) {
        let may_run_together = shape.cells() <= MAX_CELLS_IN_DIGITS && word != blank;
        if may_run_together {
            for character in word.chars() {
                tiles.push(tile(character.encode_utf8(&mut [0; 4])));
            }
        } else {
            tiles.push(tile(word));
        }
    }
    tiles
}

/// Cuts `tiles` into boards that each have the numbers of `size` before them.
fn boards_after(size: &[Option<u8>], tiles: &[Option<u8>], shape: Shape) -> Parsed<Vec<Board>> {
    let board_in = |chunk: &[Option<u8>]| {
        let tiles: Option<Vec<u8>> = chunk.strip_prefix(size)?.iter().copied().collect();
        Board::new(shape, &tiles?).ok()
    };
    let mut boards = Vec::new();
    let mut mistake = None;
    for (index, chunk) in tiles.chunks(size.len() + shape.cells()).enumerate() {
        let Some(board) = board_in(chunk) else {
            mistake = Some(Mistake::NotABoard { index });
            break;
        };
        boards.push(board);
    }
    Parsed {
        value: boards,
        mistake,
    }
}

/// Every order of the numbers 0 to 3, sorted as in a dictionary.
pub fn orders() -> impl Iterator<Item = [usize; 4]> {
    let digits_in_base_four = |number: usize| [64, 16, 4, 1].map(|unit| number / unit % 4);
    (0..256)
        .map(digits_in_base_four)
        .filter(|order| (0..4).all(|digit| order.contains(&digit)))
}
