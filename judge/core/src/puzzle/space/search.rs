//! A* as students write it, with each of the choices that can make it wrong.

use npuzzle_solver::Move;

use super::graph::{Graph, Mapped, Unmapped};
use super::open::{Open, TieBreak};
use super::{Estimate, NO_NEIGHBOUR, Space};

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

pub struct Searcher<'a> {
    space: &'a Space,
    /// For each board, its state in the search that last saw it.
    seen: Vec<Seen>,
    /// Each search has a lower one, so whatever an earlier search left is above it.
    base: u32,
    open: Open,
}

#[derive(Clone, Copy)]
struct Seen {
    /// A route is wanted only if the search's base plus its g is below this.
    bar: u32,
    /// On the way here.
    has_wrapped: bool,
    is_closed: bool,
}

const UNSEEN: Seen = Seen {
    bar: u32::MAX,
    has_wrapped: false,
    is_closed: false,
};
const MAX_G: u32 = 1 << u16::BITS;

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
            seen: vec![UNSEEN; space.boards.len()],
            base: u32::MAX - MAX_G,
            open: Open::default(),
        }
    }

    /// In a whole space, where `h` is the variant's estimate for every board.
    pub fn solve(&mut self, variant: &Variant, h: &[u8], start: usize) -> SearchResult {
        let found = self.search(
            &mut Mapped(self.space, h),
            variant,
            start as u32,
            usize::MAX,
        );
        found.expect("every board reaches the goal")
    }

    /// In any space. `None` if it runs over its budget.
    pub fn solve_unmapped(&mut self, variant: &Variant, start: usize) -> Option<SearchResult> {
        let goal = self.space.goal();
        let mut graph = Unmapped::new(goal, variant.estimate.towards(goal));
        let start = graph.number(self.space.boards[start])?;
        self.seen.resize(4 * UNMAPPED_BUDGET + 2, UNSEEN);
        self.search(&mut graph, variant, start, UNMAPPED_BUDGET)
    }

    fn search(
        &mut self,
        graph: &mut impl Graph,
        variant: &Variant,
        start: u32,
        budget: usize,
    ) -> Option<SearchResult> {
        let Variant {
            tie_break,
            g_weight,
            h_weight,
            ..
        } = *variant;
        self.forget();
        let Self {
            seen, base, open, ..
        } = self;
        let (base, steps) = (
            *base,
            variant.move_order.map(|step| Move::ALL[usize::from(step)]),
        );
        seen[start as usize] = Seen {
            bar: base,
            ..UNSEEN
        };
        open.push(tie_break, 0, (start, 0), || graph.board(start));
        let mut expanded = 0;
        while expanded < budget {
            let (index, g) = open.pop(tie_break)?;
            let Seen {
                has_wrapped,
                is_closed,
                ..
            } = seen[index as usize];
            if index == 0 {
                return Some(SearchResult {
                    moves: g.into(),
                    expanded,
                    has_wrapped,
                });
            }
            if is_closed {
                continue;
            }
            seen[index as usize] = Seen {
                bar: base,
                has_wrapped,
                is_closed: true,
            };
            expanded += 1;
            let g = g + 1;
            // The moves are weighed with no branch, since a processor cannot foretell any of them.
            let (mut around, mut wanted, mut wrapping) = ([index; 4], 0_u32, 0);
            for (turn, &step) in steps.iter().enumerate() {
                let mut near = graph.neighbour(index, step);
                if variant.wraps && near == NO_NEIGHBOUR {
                    near = graph.wrapped_neighbour(index, step).unwrap_or(near);
                    wrapping |= 1 << turn;
                }
                around[turn] = std::hint::select_unpredictable(near == NO_NEIGHBOUR, index, near);
                wanted |= u32::from(base + u32::from(g) < seen[around[turn] as usize].bar) << turn;
            }
            if variant.tests_goal_on_generation && around.contains(&0) {
                return Some(SearchResult {
                    moves: g.into(),
                    expanded,
                    has_wrapped,
                });
            }
            let bar = base
                + if variant.policy == Policy::NeverUpdates {
                    0
                } else {
                    g.into()
                };
            while wanted != 0 {
                let turn = wanted.trailing_zeros() as usize % 4;
                wanted &= wanted - 1;
                let (near, has_wrapped) = (around[turn], has_wrapped || wrapping >> turn & 1 == 1);
                seen[near as usize] = Seen {
                    bar,
                    has_wrapped,
                    is_closed: false,
                };
                let f = g_weight * g + h_weight * u16::from(graph.h(near));
                open.push(tie_break, f.into(), (near, g), || graph.board(near));
            }
        }
        None
    }

    fn forget(&mut self) {
        self.open.clear();
        if self.base < MAX_G {
            self.seen.fill(UNSEEN);
            self.base = u32::MAX - MAX_G;
        }
        self.base -= MAX_G;
    }
}
