//! The family of known-faulty solvers, and the boards that break them. The commonest subtle fault
//! fails on fewer than one random board in a hundred, and on most of those.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use npuzzle_solver::Cost;
use rayon::prelude::*;

use super::search::{SearchResult, UNMAPPED_BUDGET};
use super::{Estimate, Policy, Searcher, Space, TieBreak, Variant, interleaved};
use crate::{AnswerKind, Puzzle, Question, Rules};

/// Deeper boards take a slow program too long to be the ones that catch it.
pub const MAX_KILLER_DEPTH: usize = 20;
/// A course runs a search with no heuristic only on boards as shallow as this.
pub const MAX_BLIND_DEPTH: usize = 14;
/// Without a map, the members are not run on deeper boards.
pub const MAX_UNMAPPED_DEPTH: usize = 24;
/// Each member may spend so many expansions on looking for a board that breaks it. A limit on its
/// time would make the boards depend on the machine.
const EFFORT: usize = 600_000;
/// Without a map it may spend fewer, since each costs several times as much.
const UNMAPPED_EFFORT: usize = 200_000;
const MAX_KILLERS_OF_A_SCOUT: usize = 400;
const NO_LIMIT: usize = usize::MAX;

const MOVE_ORDERS: [[u8; 4]; 3] = [[0, 1, 2, 3], [2, 3, 0, 1], [3, 1, 2, 0]];
const DEPTH_CAPS: [usize; 4] = [10, 20, 25, 30];
const TIE_BREAKS: [TieBreak; 9] = [
    TieBreak::Oldest,
    TieBreak::LargerGThenNewest,
    TieBreak::LowerBoard,
    TieBreak::Newest,
    TieBreak::LargerGThenOldest,
    TieBreak::HigherBoard,
    TieBreak::Arbitrary(1),
    TieBreak::Arbitrary(2),
    TieBreak::SmallerG,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bug {
    CountsTheBlank,
    NeverUpdates,
    IndexDifference,
    Weighted,
    Greedy,
    EarlyGoalTest,
    ConflictsByPairs,
    WrapsRows,
    IgnoresCost,
    UcsEarlyGoalTest,
    UcsNeverUpdates,
    ForgetsABlank,
    DepthCap(usize),
}

/// A search with one bug, and one way to break ties and order its moves.
#[derive(Clone)]
pub struct FaultySolver {
    pub bug: Bug,
    variant: Variant,
    /// Scouts stand for the rest in the search for boards.
    is_scout: bool,
    /// The first of the space's candidates that it fails, once that has been looked for.
    witness: OnceLock<Option<usize>>,
}

pub struct Family<'a> {
    pub space: &'a Space,
    /// Some may fail on no board at all.
    pub members: Vec<FaultySolver>,
    answer: AnswerKind,
    /// What a move counts for in the answer.
    cost: Cost,
    /// In a whole space, this has each estimate that a member uses, for every board.
    estimates: HashMap<Estimate, Vec<u8>>,
}

/// How many members stand for one bug.
struct Spread {
    /// The first so many of [`TIE_BREAKS`] are each paired with the first so many of
    /// [`MOVE_ORDERS`].
    tie_breaks: usize,
    move_orders: usize,
    /// The first so many tie-breaks each have a scout.
    scouts: usize,
}

impl Bug {
    const IN_SEARCH: [Self; 8] = [
        Self::CountsTheBlank,
        Self::NeverUpdates,
        Self::IndexDifference,
        Self::Weighted,
        Self::Greedy,
        Self::EarlyGoalTest,
        Self::ConflictsByPairs,
        Self::WrapsRows,
    ];

    /// The heuristics of the others are too weak to overestimate where a move costs its tile.
    const WITH_COSTS: [Self; 7] = [
        Self::IgnoresCost,
        Self::UcsEarlyGoalTest,
        Self::UcsNeverUpdates,
        Self::NeverUpdates,
        Self::Weighted,
        Self::Greedy,
        Self::WrapsRows,
    ];

    /// On shallow boards these fail only for some goals.
    pub const OF_UCS: [Self; 2] = [Self::UcsEarlyGoalTest, Self::UcsNeverUpdates];

    pub fn member(self, cost: Cost, tie_break: TieBreak, move_order: [u8; 4]) -> FaultySolver {
        let with = |estimate| Variant {
            move_order,
            counts: cost,
            pays: cost,
            ..Variant::of(estimate, tie_break)
        };
        let manhattan = with(Estimate::Manhattan.at(cost));
        let variant = match self {
            Self::CountsTheBlank => with(Estimate::ManhattanWithBlank),
            Self::NeverUpdates => Variant {
                policy: Policy::NeverUpdates,
                ..manhattan
            },
            Self::IndexDifference => with(Estimate::IndexDifference),
            Self::Weighted => Variant {
                g_weight: 2,
                h_weight: 3,
                ..manhattan
            },
            Self::Greedy => Variant {
                g_weight: 0,
                ..manhattan
            },
            Self::EarlyGoalTest => Variant {
                tests_goal_on_generation: true,
                ..with(Estimate::MisplacedTilesWithBlank)
            },
            Self::ConflictsByPairs => with(Estimate::LinearConflictByPairs),
            Self::WrapsRows => Variant {
                wraps: true,
                ..manhattan
            },
            Self::IgnoresCost => Variant {
                counts: Cost::Move,
                ..with(Estimate::Manhattan)
            },
            Self::UcsEarlyGoalTest => Variant {
                tests_goal_on_generation: true,
                ..with(Estimate::Zero)
            },
            Self::UcsNeverUpdates => Variant {
                policy: Policy::NeverUpdates,
                ..with(Estimate::Zero)
            },
            Self::ForgetsABlank => Variant {
                forgets_a_blank: true,
                ..manhattan
            },
            Self::DepthCap(_) => manhattan,
        };
        FaultySolver {
            bug: self,
            variant,
            is_scout: false,
            witness: OnceLock::new(),
        }
    }

    /// The rarer the failure, the more it depends on ties, and so the more members it needs.
    fn spread(self) -> Spread {
        let widest = |scouts| Spread {
            tie_breaks: TIE_BREAKS.len(),
            move_orders: MOVE_ORDERS.len(),
            scouts,
        };
        match self {
            Self::CountsTheBlank => widest(8),
            Self::NeverUpdates => widest(4),
            _ => Spread {
                tie_breaks: 3,
                move_orders: 2,
                scouts: 1,
            },
        }
    }

    fn members(self, cost: Cost) -> Vec<FaultySolver> {
        let spread = self.spread();
        let mut members = Vec::new();
        for (tie, &tie_break) in TIE_BREAKS[..spread.tie_breaks].iter().enumerate() {
            for (order, &move_order) in MOVE_ORDERS[..spread.move_orders].iter().enumerate() {
                let mut member = self.member(cost, tie_break, move_order);
                // The scouts take the orders of the moves in turn.
                member.is_scout = tie < spread.scouts && order == tie % spread.move_orders;
                members.push(member);
            }
        }
        members
    }
}

impl<'a> Family<'a> {
    pub fn new(space: &'a Space, rules: &Rules) -> Self {
        let answer = rules.answer;
        let (cost, mut bugs) = if rules.wants_the_cheapest() {
            (rules.cost, Bug::WITH_COSTS.to_vec())
        } else {
            (Cost::Move, Bug::IN_SEARCH.to_vec())
        };
        if space.goal().shape().blanks() > 1 {
            bugs.push(Bug::ForgetsABlank);
        }
        let mut members = Vec::new();
        for bug in bugs {
            // A path that is merely long is no fault where any will do.
            if answer != AnswerKind::Path || bug == Bug::WrapsRows {
                members.extend(bug.members(cost));
            }
        }
        for cap in DEPTH_CAPS {
            if cap < space.deepest() {
                members.push(Bug::DepthCap(cap).member(cost, TIE_BREAKS[0], MOVE_ORDERS[0]));
            }
        }

        let mut estimates = HashMap::new();
        if space.is_whole() {
            for member in &members {
                let estimate = member.variant.estimate;
                estimates
                    .entry(estimate)
                    .or_insert_with(|| space.estimates(estimate));
            }
        }
        Self {
            space,
            members,
            answer,
            cost,
            estimates,
        }
    }

    /// Leaves out the members that are seen to fail one of `puzzles`, which may have other goals.
    pub fn drop_those_caught_by(&mut self, puzzles: &[&Puzzle]) {
        let passes_all = |member: &FaultySolver| {
            let mut searcher = Searcher::new(self.space);
            !puzzles
                .iter()
                .any(|puzzle| self.fails(&mut searcher, member, puzzle))
        };
        if !puzzles.is_empty() {
            self.members = self
                .members
                .par_iter()
                .cloned()
                .filter(passes_all)
                .collect();
        }
    }

    /// Whether the first member with this bug is seen to fail `puzzle`, which may have another goal.
    pub fn is_caught_by(&self, bug: Bug, puzzle: &Puzzle) -> bool {
        let first = self.members.iter().find(|member| member.bug == bug);
        first.is_some_and(|member| self.fails(&mut Searcher::new(self.space), member, puzzle))
    }

    fn fails(&self, searcher: &mut Searcher, member: &FaultySolver, puzzle: &Puzzle) -> bool {
        let least = match self.cost {
            Cost::Move => puzzle.depth(),
            Cost::Tile if puzzle.cost == Cost::Tile => puzzle.least_cost(),
            Cost::Tile => puzzle.with_cost(Cost::Tile).least_cost(),
        };
        let Some(least) = least else {
            return false;
        };
        if let Bug::DepthCap(cap) = member.bug {
            return puzzle.depth() > Some(cap);
        }
        let found = searcher.solve_unmapped(&member.variant, puzzle.question());
        found.is_some_and(|found| self.is_wrong(&found, least))
    }

    /// For each member in turn, all those of `boards` on which it fails.
    pub fn victims_of_each(&self, boards: &[usize]) -> Vec<HashSet<usize>> {
        self.members
            .par_iter()
            .map(|member| HashSet::from_iter(self.victims(member, boards, NO_LIMIT, NO_LIMIT)))
            .collect()
    }

    /// Those of `candidates` that break a scout. Every scout's share comes early in the list.
    pub fn killers(&self, candidates: &[usize]) -> Vec<usize> {
        let shallow_first = |scout| {
            let mut found = self.victims(scout, candidates, self.effort(), MAX_KILLERS_OF_A_SCOUT);
            found.sort_unstable();
            found
        };
        let scouts = self.members.par_iter().filter(|member| member.is_scout);
        let of_each_scout: Vec<Vec<usize>> = scouts.map(shallow_first).collect();

        let mut seen = HashSet::new();
        interleaved(&of_each_scout)
            .filter(|&index| seen.insert(index))
            .collect()
    }

    /// The members that are known to be faulty and that pass all of `boards`, each with a board
    /// that catches it. What is known depends only on the goal.
    pub fn survivors(&self, boards: &[usize]) -> Vec<(Bug, usize)> {
        let mut boards = boards.to_vec();
        boards.sort_unstable();
        boards.dedup();
        let candidates = self.space.candidates();
        self.members
            .par_iter()
            .filter(|member| self.victims(member, &boards, NO_LIMIT, 1).is_empty())
            .filter_map(|member| Some((member.bug, self.witness(member, &candidates)?)))
            .collect()
    }

    /// A board on which `member` fails, if one can be found.
    fn witness(&self, member: &FaultySolver, candidates: &[usize]) -> Option<usize> {
        if let Bug::DepthCap(cap) = member.bug {
            return Some(self.space.layer(cap + 1).start);
        }
        let first_victim = || self.victims(member, candidates, self.effort(), 1).pop();
        *member.witness.get_or_init(first_victim)
    }

    fn effort(&self) -> usize {
        if self.space.is_whole() {
            EFFORT
        } else {
            UNMAPPED_EFFORT
        }
    }

    /// Those of `boards` on which `member` fails, in their order. It stops when it has spent more
    /// expansions than `effort`, or has found `enough`.
    fn victims(
        &self,
        member: &FaultySolver,
        boards: &[usize],
        effort: usize,
        enough: usize,
    ) -> Vec<usize> {
        if let Bug::DepthCap(cap) = member.bug {
            let is_too_deep = |&index: &usize| self.space.depth(index) > cap;
            let too_deep = boards.iter().copied().filter(is_too_deep);
            return too_deep.take(enough).collect();
        }
        let mut searcher = Searcher::new(self.space);
        let mut spent = 0;
        let mut victims = Vec::new();
        for &index in boards {
            if spent > effort || victims.len() == enough {
                break;
            }
            let is_blind = member.variant.estimate == Estimate::Zero;
            if is_blind && self.space.depth(index) > MAX_BLIND_DEPTH {
                continue;
            }
            let Some(found) = self.solve(&mut searcher, member, index) else {
                spent += UNMAPPED_BUDGET;
                continue;
            };
            spent += found.expanded;
            if self.is_wrong(&found, self.space.distance(index, self.cost)) {
                victims.push(index);
            }
        }
        victims
    }

    /// It gives `None` if there is no map, and the board is too hard without one.
    fn solve(
        &self,
        searcher: &mut Searcher,
        member: &FaultySolver,
        index: usize,
    ) -> Option<SearchResult> {
        let mut variant = member.variant;
        // With one blank it may search for long, and is known to be wrong well before it ends.
        if variant.forgets_a_blank {
            variant.highest_f = self.space.distance(index, self.cost) as u16;
        }
        if let Some(estimates) = self.estimates.get(&variant.estimate) {
            return Some(searcher.solve(&variant, estimates, index));
        }
        if self.space.depth(index) > MAX_UNMAPPED_DEPTH {
            return None;
        }
        let question = Question {
            board: self.space.boards[index],
            goal: self.space.goal(),
        };
        searcher.solve_unmapped(&variant, question)
    }

    fn is_wrong(&self, found: &SearchResult, least: usize) -> bool {
        let has_a_wrong_total = found.paid != Some(least);
        match self.answer {
            AnswerKind::Steps | AnswerKind::Cost => has_a_wrong_total,
            AnswerKind::Path => found.has_wrapped,
            _ => has_a_wrong_total || found.has_wrapped,
        }
    }
}
