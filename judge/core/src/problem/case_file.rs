//! The boards in a `.in` file.

use npuzzle_solver::{Board, BoardError, Shape};

use super::Flaw;
use crate::base::text::with_plain_line_ends;

/// A line number is given only where the file has many boards.
type Located<T> = (Option<usize>, T);

pub fn boards(text: &str, shape: Shape, many: bool) -> Result<Vec<Located<Board>>, Located<Flaw>> {
    let tiles_if_not_a_board = |line: &str| match Board::parse(line, shape) {
        Err(BoardError::WrongCount { found, .. }) => Some(found),
        _ => None,
    };
    let text = with_plain_line_ends(text);
    if !many {
        let mut widths = text.lines().filter_map(tiles_if_not_a_board);
        // Rows and columns exchanged would silently be another puzzle.
        let is_other_grid = widths.any(|width| width > 1 && width != shape.columns());
        return match Board::parse(&text, shape) {
            Ok(_) if is_other_grid => Err((None, Flaw::WrongRows(shape))),
            Ok(board) => Ok(vec![(None, board)]),
            Err(BoardError::WrongCount { found: 0, .. }) => Err((None, Flaw::NoBoard)),
            Err(_) if boards(&text, shape, true).is_ok() => Err((None, Flaw::SeveralBoards)),
            Err(error) => Err((None, Flaw::BadBoard(error))),
        };
    }

    let numbered = (1..).zip(text.lines());
    let mut lines = numbered.filter(|(_, line)| tiles_if_not_a_board(line) != Some(0));
    let mut found = Vec::new();
    while let Some((number, line)) = lines.next() {
        let mut rows = vec![line];
        if tiles_if_not_a_board(line) == Some(shape.columns()) {
            rows.extend(lines.by_ref().take(shape.rows() - 1).map(|(_, row)| row));
        }
        let board = Board::parse(&rows.join("\n"), shape);
        found.push((
            Some(number),
            board.map_err(|error| (Some(number), Flaw::BadBoard(error)))?,
        ));
    }
    if found.is_empty() {
        Err((None, Flaw::NoBoard))
    } else {
        Ok(found)
    }
}
