use std::sync::OnceLock;

use npuzzle_solver::{AStar, Board, DistanceTable, Manhattan, SearchError};

use super::{Flaw, Puzzle, Rules};
use crate::space::Space;

/// Where exact answers come from: the distance table, or A* for boards too large for one.
pub struct Oracle {
    table: Option<DistanceTable>,
    space: OnceLock<Space>,
}

impl Oracle {
    pub fn new(goal: Board) -> Self {
        Self { table: DistanceTable::new(goal).ok(), space: OnceLock::new() }
    }

    pub fn has_table(&self) -> bool {
        self.table.is_some()
    }

    pub fn space(&self) -> Option<&Space> {
        self.table.as_ref().map(|table| self.space.get_or_init(|| Space::new(table)))
    }

    pub fn puzzle(&self, board: Board, rules: &Rules) -> Result<Puzzle, Flaw> {
        let goal = rules.goal;
        let shortest = match &self.table {
            Some(table) => table.shortest_path(board),
            None => match AStar::new(goal, Manhattan::new(goal)).solve(board) {
                Ok(solution) => Some(solution.path),
                Err(SearchError::Unsolvable) => None,
                Err(_) => return Err(Flaw::TooDeepToSolve(board)),
            },
        };
        if shortest.is_none() && rules.unsolvable.is_none() {
            return Err(Flaw::Unsolvable { board, goal });
        }
        Ok(Puzzle { board, shortest })
    }
}
