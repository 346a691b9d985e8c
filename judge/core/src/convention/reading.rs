//! Reads what a program gave in a course's format, and puts it in the judge's own terms.

use std::borrow::Cow;

use npuzzle_solver::Board;
use regex::Regex;

use super::answer_format::{AnswerFormat, in_lines};
use super::line_format::Stop;
use super::notation::{self, Moves};
use crate::base::text;
use crate::puzzle::rules::{Mistake, WrongAnswer, excerpt};
use crate::{AnswerKind, Puzzle, Question, Rules};

/// An answer that had to be picked out of the output, or translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadAnswer {
    /// The answer in the program's words.
    pub said: String,
    /// The answer as [`Rules`] takes it, as far as it can be read.
    pub meant: String,
    pub mistake: Option<Mistake>,
}

impl ReadAnswer {
    /// An answer that needs no translating.
    pub(super) fn verbatim(said: &str) -> Self {
        Self::translated(said.into(), said.into())
    }

    pub(super) fn translated(said: String, meant: String) -> Self {
        Self {
            said,
            meant,
            mistake: None,
        }
    }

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
        // A wrong path matters more than the numbers beside it.
        if mistake.is_beside_the_answer() {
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
    /// Finds the answer in a program's whole `output`.
    pub fn read(&self, rules: &Rules, blank: &str, question: Question, output: &str) -> ReadAnswer {
        let output = &text::with_plain_line_ends(output);
        if rules.says_unsolvable(output) {
            return ReadAnswer::verbatim(output);
        }
        let without_nodes = self.without_the_nodes(output);
        let pieces = match self.answer_pattern(rules.answer) {
            Some(find) if self.find.is_some() => first_groups(find, output),
            Some(cost) => Vec::from_iter(first_groups(cost, output).pop()),
            None => vec![&*without_nodes],
        };
        let answer = pieces.join("\n");
        if rules.says_unsolvable(&answer) {
            return ReadAnswer::verbatim(&answer);
        }
        if pieces.is_empty() {
            // Where a pattern passes over other lines, it does so for this answer too.
            if let Some(line) = output.lines().find(|line| rules.says_unsolvable(line)) {
                return ReadAnswer::verbatim(line);
            }
            let needs_no_moves = rules.answer.is_a_path() && question.board == question.goal;
            if !needs_no_moves || !self.may_show_no_moves(output) {
                return ReadAnswer::failed(output, Mistake::NothingFound);
            }
        }

        let mut read = self.translate(rules, blank, question.board, answer.trim());
        if read.mistake.is_none()
            && let Err(mistake) = self.check_what_is_beside(rules, question, &read.meant, output)
        {
            read.mistake = Some(mistake);
            read.said = output.clone();
        }
        read
    }

    /// The count of nodes that `output` reports, if the course asks for one and it is a number.
    pub fn reported_nodes(&self, output: &str) -> Option<u64> {
        let output = text::with_plain_line_ends(output);
        let last = first_groups(self.expanded.as_ref()?, &output).pop()?;
        last.trim().replace(',', "").parse().ok()
    }

    /// The count of nodes is no part of the answer.
    fn without_the_nodes<'o>(&self, output: &'o str) -> Cow<'o, str> {
        match &self.expanded {
            Some(expanded) => expanded.replace_all(output, ""),
            None => Cow::Borrowed(output),
        }
    }

    /// Whether output in which `find` has no match can stand for a path of no moves.
    fn may_show_no_moves(&self, output: &str) -> bool {
        let Some(find) = &self.find else { return true };
        if !self.needs_a_match() {
            return true;
        }
        // A program that puts a space before each move prints `Path:`, with no space after it.
        let with_spaces = format!("{output}\n").replace('\n', " \n");
        let Some(found) = find.captures(&with_spaces) else {
            return false;
        };
        found
            .get(1)
            .is_none_or(|path| path.as_str().trim().is_empty())
    }

    /// Holds the other numbers in `output` to the answer, which is `meant`.
    fn check_what_is_beside(
        &self,
        rules: &Rules,
        question: Question,
        meant: &str,
        output: &str,
    ) -> Result<(), Mistake> {
        let Question { board: start, goal } = question;
        let mut stops = Vec::new();
        if rules.answer == AnswerKind::Neighbours {
            let neighbours = notation::read_boards(meant, goal.shape(), "0").value;
            self.check_order(&neighbours)?;
            stops = Stop::around(start, &neighbours);
        } else if rules.answer.is_a_path() {
            // A path that goes astray has a fault of its own, which matters more.
            let Some(path) = question
                .path_in(meant)
                .filter(|path| question.is_solved_by(path))
            else {
                return Ok(());
            };
            self.check_count(output, path.len())?;
            self.check_cost(output, rules.cost.of_path(start, &path) as usize)?;
            stops = Stop::along(&start.along(&path));
        }
        match &self.line {
            Some(line) => line.check(output, &stops, goal),
            None => Ok(()),
        }
    }

    fn check_order(&self, boards: &[Board]) -> Result<(), Mistake> {
        let falls = |pair: &[Board]| pair[0].tiles().gt(pair[1].tiles());
        match boards.windows(2).position(falls) {
            Some(before) if self.is_sorted => Err(Mistake::NotSorted { index: before + 1 }),
            _ => Ok(()),
        }
    }

    /// Holds the cost in `output` to that of the path, if the course asks for one.
    fn check_cost(&self, output: &str, cost: usize) -> Result<(), Mistake> {
        let Some(pattern) = &self.cost else {
            return Ok(());
        };
        let Some(given) = first_groups(pattern, output).pop() else {
            return Err(Mistake::NoCost);
        };
        if given.trim().parse() != Ok(cost) {
            let given = excerpt(given.trim());
            return Err(Mistake::NotItsCost { given, cost });
        }
        Ok(())
    }

    /// Holds the count in `output` to a path of so many `moves`, if the course asks for a count.
    fn check_count(&self, output: &str, moves: usize) -> Result<(), Mistake> {
        let Some(pattern) = &self.count else {
            return Ok(());
        };
        let Some(given) = first_groups(pattern, output).pop() else {
            return Err(Mistake::NoCount);
        };
        let given = given.trim();
        if given.parse() != Ok(moves) {
            return Err(Mistake::WrongLength {
                given: excerpt(given),
                moves,
            });
        }
        Ok(())
    }

    /// Puts `text`, which is the answer alone, in the judge's terms.
    pub fn translate(&self, rules: &Rules, blank: &str, start: Board, text: &str) -> ReadAnswer {
        if self.is_boards(rules) {
            return translate_boards(rules.answer, blank, start, text);
        }
        if !rules.answer.is_a_path() {
            return ReadAnswer::verbatim(text);
        }
        match &self.moves {
            Moves::Words(words) => {
                let letters = notation::read_words(text, &self.mover.meanings(words));
                ReadAnswer {
                    said: in_one_line(text),
                    meant: letters.value,
                    mistake: letters.mistake,
                }
            }
            Moves::Tiles => match notation::read_tiles(text, start) {
                Ok(path) => ReadAnswer::translated(in_one_line(text), path.to_string()),
                Err(mistake) => unreadable(in_one_line(text), text, mistake),
            },
            Moves::Letters | Moves::Boards => {
                ReadAnswer::translated(text.into(), self.mover.turn_letters(text))
            }
        }
    }
}

fn translate_boards(kind: AnswerKind, blank: &str, start: Board, text: &str) -> ReadAnswer {
    let boards = notation::read_boards(text, start.shape(), blank);
    if let Some(mistake) = boards.mistake {
        return unreadable(text.into(), text, mistake);
    }
    let said = in_lines(&boards.value, blank);
    if kind == AnswerKind::Neighbours {
        return ReadAnswer::translated(said, in_lines(&boards.value, "0"));
    }
    let path = notation::path_through(start, &boards.value);
    ReadAnswer {
        said,
        meant: path.value.to_string(),
        mistake: path.mistake,
    }
}

/// The hints get `text` in capitals, so that none of it passes for the letters `udlr`.
fn unreadable(said: String, text: &str, mistake: Mistake) -> ReadAnswer {
    ReadAnswer {
        said,
        meant: text.to_uppercase(),
        mistake: Some(mistake),
    }
}

/// The first group of each match. A group that took no part in its match is empty.
fn first_groups<'t>(pattern: &Regex, text: &'t str) -> Vec<&'t str> {
    let mut groups = Vec::new();
    for found in pattern.captures_iter(text) {
        match found.get(1) {
            Some(group) => groups.push(group.as_str()),
            None => groups.push(""),
        }
    }
    groups
}

fn in_one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}
