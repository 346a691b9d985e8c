//! The boards in a `.in` file.

use npuzzle_solver::{Board, BoardError, Shape};

use super::Flaw;
use crate::base::text::with_plain_line_ends;

pub struct BoardInFile {
    pub board: Board,
    /// The line on which it starts. It is given only where the file has many boards.
    pub line: Option<usize>,
}

/// A flaw in a case's file, with its line if one line is to blame.
pub struct FlawInFile {
    pub flaw: Flaw,
    pub line: Option<usize>,
}

impl From<Flaw> for FlawInFile {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, line: None }
    }
}

/// Reads a file that must hold exactly one board.
pub fn one_board(text: &str, shape: Shape) -> Result<BoardInFile, Flaw> {
    let text = with_plain_line_ends(text);
    match Board::parse(&text, shape) {
        Ok(_) if has_other_rows(&text, shape) => Err(Flaw::WrongRows(shape)),
        Ok(board) => Ok(BoardInFile { board, line: None }),
        Err(BoardError::WrongCount { found: 0, .. }) => Err(Flaw::NoBoard),
        Err(_) if many_boards(&text, shape).is_ok() => Err(Flaw::SeveralBoards),
        Err(error) => Err(Flaw::BadBoard(error)),
    }
}

/// Reads a file in which each board is one line, or a line for each of its rows.
pub fn many_boards(text: &str, shape: Shape) -> Result<Vec<BoardInFile>, FlawInFile> {
    let text = with_plain_line_ends(text);
    let mut lines = text
        .lines()
        .enumerate()
        .filter(|(_, line)| tiles_if_not_a_board(line, shape) != Some(0));
    let mut boards = Vec::new();
    while let Some((index, first_line)) = lines.next() {
        let mut rows = vec![first_line];
        if tiles_if_not_a_board(first_line, shape) == Some(shape.columns()) {
            for (_, row) in lines.by_ref().take(shape.rows() - 1) {
                rows.push(row);
            }
        }
        let line = Some(index + 1);
        match Board::parse(&rows.join("\n"), shape) {
            Ok(board) => boards.push(BoardInFile { board, line }),
            Err(error) => {
                let flaw = Flaw::BadBoard(error);
                return Err(FlawInFile { flaw, line });
            }
        }
    }
    if boards.is_empty() {
        return Err(Flaw::NoBoard.into());
    }
    Ok(boards)
}

/// Whether the board is written in rows of another width. With its rows and columns exchanged, it
/// would silently be another puzzle.
fn has_other_rows(text: &str, shape: Shape) -> bool {
    text.lines()
        .filter_map(|line| tiles_if_not_a_board(line, shape))
        .any(|width| width > 1 && width != shape.columns())
}

/// How many tiles `line` has, if they are too few or too many for a board.
fn tiles_if_not_a_board(line: &str, shape: Shape) -> Option<usize> {
    match Board::parse(line, shape) {
        Err(BoardError::WrongCount { found, .. }) => Some(found),
        _ => None,
    }
}
