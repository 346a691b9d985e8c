//! Makes different boards at an exact distance from the goal. A seed gives the same ones on any
//! machine.

use std::collections::HashSet;

use npuzzle_solver::{Board, DistanceTable};

use crate::failure::SolverError;
use crate::goals::Task;
use crate::method::Solver;

/// After this many walks in a row have found no new board, nearly all that there are have been
/// found.
const MOST_REPEATS_IN_A_ROW: usize = 1000;

pub struct BoardMaker {
    goal: Board,
    seed: u64,
    /// This is `None` for a board of more than ten cells. Such boards are found by random walks.
    table: Option<DistanceTable>,
    /// This measures how far a walk has come, so it must find shortest paths.
    solver: Solver,
}

impl BoardMaker {
    pub fn new(goal: Board, solver: Solver, seed: u64) -> Self {
        Self {
            goal,
            seed,
            table: DistanceTable::new(goal).ok(),
            solver,
        }
    }

    /// Gives the greatest depth that is offered. On a large board a walk seldom gets further.
    pub fn deepest(&self) -> usize {
        match &self.table {
            Some(table) => {
                let depths = table.boards().map(|(_, depth)| depth as usize);
                depths.max().unwrap_or(0)
            }
            None if self.goal.shape().cells() == 12 => 44,
            None => 60,
        }
    }

    /// Gives `count` different boards of this depth, or fewer if there are no more.
    pub fn boards_at(&mut self, depth: usize, count: usize) -> Result<Vec<Board>, SolverError> {
        // Each depth has its own numbers, so its boards do not depend on which others are asked
        // for.
        let mut random = SplitMix64(self.seed ^ ((depth as u64) << 48));
        match &self.table {
            Some(table) => Ok(draw_from_table(table, depth, count, &mut random)),
            None => self.find_by_walking(depth, count, &mut random),
        }
    }

    fn find_by_walking(
        &mut self,
        depth: usize,
        count: usize,
        random: &mut SplitMix64,
    ) -> Result<Vec<Board>, SolverError> {
        let mut found = Vec::new();
        let mut seen = HashSet::new();
        let mut repeats = 0;
        while found.len() < count && repeats < MOST_REPEATS_IN_A_ROW {
            let board = self.walk(depth, random)?;
            if seen.insert(board) {
                found.push(board);
                repeats = 0;
            } else {
                repeats += 1;
            }
        }
        Ok(found)
    }

    /// Walks from the goal until it is `depth` moves away. Each stretch is as long as the distance
    /// that is lacking, so none goes too far.
    fn walk(&mut self, depth: usize, random: &mut SplitMix64) -> Result<Board, SolverError> {
        let mut board = self.goal;
        let mut distance = 0;
        let mut previous = board;
        while distance < depth {
            let lacking = depth - distance;
            for _ in 0..lacking {
                let mut onward: Vec<Board> = board.successors().map(|(_, next)| next).collect();
                onward.retain(|&next| next != previous);
                previous = board;
                board = onward[random.below(onward.len())];
            }
            let solution = self
                .solver
                .solve(Task {
                    start: board,
                    goal: self.goal,
                })?
                .solution;
            distance = solution.map_or(0, |solution| solution.path.len());
        }
        Ok(board)
    }
}

fn draw_from_table(
    table: &DistanceTable,
    depth: usize,
    count: usize,
    random: &mut SplitMix64,
) -> Vec<Board> {
    let mut left: Vec<Board> = table
        .boards()
        .filter(|&(_, distance)| distance as usize == depth)
        .map(|(board, _)| board)
        .collect();
    let mut drawn = Vec::new();
    while drawn.len() < count && !left.is_empty() {
        let index = random.below(left.len());
        drawn.push(left.swap_remove(index));
    }
    drawn
}

/// A small generator of random numbers. It is written out here so that a seed always gives the same
/// boards.
struct SplitMix64(u64);

impl SplitMix64 {
    fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^= mixed >> 31;
        (mixed % end as u64) as usize
    }
}
