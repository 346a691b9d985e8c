//! A course's way to write a path, to and from the letters `udlr` for the blank's moves.

use std::sync::LazyLock;

use npuzzle_solver::{Board, Move, Path, Shape};
use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::puzzle::rules::Mistake;

const BETWEEN: &str = r#"[\s,，、'"‘’“”\[\](){}]|[-=]+>|[→⇒⟶➔➜]"#;

static GAP: LazyLock<Regex> = LazyLock::new(|| Regex::new(&format!("(?:{BETWEEN})+")).unwrap());
static LEADING_GAP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!("^(?:{BETWEEN})")).unwrap());

#[derive(Clone, Debug, Default)]
pub enum Moves {
    /// Exactly `udlr`, with nothing between.
    #[default]
    Letters,
    /// For up, down, left and right.
    Words([String; 4]),
    Boards,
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

/// As much as could be read, for the hints, and what is wrong with the rest.
pub type Read<T> = (T, Option<Mistake>);

impl Mover {
    /// Between the move that is named and the blank's, either way.
    pub fn turn(self, step: Move) -> Move {
        if self == Self::Tile {
            step.opposite()
        } else {
            step
        }
    }

    pub fn turn_letters(self, text: &str) -> String {
        let turned = |letter| step_of(letter).map_or(letter, |step| self.turn(step).letter());
        text.chars().map(turned).collect()
    }
}

pub fn step_of(letter: char) -> Option<Move> {
    Move::ALL.into_iter().find(|step| step.letter() == letter)
}

pub fn has_a_gap(text: &str) -> bool {
    GAP.is_match(text)
}

/// Other text stays, in capitals and with the gaps, so that a hint can tell what it is.
pub fn read_words(text: &str, words: &[(&str, Move)]) -> Read<String> {
    let mut words: Vec<_> = words
        .iter()
        .map(|&(word, step)| (word.to_lowercase(), step))
        .collect();
    words.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
    let text = text.to_lowercase();
    let (mut rest, mut letters, mut loosely, mut mistake) =
        (&*text, String::new(), String::new(), None);
    while let Some(first) = rest.chars().next() {
        let length =
            if let Some((word, step)) = words.iter().find(|(word, _)| rest.starts_with(word)) {
                letters.push(step.letter());
                loosely.push(step.letter());
                word.len()
            } else if let Some(gap) = LEADING_GAP.find(rest) {
                loosely += gap.as_str();
                gap.len()
            } else {
                let shown = || {
                    GAP.split(rest)
                        .next()
                        .unwrap_or_default()
                        .chars()
                        .take(20)
                        .collect()
                };
                mistake.get_or_insert_with(|| Mistake::NotAWord {
                    index: letters.len(),
                    text: shown(),
                });
                loosely.extend(first.to_uppercase());
                first.len_utf8()
            };
        rest = &rest[length..];
    }
    (if mistake.is_some() { loosely } else { letters }, mistake)
}

pub fn read_tiles(text: &str, mut board: Board) -> Read<Path> {
    let (mut path, mut mistake) = (Vec::new(), None);
    for word in GAP.split(text).filter(|word| !word.is_empty()) {
        let moved = |next: &Board| word.parse().ok() == next.tiles().nth(board.blank());
        let Some((step, next)) = board.successors().find(|(_, next)| moved(next)) else {
            let text = word.chars().take(20).collect();
            mistake = Some(Mistake::TileCannotMove {
                index: path.len(),
                text,
                board,
            });
            break;
        };
        path.push(step);
        board = next;
    }
    (path.into_iter().collect(), mistake)
}

/// The moves between `boards`, which may leave `start` out.
pub fn path_through(start: Board, boards: &[Board]) -> Read<Path> {
    let step = |from: Board, to| {
        from.successors()
            .find(|&(_, next)| next == to)
            .map(|(step, _)| step)
    };
    let lead = boards
        .first()
        .filter(|&&first| first != start)
        .map(|&first| step(start, first));
    let steps = boards.windows(2).map(|pair| step(pair[0], pair[1]));
    let broken = steps
        .clone()
        .position(|step| step.is_none())
        .map(|index| index + 1);
    let index = if lead == Some(None) { Some(0) } else { broken };
    let path = lead
        .flatten()
        .into_iter()
        .chain(steps.map_while(|step| step))
        .collect();
    (
        path,
        index.map(|index| Mistake::NotOneMove {
            index,
            board: boards[index],
        }),
    )
}

/// Each may have its size before it.
pub fn read_boards(text: &str, shape: Shape, blank: &str) -> Read<Vec<Board>> {
    let tile = |word: &str| match word {
        _ if word == blank => Some(0),
        "x" | "X" | "_" => Some(0),
        _ => word.parse::<u8>().ok(),
    };
    let mut tiles = Vec::new();
    for word in GAP.split(text).filter(|word| !word.is_empty()) {
        // Up to ten cells, tiles may run together.
        match shape.cells() <= 10 && word != blank {
            true => tiles.extend(word.split_inclusive(|_| true).map(tile)),
            false => tiles.push(tile(word)),
        }
    }
    let [rows, columns] = [shape.rows(), shape.columns()].map(|size| Some(size as u8));
    let after = |size: &[Option<u8>]| {
        let board = |chunk: &[Option<u8>]| {
            let tiles: Option<Vec<u8>> = chunk.strip_prefix(size)?.iter().copied().collect();
            Board::new(shape, &tiles?).ok()
        };
        let chunks = tiles.chunks(size.len() + shape.cells());
        let boards: Vec<_> = chunks.clone().map_while(board).collect();
        let mistake = (boards.len() < chunks.len()).then_some(Mistake::NotABoard {
            index: boards.len(),
        });
        (boards, mistake)
    };
    let readings = [after(&[rows, columns]), after(&[rows]), after(&[])].into_iter();
    readings
        .max_by_key(|(boards, mistake)| (mistake.is_none(), boards.len()))
        .unwrap_or_default()
}

/// Every order of four things.
pub fn orders() -> impl Iterator<Item = [usize; 4]> {
    let all = (0..256_usize).map(|number| [6, 4, 2, 0].map(|shift| number >> shift & 3));
    all.filter(|order| (0..4).all(|place| order.contains(&place)))
}
