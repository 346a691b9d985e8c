//! An order in which boards may be taken, and the replay that holds a search to it. Ties are free.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use npuzzle_solver::Board;

use super::numbers::Table;
use crate::examine::watch::HeuristicName;
use crate::examine::watch::trace::{Role, Trace, Tree};
use crate::puzzle::space::Estimate;

/// Ranks are compared in whole parts of this size, and two that differ by one are a tie.
const GRAIN: f64 = 1e-4;
/// A search for the highest f soon has many routes to each board, and its g cannot be followed.
const STEPS_OF_THE_HIGHEST: usize = 25;
/// A variable of children does not show a step that only shortens a route. Later on those matter.
const STEPS_FROM_THE_CHILDREN: usize = 60;

#[derive(Clone)]
pub struct Order {
    pub ranking: Ranking,
    pub guide: Guide,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ranking {
    /// The lowest of g and this multiple of h goes first.
    Sum(f64),
    Greedy,
    HighestSum,
    /// It is g, and the h of the parent.
    ParentsSum,
}

/// Where h comes from.
#[derive(Clone)]
pub enum Guide {
    Known(Estimate),
    /// It is measured to another board than the search's target.
    Misdirected(Estimate, Board),
    Own(Rc<Table>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rigour {
    /// Each waiting board counts by the best route to it so far.
    BestRoute,
    /// It counts by the first, so it does not matter whether the program updates its open list.
    AnyRoute,
    /// Any board may be taken that is within the bound so far, as in iterative deepening.
    WithinTheBound,
}

/// A step that took one board while a better one was waiting.
pub struct Slip {
    pub step: usize,
    pub taken_f: f64,
    pub waiting: usize,
    pub waiting_f: f64,
}

impl Guide {
    /// The h of each node. A program may not have shown its own for every one.
    pub fn values(&self, tree: &Tree) -> Vec<Option<f64>> {
        let boards = tree.nodes.iter().map(|node| node.board);
        boards.map(self.towards(tree.target)).collect()
    }

    /// The h of any board, in a search that looks for `target`.
    pub fn towards(&self, target: Board) -> Box<dyn Fn(Board) -> Option<f64> + '_> {
        let h = match self {
            Self::Known(estimate) => estimate.towards(target),
            Self::Misdirected(estimate, aim) => estimate.towards(*aim),
            Self::Own(table) => return Box::new(|board| table.values.get(&board).copied()),
        };
        Box::new(move |board| Some(h(board)))
    }

    /// It is `None` for a blind search.
    pub fn name(&self) -> Option<HeuristicName> {
        match self {
            Self::Known(Estimate::Zero) => None,
            Self::Known(estimate) | Self::Misdirected(estimate, _) => {
                Some(HeuristicName::Known(*estimate))
            }
            Self::Own(_) => Some(HeuristicName::Other),
        }
    }
}

impl Order {
    pub const BLIND: Self = Self::a_star(Guide::Known(Estimate::Zero));

    pub const fn a_star(guide: Guide) -> Self {
        let ranking = Ranking::Sum(1.0);
        Self { ranking, guide }
    }

    /// The index of the first run in which the trace leaves this order, with the step.
    pub fn first_slip(&self, trace: &Trace, rigour: Rigour) -> Option<(usize, Slip)> {
        trace.trees.iter().enumerate().find_map(|(run, tree)| {
            let replay = Replay {
                tree,
                h: &self.guide.values(tree),
                role: trace.source.role,
                rigour,
            };
            Some((run, replay.first_slip(self.ranking)?))
        })
    }
}

pub struct Replay<'r> {
    pub tree: &'r Tree,
    pub h: &'r [Option<f64>],
    pub role: Role,
    pub rigour: Rigour,
}

impl Replay<'_> {
    pub fn first_slip(&self, ranking: Ranking) -> Option<Slip> {
        let nodes = &self.tree.nodes;
        let mut open = BinaryHeap::new();
        // The first bound is the f of the start, which a child's may be below.
        let mut bound = self.first_rank(ranking, 0).unwrap_or(i64::MIN);
        for (index, step) in self
            .tree
            .steps
            .iter()
            .enumerate()
            .take(self.steps_to_follow(ranking))
        {
            if !step.is_a_repeat
                && let Some(taken) = self.best_rank(ranking, step.node)
                && let Some((lowest, waiting)) = self.lowest_waiting(&mut open, index)
            {
                bound = match self.rigour {
                    Rigour::WithinTheBound => bound.max(lowest),
                    Rigour::BestRoute | Rigour::AnyRoute => lowest,
                };
                if taken > bound.saturating_add(1) {
                    return Some(Slip {
                        step: index,
                        taken_f: taken as f64 * GRAIN,
                        waiting,
                        waiting_f: lowest as f64 * GRAIN,
                    });
                }
            }
            for &(node, g) in &step.routes {
                let rank = match self.rigour {
                    Rigour::AnyRoute => self.first_rank(ranking, node),
                    _ => self.rank(ranking, node, g, nodes[node].best_parent),
                };
                open.extend(rank.map(|rank| Reverse((rank, node))));
            }
        }
        None
    }

    fn steps_to_follow(&self, ranking: Ranking) -> usize {
        if ranking == Ranking::HighestSum {
            STEPS_OF_THE_HIGHEST
        } else if self.role == Role::Generated {
            STEPS_FROM_THE_CHILDREN
        } else {
            usize::MAX
        }
    }

    /// The board that is taken at this step counts as waiting too.
    fn lowest_waiting(
        &self,
        open: &mut BinaryHeap<Reverse<(i64, usize)>>,
        step: usize,
    ) -> Option<(i64, usize)> {
        loop {
            let &Reverse((rank, node)) = open.peek()?;
            let was_taken = self.tree.nodes[node].taken_at.is_some_and(|at| at < step);
            // A variable of children cannot show that a board without new ones was taken.
            let may_have_been = self.role == Role::Generated && self.tree.is_a_dead_end(node, step);
            if !was_taken && !may_have_been {
                return Some((rank, node));
            }
            open.pop();
        }
    }

    fn first_rank(&self, ranking: Ranking, index: usize) -> Option<i64> {
        let node = &self.tree.nodes[index];
        self.rank(ranking, index, node.first_g, node.first_parent)
    }

    /// The lowest rank that the program can have had for a board that it takes.
    fn best_rank(&self, ranking: Ranking, index: usize) -> Option<i64> {
        let node = &self.tree.nodes[index];
        let by_the_best_route = self.rank(ranking, index, node.best_g, node.best_parent);
        by_the_best_route.min(self.first_rank(ranking, index))
    }

    fn rank(&self, ranking: Ranking, node: usize, g: u32, parent: usize) -> Option<i64> {
        let f = ranking.f(g, self.h[node], self.h[parent])?;
        let rank = if ranking == Ranking::HighestSum {
            -f
        } else {
            f
        };
        Some((rank / GRAIN).round() as i64)
    }
}

impl Ranking {
    pub fn f(self, g: u32, h: Option<f64>, parents_h: Option<f64>) -> Option<f64> {
        let g = f64::from(g);
        Some(match self {
            Self::Sum(weight) => g + weight * h?,
            Self::Greedy => h?,
            Self::HighestSum => g + h?,
            Self::ParentsSum => g + parents_h?,
        })
    }
}
