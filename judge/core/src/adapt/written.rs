//! Boards that a student has written down, in a source or in a sample of input.

use std::ops::Range;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Shape};
use regex::Regex;

use crate::Language;
use crate::language::code::{Token, TokenKind};

/// A board with more cells than this has tiles of two digits.
const MOST_CELLS_OF_ONE_DIGIT: usize = 10;

/// The words by which people speak of the goal and of the start, in names and in prompts.
static ROLE: LazyLock<Regex> = LazyLock::new(|| {
    let goal = r"goal|targ|\bend|_end|final|dest|dst|\baim|solved|目标|最终|终止";
    let start = "start|init|begin|src|origin|source|initial|初始|起始|开始|原始";
    Regex::new(&format!("(?i)(?<goal>{goal})|{start}")).unwrap()
});

static CELL_OF_ONE_DIGIT: LazyLock<Regex> = LazyLock::new(|| pattern_of_a_cell("[0-9]"));
static CELL_OF_MANY_DIGITS: LazyLock<Regex> = LazyLock::new(|| pattern_of_a_cell("[0-9]+"));

/// Whatever is no separator is a cell. An escape is matched too, so that its letter is not one.
fn pattern_of_a_cell(tile: &str) -> Regex {
    Regex::new(&format!(r"\\[nrt]|-1|{tile}|[^\s,，;/|\[\]()]")).unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardRole {
    Start,
    Unknown,
    Goal,
}

#[derive(Clone, Debug)]
pub struct WrittenBoard {
    pub board: Board,
    /// Where the text of each cell is.
    pub cells: Vec<Range<usize>>,
    /// In a source, where the numbers and strings that hold the cells are.
    pub tokens: Vec<Range<usize>>,
    /// What the words before it suggest that it is for.
    pub role: BoardRole,
}

/// The role that each mention of the start or the goal in `text` is of, in order.
pub fn roles(text: &str) -> impl Iterator<Item = BoardRole> {
    ROLE.captures_iter(text).map(|found| {
        if found.name("goal").is_some() {
            BoardRole::Goal
        } else {
            BoardRole::Start
        }
    })
}

/// The end of `text`, as far as it leads up to a board that follows it.
pub fn statement_ending(text: &str) -> &str {
    let before = text.trim_end_matches(|last: char| last.is_whitespace() || "[({".contains(last));
    before.rsplit(['\n', ';']).next().unwrap_or_default()
}

impl WrittenBoard {
    /// How the blank is written. `text` is the one in which the board was found.
    pub fn blank<'t>(&self, text: &'t str) -> &'t str {
        &text[self.cells[self.board.blank()].clone()]
    }

    /// `None` unless the cells make a board.
    fn of(
        text: &str,
        shape: Shape,
        cells: Vec<Range<usize>>,
        tokens: Vec<Range<usize>>,
    ) -> Option<Self> {
        // Anything but a tile's number is the blank, and so is the 9 of a board of nine cells.
        let tile_in = |cell: &Range<usize>| match text[cell.clone()].parse::<u8>() {
            Ok(tile) if usize::from(tile) != shape.cells() => tile,
            _ => 0,
        };
        let tiles: Vec<u8> = cells.iter().map(tile_in).collect();
        let board = Board::new(shape, &tiles).ok()?;
        let statement = statement_ending(&text[..tokens.first()?.start]);
        Some(Self {
            board,
            cells,
            tokens,
            role: roles(statement).last().unwrap_or(BoardRole::Unknown),
        })
    }
}

/// The boards in a source. Each may be a string, a list, a nested list, an initialiser or one long
/// number.
pub fn in_source(language: Language, source: &str, shape: Shape) -> Vec<WrittenBoard> {
    let pieces = pieces_of(language, source, shape);
    let mut boards = Vec::new();
    let mut at = 0;
    while at < pieces.len() {
        match board_at_the_start_of(&pieces[at..], source, shape) {
            Some(board) => {
                at += board.tokens.len();
                boards.push(board);
            }
            None => at += 1,
        }
    }
    boards
}

/// The boards in a sample of input. Each ends its line, so that a size before it is not taken for a
/// tile.
pub fn in_text(text: &str, shape: Shape) -> Vec<WrittenBoard> {
    let all = cells_in(text, 0..text.len(), shape);
    let mut boards = Vec::new();
    let mut at = 0;
    while let Some(cells) = all.get(at..at + shape.cells()) {
        let end = cells[cells.len() - 1].end;
        let next = all.get(at + shape.cells());
        let ends_a_line = next.is_none_or(|next| text[end..next.start].contains('\n'));
        if ends_a_line
            && let Some(board) = WrittenBoard::of(text, shape, cells.to_vec(), cells.to_vec())
        {
            boards.push(board);
            at += shape.cells();
        } else {
            at += 1;
        }
    }
    boards
}

/// A token of a source. One that holds no cell cannot stand within a board.
struct SourcePiece {
    range: Range<usize>,
    cells: Vec<Range<usize>>,
}

/// Every token but the comments, the commas and the brackets. A sign counts as part of `-1`, and a
/// prefix as part of its string.
fn pieces_of(language: Language, source: &str, shape: Shape) -> Vec<SourcePiece> {
    let mut pieces = Vec::new();
    let mut tokens = language.tokens(source).peekable();
    while let Some(first) = tokens.next() {
        if first.kind == TokenKind::Comment
            || matches!(first.text, "," | "[" | "]" | "(" | ")" | "{" | "}")
        {
            continue;
        }
        let is_its_rest = |next: &Token| match first.text {
            "-" => next.text == "1",
            "r" | "u" | "f" | "b" => next.kind == TokenKind::String,
            _ => false,
        };
        let rest = tokens.next_if(|next| first.touches(next) && is_its_rest(next));
        let last = rest.unwrap_or(first);
        let range = first.start..last.end();
        let cells = if last.kind == TokenKind::String {
            cells_of_a_string(source, last.range_of_contents(), shape)
        } else {
            cells_of_a_word(source, range.clone(), shape)
        };
        pieces.push(SourcePiece { range, cells });
    }
    pieces
}

fn board_at_the_start_of(
    pieces: &[SourcePiece],
    source: &str,
    shape: Shape,
) -> Option<WrittenBoard> {
    let mut cells = Vec::new();
    let mut tokens = Vec::new();
    for piece in pieces {
        if piece.cells.is_empty() {
            return None;
        }
        cells.extend_from_slice(&piece.cells);
        tokens.push(piece.range.clone());
        if cells.len() >= shape.cells() {
            break;
        }
    }
    // The 3 of `Puzzle(3, [2, 8, ...])` is no tile.
    if pieces[0].cells.len() == 1 {
        let after_the_first = &source[tokens[0].end..tokens.get(1)?.start];
        if after_the_first.contains(['[', '{', '(']) {
            return None;
        }
    }
    WrittenBoard::of(source, shape, cells, tokens)
}

fn cells_of_a_word(source: &str, word: Range<usize>, shape: Shape) -> Vec<Range<usize>> {
    let text = &source[word.clone()];
    let is_a_number = text.bytes().all(|byte| byte.is_ascii_digit());
    if is_a_number && text.len() == shape.cells() {
        cells_in(source, word, shape)
    } else if is_a_number && text.len() <= 2 || matches!(text, "-1" | "None") {
        vec![word]
    } else {
        Vec::new()
    }
}

fn cells_of_a_string(source: &str, contents: Range<usize>, shape: Shape) -> Vec<Range<usize>> {
    let text = &source[contents.clone()];
    if matches!(text, "" | " ") {
        return vec![contents];
    }
    let has_a_space_for_the_blank =
        text.len() == shape.cells() && text.matches(' ').count() == 1 && text.is_ascii();
    if has_a_space_for_the_blank {
        return contents.map(|at| at..at + 1).collect();
    }
    let cells = cells_in(source, contents, shape);
    if cells.len() > shape.cells() {
        return Vec::new();
    }
    cells
}

/// The cells in a stretch of plain text.
fn cells_in(text: &str, within: Range<usize>, shape: Shape) -> Vec<Range<usize>> {
    let pattern = if shape.cells() > MOST_CELLS_OF_ONE_DIGIT {
        &CELL_OF_MANY_DIGITS
    } else {
        &CELL_OF_ONE_DIGIT
    };
    pattern
        .find_iter(&text[within.clone()])
        .filter(|cell| !cell.as_str().starts_with('\\'))
        .map(|cell| within.start + cell.start()..within.start + cell.end())
        .collect()
}
