//! Different boards at an exact distance from the goal. A seed gives the same ones on any machine.

use std::collections::HashSet;

use npuzzle_solver::{Board, DistanceTable, Move};

use crate::failure::Failure;
use crate::method::Solver;

/// By then, walks have found nearly all that there are.
const MOST_REPEATS_IN_A_ROW: usize = 1000;

pub struct Boards {
    goal: Board,
    seed: u64,
    /// `None` for a board of more than ten cells.
    table: Option<DistanceTable>,
    /// It must find shortest paths.
    solver: Solver,
}

/// SplitMix64.
struct Random(u64);

impl Boards {
    pub fn new(solver: Solver, seed: u64) -> Self {
        let goal = solver.usual_goal();
        Self {
            goal,
            seed,
            table: DistanceTable::new(goal).ok(),
            solver,
        }
    }

    /// The greatest depth that is offered. On a large board a walk seldom gets further.
    pub fn deepest(&self) -> usize {
        match &self.table {
            Some(table) => table
                .boards()
                .map(|(_, depth)| depth as usize)
                .max()
                .unwrap_or(0),
            None if self.goal.shape().cells() == 12 => 44,
            None => 60,
        }
    }

    /// Fewer than `count` if there are no more.
    pub fn at(&mut self, depth: usize, count: usize) -> Result<Vec<Board>, Failure> {
        let mut random = Random(self.seed ^ (depth as u64) << 48);
        if let Some(table) = &self.table {
            let at_the_depth = table
                .boards()
                .filter(|&(_, distance)| distance as usize == depth);
            let mut all: Vec<_> = at_the_depth.map(|(board, _)| board).collect();
            return Ok((0..count.min(all.len()))
                .map(|_| all.swap_remove(random.below(all.len())))
                .collect());
        }
        let (mut found, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
        while found.len() < count && repeats < MOST_REPEATS_IN_A_ROW {
            let board = self.walk(depth, &mut random)?;
            repeats = if seen.insert(board) { 0 } else { repeats + 1 };
            found.extend((repeats == 0).then_some(board));
        }
        Ok(found)
    }

    /// Each stretch is as long as the distance that is lacking, so none goes too far.
    fn walk(&mut self, depth: usize, random: &mut Random) -> Result<Board, Failure> {
        let (mut board, mut distance) = (self.goal, 0);
        let mut back: Option<Move> = None;
        while distance < depth {
            for _ in distance..depth {
                let onward: Vec<_> = board
                    .successors()
                    .filter(|&(step, _)| Some(step) != back)
                    .collect();
                let (step, next) = onward[random.below(onward.len())];
                (board, back) = (next, Some(step.opposite()));
            }
            distance = self
                .solver
                .solve(board)?
                .solution
                .map_or(0, |solution| solution.path.len());
        }
        Ok(board)
    }
}

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % end as u64) as usize
    }
}
