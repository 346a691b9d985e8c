//! Some programs do not look for the blank, but are told where it is. Its row and its column are
//! then a part of the board, whether they are typed or written in the source.

use std::ops::Range;

use super::written::{self, WrittenBoard};
use crate::Language;
use crate::convention::{BoardFormat, Template, WhichBoard};
use crate::language::code::{Edit, edited};

/// The place is looked for among so many numbers after the board.
const NUMBERS_NEARBY: usize = 8;

/// The two numbers by which a program knows the place of the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlankPlace([BoardFormat; 2]);

impl BlankPlace {
    /// The likeliest comes first.
    pub const ALL: [Self; 3] = [
        Self([row(0), column(0)]),
        Self([row(1), column(1)]),
        Self([column(0), row(0)]),
    ];

    /// Adds the two numbers to `template`.
    pub fn write(self, template: Template, between: &str) -> Template {
        let [first, second] = self.0;
        let template = template.then(first, WhichBoard::Start).text(between);
        template.then(second, WhichBoard::Start)
    }

    /// `source` with the place that follows `board` read from the board's file, where it must follow
    /// the tiles. It is `None` if no such place is written. The board keeps its offsets.
    pub fn read_in(self, language: Language, source: &str, board: &WrittenBoard) -> Option<String> {
        let library = language.row().board_reader.as_ref()?.library;
        let wanted = self.0.map(|format| format.write(board.board, ""));
        let numbers = numbers_after(language, source, board);
        let is_the_place = |pair: &&[Range<usize>]| {
            source[pair[0].clone()] == wanted[0] && source[pair[1].clone()] == wanted[1]
        };
        let pair = numbers.windows(2).find(is_the_place)?;

        let mut edits = Vec::new();
        for (cell, range) in (board.cells.len()..).zip(pair) {
            edits.push(Edit {
                range: range.clone(),
                text: format!("{library}tile({cell})"),
            });
        }
        Some(edited(source, edits))
    }
}

const fn row(first: usize) -> BoardFormat {
    BoardFormat::RowOfTheBlank { first }
}

const fn column(first: usize) -> BoardFormat {
    BoardFormat::ColumnOfTheBlank { first }
}

/// The goal often stands between the start and the place of its blank, so boards are passed over.
fn numbers_after(language: Language, source: &str, board: &WrittenBoard) -> Vec<Range<usize>> {
    let boards = written::in_source(language, source, board.board.shape());
    let tiles: Vec<&Range<usize>> = boards.iter().flat_map(|other| &other.tokens).collect();
    let mut numbers = Vec::new();
    for token in language.tokens(source) {
        let is_a_number = token.text.bytes().all(|byte| byte.is_ascii_digit());
        let is_a_tile = tiles.iter().any(|tile| tile.contains(&token.start));
        if is_a_number && !is_a_tile && token.start > board.tokens[0].start {
            numbers.push(token.range());
        }
    }
    numbers.truncate(NUMBERS_NEARBY);
    numbers
}
