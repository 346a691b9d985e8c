//! The goals that a problem's cases have, and those that a program may have in place of them.

use std::fmt;

use npuzzle_solver::{Board, BoardError, Shape};

use super::Question;
use super::space::scramble;

/// Textbooks and exercises use these, beside the tiles in order with the blank first or last.
const OTHER_GOALS: [&str; 4] = ["123804765", "135702684", "147258360", "876543210"];

/// The key `goal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goals {
    One(Board),
    /// Each case has a goal of its own.
    Any(Shape),
}

impl Goals {
    /// How problem.toml says that each case has its own.
    const ANY: &str = "any";

    /// Reads the key. Without `shape`, one goal must be square, and any goal has `usual_shape`.
    pub fn parse(
        text: &str,
        shape: Option<Shape>,
        usual_shape: impl FnOnce() -> Shape,
    ) -> Result<Self, BoardError> {
        if text.trim().eq_ignore_ascii_case(Self::ANY) {
            return Ok(Self::Any(shape.unwrap_or_else(usual_shape)));
        }
        Board::parse_goal(text, shape).map(Self::One)
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::One(goal) => goal.shape(),
            Self::Any(shape) => shape,
        }
    }

    pub fn is_any(self) -> bool {
        matches!(self, Self::Any(_))
    }

    /// The goal of the boards that the judge chooses for itself. Where any may be given, it is one
    /// that no program has built in.
    pub fn usual(self) -> Board {
        match self {
            Self::One(goal) => goal,
            Self::Any(shape) => uncommon_goal(shape),
        }
    }

    /// Reads a board as a person types it, and then its goal if each has its own.
    pub fn read(self, text: &str) -> Result<Question, BoardError> {
        let (board, goal) = match self {
            Self::One(goal) => (Board::parse(text, goal.shape())?, goal),
            Self::Any(shape) => Board::parse_pair(text, Some(shape))?,
        };
        Ok(Question { board, goal })
    }

    /// The boards that it takes to state `question`.
    pub fn boards_of(self, question: Question) -> Vec<Board> {
        match self {
            Self::One(_) => vec![question.board],
            Self::Any(_) => vec![question.board, question.goal],
        }
    }

    /// Writes `question` in one line, which [`read`](Self::read) takes back.
    pub fn write(self, question: Question) -> String {
        let boards = self.boards_of(question);
        Vec::from_iter(boards.iter().map(Board::to_string)).join(" ")
    }

    /// Puts `board` with the usual goal.
    pub fn ask(self, board: Board) -> Question {
        let goal = self.usual();
        Question { board, goal }
    }

    /// A question that takes as many moves as `board` does to the usual goal. Where any goal may be
    /// given, each board gets another, so one table yields boards of every depth for many goals.
    pub fn vary(self, board: Board) -> Question {
        self.vary_by(0, board)
    }

    /// Each `key` varies a board in another way.
    pub fn vary_by(self, key: u64, board: Board) -> Question {
        let usual = self.usual();
        if !self.is_any() {
            return self.ask(board);
        }
        let mut die = key;
        for tile in board.tiles() {
            die = scramble(die ^ u64::from(tile));
        }
        let goal = shuffled(usual, die);
        let start = board.relabelled(usual, goal).expect("the blank has stayed");
        // The way back is as long, and puts the goal's blank in any cell.
        if die.is_multiple_of(2) && start.blank() != goal.blank() {
            return Question {
                board: goal,
                goal: start,
            };
        }
        Question { board: start, goal }
    }

    /// The board that is as far from the usual goal as `question` is long. It undoes
    /// [`vary`](Self::vary), and is `None` if neither end has its blank where the usual goal has.
    pub fn usual_board(self, question: Question) -> Option<Board> {
        let Question { board, goal } = question;
        let usual = self.usual();
        board
            .relabelled(goal, usual)
            .or_else(|| goal.relabelled(board, usual))
    }
}

/// It is written as problem.toml may have it.
impl fmt::Display for Goals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(goal) => goal.fmt(f),
            Self::Any(_) => f.write_str(Self::ANY),
        }
    }
}

/// The blanks come last, as they do in most courses.
fn in_order(shape: Shape) -> Board {
    let mut tiles: Vec<u8> = Board::ordered(shape).tiles().collect();
    tiles.rotate_left(shape.blanks());
    Board::new(shape, &tiles).expect("it has the same tiles")
}

/// It is the tiles in order, with each two exchanged. It can reach the commonest goal, so a program
/// that heads for that one does not search the whole puzzle in vain.
fn uncommon_goal(shape: Shape) -> Board {
    let commonest = in_order(shape);
    let mut tiles: Vec<u8> = commonest.tiles().collect();
    let pairs = (shape.cells() - 1) / 2;
    for pair in 0..pairs - pairs % 2 {
        tiles.swap(2 * pair, 2 * pair + 1);
    }
    Board::new(shape, &tiles).expect("it has the same tiles")
}

/// The same tiles in an order that `die` chooses. The blank, which is last, stays there.
fn shuffled(goal: Board, die: u64) -> Board {
    let mut tiles: Vec<u8> = goal.tiles().collect();
    tiles[..goal.blank()].sort_by_key(|&tile| scramble(die ^ u64::from(tile)));
    Board::new(goal.shape(), &tiles).expect("it has the same tiles")
}

/// The goals that programs are often written for. The commonest comes first.
pub fn common_goals(shape: Shape) -> Vec<Board> {
    let mut goals = vec![in_order(shape), Board::ordered(shape)];
    for text in OTHER_GOALS {
        if let Ok(goal) = Board::parse(text, shape) {
            goals.push(goal);
        }
    }
    goals
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use npuzzle_solver::DistanceTable;

    use super::*;

    #[test]
    fn a_varied_board_keeps_its_depth_and_has_its_blank_anywhere_in_the_goal() {
        let goals = Goals::Any("2x3".parse().unwrap());
        let mut blanks = HashSet::new();
        let mut distinct = HashSet::new();
        for (board, depth) in DistanceTable::new(goals.usual()).unwrap().boards() {
            let question = goals.vary(board);
            let table = DistanceTable::new(question.goal).unwrap();
            assert_eq!(table.distance(question.board), Some(depth));
            assert_eq!(goals.usual_board(question), Some(board));
            assert_eq!(goals.read(&goals.write(question)), Ok(question));
            blanks.insert(question.goal.blank());
            distinct.insert(question.goal);
        }
        assert_eq!(blanks.len(), 6);
        assert!(distinct.len() > 150);
    }
}
