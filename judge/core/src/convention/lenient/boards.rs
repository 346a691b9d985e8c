//! The boards that a program has drawn, among borders, step numbers and scores.

use std::ops::Range;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Shape};
use regex::Regex;
use unicode_width::UnicodeWidthStr;

/// Colours, and the types that numpy writes around a number.
static NOISE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b\[[0-9;]*[A-Za-z]|u?(?:int|float)(?:8|16|32|64)").unwrap());

/// A line, and its tiles with the offset of each one's end.
type Row<'t> = (&'t str, Vec<(u8, usize)>);

const NO_TILE: u8 = u8::MAX;

/// A number beside a board can make another that overlaps it, so each has its place.
pub struct Drawn {
    pub board: Board,
    pub place: Range<usize>,
}

/// Without `blank`, it is whatever fills the gap in the one short row.
pub fn drawn(text: &str, shape: Shape, blank: Option<&str>) -> Vec<Drawn> {
    let text = NOISE.replace_all(text, "");
    let Some(blank) = blank else {
        return with_a_gap(&text, shape);
    };
    if !text.contains(blank) {
        return Vec::new();
    }
    let tiles: Vec<u8> = tiles(&text, shape, Some(blank))
        .into_iter()
        .map(|(tile, _)| tile)
        .collect();
    let board = |(at, tiles): (usize, &[u8])| {
        let seen = tiles
            .iter()
            .fold(0_u32, |seen, &tile| seen | 1 << tile.min(31));
        (seen == (1 << tiles.len()) - 1).then_some(())?;
        Some(Drawn {
            board: Board::new(shape, tiles).ok()?,
            place: at..at + tiles.len(),
        })
    };
    tiles
        .windows(shape.cells())
        .enumerate()
        .filter_map(board)
        .collect()
}

fn with_a_gap(text: &str, shape: Shape) -> Vec<Drawn> {
    let rows = text.lines().map(|line| (line, tiles(line, shape, None)));
    let rows: Vec<_> = rows.filter(|(_, tiles)| !tiles.is_empty()).collect();
    let columns = |(line, tiles): &Row| -> Vec<usize> {
        tiles.iter().map(|&(_, end)| width(&line[..end])).collect()
    };
    let board = |(at, rows): (usize, &[Row])| {
        let short = rows
            .iter()
            .position(|(_, tiles)| tiles.len() + 1 == shape.columns())?;
        let full = rows
            .iter()
            .rfind(|(_, tiles)| tiles.len() == shape.columns())?;
        let (own, usual) = (columns(&rows[short]), columns(full));
        let misfit = |gap: &usize| -> usize {
            own.iter()
                .enumerate()
                .map(|(n, end)| end.abs_diff(usual[n + usize::from(n >= *gap)]))
                .sum()
        };
        let gap = short * shape.columns() + (0..shape.columns()).min_by_key(misfit)?;
        let mut tiles: Vec<u8> = rows
            .iter()
            .flat_map(|row| &row.1)
            .map(|&(tile, _)| tile)
            .collect();
        tiles.insert(gap.min(tiles.len()), 0);
        Some(Drawn {
            board: Board::new(shape, &tiles).ok()?,
            place: at..at + rows.len(),
        })
    };
    rows.windows(shape.rows())
        .enumerate()
        .filter_map(board)
        .collect()
}

fn width(text: &str) -> usize {
    let mut pieces = text.split('\t').map(UnicodeWidthStr::width);
    let first = pieces.next().unwrap_or(0);
    pieces.fold(first, |column, piece| (column / 8 + 1) * 8 + piece)
}

/// Each with the offset of its end.
fn tiles(text: &str, shape: Shape, blank: Option<&str>) -> Vec<(u8, usize)> {
    let (bytes, mut found, mut at) = (text.as_bytes(), Vec::new(), 0);
    let symbol = blank.filter(|blank| blank.parse::<u8>().is_err());
    let tile = |digits: &str| match digits.parse() {
        _ if Some(digits) == blank => 0,
        Ok(0) | Err(_) => NO_TILE,
        Ok(tile) => tile,
    };
    while at < bytes.len() {
        if let Some(symbol) = symbol.filter(|symbol| stands_alone(bytes, at, symbol.as_bytes())) {
            at += symbol.len();
            found.push((0, at));
        } else if bytes[at].is_ascii_digit() {
            let end = at
                + bytes[at..]
                    .iter()
                    .take_while(|byte| byte.is_ascii_digit())
                    .count();
            if is_a_score(text, at..end, symbol) {
                // It may stand beside a row, and so in the middle of a board.
            } else if shape.cells() <= 10 {
                found.extend((at..end).map(|at| (tile(&text[at..=at]), at + 1)));
            } else {
                found.push((tile(&text[at..end]), end));
            }
            at = end + if text[end..].starts_with(".0") { 2 } else { 0 };
        } else {
            at += 1;
        }
    }
    found
}

/// And is no part of a word, a border or an arrow.
fn stands_alone(bytes: &[u8], at: usize, symbol: &[u8]) -> bool {
    let joins = |byte: Option<&u8>| {
        byte.is_some_and(|byte| {
            byte.is_ascii_alphabetic()
                || symbol.iter().all(|own| own == byte)
                || symbol == b"-" && *byte == b'>'
        })
    };
    bytes[at..].starts_with(symbol)
        && !joins(bytes[..at].last())
        && !joins(bytes.get(at + symbol.len()))
}

/// As in `f=7`, but not in `state: 2 8 3`.
fn is_a_score(text: &str, digits: Range<usize>, blank: Option<&str>) -> bool {
    let name = text[..digits.start]
        .trim_end_matches(' ')
        .strip_suffix(['=', ':', '：']);
    let is_named = name.is_some_and(|name| {
        name.trim_end_matches(' ')
            .ends_with(|c: char| c.is_alphabetic() || c == ')')
    });
    let rest = text[digits.end..].trim_start_matches([' ', ',']);
    let goes_on = rest.starts_with(|c: char| c.is_ascii_digit())
        || blank.is_some_and(|blank| rest.starts_with(blank));
    is_named && digits.len() <= 2 && !goes_on
}
