//! A* as students write it, with each of the choices that can make it wrong.

use npuzzle_solver::Move;

use super::graph::{GOAL, Graph, Mapped, Unmapped};
use super::open::{Node, Open, TieBreak};
use super::{Estimate, NO_NEIGHBOUR, Space};

/// One search that has no map may expand so many boards.
pub const UNMAPPED_BUDGET: usize = 5_000;

/// One way to write A*.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub estimate: Estimate,
    /// f is `g_weight * g + h_weight * h`.
    pub g_weight: u16,
    pub h_weight: u16,
    pub policy: Policy,
    pub tests_goal_on_generation: bool,
    /// Whether the blank can leave one end of a row and come in at the other end of the next.
    pub wraps: bool,
    pub tie_break: TieBreak,
    /// The order in which the moves are tried, as indices into `udlr`.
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

/// Runs one search after another, without clearing its table of boards between them.
pub struct Searcher<'a> {
    space: &'a Space,
    /// Each board has the state that it had in the search that last saw it.
    visits: Vec<Visit>,
    /// Each search has a lower base than the one before, so every bar that an earlier search left
    /// is too high to keep a route out.
    base: u32,
    open: Open,
}

#[derive(Clone, Copy)]
struct Visit {
    /// A route is wanted only if the search's base plus the route's g is below this.
    bar: u32,
    /// Whether the route to here has wrapped round the end of a row.
    has_wrapped: bool,
    is_closed: bool,
}

const UNSEEN: Visit = Visit {
    bar: u32::MAX,
    has_wrapped: false,
    is_closed: false,
};
const MAX_G: u32 = 1 << u16::BITS;

/// Where the four moves from one board lead, in the order in which they are tried.
struct Successors {
    /// A move that leaves the board has the number of the board that it starts from.
    numbers: [u32; 4],
    /// A bit is set for each move that gives a wanted route.
    wanted: u32,
    /// A bit is set for each move that wraps.
    wrapping: u32,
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
            visits: vec![UNSEEN; space.boards.len()],
            base: u32::MAX - MAX_G,
            open: Open::default(),
        }
    }

    /// Searches a whole space. `estimates` has the variant's estimate for every board.
    pub fn solve(&mut self, variant: &Variant, estimates: &[u8], start: usize) -> SearchResult {
        let mut graph = Mapped {
            space: self.space,
            estimates,
        };
        let found = self.search(&mut graph, variant, start as u32, usize::MAX);
        found.expect("every board reaches the goal")
    }

    /// Searches from a board of any space. It gives `None` if it runs over its budget.
    pub fn solve_unmapped(&mut self, variant: &Variant, start: usize) -> Option<SearchResult> {
        let goal = self.space.goal();
        let mut graph = Unmapped::new(goal, variant.estimate.towards(goal));
        let start = graph.number(self.space.boards[start])?;
        // Beside the goal and the start, each expansion can meet four boards.
        self.visits.resize(4 * UNMAPPED_BUDGET + 2, UNSEEN);
        self.search(&mut graph, variant, start, UNMAPPED_BUDGET)
    }

    fn search(
        &mut self,
        graph: &mut impl Graph,
        variant: &Variant,
        start: u32,
        budget: usize,
    ) -> Option<SearchResult> {
        self.forget();
        let steps = variant.move_order.map(|step| Move::ALL[usize::from(step)]);
        self.visits[start as usize] = Visit {
            bar: self.base,
            ..UNSEEN
        };
        let first = Node {
            number: start,
            g: 0,
        };
        self.open
            .push(variant.tie_break, 0, first, || graph.board(start));

        let mut expanded = 0;
        while expanded < budget {
            let node = self.open.pop(variant.tie_break)?;
            let visit = &mut self.visits[node.number as usize];
            let has_wrapped = visit.has_wrapped;
            if node.number == GOAL {
                return Some(SearchResult {
                    moves: node.g.into(),
                    expanded,
                    has_wrapped,
                });
            }
            if visit.is_closed {
                continue;
            }
            visit.is_closed = true;
            visit.bar = self.base;
            expanded += 1;

            let successors = self.successors(graph, variant, &steps, node);
            if variant.tests_goal_on_generation && successors.numbers.contains(&GOAL) {
                return Some(SearchResult {
                    moves: usize::from(node.g) + 1,
                    expanded,
                    has_wrapped,
                });
            }
            self.open_the_wanted(graph, variant, &successors, node.g + 1, has_wrapped);
        }
        None
    }

    /// The moves are weighed with no branch, since a processor cannot foretell any of them.
    #[inline(always)]
    fn successors(
        &self,
        graph: &mut impl Graph,
        variant: &Variant,
        steps: &[Move; 4],
        from: Node,
    ) -> Successors {
        let route = self.base + u32::from(from.g + 1);
        let mut successors = Successors {
            numbers: [from.number; 4],
            wanted: 0,
            wrapping: 0,
        };
        for (turn, &step) in steps.iter().enumerate() {
            let mut near = graph.neighbour(from.number, step);
            if variant.wraps && near == NO_NEIGHBOUR {
                near = graph.wrapped_neighbour(from.number, step).unwrap_or(near);
                successors.wrapping |= 1 << turn;
            }
            // The board that is being expanded is closed, so no route to it is wanted.
            let near = std::hint::select_unpredictable(near == NO_NEIGHBOUR, from.number, near);
            let is_wanted = route < self.visits[near as usize].bar;
            successors.numbers[turn] = near;
            successors.wanted |= u32::from(is_wanted) << turn;
        }
        successors
    }

    /// `g` is that of the successors, and `has_wrapped` is of the route to the board before them.
    #[inline(always)]
    fn open_the_wanted(
        &mut self,
        graph: &impl Graph,
        variant: &Variant,
        successors: &Successors,
        g: u16,
        has_wrapped: bool,
    ) {
        let bar = match variant.policy {
            Policy::NeverReopens => self.base + u32::from(g),
            Policy::NeverUpdates => self.base,
        };
        let mut wanted = successors.wanted;
        while wanted != 0 {
            // The remainder changes nothing, but spares a check of the bounds.
            let turn = wanted.trailing_zeros() as usize % 4;
            // This clears the lowest bit.
            wanted &= wanted - 1;

            let number = successors.numbers[turn];
            let wraps_now = successors.wrapping & (1 << turn) != 0;
            self.visits[number as usize] = Visit {
                bar,
                has_wrapped: has_wrapped || wraps_now,
                is_closed: false,
            };
            let f = variant.g_weight * g + variant.h_weight * u16::from(graph.h(number));
            let node = Node { number, g };
            self.open
                .push(variant.tie_break, f.into(), node, || graph.board(number));
        }
    }

    /// Makes ready for another search. The table is cleared only when the base can go no lower.
    fn forget(&mut self) {
        self.open.clear();
        if self.base < MAX_G {
            self.visits.fill(UNSEEN);
            self.base = u32::MAX - MAX_G;
        }
        self.base -= MAX_G;
    }
}
