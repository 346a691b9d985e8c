//! Where exact answers come from: the distance table, or a search for boards too large for one.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use npuzzle_solver::{Board, DistanceTable};

use super::searched::Searched;
use super::{Case, Flaw, PathCache, RequestError};
use crate::puzzle::space::Space;
use crate::{Puzzle, Rules};

/// Solves the boards of one goal, and makes cases of them.
pub struct Oracle {
    goal: Board,
    allows_unsolvable: bool,
    cache: &'static dyn PathCache,
    /// It is made on first use, and the parts that have one goal share it.
    solver: Arc<OnceLock<Solver>>,
}

enum Solver {
    Table {
        table: DistanceTable,
        space: OnceLock<Space>,
    },
    Search(Box<Searched>),
}

impl Oracle {
    pub(super) fn new(goal: Board, rules: &Rules, cache: &'static dyn PathCache) -> Self {
        Self {
            goal,
            allows_unsolvable: rules.has_an_answer_for_unsolvable(),
            cache,
            solver: Arc::default(),
        }
    }

    /// An oracle that shares this one's table, for a part with other rules.
    pub(super) fn for_rules(&self, rules: &Rules) -> Self {
        Self {
            solver: self.solver.clone(),
            ..Self::new(self.goal, rules, self.cache)
        }
    }

    pub(super) fn with_goal(&self, goal: Board) -> Self {
        Self {
            goal,
            solver: Arc::default(),
            ..*self
        }
    }

    /// The goal of every case that it makes.
    pub fn goal(&self) -> Board {
        self.goal
    }

    /// Makes the table now, if the puzzle is small enough to have one.
    pub(super) fn prepare(&self) {
        self.solver();
    }

    fn solver(&self) -> &Solver {
        self.solver
            .get_or_init(|| match DistanceTable::new(self.goal) {
                Ok(table) => Solver::Table {
                    table,
                    space: OnceLock::new(),
                },
                Err(_) => Solver::Search(Box::new(Searched::new(self.goal, self.cache))),
            })
    }

    pub fn has_table(&self) -> bool {
        matches!(self.solver(), Solver::Table { .. })
    }

    /// Every solvable board, or `None` if the puzzle has too many.
    pub fn space(&self) -> Option<&Space> {
        match self.solver() {
            Solver::Table { table, space } => Some(space.get_or_init(|| Space::whole(table))),
            Solver::Search(_) => None,
        }
    }

    /// The whole space if there is one, or else a sample that has these boards and their depths.
    pub fn space_or_sample(&self, boards: impl FnOnce() -> Vec<(Board, usize)>) -> Cow<'_, Space> {
        match self.space() {
            Some(space) => Cow::Borrowed(space),
            None => Cow::Owned(Space::sample(self.goal, boards())),
        }
    }

    /// Finds a shortest path, or that there is none. It fails only for a board that is too deep.
    pub(super) fn solve(&self, board: Board) -> Result<Puzzle, Flaw> {
        let shortest = match self.solver() {
            Solver::Table { table, .. } => table.shortest_path(board),
            Solver::Search(_) if !board.can_reach(self.goal) => None,
            Solver::Search(search) => Some(search.path(board).ok_or(Flaw::TooDeepToSolve(board))?),
        };
        Ok(Puzzle {
            board,
            goal: self.goal,
            shortest,
        })
    }

    /// A case, worth no points, of one board.
    pub fn case_of(&self, board: Board) -> Result<Case, Flaw> {
        if !self.allows_unsolvable && !board.can_reach(self.goal) {
            return Err(Flaw::Unsolvable {
                board,
                goal: self.goal,
            });
        }
        Ok(Case::on_its_own(vec![self.solve(board)?]))
    }

    /// The same for a board that a person has typed.
    pub fn case_for(&self, text: &str) -> Result<Case, RequestError> {
        let refusal = |flaw| RequestError::BadBoard {
            board: text.to_owned(),
            flaw,
        };
        let board = Board::parse(text, self.goal.shape())
            .map_err(Flaw::BadBoard)
            .map_err(refusal)?;
        self.case_of(board).map_err(refusal)
    }

    /// A case of several boards, which the judge has chosen and knows that it can solve.
    pub fn case_of_all(&self, boards: &[Board]) -> Case {
        let solve = |&board: &Board| self.solve(board).expect("it is not too deep");
        Case::on_its_own(boards.iter().map(solve).collect())
    }
}
