//! Where exact answers come from: the distance table, or a search for boards too large for one.

use std::sync::OnceLock;

use npuzzle_solver::{Board, DistanceTable};

use super::searched::Searched;
use super::{Flaw, PathCache};
use crate::puzzle::space::Space;
use crate::{Puzzle, Rules};

pub enum Oracle {
    Table(DistanceTable, OnceLock<Space>),
    Search(Box<Searched>),
}

impl Oracle {
    pub fn new(goal: Board, cache: &'static dyn PathCache) -> Self {
        match DistanceTable::new(goal) {
            Ok(table) => Self::Table(table, OnceLock::new()),
            Err(_) => Self::Search(Searched::new(goal, cache).into()),
        }
    }

    pub fn has_table(&self) -> bool {
        matches!(self, Self::Table(..))
    }

    pub fn space(&self) -> Option<&Space> {
        let Self::Table(table, space) = self else {
            return None;
        };
        Some(space.get_or_init(|| Space::whole(table)))
    }

    pub fn puzzle(&self, board: Board, rules: &Rules) -> Result<Puzzle, Flaw> {
        let goal = rules.goal;
        let shortest = match self {
            Self::Table(table, _) => table.shortest_path(board),
            Self::Search(_) if !board.can_reach(goal) => None,
            Self::Search(search) => Some(search.path(board).ok_or(Flaw::TooDeepToSolve(board))?),
        };
        if shortest.is_none() && rules.unsolvable.is_none() {
            return Err(Flaw::Unsolvable { board, goal });
        }
        Ok(Puzzle { board, shortest })
    }
}
