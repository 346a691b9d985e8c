//! From what a program gave to an answer in the judge's own terms, and back.

use npuzzle_solver::{Board, Move};
use regex::Regex;
use regex_syntax::hir::{Hir, HirKind};

use super::notation::{
    Mover, Moves, {self},
};
use super::template::Form;
use crate::base::text;
use crate::puzzle::rules::{Mistake, WrongAnswer};
use crate::{AnswerKind, Puzzle, Question, Rules};

/// The `[output]` table.
#[derive(Clone, Debug, Default)]
pub struct AnswerFormat {
    pub file: Option<String>,
    pub find: Option<Regex>,
    pub count: Option<Regex>,
    pub moves: Moves,
    pub mover: Mover,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// In the program's words.
    pub said: String,
    /// As [`Rules`] takes it, as far as it can be read.
    pub meant: String,
    pub mistake: Option<Mistake>,
}

impl Reading {
    pub(super) fn failed(said: &str, mistake: Mistake) -> Self {
        Self {
            said: said.into(),
            meant: String::new(),
            mistake: Some(mistake),
        }
    }

    pub fn check(&self, rules: &Rules, puzzles: &[Puzzle]) -> Result<(), WrongAnswer> {
        let Some(mistake) = self.mistake.clone() else {
            return rules.check(puzzles, &self.meant);
        };
        // A wrong path matters more than the count beside it.
        if let Mistake::WrongLength { .. } | Mistake::NoCount = mistake {
            rules.check(puzzles, &self.meant)?;
        }
        Err(WrongAnswer {
            index: 0,
            mistake,
            line: None,
            lines_short: 0,
        })
    }
}

impl AnswerFormat {
    /// Whether the output is the answer just as the rules take it.
    pub fn is_plain(&self, rules: &Rules) -> bool {
        let is_udlr = matches!(
            (&self.moves, self.mover, &self.count),
            (Moves::Letters, Mover::Blank, None)
        );
        self.file.is_none()
            && self.find.is_none()
            && rules.answer != AnswerKind::Neighbours
            && (is_udlr || !rules.answer.is_a_path())
    }

    pub fn read(&self, rules: &Rules, blank: &str, question: Question, output: &str) -> Reading {
        let start = question.board;
        let output = &text::with_plain_line_ends(output);
        let groups = |pattern: &Regex| -> Vec<&str> {
            pattern
                .captures_iter(output)
                .map(|found| found.get(1).map_or("", |group| group.as_str()))
                .collect()
        };
        let found = self.find.as_ref().map_or(vec![output.as_str()], groups);
        let text = &found.join("\n");
        // Where a pattern passes over other lines, it does so for this answer too.
        let lines = output.lines().filter(|_| found.is_empty());
        let mut places = [output.as_str(), text].into_iter().chain(lines);
        if let Some(said) = places.find(|text| rules.says_unsolvable(text)) {
            return Reading {
                said: said.into(),
                meant: said.into(),
                mistake: None,
            };
        }
        let is_an_empty_path =
            rules.answer.is_a_path() && start == question.goal && self.may_show_no_moves(output);
        if found.is_empty() && !is_an_empty_path {
            return Reading::failed(output, Mistake::NothingFound);
        }
        let mut reading = self.translate(rules, blank, start, text.trim());
        let count = self
            .count
            .as_ref()
            .filter(|_| rules.answer.is_a_path() && reading.mistake.is_none());
        if let Some(given) = count.map(|pattern| groups(pattern).pop().map(str::trim)) {
            let moves = reading.meant.len();
            reading.mistake = match given {
                Some(given) if given.parse() == Ok(moves) => return reading,
                Some(given) => Some(Mistake::WrongLength {
                    given: given.chars().take(20).collect(),
                    moves,
                }),
                None => Some(Mistake::NoCount),
            };
            reading.said = output.clone();
        }
        reading
    }

    /// Whether output in which `find` has no match can stand for a path of no moves.
    fn may_show_no_moves(&self, output: &str) -> bool {
        let Some(find) = self.find.as_ref().filter(|_| self.needs_a_match()) else {
            return true;
        };
        // A program that puts a space before each move prints `Path:`, with no space after it.
        let with_spaces = format!("{output}\n").replace('\n', " \n");
        find.captures(&with_spaces)
            .is_some_and(|found| found.get(1).is_none_or(|it| it.as_str().trim().is_empty()))
    }

    /// Whether even a path of no moves must match `find`. That is so where the pattern can take an
    /// empty path, and no count shows that the program has answered.
    pub fn needs_a_match(&self) -> bool {
        let Some(find) = &self.find else { return false };
        let pattern = regex_syntax::parse(find.as_str());
        self.count.is_none() && pattern.is_ok_and(|pattern| can_capture_nothing(&pattern))
    }

    /// `text` is the answer alone.
    pub fn translate(&self, rules: &Rules, blank: &str, start: Board, text: &str) -> Reading {
        let in_a_line = || text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (said, (meant, mistake)) = match &self.moves {
            _ if self.is_boards(rules) => {
                let (boards, mistake) = notation::read_boards(text, start.shape(), blank);
                let (said, (path, jump)) = (
                    in_lines(&boards, blank),
                    notation::path_through(start, &boards),
                );
                match rules.answer {
                    _ if mistake.is_some() => (text.into(), (text.to_uppercase(), mistake)),
                    AnswerKind::Neighbours => (said, (in_lines(&boards, "0"), None)),
                    _ => (said, (path.to_string(), jump)),
                }
            }
            _ if !rules.answer.is_a_path() => (text.into(), (text.into(), None)),
            Moves::Words(words) => {
                let steps = Move::ALL.map(|step| self.mover.turn(step));
                let words: Vec<_> = words.iter().map(String::as_str).zip(steps).collect();
                (in_a_line(), notation::read_words(text, &words))
            }
            Moves::Tiles => match notation::read_tiles(text, start) {
                (path, None) => (in_a_line(), (path.to_string(), None)),
                (_, mistake) => (in_a_line(), (text.to_uppercase(), mistake)),
            },
            _ => (text.into(), (self.mover.turn_letters(text), None)),
        };
        Reading {
            said,
            meant,
            mistake,
        }
    }

    /// A right answer, in the course's words.
    pub fn write(&self, rules: &Rules, blank: &str, puzzle: &Puzzle) -> String {
        let Some(path) = puzzle
            .shortest
            .as_ref()
            .filter(|_| rules.answer.is_a_path())
        else {
            let neighbours = || {
                in_lines(
                    &Vec::from_iter(puzzle.board.successors().map(|(_, near)| near)),
                    blank,
                )
            };
            return if self.is_boards(rules) && puzzle.shortest.is_some() {
                neighbours()
            } else {
                rules.expected(puzzle)
            };
        };
        let boards: Vec<_> = (0..=path.len())
            .flat_map(|moves| puzzle.board.replay(&path[..moves]))
            .collect();
        let tile = |pair: &[Board]| {
            pair[1]
                .tiles()
                .nth(pair[0].blank())
                .unwrap_or(0)
                .to_string()
        };
        let words: Vec<_> = match self.moves {
            Moves::Boards => return in_lines(&boards, blank),
            Moves::Tiles => boards.windows(2).map(tile).collect(),
            _ => path.iter().map(|step| self.word(step.letter())).collect(),
        };
        words.join(self.between_words())
    }

    /// For the blank's move that has this letter.
    pub fn word(&self, letter: char) -> String {
        let Some(step) = notation::step_of(letter).map(|step| self.mover.turn(step)) else {
            return letter.into();
        };
        match &self.moves {
            Moves::Words(words) => {
                words[Move::ALL.iter().position(|&each| each == step).unwrap_or(0)].clone()
            }
            _ => step.letter().into(),
        }
    }

    /// For up, down, left and right, whoever moves.
    pub fn words(&self) -> [String; 4] {
        Move::ALL.map(|step| self.word(self.mover.turn(step).letter()))
    }

    pub fn between_words(&self) -> &'static str {
        let are_letters = self.words().iter().all(|word| word.chars().count() == 1);
        if are_letters && !matches!(self.moves, Moves::Tiles) {
            ""
        } else {
            " "
        }
    }

    pub fn is_boards(&self, rules: &Rules) -> bool {
        rules.answer == AnswerKind::Neighbours
            || rules.answer.is_a_path() && matches!(self.moves, Moves::Boards)
    }
}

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

fn in_lines(boards: &[Board], blank: &str) -> String {
    boards
        .iter()
        .map(|&board| Form::Spaced.write(board, blank))
        .collect::<Vec<_>>()
        .join("\n")
}
