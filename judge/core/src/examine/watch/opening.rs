//! How a search begins on one board, and what its heuristic gives for another. An oral check asks
//! about these.

use npuzzle_solver::{Board, Cost};

use super::finding::{Search, Watched};
use super::record::Line;

/// An opening shows so many steps, and has the one after them.
pub const STEPS: usize = 5;
/// Two ranks that differ by less than this are a tie.
const ROUNDING: f64 = 1e-6;

/// What has come of following one program closely. Its lines are those of the files as they were
/// sent.
#[derive(Default)]
pub struct Followed {
    pub watched: Watched,
    pub opening: Option<Opening>,
    pub heuristic: Option<HeuristicValue>,
}

#[derive(PartialEq)]
pub struct Opening {
    pub start: Board,
    pub search: Search,
    pub taken: Vec<Board>,
    pub next: Board,
    pub course: Course,
    /// The line that takes the boards, if that is known.
    pub line: Option<Line>,
}

/// How a search comes by its next board.
#[derive(PartialEq)]
pub enum Course {
    OpenList(OpenList),
    /// It goes depth first. The boards are then just those that one variable held.
    Walk,
}

#[derive(PartialEq)]
pub struct OpenList {
    /// Each board is here once, and none that has been taken.
    pub waiting: Vec<Waiting>,
    pub rule: Rule,
    /// What a move adds to g.
    pub cost: Cost,
    /// It is `None` if the boards have no h.
    pub knowledge_of_h: Option<Knowledge>,
}

#[derive(PartialEq)]
pub struct Waiting {
    pub board: Board,
    /// The step that generated it, counted from 1.
    pub step: usize,
    pub g: u32,
    pub h: Option<f64>,
    /// The number that the rule goes by, if that is known.
    pub rank: Option<f64>,
}

/// Which of the waiting boards a search takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    LowestG,
    LowestH,
    /// It takes the lowest of g and this multiple of h.
    LowestSum(f64),
    /// The same, where the multiple is not known.
    LowestWeightedSum,
    HighestSum,
    /// It takes the lowest of g and the h of the parent.
    LowestParentsSum,
}

/// How the values of a program's heuristic are known.
#[derive(Clone, Copy, PartialEq)]
pub enum Knowledge {
    /// The program held these very numbers.
    Read,
    /// They are those of the textbook heuristic that its order fits.
    Inferred,
}

#[derive(PartialEq)]
pub struct HeuristicValue {
    pub board: Board,
    pub h: f64,
    pub knowledge: Knowledge,
    /// The program goes on to hold these too, which are h with a weight or a constant.
    pub scaled: Vec<f64>,
    /// The program first holds the value after this line.
    pub line: Option<Line>,
}

impl Opening {
    /// Every board that a question about it shows.
    pub fn boards(&self) -> Vec<Board> {
        let mut boards = vec![self.start, self.next];
        boards.extend(&self.taken);
        if let Course::OpenList(open) = &self.course {
            boards.extend(open.waiting.iter().map(|waiting| waiting.board));
        }
        boards
    }

    /// Whether h guides it, and yet leaves the next board to a tie-break. A blind search has
    /// nothing but ties.
    pub fn turns_on_a_tie(&self) -> bool {
        match &self.course {
            Course::OpenList(open) => {
                open.rule != Rule::LowestG && !open.tied_with(self.next).is_empty()
            }
            Course::Walk => false,
        }
    }
}

impl OpenList {
    pub fn rank_of(&self, board: Board) -> Option<f64> {
        let mut all = self.waiting.iter();
        all.find(|waiting| waiting.board == board)?.rank
    }

    /// The other boards that have the rank of this one.
    pub fn tied_with(&self, board: Board) -> Vec<Board> {
        let Some(rank) = self.rank_of(board) else {
            return Vec::new();
        };
        let mut tied = Vec::new();
        for other in &self.waiting {
            let is_equal = other.rank.is_some_and(|own| (own - rank).abs() < ROUNDING);
            if is_equal && other.board != board {
                tied.push(other.board);
            }
        }
        tied
    }

    /// Whether the rule puts no other board before this one.
    pub fn allows(&self, board: Board) -> bool {
        let Some(rank) = self.rank_of(board) else {
            return true;
        };
        let mut ranks = self.waiting.iter().filter_map(|waiting| waiting.rank);
        if self.rule == Rule::HighestSum {
            return ranks.all(|other| other < rank + ROUNDING);
        }
        ranks.all(|other| other > rank - ROUNDING)
    }
}

impl Rule {
    pub fn rank(self, g: u32, h: Option<f64>, parents_h: Option<f64>) -> Option<f64> {
        let g = f64::from(g);
        match self {
            Self::LowestG => Some(g),
            Self::LowestH => h,
            Self::LowestSum(weight) => Some(g + weight * h?),
            Self::LowestWeightedSum => None,
            Self::HighestSum => Some(g + h?),
            Self::LowestParentsSum => Some(g + parents_h?),
        }
    }
}
