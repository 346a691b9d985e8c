//! The boards on which a program is watched. They depend only on the problem.
//!
//! They form a ladder. Every program runs on the first rung, where even a blind search is short. It
//! climbs only while its search stays small, so a strong heuristic is seen on boards that are deep
//! enough to show its faults.

mod nearby;
pub mod textbook;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::OnceLock;

use npuzzle_solver::{Board, Cost};

use nearby::Nearby;

use crate::Part;
use crate::puzzle::space::{Estimate, scramble};

/// On shallower boards, one search looks like another.
const LEAST_DEPTH: usize = 8;
/// At each depth, so many boards are tried for the faults that they would show.
const SHORTLIST: usize = 24;
/// A board is passed over if the rung's own search may expand more than this on it.
const MOST_EXPANDED: usize = 420;

/// No heuristic that students commonly write is nearer to the truth.
const STRONGEST: Estimate = Estimate::LinearConflict;

/// The boards that are drawn by lot lie among so many that are nearest to the goal, so that even a
/// blind search of one is short.
const BOARDS_IN_THE_LOT: usize = 2_000;
const DEPTHS_IN_THE_LOT: usize = 4;

pub const BOARDS_OF_EVERY_PROGRAM: usize = 3;

const PLANS: [Plan; 3] = [
    Plan {
        boards_within: 400,
        depths: BOARDS_OF_EVERY_PROGRAM,
        made_for: Estimate::Zero,
    },
    Plan {
        boards_within: 5_000,
        depths: 2,
        made_for: Estimate::MisplacedTiles,
    },
    Plan {
        boards_within: Nearby::MOST_BOARDS,
        depths: 2,
        made_for: Estimate::Manhattan,
    },
];

struct Plan {
    /// The rung ends at the greatest depth within which the goal has no more boards than this.
    boards_within: usize,
    /// It has one board at each of so many depths.
    depths: usize,
    /// The weakest heuristic with which A* is quick here.
    made_for: Estimate,
}

pub struct Ladder<'a> {
    part: &'a Part,
    nearby: Nearby,
    rungs: [OnceLock<Rung>; PLANS.len()],
}

#[derive(Default)]
pub struct Rung {
    pub tasks: Vec<textbook::Task>,
    /// A program that holds fewer boards than this, on all of them together, is better informed
    /// than the rung is made for.
    pub least_held: usize,
}

impl<'a> Ladder<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self {
            part,
            nearby: Nearby::of(part.oracle.goal()),
            rungs: Default::default(),
        }
    }

    /// Each rung is made when it is first needed. In a small puzzle, the last may have no boards.
    pub fn rungs(&self) -> impl Iterator<Item = &Rung> {
        (0..PLANS.len()).map(|level| self.rungs[level].get_or_init(|| self.make(level)))
    }

    fn make(&self, level: usize) -> Rung {
        let plan = &PLANS[level];
        let made_for = plan.made_for.at(self.part.terms.rules.measure());
        let deepest = self.deepest_among(plan.boards_within);
        let below = level
            .checked_sub(1)
            .map_or(0, |below| self.deepest_among(PLANS[below].boards_within));
        let shallowest = (deepest + 1).saturating_sub(plan.depths).max(below + 1);

        let mut rung = Rung::default();
        if self.nearby.deepest() < LEAST_DEPTH {
            return rung;
        }
        for depth in shallowest..=deepest {
            if let Some(board) = self.most_telling(depth, made_for) {
                let task = self.task(board);
                rung.tasks.push(task);
                // A search holds the children of its boards too, which are over half as many again.
                rung.least_held += textbook::bounds(task, made_for).least * 3 / 2;
            }
        }
        rung
    }

    /// Shallow boards that are no secret, in an order that `lot` decides.
    pub fn drawn_by(&self, lot: u64) -> impl Iterator<Item = textbook::Task> {
        let deepest = self.deepest_among(BOARDS_IN_THE_LOT);
        let depths = (0..=deepest).rev().take(DEPTHS_IN_THE_LOT);
        let layers = depths.flat_map(|depth| self.nearby.layer(depth));
        let mut boards: Vec<(u64, Board)> = (0..).zip(layers).collect();
        boards.retain(|&(_, board)| !self.part.is_secret(board));
        boards.sort_by_key(|&(index, _)| scramble(lot ^ scramble(index)));
        boards.into_iter().map(|(_, board)| self.task(board))
    }

    fn deepest_among(&self, nearest_boards: usize) -> usize {
        let deepest = self.nearby.depth_within(nearest_boards);
        match self.part.max_depth {
            Some(most) => deepest.min(most.max(LEAST_DEPTH)),
            None => deepest,
        }
    }

    /// Searches differ most where the heuristics fall far short, since even the best must then
    /// branch. Of such boards it takes the one that best shows an open board that is not updated.
    fn most_telling(&self, depth: usize, made_for: Estimate) -> Option<Board> {
        let cases = self.part.cases.iter().flat_map(|case| case.boards());
        let cases: HashSet<Board> = cases.collect();
        let strongest = STRONGEST.towards(self.part.oracle.goal());
        let mut boards: Vec<(usize, Board)> = self.nearby.layer(depth).enumerate().collect();
        boards.retain(|&(_, board)| !cases.contains(&board) && !self.part.is_secret(board));
        boards.sort_by_cached_key(|&(index, board)| {
            (strongest(board) as u32, scramble(index as u64))
        });

        let is_quick =
            |board: &Board| textbook::is_within(self.task(*board), made_for, MOST_EXPANDED);
        let shortlist = boards.into_iter().map(|(_, board)| board).filter(is_quick);
        shortlist.take(SHORTLIST).min_by_key(|&board| {
            let task = self.task(board);
            let branching = textbook::bounds(task.by_moves(), STRONGEST).least;
            Reverse((textbook::telling_updates(task, made_for), branching))
        })
    }

    fn task(&self, start: Board) -> textbook::Task {
        let depth = self.nearby.depth(start).unwrap_or(0);
        let cost = self.part.terms.rules.measure();
        textbook::Task {
            start,
            goal: self.part.oracle.goal(),
            depth,
            cost,
            distance: self.distance(start, cost).unwrap_or(depth),
        }
    }

    /// The least that a path from `board` costs. It may be `None` for a board far from the goal.
    pub fn distance(&self, board: Board, cost: Cost) -> Option<usize> {
        if cost == Cost::Move {
            return self.nearby.depth(board);
        }
        let space = self.part.oracle.space()?;
        Some(space.distance(space.index(board)?, cost))
    }
}
