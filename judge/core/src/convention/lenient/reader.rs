//! The fixed rules that pick an answer out of other text.

use npuzzle_solver::Path;
use serde::{Deserialize, Serialize};

use super::chain::Chain;
use super::count::CountPlace;
use super::moves::MoveWords;
use super::phrases::says_nothing_to_do;
use crate::{AnswerKind, Convention, Puzzle, Question, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reader {
    /// The output is in the problem's own format, but for the words that say there is no solution.
    Exact,
    Count(CountPlace),
    Boards(Chain),
    Moves(MoveWords),
}

impl Reader {
    /// The readers that find a right count or any legal path in `text`, the most trustworthy first.
    /// `own` is the problem's convention.
    pub fn suggested_by(own: &Convention, rules: &Rules, puzzle: &Puzzle, text: &str) -> Vec<Self> {
        let mut readers = Vec::new();
        let mut doubtful_counts = Vec::new();
        if let Some(number) = number_to_look_for(rules, puzzle) {
            for place in CountPlace::holding(number, text) {
                if place.is_plainly_the_count(text) {
                    readers.push(Self::Count(place));
                } else {
                    doubtful_counts.push(Self::Count(place));
                }
            }
        }
        if rules.answer.takes_a_search() {
            let Question { board, goal } = puzzle.question();
            for chain in Chain::leading(text, board, goal) {
                readers.push(Self::Boards(chain));
            }
            for words in MoveWords::leading(text, own.output.words(), board, goal) {
                readers.push(Self::Moves(words));
            }
        }
        readers.extend(doubtful_counts);
        readers
    }

    /// The answer as the rules take it. It is `None` if there is none, or if a count is wanted and
    /// the path that would give it is not legal.
    pub fn read(
        &self,
        own: &Convention,
        rules: &Rules,
        question: Question,
        text: &str,
    ) -> Option<String> {
        let Question { board: start, goal } = question;
        let says_it_is_solved = || start == goal && says_nothing_to_do(text);
        match self {
            Self::Exact => {
                let read = own.output.read(rules, &own.blank, question, text);
                return match read.mistake {
                    None => Some(read.meant),
                    Some(_) => None,
                };
            }
            Self::Count(place) => {
                // Beside words that say the board is solved, a number with no label is no count.
                if let Some(number) = place.number_in(text)
                    && (place.is_labelled() || !says_it_is_solved())
                {
                    return Some(number.to_string());
                }
            }
            Self::Boards(chain) => {
                if let Some(path) = chain.path_in(text, start, goal) {
                    return answer_from(&path, rules, question);
                }
            }
            Self::Moves(words) => {
                let path = words.path_in(text);
                if start == goal || !path.is_empty() {
                    return answer_from(&path, rules, question);
                }
            }
        }
        if says_it_is_solved() {
            return answer_from(&Path::default(), rules, question);
        }
        None
    }

    pub fn reads_a_path(&self) -> bool {
        matches!(self, Self::Boards(_) | Self::Moves(_))
    }

    /// Whether it finds a right answer in `text`.
    pub fn finds(&self, own: &Convention, rules: &Rules, puzzle: &Puzzle, text: &str) -> bool {
        self.read(own, rules, puzzle.question(), text)
            .is_some_and(|meant| rules.accepts(puzzle, meant.trim_ascii()))
    }

    /// Whether what it has read in `text` is an answer, though the program has not finished.
    pub(super) fn is_final(&self, meant: &str, question: Question, text: &str) -> bool {
        match self {
            Self::Exact => !meant.trim_ascii().is_empty(),
            Self::Count(place) => place.is_settled_in(text),
            Self::Boards(_) | Self::Moves(_) => self.is_sure_of(meant, question),
        }
    }

    /// Whether what it has read stands even beside words that say there is no solution. Other text
    /// may speak of failure too: a prompt, or a second search that gave up.
    pub(super) fn is_sure_of(&self, meant: &str, question: Question) -> bool {
        match self {
            Self::Exact => false,
            Self::Count(place) => place.is_labelled() && meant != "0",
            Self::Boards(_) | Self::Moves(_) => match question.path_in(meant) {
                Some(path) => !path.is_empty() && question.is_solved_by(&path),
                // It is the length of a path that was found to be legal. An empty one may be just
                // the lack of any.
                None => meant != "0",
            },
        }
    }
}

/// Whether any reader finds a right answer. That may be by chance, so it is evidence only for a
/// hint.
pub fn holds_the_answer(own: &Convention, rules: &Rules, puzzle: &Puzzle, text: &str) -> bool {
    let readers = Reader::suggested_by(own, rules, puzzle, text);
    readers
        .iter()
        .any(|reader| reader.finds(own, rules, puzzle, text))
}

/// The right answer, if that is one number.
fn number_to_look_for(rules: &Rules, puzzle: &Puzzle) -> Option<i64> {
    // Too many numbers are admissible for one to be picked out.
    if puzzle.shortest.is_none() || rules.answer == AnswerKind::Admissible {
        return None;
    }
    rules.expected(puzzle).parse().ok()
}

/// The path itself if the rules want one, and otherwise its length or its cost, so long as it reaches
/// the goal.
fn answer_from(path: &Path, rules: &Rules, question: Question) -> Option<String> {
    if rules.answer.is_a_path() {
        Some(path.to_string())
    } else if question.is_solved_by(path) {
        Some(rules.total(question.board, path).to_string())
    } else {
        None
    }
}
