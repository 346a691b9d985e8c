//! The way in which a course wants an answer written. `reading.rs` reads such an answer.

use npuzzle_solver::{Board, Move, Path};
use regex::Regex;
use regex_syntax::hir::{Hir, HirKind};

use super::board_format::BoardFormat;
use super::line_format::{LineFormat, Stop};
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
    /// The same for what the path costs.
    pub cost: Option<Regex>,
    /// The first group of its last match is the number of nodes that the program reports.
    pub expanded: Option<Regex>,
    /// Where there is one, `find` is its pattern.
    pub line: Option<LineFormat>,
    /// Whether a call prints its answer, in place of returning it.
    pub is_printed: bool,
    /// Whether neighbours must come in ascending order.
    pub is_sorted: bool,
    pub moves: Moves,
    pub mover: Mover,
}

impl AnswerFormat {
    /// Whether the output is the answer just as the rules take it.
    pub fn is_plain(&self, rules: &Rules) -> bool {
        let has_a_pattern = self.answer_pattern(rules.answer).is_some() || self.expanded.is_some();
        if self.file.is_some() || has_a_pattern || rules.answer == AnswerKind::Neighbours {
            return false;
        }
        if !rules.answer.is_a_path() {
            return true;
        }
        let has_a_total = self.count.is_some() || self.cost.is_some();
        matches!(self.moves, Moves::Letters) && self.mover == Mover::Blank && !has_a_total
    }

    /// The pattern that picks the answer out. Where the answer is a cost, `cost` can serve.
    pub fn answer_pattern(&self, answer: AnswerKind) -> Option<&Regex> {
        match &self.find {
            None if answer == AnswerKind::Cost => self.cost.as_ref(),
            find => find.as_ref(),
        }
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
        let has_a_total = self.count.is_some() || self.cost.is_some();
        !has_a_total && pattern.is_ok_and(|pattern| can_capture_nothing(&pattern))
    }

    /// A right answer, in the course's words.
    pub fn write(&self, rules: &Rules, blank: &str, puzzle: &Puzzle) -> String {
        let Some(path) = rules.best_path(puzzle) else {
            return rules.expected(puzzle);
        };
        if rules.answer.is_a_path() {
            return self.write_path(puzzle.board, path, blank);
        }
        if rules.answer == AnswerKind::Neighbours {
            return in_lines(&self.neighbours(puzzle.board), blank);
        }
        rules.expected(puzzle)
    }

    /// A right answer with a whole line for each board or move, if the course has such lines.
    pub fn write_lines(&self, rules: &Rules, blank: &str, puzzle: &Puzzle) -> Option<String> {
        let line = self.line.as_ref()?;
        let path = rules.best_path(puzzle)?;
        let mut stops = Stop::along(&puzzle.board.along(path));
        let mut words = Vec::new();
        if rules.answer == AnswerKind::Neighbours {
            stops = Stop::around(puzzle.board, &self.neighbours(puzzle.board));
        } else if !self.is_boards(rules) {
            stops.remove(0);
            words = self.words_along(puzzle.board, path);
        }
        words.resize(stops.len(), String::new());
        let lines = stops.iter().zip(&words);
        let lines = lines.map(|(stop, word)| line.write(stop, puzzle.goal, word, blank));
        Some(Vec::from_iter(lines).join("\n"))
    }

    fn neighbours(&self, board: Board) -> Vec<Board> {
        let mut neighbours: Vec<Board> = board.successors().map(|(_, near)| near).collect();
        if self.is_sorted {
            neighbours.sort_by(|one, other| one.tiles().cmp(other.tiles()));
        }
        neighbours
    }

    fn write_path(&self, start: Board, path: &Path, blank: &str) -> String {
        match self.moves {
            Moves::Boards => in_lines(&start.along(path), blank),
            _ => self.words_along(start, path).join(self.between_words()),
        }
    }

    fn words_along(&self, start: Board, path: &Path) -> Vec<String> {
        if let Moves::Tiles = self.moves {
            let boards = start.along(path);
            let tile = |pair: &[Board]| pair[0].tile_moved_to_reach(pair[1]).to_string();
            return boards.windows(2).map(tile).collect();
        }
        path.iter().map(|step| self.word(step.letter())).collect()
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

pub(super) fn in_lines(boards: &[Board], blank: &str) -> String {
    let lines: Vec<String> = boards
        .iter()
        .map(|&board| BoardFormat::Spaced.write(board, blank))
        .collect();
    lines.join("\n")
}
