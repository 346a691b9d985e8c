//! The way in which a course wants an answer written. `reading.rs` reads such an answer.

use npuzzle_solver::{Board, Move, Path};
use regex::Regex;
use regex_syntax::hir::{Hir, HirKind};

use super::board_format::BoardFormat;
use super::notation::{self, Mover, Moves};
use crate::{AnswerKind, Puzzle, Rules};

/// The `[output]` table.
#[derive(Clone, Debug, Default)]
pub struct AnswerFormat {
    /// The file that holds the answer, in place of standard output.
    pub file: Option<String>,
    /// The first groups of all its matches, taken together, are the answer.
    pub find: Option<Regex>,
    /// The first group of its last match is the number of moves that stands beside a path.
    pub count: Option<Regex>,
    /// The first group of its last match is the number of nodes that the program reports.
    pub expanded: Option<Regex>,
    pub moves: Moves,
    pub mover: Mover,
}

impl AnswerFormat {
    /// Whether the output is the answer just as the rules take it.
    pub fn is_plain(&self, rules: &Rules) -> bool {
        let has_a_pattern = self.find.is_some() || self.expanded.is_some();
        if self.file.is_some() || has_a_pattern || rules.answer == AnswerKind::Neighbours {
            return false;
        }
        if !rules.answer.is_a_path() {
            return true;
        }
        matches!(self.moves, Moves::Letters) && self.mover == Mover::Blank && self.count.is_none()
    }

    /// Whether the answer is a list of boards.
    pub fn is_boards(&self, rules: &Rules) -> bool {
        rules.answer == AnswerKind::Neighbours
            || (rules.answer.is_a_path() && matches!(self.moves, Moves::Boards))
    }

    /// Whether even a path of no moves must match `find`. That is so where the pattern can take an
    /// empty path, and no count shows that the program has answered.
    pub fn needs_a_match(&self) -> bool {
        let Some(find) = &self.find else { return false };
        let pattern = regex_syntax::parse(find.as_str());
        self.count.is_none() && pattern.is_ok_and(|pattern| can_capture_nothing(&pattern))
    }

    /// A right answer, in the course's words.
    pub fn write(&self, rules: &Rules, blank: &str, puzzle: &Puzzle) -> String {
        let Some(path) = &puzzle.shortest else {
            return rules.expected(puzzle);
        };
        if rules.answer.is_a_path() {
            return self.write_path(puzzle.board, path, blank);
        }
        if rules.answer == AnswerKind::Neighbours {
            let neighbours: Vec<Board> = puzzle.board.successors().map(|(_, near)| near).collect();
            return in_lines(&neighbours, blank);
        }
        rules.expected(puzzle)
    }

    fn write_path(&self, start: Board, path: &Path, blank: &str) -> String {
        let mut words = Vec::new();
        match self.moves {
            Moves::Boards => return in_lines(&boards_along(start, path), blank),
            Moves::Tiles => {
                for pair in boards_along(start, path).windows(2) {
                    let tile = notation::tile_that_slid(pair[0], pair[1]).unwrap_or(0);
                    words.push(tile.to_string());
                }
            }
            Moves::Letters | Moves::Words(_) => {
                words.extend(path.iter().map(|step| self.word(step.letter())));
            }
        }
        words.join(self.between_words())
    }

    /// The course's word for the blank's move that has this letter. Any other letter stays as it
    /// is.
    pub fn word(&self, letter: char) -> String {
        match notation::step_of(letter) {
            Some(step) => self.name_of(self.mover.turn(step)),
            None => letter.into(),
        }
    }

    /// The course's words for up, down, left and right, whoever moves.
    pub fn words(&self) -> [String; 4] {
        Move::ALL.map(|direction| self.name_of(direction))
    }

    fn name_of(&self, direction: Move) -> String {
        match &self.moves {
            Moves::Words(words) => notation::word_for(words, direction).to_owned(),
            _ => direction.letter().into(),
        }
    }

    /// What is written between two moves.
    pub fn between_words(&self) -> &'static str {
        let are_letters = self.words().iter().all(|word| word.chars().count() == 1);
        if are_letters && !matches!(self.moves, Moves::Tiles) {
            ""
        } else {
            " "
        }
    }
}

/// Whether the first group of `pattern` can be empty, or be left out of a match.
fn can_capture_nothing(pattern: &Hir) -> bool {
    match pattern.kind() {
        HirKind::Capture(group) if group.index == 1 => {
            group.sub.properties().minimum_len() == Some(0)
        }
        HirKind::Repetition(repeated) if repeated.min == 0 => {
            repeated.sub.properties().explicit_captures_len() > 0
        }
        other => other.subs().iter().any(can_capture_nothing),
    }
}

/// Every board of a legal path, with both of its ends.
fn boards_along(start: Board, path: &Path) -> Vec<Board> {
    (0..=path.len())
        .filter_map(|moves| start.replay(&path[..moves]).ok())
        .collect()
}

pub(super) fn in_lines(boards: &[Board], blank: &str) -> String {
    let lines: Vec<String> = boards
        .iter()
        .map(|&board| BoardFormat::Spaced.write(board, blank))
        .collect();
    lines.join("\n")
}
