//! The boards in a `.in` file, with their goals.

use npuzzle_solver::{Board, BoardError, Shape};

use super::Flaw;
use crate::Question;
use crate::base::text::with_plain_line_ends;
use crate::puzzle::Goals;

pub struct QuestionInFile {
    pub question: Question,
    /// The line on which it starts. It is given only where the file may have many.
    pub line: Option<usize>,
}

struct BoardInFile {
    board: Board,
    line: usize,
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

/// Reads a file that must hold exactly one board, and then its goal if each case has its own.
pub fn one_question(text: &str, goals: Goals) -> Result<QuestionInFile, Flaw> {
    let text = with_plain_line_ends(text);
    let shape = goals.shape();
    if tiles_if_not_a_board(&text, shape) == Some(0) {
        return Err(Flaw::NoBoard);
    }
    match goals.read(&text) {
        Ok(_) if has_other_rows(&text, shape) => Err(Flaw::WrongRows(shape)),
        Ok(question) => Ok(QuestionInFile {
            question,
            line: None,
        }),
        Err(_) if many_questions(&text, goals).is_ok() => Err(Flaw::SeveralBoards),
        Err(error) => Err(Flaw::BadBoard(error)),
    }
}

pub fn many_questions(text: &str, goals: Goals) -> Result<Vec<QuestionInFile>, FlawInFile> {
    let mut boards = many_boards(text, goals)?.into_iter();
    let mut questions = Vec::new();
    while let Some(BoardInFile { board, line }) = boards.next() {
        let line = Some(line);
        let goal = match goals {
            Goals::One(goal) => Some(goal),
            Goals::Any(_) => boards.next().map(|next| next.board),
        };
        let Some(goal) = goal else {
            let flaw = Flaw::BadBoard(BoardError::NotAPair);
            return Err(FlawInFile { flaw, line });
        };
        let question = Question { board, goal };
        questions.push(QuestionInFile { question, line });
    }
    Ok(questions)
}

/// Reads a file in which each board is one line, or a line for each of its rows. A start may share
/// its line with its goal.
fn many_boards(text: &str, goals: Goals) -> Result<Vec<BoardInFile>, FlawInFile> {
    let shape = goals.shape();
    let text = with_plain_line_ends(text);
    let mut lines = text
        .lines()
        .enumerate()
        .filter(|(_, line)| tiles_if_not_a_board(line, shape) != Some(0));
    let mut boards = Vec::new();
    while let Some((index, first_line)) = lines.next() {
        let line = index + 1;
        if let Ok(question) = goals.read(first_line) {
            for board in goals.boards_of(question) {
                boards.push(BoardInFile { board, line });
            }
            continue;
        }
        let mut rows = vec![first_line];
        if tiles_if_not_a_board(first_line, shape) == Some(shape.columns()) {
            for (_, row) in lines.by_ref().take(shape.rows() - 1) {
                rows.push(row);
            }
        }
        match Board::parse(&rows.join("\n"), shape) {
            Ok(board) => boards.push(BoardInFile { board, line }),
            Err(error) => {
                let flaw = Flaw::BadBoard(error);
                let line = Some(line);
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
        .any(|width| width > 1 && width != shape.columns() && width != 2 * shape.cells())
}

/// How many tiles `line` has, if they are too few or too many for a board.
fn tiles_if_not_a_board(line: &str, shape: Shape) -> Option<usize> {
    match Board::parse(line, shape) {
        Err(BoardError::WrongCount { found, .. }) => Some(found),
        _ => None,
    }
}

/// The square shape in which `text` is some starts with their goals.
pub fn square_shape_of_pairs(text: &str) -> Option<Shape> {
    let mut squares = [3, 4, 2]
        .into_iter()
        .flat_map(|side| Shape::new(side, side));
    squares.find(|&shape| {
        let goals = Goals::Any(shape);
        one_question(text, goals).is_ok() || many_questions(text, goals).is_ok()
    })
}
