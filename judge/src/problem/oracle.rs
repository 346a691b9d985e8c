use npuzzle_solver::{AStar, Board, DistanceTable, Manhattan, SearchError};

use super::{Flaw, Puzzle, Rules};

/// Where exact answers come from: the distance table, or A* for boards too large for one.
pub struct Oracle {
    table: Option<DistanceTable>,
}

impl Oracle {
    pub fn new(goal: Board) -> Self {
        Self { table: DistanceTable::new(goal).ok() }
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
