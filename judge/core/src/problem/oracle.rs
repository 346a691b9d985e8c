//! Where exact answers come from: the distance table, or a search for boards too large for one.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use npuzzle_solver::{Board, Cost, DistanceTable, Shape};

use super::searched::Searched;
use super::{Case, Flaw, PathCache, RequestError};
use crate::puzzle::Goals;
use crate::puzzle::space::Space;
use crate::{Puzzle, Question, Rules};

/// Solves a problem's boards, and makes cases of them.
pub struct Oracle {
    goals: Goals,
    usual_goal: Board,
    cost: Cost,
    allows_unsolvable: bool,
    cache: &'static dyn PathCache,
    /// There is one for each cell that a goal's blank may be in, since such goals differ only in the
    /// numbers on their tiles. Each is made on first use, and parts with the same goals share them.
    solvers: Arc<[OnceLock<Solver>; Shape::MAX_CELLS]>,
}

enum Solver {
    Table {
        table: DistanceTable,
        space: Box<OnceLock<Space>>,
    },
    Search(Box<Searched>),
}

impl Oracle {
    pub(super) fn new(goals: Goals, rules: &Rules, cache: &'static dyn PathCache) -> Self {
        Self {
            goals,
            usual_goal: goals.usual(),
            cost: rules.cost,
            allows_unsolvable: rules.has_an_answer_for_unsolvable(),
            cache,
            solvers: Arc::default(),
        }
    }

    /// An oracle that shares this one's tables, for a part with other rules.
    pub fn for_rules(&self, rules: &Rules) -> Self {
        Self {
            solvers: self.solvers.clone(),
            ..Self::new(self.goals, rules, self.cache)
        }
    }

    pub(super) fn with_goals(&self, goals: Goals) -> Self {
        Self {
            goals,
            usual_goal: goals.usual(),
            solvers: Arc::default(),
            ..*self
        }
    }

    pub fn goals(&self) -> Goals {
        self.goals
    }

    /// The goal of its [`space`](Self::space). Every case has it, unless each has its own.
    pub fn goal(&self) -> Board {
        self.usual_goal
    }

    /// Makes the table now, if the puzzle is small enough to have one.
    pub(super) fn prepare(&self) {
        self.solver(self.usual_goal);
    }

    /// The goal whose solver serves `goal` too.
    fn model_of(&self, goal: Board) -> Board {
        if goal.blank() == self.usual_goal.blank() {
            self.usual_goal
        } else {
            goal.standard_goal()
        }
    }

    fn solver(&self, model: Board) -> &Solver {
        self.solvers[model.blank()].get_or_init(|| match DistanceTable::new(model) {
            Ok(table) => Solver::Table {
                table,
                space: Box::default(),
            },
            Err(_) => Solver::Search(Box::new(Searched::new(model, self.cache))),
        })
    }

    pub fn has_table(&self) -> bool {
        self.goals.shape().cells() <= DistanceTable::MAX_CELLS
    }

    /// Every solvable board, or `None` if the puzzle has too many.
    pub fn space(&self) -> Option<&Space> {
        match self.solver(self.usual_goal) {
            Solver::Table { table, space } => Some(space.get_or_init(|| Space::whole(table))),
            Solver::Search(_) => None,
        }
    }

    /// The whole space if there is one, or else a sample that has these boards and their depths.
    pub fn space_or_sample(&self, boards: impl FnOnce() -> Vec<(Board, usize)>) -> Cow<'_, Space> {
        match self.space() {
            Some(space) => Cow::Borrowed(space),
            None => Cow::Owned(Space::sample(self.usual_goal, boards())),
        }
    }

    /// Finds the best paths, or that there are none. It fails only for a board that is too deep.
    pub(super) fn solve(&self, question: Question) -> Result<Puzzle, Flaw> {
        let model = self.model_of(question.goal);
        let board = question.board.relabelled(question.goal, model);
        let board = board.expect("the goals have their blanks alike");
        let shortest = match self.solver(model) {
            Solver::Table { table, .. } => table.shortest_path(board),
            Solver::Search(_) if !board.can_reach(model) => None,
            Solver::Search(search) => {
                let too_deep = Flaw::TooDeepToSolve(question.board);
                Some(search.path(board).ok_or(too_deep)?)
            }
        };
        Ok(Puzzle::new(question, shortest, self.cost))
    }

    /// A case, worth no points, of one board and the usual goal.
    pub fn case_of(&self, board: Board) -> Result<Case, Flaw> {
        self.case_asking(self.goals.ask(board))
    }

    pub fn case_asking(&self, question: Question) -> Result<Case, Flaw> {
        let Question { board, goal } = question;
        if !self.allows_unsolvable && !board.can_reach(goal) {
            return Err(Flaw::Unsolvable { board, goal });
        }
        Ok(Case::on_its_own(vec![self.solve(question)?]))
    }

    /// The same for what a person has typed.
    pub fn case_for(&self, text: &str) -> Result<Case, RequestError> {
        let refusal = |flaw| RequestError::BadBoard {
            board: text.to_owned(),
            flaw,
        };
        let question = self
            .goals
            .read(text)
            .map_err(Flaw::BadBoard)
            .map_err(refusal)?;
        self.case_asking(question).map_err(refusal)
    }

    /// A case of several questions, which the judge has chosen and knows that it can solve.
    pub fn case_of_all(&self, questions: impl IntoIterator<Item = Question>) -> Case {
        let solve = |question| self.solve(question).expect("it is not too deep");
        Case::on_its_own(questions.into_iter().map(solve).collect())
    }
}
