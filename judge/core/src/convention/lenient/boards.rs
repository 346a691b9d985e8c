//! The boards that a program has drawn, among borders, step numbers and scores.

use std::ops::Range;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Shape};
use regex::Regex;
use unicode_width::UnicodeWidthStr;

use crate::convention::MAX_CELLS_IN_DIGITS;

/// Colours, and the types that numpy writes around a number.
static NOISE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b\[[0-9;]*[A-Za-z]|u?(?:int|float)(?:8|16|32|64)").unwrap());

/// This stands for a number that can be on no board.
const NO_TILE: u8 = u8::MAX;
const TAB_WIDTH: usize = 8;
const MAX_SCORE_DIGITS: usize = 2;

/// A board in the output. A number beside a board can make another that overlaps it, so each has
/// its place.
pub struct Drawn {
    pub board: Board,
    /// It counts tiles, or rows where the blank is a gap.
    pub place: Range<usize>,
}

/// A tile in a text. The blank is 0.
struct DrawnTile {
    number: u8,
    /// The offset of the byte after it.
    end: usize,
}

/// A line that has some tiles.
struct DrawnRow<'t> {
    line: &'t str,
    tiles: Vec<DrawnTile>,
}

/// Every board in `text`. Without `blank`, the blank is the gap in a board's one short row.
pub fn drawn(text: &str, shape: Shape, blank: Option<&str>) -> Vec<Drawn> {
    let text = NOISE.replace_all(text, "");
    match blank {
        Some(blank) => with_a_blank(&text, shape, blank),
        None => with_a_gap(&text, shape),
    }
}

fn with_a_blank(text: &str, shape: Shape, blank: &str) -> Vec<Drawn> {
    if !text.contains(blank) {
        return Vec::new();
    }
    let numbers: Vec<u8> = tiles(text, shape, Some(blank))
        .into_iter()
        .map(|tile| tile.number)
        .collect();
    let mut found = Vec::new();
    for (at, window) in numbers.windows(shape.cells()).enumerate() {
        if has_every_tile(window, shape)
            && let Ok(board) = Board::new(shape, window)
        {
            let place = at..at + window.len();
            found.push(Drawn { board, place });
        }
    }
    found
}

/// A quick test that nearly every window of a long output fails.
fn has_every_tile(numbers: &[u8], shape: Shape) -> bool {
    let mut seen = 0_u32;
    for &number in numbers {
        seen |= 1 << number.min(31);
    }
    seen == (1 << (shape.cells() + 1 - shape.blanks())) - 1
}

fn with_a_gap(text: &str, shape: Shape) -> Vec<Drawn> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let tiles = tiles(line, shape, None);
        if !tiles.is_empty() {
            rows.push(DrawnRow { line, tiles });
        }
    }
    let mut found = Vec::new();
    for (at, window) in rows.windows(shape.rows()).enumerate() {
        if let Some(board) = board_with_a_gap(window, shape) {
            let place = at..at + window.len();
            found.push(Drawn { board, place });
        }
    }
    found
}

fn board_with_a_gap(rows: &[DrawnRow], shape: Shape) -> Option<Board> {
    let columns = shape.columns();
    let short_row = rows.iter().position(|row| row.tiles.len() + 1 == columns)?;
    let full = rows.iter().rfind(|row| row.tiles.len() == columns)?;
    let short_edges = rows[short_row].right_edges();
    let full_edges = full.right_edges();
    let gap_column = (0..columns).min_by_key(|&gap| misfit(&short_edges, &full_edges, gap))?;

    let mut numbers: Vec<u8> = rows
        .iter()
        .flat_map(|row| &row.tiles)
        .map(|tile| tile.number)
        .collect();
    let gap_cell = short_row * columns + gap_column;
    numbers.insert(gap_cell.min(numbers.len()), 0);
    Board::new(shape, &numbers).ok()
}

/// How badly a short row lines up with a full one, if its gap is in the column `gap`.
fn misfit(short_edges: &[usize], full_edges: &[usize], gap: usize) -> usize {
    let mut total = 0;
    for (position, edge) in short_edges.iter().enumerate() {
        let column = if position < gap {
            position
        } else {
            position + 1
        };
        total += edge.abs_diff(full_edges[column]);
    }
    total
}

impl DrawnRow<'_> {
    /// How far from the left of a terminal each tile ends.
    fn right_edges(&self) -> Vec<usize> {
        self.tiles
            .iter()
            .map(|tile| width(&self.line[..tile.end]))
            .collect()
    }
}

fn width(text: &str) -> usize {
    let mut pieces = text.split('\t');
    let mut width = pieces.next().unwrap_or_default().width();
    for piece in pieces {
        let next_tab_stop = (width / TAB_WIDTH + 1) * TAB_WIDTH;
        width = next_tab_stop + piece.width();
    }
    width
}

fn tiles(text: &str, shape: Shape, blank: Option<&str>) -> Vec<DrawnTile> {
    let bytes = text.as_bytes();
    // A blank such as `0` or `9` is read with the other numbers.
    let symbol = blank.filter(|blank| blank.parse::<u8>().is_err());
    let tile_at = |digits: Range<usize>| DrawnTile {
        end: digits.end,
        number: tile_number(&text[digits], blank),
    };
    let mut found = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        if let Some(symbol) = symbol
            && stands_alone(bytes, at, symbol.as_bytes())
        {
            at += symbol.len();
            found.push(DrawnTile { number: 0, end: at });
            continue;
        }
        if !bytes[at].is_ascii_digit() {
            at += 1;
            continue;
        }
        let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit());
        let end = at + digits.count();
        if is_a_score(text, at..end, symbol) {
            // It is passed over, since it may stand beside a row, and so in the middle of a board.
        } else if shape.cells() <= MAX_CELLS_IN_DIGITS {
            found.extend((at..end).map(|digit| tile_at(digit..digit + 1)));
        } else {
            found.push(tile_at(at..end));
        }
        at = end;
        if text[at..].starts_with(".0") {
            at += ".0".len();
        }
    }
    found
}

fn tile_number(digits: &str, blank: Option<&str>) -> u8 {
    if Some(digits) == blank {
        return 0;
    }
    match digits.parse() {
        Ok(0) | Err(_) => NO_TILE,
        Ok(number) => number,
    }
}

/// Whether `symbol` is at the offset `at`, and is no part of a word, a border or an arrow.
fn stands_alone(bytes: &[u8], at: usize, symbol: &[u8]) -> bool {
    if !bytes[at..].starts_with(symbol) {
        return false;
    }
    let joins_it = |byte: &u8| {
        let makes_a_border = symbol.iter().all(|own| own == byte);
        let makes_an_arrow = symbol == b"-" && *byte == b'>';
        byte.is_ascii_alphabetic() || makes_a_border || makes_an_arrow
    };
    let before = bytes[..at].last();
    let after = bytes.get(at + symbol.len());
    !before.is_some_and(joins_it) && !after.is_some_and(joins_it)
}

/// Whether the number is a score, as in `f=7`, and not a first tile, as in `state: 2 8 3`.
fn is_a_score(text: &str, digits: Range<usize>, blank: Option<&str>) -> bool {
    if digits.len() > MAX_SCORE_DIGITS {
        return false;
    }
    let before = text[..digits.start].trim_end_matches(' ');
    let Some(name) = before.strip_suffix(['=', ':', '：']) else {
        return false;
    };
    let is_named = name
        .trim_end_matches(' ')
        .ends_with(|last: char| last.is_alphabetic() || last == ')');
    let rest = text[digits.end..].trim_start_matches([' ', ',']);
    let another_tile_follows = rest.starts_with(|next: char| next.is_ascii_digit())
        || blank.is_some_and(|blank| rest.starts_with(blank));
    is_named && !another_tile_follows
}
