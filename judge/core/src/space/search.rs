//! A* as students write it, with each of the choices that can make it wrong.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use npuzzle_solver::{Board, Move};

use super::graph::{Graph, Mapped, Unmapped};
use super::{Estimate, Space, scramble};

/// In expansions, for one search that has no map.
pub const UNMAPPED_BUDGET: usize = 5_000;

#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub estimate: Estimate,
    /// f is `g_weight * g + h_weight * h`.
    pub g_weight: u16,
    pub h_weight: u16,
    pub policy: Policy,
    pub tests_goal_on_generation: bool,
    pub wraps: bool,
    pub tie_break: TieBreak,
    /// Indices into `udlr`.
    pub move_order: [u8; 4],
}

/// What a shorter route to a known board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// It counts only while the board is open.
    NeverReopens,
    /// It is ignored, as in the pseudocode of the forest-gems handout.
    NeverUpdates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    Oldest,
    Newest,
    LargerGThenOldest,
    LargerGThenNewest,
    SmallerG,
    LowerBoard,
    HigherBoard,
    /// As a heap does when it compares f alone.
    Arbitrary(u64),
}

pub struct Searcher<'a> {
    space: &'a Space,
    /// For each board, the number of the search that last saw it, and its state then.
    seen: Vec<Seen>,
    search: u32,
    /// By f, then the tie-break; with the board and its g.
    open: BinaryHeap<Reverse<(u64, u32, u16)>>,
}

#[derive(Clone, Copy, Default)]
struct Seen {
    search: u32,
    g: u16,
    is_closed: bool,
    /// On the way here.
    has_wrapped: bool,
}

pub struct SearchResult {
    pub moves: usize,
    pub expanded: usize,
    pub has_wrapped: bool,
}

impl Variant {
    /// Textbook A*, which is right if `estimate` is consistent.
    pub fn of(estimate: Estimate, tie_break: TieBreak) -> Self {
        Self {
            estimate,
            g_weight: 1,
            h_weight: 1,
            policy: Policy::NeverReopens,
            tests_goal_on_generation: false,
            wraps: false,
            tie_break,
            move_order: [0, 1, 2, 3],
        }
    }
}

impl<'a> Searcher<'a> {
    pub fn new(space: &'a Space) -> Self {
        Self {
            space,
            seen: vec![Seen::default(); space.boards.len()],
            search: 0,
            open: BinaryHeap::new(),
        }
    }

    /// In a whole space, where `h` is the variant's estimate for every board.
    pub fn solve(&mut self, variant: &Variant, h: &[u8], start: usize) -> SearchResult {
        let found = self.search(&mut Mapped(self.space, h), variant, start as u32, usize::MAX);
        found.expect("every board reaches the goal")
    }

    /// In any space. `None` if it runs over its budget.
    pub fn solve_unmapped(&mut self, variant: &Variant, start: usize) -> Option<SearchResult> {
        let goal = self.space.goal();
        let mut graph = Unmapped::new(goal, variant.estimate.towards(goal));
        let start = graph.number(self.space.boards[start])?;
        self.seen.resize(4 * UNMAPPED_BUDGET + 2, Seen::default());
        self.search(&mut graph, variant, start, UNMAPPED_BUDGET)
    }

    fn search(
        &mut self,
        graph: &mut impl Graph,
        variant: &Variant,
        start: u32,
        budget: usize,
    ) -> Option<SearchResult> {
        self.search += 1;
        self.open.clear();
        self.seen[start as usize] = Seen { search: self.search, ..Seen::default() };
        self.open.push(Reverse((0, start, 0)));
        let (mut expanded, mut generated) = (0, 0);
        while expanded < budget {
            let Reverse((_, index, g)) = self.open.pop()?;
            let has_wrapped = self.seen[index as usize].has_wrapped;
            if index == 0 {
                return Some(SearchResult { moves: g.into(), expanded, has_wrapped });
            }
            if std::mem::replace(&mut self.seen[index as usize].is_closed, true) {
                continue;
            }
            expanded += 1;
            let g = g + 1;
            for step in variant.move_order.map(|step| Move::ALL[usize::from(step)]) {
                let legal = graph.neighbour(index, step);
                let wrapped = || variant.wraps.then(|| graph.wrapped_neighbour(index, step))?;
                let Some(near) = legal.or_else(wrapped) else { continue };
                if near == 0 && variant.tests_goal_on_generation {
                    return Some(SearchResult { moves: g.into(), expanded, has_wrapped });
                }
                if self.admit(variant.policy, near as usize, g) {
                    generated += 1;
                    self.seen[near as usize].has_wrapped = has_wrapped || legal.is_none();
                    let f = variant.g_weight * g + variant.h_weight * u16::from(graph.h(near));
                    let tie = variant.tie_break.rank(|| graph.board(near), near, g, generated);
                    self.open.push(Reverse((u64::from(f) << 48 | tie & ((1 << 48) - 1), near, g)));
                }
            }
        }
        None
    }

    fn admit(&mut self, policy: Policy, index: usize, g: u16) -> bool {
        let seen = &mut self.seen[index];
        let is_wanted = seen.search != self.search
            || policy == Policy::NeverReopens && !seen.is_closed && g < seen.g;
        if is_wanted {
            *seen = Seen { search: self.search, g, ..Seen::default() };
        }
        is_wanted
    }
}

impl TieBreak {
    /// The lowest goes first, by its low 48 bits.
    fn rank(self, board: impl Fn() -> Board, number: u32, g: u16, age: u32) -> u64 {
        let as_number = || board().tiles().take(12).fold(0, |sum, tile| sum << 4 | u64::from(tile));
        match self {
            TieBreak::Oldest => age.into(),
            TieBreak::Newest => (!age).into(),
            TieBreak::LargerGThenOldest => u64::from(!g) << 32 | u64::from(age),
            TieBreak::LargerGThenNewest => u64::from(!g) << 32 | u64::from(!age),
            TieBreak::SmallerG => u64::from(g) << 32 | u64::from(age),
            TieBreak::LowerBoard => as_number(),
            TieBreak::HigherBoard => !as_number(),
            TieBreak::Arbitrary(seed) => scramble(scramble(seed) ^ u64::from(number)),
        }
    }
}
