//! The search of `ida.rs` again, made quick for pattern tables on a large board. It finds the same path.

use super::duplicates::{self, Machine};
use super::{SearchError, Solution, Stats};
use crate::heuristic::{Crossing, Tables, View};
use crate::{Board, Move, PatternTables, Shape};

#[derive(Clone, Debug)]
pub struct IdaWithTables {
    tables: PatternTables,
    machine: Machine,
    /// By the blank's cell and its move: where it goes, and the tile's way in each view.
    steps: [[(usize, [Crossing; 2]); 4]; Shape::MAX_CELLS],
}

struct Pass<'a> {
    search: &'a IdaWithTables,
    tables: &'a Tables,
    expansion_budget: u64,
    stats: Stats,
    /// The path, once it is found.
    backwards: Vec<Move>,
}

impl IdaWithTables {
    pub fn new(shape: Shape, tables: &PatternTables) -> Self {
        let step = |blank, direction| {
            let cell = shape.neighbour(blank, direction).unwrap_or(blank);
            (cell, tables.0.crossings(cell, blank))
        };
        let steps = std::array::from_fn(|blank| Move::ALL.map(|direction| step(blank, direction)));
        Self { tables: tables.clone(), machine: duplicates::machine(shape), steps }
    }

    /// `start` must be able to reach the goal.
    pub fn solve(&self, start: Board, expansion_budget: u64) -> Result<Solution, SearchError> {
        let (tables, stats) = (&*self.tables.0, Stats::default());
        let mut pass =
            Pass { search: self, tables, expansion_budget, stats, backwards: Vec::new() };
        let views = tables.views(start);
        let mut bound = views[0].moves().max(views[1].moves());
        // A guess is odd or even as the distance is.
        while !pass.descend(&views, start.blank(), start.blank() as u32, bound) {
            bound += 2;
        }
        if pass.stats.expanded > expansion_budget {
            return Err(SearchError::TooManyExpansions(expansion_budget));
        }
        let stats = Stats { peak_open: pass.backwards.len(), ..pass.stats };
        Ok(Solution { path: pass.backwards.into_iter().rev().collect(), stats })
    }
}

impl Pass<'_> {
    /// Whether the search is over. `left` is the bound less g.
    fn descend(&mut self, views: &[View; 2], blank: usize, state: u32, left: u32) -> bool {
        if left == 0 {
            return true;
        }
        self.stats.expanded += 1;
        if self.stats.expanded > self.expansion_budget {
            return true;
        }
        let (states, steps) = (&self.search.machine[state as usize], &self.search.steps[blank]);
        let mut allowed =
            (0..4).fold(0_u32, |mask, step| mask | u32::from(states[step] != 0) << step);
        // No branch depends on a table until all are read, so the processor waits for them together.
        let (mut successors, mut within) = ([[View::default(); 2]; 4], 0_u32);
        while allowed != 0 {
            let step = allowed.trailing_zeros() as usize % 4;
            allowed &= allowed - 1;
            let plain = self.tables.after(views[0], &steps[step].1[0]);
            let mirrored = self.tables.after(views[1], &steps[step].1[1]);
            within |= u32::from(plain.moves().max(mirrored.moves()) < left) << step;
            successors[step] = [plain, mirrored];
            self.stats.generated += 1;
        }
        while within != 0 {
            let step = within.trailing_zeros() as usize % 4;
            within &= within - 1;
            if self.descend(&successors[step], steps[step].0, states[step], left - 1) {
                self.backwards.push(Move::ALL[step]);
                return true;
            }
        }
        false
    }
}
