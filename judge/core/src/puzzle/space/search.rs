//! A* as students write it, with each of the choices that can make it wrong.

use npuzzle_solver::{Cost, Move, Step};

use super::graph::{GOAL, Graph, Mapped, Unmapped};
use super::open::{Node, Open, TieBreak};
use super::{Estimate, NO_NEIGHBOUR, Space};
use crate::Question;

/// One search that has no map may expand so many boards.
pub const UNMAPPED_BUDGET: usize = 5_000;

/// One way to write A*.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub estimate: Estimate,
    /// f is `g_weight * g + h_weight * h`.
    pub g_weight: u16,
    pub h_weight: u16,
    /// What a move adds to g.
    pub counts: Cost,
    /// What a move adds to the answer. A search that counts moves may then pay too much.
    pub pays: Cost,
    /// Whether it moves only the first of two blanks.
    pub forgets_a_blank: bool,
    /// It opens no board whose f is higher.
    pub highest_f: u16,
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
    /// What the route to here has cost.
    paid: u16,
    /// Whether the route to here has wrapped round the end of a row.
    has_wrapped: bool,
    is_closed: bool,
}

const UNSEEN: Visit = Visit {
    bar: u32::MAX,
    paid: 0,
    has_wrapped: false,
    is_closed: false,
};
const MAX_G: u32 = 1 << u16::BITS;

/// Where the moves from one board lead, in the order in which they are tried.
struct Successors<const STEPS: usize> {
    /// A move that leaves the board has the number of the board that it starts from.
    numbers: [u32; STEPS],
    prices: [u16; STEPS],
    /// A bit is set for each move that gives a wanted route.
    wanted: u32,
    /// A bit is set for each move that wraps.
    wrapping: u32,
}

pub struct SearchResult {
    /// It is `None` if the search has found no path.
    pub paid: Option<usize>,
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
            counts: Cost::Move,
            pays: Cost::Move,
            forgets_a_blank: false,
            highest_f: u16::MAX,
            policy: Policy::NeverReopens,
            tests_goal_on_generation: false,
            wraps: false,
            tie_break,
            move_order: [0, 1, 2, 3],
        }
    }

    fn g_after(&self, g: u16, price: u16) -> u16 {
        match self.counts {
            Cost::Move => g + 1,
            Cost::Tile => g + price,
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
        found.expect("it has no budget")
    }

    /// Searches towards any goal. It gives `None` if it runs over its budget.
    pub fn solve_unmapped(
        &mut self,
        variant: &Variant,
        question: Question,
    ) -> Option<SearchResult> {
        let Question { board, goal } = question;
        let mut graph = Unmapped::new(goal, variant.estimate.towards(goal));
        let start = graph.number(board)?;
        // Beside the goal and the start, each expansion can meet a board for each step.
        let most_boards = self.space.steps.len() * UNMAPPED_BUDGET + 2;
        self.visits
            .resize(most_boards.max(self.visits.len()), UNSEEN);
        self.search(&mut graph, variant, start, UNMAPPED_BUDGET)
    }

    /// The number of steps is fixed in each copy of the search, so that its loops can be unrolled.
    fn search(
        &mut self,
        graph: &mut impl Graph,
        variant: &Variant,
        start: u32,
        budget: usize,
    ) -> Option<SearchResult> {
        if self.space.steps.len() == Move::ALL.len() || variant.forgets_a_blank {
            self.search_by::<4>(graph, variant, start, budget)
        } else {
            self.search_by::<8>(graph, variant, start, budget)
        }
    }

    fn search_by<const STEPS: usize>(
        &mut self,
        graph: &mut impl Graph,
        variant: &Variant,
        start: u32,
        budget: usize,
    ) -> Option<SearchResult> {
        self.forget();
        // Each blank makes its four moves in the same order.
        let steps: [Step; STEPS] = std::array::from_fn(|turn| {
            self.space.steps[turn / 4 * 4 + usize::from(variant.move_order[turn % 4])]
        });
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

        let mut result = SearchResult {
            paid: None,
            expanded: 0,
            has_wrapped: false,
        };
        while let Some(node) = self.open.pop(variant.tie_break) {
            if result.expanded == budget {
                return None;
            }
            let visit = self.visits[node.number as usize];
            result.has_wrapped = visit.has_wrapped;
            if node.number == GOAL {
                result.paid = Some(visit.paid.into());
                break;
            }
            if visit.is_closed {
                continue;
            }
            self.visits[node.number as usize] = Visit {
                bar: self.base,
                is_closed: true,
                ..visit
            };
            result.expanded += 1;

            let successors = self.successors(graph, variant, &steps, node);
            if variant.tests_goal_on_generation
                && let Some(turn) = successors.numbers.iter().position(|&near| near == GOAL)
            {
                result.paid = Some((visit.paid + successors.prices[turn]).into());
                break;
            }
            self.open_the_wanted(graph, variant, &successors, node.g, visit);
        }
        Some(result)
    }

    /// The moves are weighed with no branch, since a processor cannot foretell any of them.
    #[inline(always)]
    fn successors<const STEPS: usize>(
        &self,
        graph: &mut impl Graph,
        variant: &Variant,
        steps: &[Step; STEPS],
        from: Node,
    ) -> Successors<STEPS> {
        let mut successors = Successors {
            numbers: [from.number; STEPS],
            prices: [1; STEPS],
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
            if variant.pays != Cost::Move {
                let price = variant
                    .pays
                    .between(graph.board(from.number), graph.board(near));
                successors.prices[turn] = price as u16;
            }
            let g = variant.g_after(from.g, successors.prices[turn]);
            let is_wanted = self.base + u32::from(g) < self.visits[near as usize].bar;
            successors.numbers[turn] = near;
            successors.wanted |= u32::from(is_wanted) << turn;
        }
        successors
    }

    /// `parents_g` and `parent` are of the board that is being expanded.
    #[inline(always)]
    fn open_the_wanted<const STEPS: usize>(
        &mut self,
        graph: &impl Graph,
        variant: &Variant,
        successors: &Successors<STEPS>,
        parents_g: u16,
        parent: Visit,
    ) {
        let mut wanted = successors.wanted;
        while wanted != 0 {
            // The remainder changes nothing, but spares a check of the bounds.
            let turn = wanted.trailing_zeros() as usize % STEPS;
            // This clears the lowest bit.
            wanted &= wanted - 1;

            let number = successors.numbers[turn];
            let price = successors.prices[turn];
            let g = variant.g_after(parents_g, price);
            let f = variant.g_weight * g + variant.h_weight * u16::from(graph.h(number));
            if f > variant.highest_f {
                continue;
            }
            let wraps_now = successors.wrapping & (1 << turn) != 0;
            self.visits[number as usize] = Visit {
                bar: match variant.policy {
                    Policy::NeverReopens => self.base + u32::from(g),
                    Policy::NeverUpdates => self.base,
                },
                paid: parent.paid + price,
                has_wrapped: parent.has_wrapped || wraps_now,
                is_closed: false,
            };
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
