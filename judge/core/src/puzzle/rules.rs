//! What counts as a right answer. Programs and `.ans` files are held to the same rules.

use npuzzle_solver::{Board, Cost, Heuristic, Manhattan, MisplacedTiles, Path};
use serde::{Deserialize, Serialize};

use super::Puzzle;
pub(crate) use super::mistake::excerpt;
pub use super::mistake::{Fact, Mistake, WrongAnswer};
use crate::base::text;

/// A heuristic's value may be out by so much, since it may be a sum of square roots.
pub const TOLERANCE: f64 = 1e-6;
const MAX_QUOTED_LINE_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerKind {
    Steps,
    Path,
    ShortestPath,
    Misplaced,
    Manhattan,
    /// Any number from 0 to the true distance is right.
    Admissible,
    Neighbours,
    /// It is the least that a path costs.
    Cost,
    CheapestPath,
}

impl AnswerKind {
    pub fn is_a_path(self) -> bool {
        matches!(self, Self::Path | Self::ShortestPath | Self::CheapestPath)
    }

    /// The other kinds are what helper functions give. They have no answer for an unsolvable board.
    pub fn takes_a_search(self) -> bool {
        self.is_a_path() || self.is_a_total()
    }

    /// Whether it is the one number that sums up the best path.
    pub fn is_a_total(self) -> bool {
        matches!(self, Self::Steps | Self::Cost)
    }

    pub fn is_a_heuristic(self) -> bool {
        matches!(self, Self::Misplaced | Self::Manhattan | Self::Admissible)
    }
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub answer: AnswerKind,
    pub cost: Cost,
    /// The answer for an unsolvable board. Without it, no [`Puzzle`] is unsolvable.
    pub unsolvable: Option<String>,
    /// Whether a case has many boards, each of which is answered in a line.
    pub many: bool,
}

impl Rules {
    /// What a move counts for in the answer. The fewest moves may be asked for whatever they cost.
    pub fn measure(&self) -> Cost {
        match self.answer {
            AnswerKind::Steps | AnswerKind::ShortestPath => Cost::Move,
            _ => self.cost,
        }
    }

    /// Whether only the best path, or its total, is right.
    pub fn wants_the_best(&self) -> bool {
        self.answer.takes_a_search() && self.answer != AnswerKind::Path
    }

    /// Whether a search that counts its moves, and not what they cost, can be wrong.
    pub fn wants_the_cheapest(&self) -> bool {
        self.cost != Cost::Move
            && matches!(self.answer, AnswerKind::Cost | AnswerKind::CheapestPath)
    }

    /// A shortest path or a cheapest, whichever the answer is about.
    pub fn best_path<'p>(&self, puzzle: &'p Puzzle) -> Option<&'p Path> {
        match self.measure() {
            Cost::Move => puzzle.shortest.as_ref(),
            Cost::Tile => puzzle.cheapest(),
        }
    }

    /// The moves of `path`, or its cost, whichever the answer is about.
    pub fn total(&self, start: Board, path: &Path) -> usize {
        match self.measure() {
            Cost::Move => path.len(),
            cost => cost.of_path(start, path) as usize,
        }
    }

    /// The total of the best path. It is `None` if there is no path.
    pub fn minimum(&self, puzzle: &Puzzle) -> Option<usize> {
        Some(self.total(puzzle.board, self.best_path(puzzle)?))
    }

    /// A right answer. For a path, it is one of the best.
    pub fn expected(&self, puzzle: &Puzzle) -> String {
        let Some(path) = self.best_path(puzzle) else {
            return self.unsolvable.clone().unwrap_or_default();
        };
        match self.answer {
            kind if kind.is_a_path() => path.to_string(),
            AnswerKind::Neighbours => {
                let neighbours = puzzle.board.successors().map(|(_, near)| near.to_string());
                neighbours.collect::<Vec<_>>().join("\n")
            }
            _ => self
                .right_number(puzzle, self.total(puzzle.board, path))
                .to_string(),
        }
    }

    pub fn expected_lines(&self, puzzles: &[Puzzle]) -> String {
        let lines: Vec<String> = puzzles.iter().map(|puzzle| self.expected(puzzle)).collect();
        lines.join("\n")
    }

    /// The right answer where that is a number, or the greatest where any admissible one will do.
    fn right_number(&self, puzzle: &Puzzle, minimum: usize) -> usize {
        let Puzzle { board, goal, .. } = *puzzle;
        match self.answer {
            AnswerKind::Misplaced => MisplacedTiles::new(goal).estimate(board) as usize,
            AnswerKind::Manhattan => Manhattan::new(goal).estimate(board) as usize,
            _ => minimum,
        }
    }

    /// Whether `answer` is the problem's words for an unsolvable board, however it is spaced.
    pub fn says_unsolvable(&self, answer: &str) -> bool {
        let Some(words) = &self.unsolvable else {
            return false;
        };
        words
            .split_ascii_whitespace()
            .eq(answer.split_ascii_whitespace())
    }

    /// Whether a program may be given an unsolvable board. A helper function has no answer for one.
    pub fn has_an_answer_for_unsolvable(&self) -> bool {
        self.unsolvable.is_some() && self.answer.takes_a_search()
    }

    pub fn accepts(&self, puzzle: &Puzzle, answer: &str) -> bool {
        self.check_one(puzzle, answer).is_ok()
    }

    /// Checks the whole `output` for a case, and gives the first thing that is wrong with it.
    pub fn check(&self, puzzles: &[Puzzle], output: &str) -> Result<(), WrongAnswer> {
        let output = output.replace("\r\n", "\n");
        let wrong = |index, mistake, answer: &str| WrongAnswer {
            index,
            mistake,
            line: self.line_to_quote(answer),
            lines_short: puzzles.len().saturating_sub(output.lines().count()),
        };
        // The piece after the last line end is kept: it is the empty path of a solved last
        // board, printed without the final newline.
        let ends_an_answer = |character| self.many && matches!(character, '\r' | '\n');
        let mut answers = output.split(ends_an_answer);

        for (index, puzzle) in puzzles.iter().enumerate() {
            let Some(answer) = answers.next() else {
                return Err(wrong(index, Mistake::NoAnswer, ""));
            };
            if let Err(mistake) = self.check_one(puzzle, answer.trim_ascii()) {
                return Err(wrong(index, mistake, answer));
            }
        }
        let boards = puzzles.len();
        for (extra, line) in answers.enumerate() {
            if !line.trim_ascii().is_empty() {
                return Err(wrong(boards + extra, Mistake::ExtraLines { boards }, line));
            }
        }
        Ok(())
    }

    fn line_to_quote(&self, answer: &str) -> Option<String> {
        if self.many {
            Some(text::shorten(answer, MAX_QUOTED_LINE_BYTES))
        } else {
            None
        }
    }

    fn check_one(&self, puzzle: &Puzzle, answer: &str) -> Result<(), Mistake> {
        let Some(minimum) = self.minimum(puzzle) else {
            if self.says_unsolvable(answer) {
                return Ok(());
            }
            let word = self.expected(puzzle);
            return Err(Mistake::MissedUnsolvable { word });
        };
        let result = match self.answer {
            AnswerKind::Steps | AnswerKind::Cost => self.check_total(answer, minimum),
            AnswerKind::Path | AnswerKind::ShortestPath | AnswerKind::CheapestPath => {
                self.check_path(answer, puzzle, minimum)
            }
            AnswerKind::Neighbours => check_neighbours(answer, puzzle.board),
            AnswerKind::Misplaced | AnswerKind::Manhattan | AnswerKind::Admissible => {
                self.check_value(answer, self.right_number(puzzle, minimum))
            }
        };
        let Err(mistake) = result else {
            return Ok(());
        };
        if answer.is_empty() {
            return Err(Mistake::NoAnswer);
        }
        if self.answer.takes_a_search() && self.says_unsolvable(answer) {
            let minimum = puzzle.depth().unwrap_or(minimum);
            return Err(Mistake::SaidUnsolvable { minimum });
        }
        Err(mistake)
    }

    /// A heuristic may work in floating point.
    fn check_value(&self, answer: &str, right: usize) -> Result<(), Mistake> {
        let Ok(value) = answer.parse::<f64>() else {
            return Err(Mistake::NotJustANumber);
        };
        let most = right as f64;
        let least = if self.answer == AnswerKind::Admissible {
            0.0
        } else {
            most
        };
        if (least - TOLERANCE..=most + TOLERANCE).contains(&value) {
            return Ok(());
        }
        let given = excerpt(answer);
        Err(Mistake::WrongValue { given, right })
    }

    fn check_path(&self, answer: &str, puzzle: &Puzzle, minimum: usize) -> Result<(), Mistake> {
        let path = Path::parse(answer, puzzle.goal.shape()).map_err(|error| Mistake::NotAMove {
            index: error.index,
            character: error.character,
        })?;
        let replayed = puzzle.board.replay(&path);
        let board = replayed.map_err(|error| Mistake::LeftTheBoard {
            index: error.index,
            letter: error.direction.letter(),
            board: error.board,
        })?;
        let moves = path.len();
        if board != puzzle.goal {
            return Err(Mistake::EndedElsewhere { moves, board });
        }
        let total = self.total(puzzle.board, &path);
        if self.answer == AnswerKind::Path || total <= minimum {
            return Ok(());
        }
        if self.wants_the_cheapest() {
            return Err(Mistake::NotCheapest {
                cost: total,
                least: minimum,
            });
        }
        Err(Mistake::NotShortest { moves, minimum })
    }

    fn check_total(&self, answer: &str, minimum: usize) -> Result<(), Mistake> {
        let Ok(given) = answer.parse::<i64>() else {
            return Err(Mistake::NotJustANumber);
        };
        // Rust reads `02` and `+2` as numbers too.
        if given.to_string() != answer {
            return Err(Mistake::NotJustANumber);
        }
        if given == minimum as i64 {
            return Ok(());
        }
        if self.wants_the_cheapest() {
            let least = minimum;
            return Err(Mistake::WrongCost { given, least });
        }
        Err(Mistake::WrongCount { given, minimum })
    }
}

/// The neighbours come one to a line, in any order.
fn check_neighbours(answer: &str, board: Board) -> Result<(), Mistake> {
    let given: Vec<Option<Board>> = answer
        .lines()
        .map(|line| Board::parse(line, board.shape()).ok())
        .collect();
    let right: Vec<Board> = board.successors().map(|(_, near)| near).collect();
    if given.len() == right.len() && right.iter().all(|&near| given.contains(&Some(near))) {
        return Ok(());
    }
    Err(Mistake::WrongNeighbours {
        given: given.len(),
        right: right.len(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLVED: (&str, Option<&str>) = ("012345678", Some(""));
    const TWO_AWAY: (&str, Option<&str>) = ("120345678", Some("ll"));
    const UNSOLVABLE: (&str, Option<&str>) = ("021345678", None);

    fn check(
        answer: AnswerKind,
        boards: &[(&str, Option<&str>)],
        output: &str,
    ) -> Result<(), (usize, Mistake)> {
        let goal = SOLVED.0.parse().unwrap();
        let rules = Rules {
            answer,
            cost: Cost::Move,
            unsolvable: Some("no way".into()),
            many: boards.len() > 1,
        };
        let puzzle = |&(board, path): &(&str, Option<&str>)| {
            let board = board.parse().unwrap();
            let shortest = path.map(|path| path.parse().unwrap());
            Puzzle::new(crate::Question { board, goal }, shortest, Cost::Move)
        };
        let puzzles: Vec<_> = boards.iter().map(puzzle).collect();
        rules
            .check(&puzzles, output)
            .map_err(|wrong| (wrong.index, wrong.mistake))
    }

    #[test]
    fn a_count_is_exact_whatever_the_space_around_it() {
        let steps = |output| check(AnswerKind::Steps, &[TWO_AWAY], output).map_err(|wrong| wrong.1);
        for right in ["2", "2\n", "\r\n 2 \r\n\r\n"] {
            assert_eq!(steps(right), Ok(()));
        }
        for malformed in [
            "2.0",
            "02",
            "+2",
            "2 2",
            "2\n2",
            "steps: 2",
            "2\0",
            "\u{feff}2",
        ] {
            assert_eq!(
                steps(malformed),
                Err(Mistake::NotJustANumber),
                "{malformed:?}"
            );
        }
        assert_eq!(
            steps("4"),
            Err(Mistake::WrongCount {
                given: 4,
                minimum: 2
            })
        );
        assert_eq!(steps(" \n"), Err(Mistake::NoAnswer));
    }

    #[test]
    fn a_longer_legal_path_suits_path_but_not_shortest_path() {
        assert_eq!(check(AnswerKind::Path, &[TWO_AWAY], "llrl"), Ok(()));
        assert_eq!(
            check(AnswerKind::ShortestPath, &[TWO_AWAY], "llrl"),
            Err((
                0,
                Mistake::NotShortest {
                    moves: 4,
                    minimum: 2
                }
            ))
        );
    }

    #[test]
    fn a_path_that_passes_the_goal_and_goes_on_is_wrong() {
        let board = "102345678".parse().unwrap();
        let wrong = Err((0, Mistake::EndedElsewhere { moves: 3, board }));
        assert_eq!(check(AnswerKind::Path, &[TWO_AWAY], "llr"), wrong);
    }

    #[test]
    fn unsolvable_is_right_only_for_an_unsolvable_board() {
        assert_eq!(check(AnswerKind::Path, &[UNSOLVABLE], "no  way\n"), Ok(()));
        let said = Err((0, Mistake::SaidUnsolvable { minimum: 2 }));
        assert_eq!(check(AnswerKind::Steps, &[TWO_AWAY], "no way"), said);
        let missed = Err((
            0,
            Mistake::MissedUnsolvable {
                word: "no way".into(),
            },
        ));
        assert_eq!(check(AnswerKind::Path, &[UNSOLVABLE], ""), missed);
    }

    #[test]
    fn among_many_boards_the_empty_line_is_an_answer() {
        let path = |boards: &[_], output| check(AnswerKind::Path, boards, output);
        assert_eq!(path(&[SOLVED, TWO_AWAY], "\r\nll \r\n\r\n"), Ok(()));
        assert_eq!(path(&[TWO_AWAY, SOLVED], "ll\n"), Ok(()));
        assert_eq!(path(&[SOLVED, TWO_AWAY], "ll\n").unwrap_err().0, 0);
        assert_eq!(
            path(&[TWO_AWAY, TWO_AWAY], "ll"),
            Err((1, Mistake::NoAnswer))
        );
        let extra = Err((2, Mistake::ExtraLines { boards: 2 }));
        assert_eq!(path(&[TWO_AWAY, TWO_AWAY], "ll\nll\nll\n"), extra);
    }
}
