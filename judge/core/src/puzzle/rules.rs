//! What counts as a right answer. Programs and `.ans` files are held to the same rules.

use npuzzle_solver::{Board, Heuristic, LeftTheBoard, Manhattan, MisplacedTiles, NotAMove, Path};
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::base::stored_board;

/// For a heuristic's sums of square roots.
pub const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerKind {
    Steps,
    Path,
    ShortestPath,
    Misplaced,
    Manhattan,
    /// Any number from 0 to the true distance.
    Admissible,
    Neighbours,
}

impl AnswerKind {
    pub fn is_a_path(self) -> bool {
        matches!(self, Self::Path | Self::ShortestPath)
    }

    /// The others are of helper functions, and have no answer for an unsolvable board.
    pub fn takes_a_search(self) -> bool {
        self.is_a_path() || self == Self::Steps
    }

    pub fn is_a_heuristic(self) -> bool {
        matches!(self, Self::Misplaced | Self::Manhattan | Self::Admissible)
    }
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub answer: AnswerKind,
    /// The answer for an unsolvable board. Without it, no [`Puzzle`] is unsolvable.
    pub unsolvable: Option<String>,
    pub many: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongAnswer {
    /// Of the board, and so of the line where there are many. Past the last board for extra lines.
    pub index: usize,
    pub mistake: Mistake,
    /// Where there are many boards, the line at fault.
    pub line: Option<String>,
    /// How many fewer lines there are than boards.
    pub lines_short: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    NoAnswer,
    NotJustANumber,
    WrongCount {
        given: i64,
        minimum: usize,
    },
    NotAMove {
        index: usize,
        character: char,
    },
    /// With the board on which the move was tried.
    LeftTheBoard {
        index: usize,
        letter: char,
        #[serde(with = "stored_board")]
        board: Board,
    },
    EndedElsewhere {
        moves: usize,
        #[serde(with = "stored_board")]
        board: Board,
    },
    NotShortest {
        moves: usize,
        minimum: usize,
    },
    SaidUnsolvable {
        minimum: usize,
    },
    MissedUnsolvable {
        word: String,
    },
    ExtraLines {
        boards: usize,
    },
    /// With the names of the files that there are.
    NoFile(Vec<String>),
    NothingFound,
    NoCount,
    /// The count beside the path.
    WrongLength {
        given: String,
        moves: usize,
    },
    NotAWord {
        index: usize,
        text: String,
    },
    NotABoard {
        index: usize,
    },
    NotOneMove {
        index: usize,
        #[serde(with = "stored_board")]
        board: Board,
    },
    TileCannotMove {
        index: usize,
        text: String,
        #[serde(with = "stored_board")]
        board: Board,
    },
    /// Of a heuristic, with the right value or the greatest.
    WrongValue {
        given: String,
        right: usize,
    },
    WrongNeighbours {
        given: usize,
        right: usize,
    },
}

impl Mistake {
    /// Whether the answer itself was not at fault, or was not there to be read.
    pub fn is_around_the_answer(&self) -> bool {
        matches!(
            self,
            Self::NoFile(_) | Self::NothingFound | Self::NoCount | Self::WrongLength { .. }
        )
    }
}

impl Rules {
    /// A right answer: for a path, one of the shortest.
    pub fn expected(&self, puzzle: &Puzzle) -> String {
        match (&puzzle.shortest, self.answer) {
            (None, _) => self.unsolvable.clone().unwrap_or_default(),
            (Some(path), AnswerKind::Path | AnswerKind::ShortestPath) => path.to_string(),
            (_, AnswerKind::Neighbours) => puzzle
                .board
                .successors()
                .map(|(_, near)| near.to_string())
                .collect::<Vec<_>>()
                .join("\n"),
            (Some(path), _) => self.number(puzzle, path.len()).to_string(),
        }
    }

    pub fn says_unsolvable(&self, answer: &str) -> bool {
        (self.unsolvable.as_ref()).is_some_and(|word| {
            word.split_ascii_whitespace()
                .eq(answer.split_ascii_whitespace())
        })
    }

    fn number(&self, puzzle: &Puzzle, depth: usize) -> usize {
        let Puzzle { board, goal, .. } = *puzzle;
        match self.answer {
            AnswerKind::Misplaced => MisplacedTiles::new(goal).estimate(board) as usize,
            AnswerKind::Manhattan => Manhattan::new(goal).estimate(board) as usize,
            _ => depth,
        }
    }

    /// Whether a program may be given an unsolvable board. A helper function has no answer for one.
    pub fn has_an_answer_for_unsolvable(&self) -> bool {
        self.unsolvable.is_some() && self.answer.takes_a_search()
    }

    pub fn accepts(&self, puzzle: &Puzzle, answer: &str) -> bool {
        self.check_one(puzzle, answer).is_ok()
    }

    pub fn expected_lines(&self, puzzles: &[Puzzle]) -> String {
        puzzles
            .iter()
            .map(|puzzle| self.expected(puzzle))
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn check(&self, puzzles: &[Puzzle], output: &str) -> Result<(), WrongAnswer> {
        let output = output.replace("\r\n", "\n");
        // The piece after the last line end is kept: it is the empty path of a solved last
        // board, printed without the final newline.
        let mut answers = output.split(|character| self.many && "\r\n".contains(character));
        let wrong = |index, mistake, answer: &str| {
            let line = self.many.then(|| crate::base::text::shorten(answer, 1024));
            let lines_short = puzzles.len().saturating_sub(output.lines().count());
            WrongAnswer {
                index,
                mistake,
                line,
                lines_short,
            }
        };
        for (index, puzzle) in puzzles.iter().enumerate() {
            let answer = answers
                .next()
                .ok_or_else(|| wrong(index, Mistake::NoAnswer, ""))?;
            let result = self.check_one(puzzle, answer.trim_ascii());
            result.map_err(|mistake| wrong(index, mistake, answer))?;
        }
        let boards = puzzles.len();
        match (boards..)
            .zip(answers)
            .find(|(_, line)| !line.trim_ascii().is_empty())
        {
            Some((index, line)) => Err(wrong(index, Mistake::ExtraLines { boards }, line)),
            None => Ok(()),
        }
    }

    fn check_one(&self, puzzle: &Puzzle, answer: &str) -> Result<(), Mistake> {
        let says_unsolvable = self.says_unsolvable(answer);
        let Some(minimum) = puzzle.depth() else {
            let missed = || Mistake::MissedUnsolvable {
                word: self.expected(puzzle),
            };
            return says_unsolvable.then_some(()).ok_or_else(missed);
        };
        let result = match self.answer {
            AnswerKind::Steps => check_count(answer, minimum),
            AnswerKind::Path | AnswerKind::ShortestPath => self.check_path(answer, puzzle, minimum),
            AnswerKind::Neighbours => check_neighbours(answer, puzzle.board),
            _ => self.check_value(answer, self.number(puzzle, minimum)),
        };
        result.map_err(|mistake| match answer {
            "" => Mistake::NoAnswer,
            _ if says_unsolvable && self.answer.takes_a_search() => {
                Mistake::SaidUnsolvable { minimum }
            }
            _ => mistake,
        })
    }

    /// A heuristic may work in floating point.
    fn check_value(&self, answer: &str, right: usize) -> Result<(), Mistake> {
        let least = if self.answer == AnswerKind::Admissible {
            0.0
        } else {
            right as f64
        };
        match answer.parse::<f64>() {
            Ok(value) if (least - TOLERANCE..=right as f64 + TOLERANCE).contains(&value) => Ok(()),
            Ok(_) => Err(Mistake::WrongValue {
                given: answer.chars().take(20).collect(),
                right,
            }),
            Err(_) => Err(Mistake::NotJustANumber),
        }
    }

    fn check_path(&self, answer: &str, puzzle: &Puzzle, minimum: usize) -> Result<(), Mistake> {
        let start = puzzle.board;
        let path: Path = answer.parse().map_err(
            |NotAMove {
                 index, character, ..
             }| Mistake::NotAMove { index, character },
        )?;
        let board = start.replay(&path).map_err(
            |LeftTheBoard {
                 index,
                 direction,
                 board,
                 ..
             }| {
                Mistake::LeftTheBoard {
                    index,
                    letter: direction.letter(),
                    board,
                }
            },
        )?;
        let moves = path.len();
        if board != puzzle.goal {
            Err(Mistake::EndedElsewhere { moves, board })
        } else if self.answer == AnswerKind::ShortestPath && moves > minimum {
            Err(Mistake::NotShortest { moves, minimum })
        } else {
            Ok(())
        }
    }
}

fn check_neighbours(answer: &str, board: Board) -> Result<(), Mistake> {
    let given: Vec<_> = answer
        .lines()
        .map(|line| Board::parse(line, board.shape()).ok())
        .collect();
    let right: Vec<_> = board.successors().map(|(_, near)| Some(near)).collect();
    match given.len() == right.len() && right.iter().all(|near| given.contains(near)) {
        true => Ok(()),
        false => Err(Mistake::WrongNeighbours {
            given: given.len(),
            right: right.len(),
        }),
    }
}

fn check_count(answer: &str, minimum: usize) -> Result<(), Mistake> {
    match answer
        .parse::<i64>()
        .ok()
        .filter(|number| number.to_string() == answer)
    {
        Some(given) if given == minimum as i64 => Ok(()),
        Some(given) => Err(Mistake::WrongCount { given, minimum }),
        None => Err(Mistake::NotJustANumber),
    }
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
            unsolvable: Some("no way".into()),
            many: boards.len() > 1,
        };
        let puzzle = |&(board, path): &(&str, Option<&str>)| Puzzle {
            board: board.parse().unwrap(),
            goal,
            shortest: path.map(|path| path.parse().unwrap()),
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
