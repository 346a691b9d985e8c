//! The family of known-faulty solvers, and the boards that break them. The commonest subtle fault
//! fails on fewer than one random board in a hundred, and on most of those.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use rayon::prelude::*;

use super::search::UNMAPPED_BUDGET;
use super::{Estimate, Policy, Searcher, Space, TieBreak, Variant, interleaved};
use crate::AnswerKind;

/// Deeper boards take a slow program too long to be the ones that catch it.
pub const MAX_KILLER_DEPTH: usize = 20;
/// For each member, in expansions, so that the boards do not depend on the machine.
const EFFORT: usize = 600_000;
/// Where each expansion costs several times as much.
const UNMAPPED_EFFORT: usize = 200_000;
/// Without a map, the members are not run on deeper boards.
pub const MAX_UNMAPPED_DEPTH: usize = 24;
const ENOUGH: usize = 400;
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
    DepthCap(usize),
}

#[derive(Clone)]
pub struct Member {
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
    pub members: Vec<Member>,
    answer: AnswerKind,
    /// For a whole space.
    estimates: HashMap<Estimate, Vec<u8>>,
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

    pub fn member(self, tie_break: TieBreak, move_order: [u8; 4]) -> Member {
        let with = |estimate| Variant {
            move_order,
            ..Variant::of(estimate, tie_break)
        };
        let manhattan = with(Estimate::Manhattan);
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
            Self::DepthCap(_) => manhattan,
        };
        Member {
            bug: self,
            variant,
            is_scout: false,
            witness: OnceLock::new(),
        }
    }
}

impl<'a> Family<'a> {
    pub fn new(space: &'a Space, answer: AnswerKind) -> Self {
        let mut members = Vec::new();
        // A path that is merely long is no fault where any will do.
        for bug in Bug::IN_SEARCH
            .into_iter()
            .filter(|&bug| answer != AnswerKind::Path || bug == Bug::WrapsRows)
        {
            // The rarer the failure, the more it depends on ties.
            let (ties, orders, scouts) = match bug {
                Bug::CountsTheBlank => (9, 3, 8),
                Bug::NeverUpdates => (9, 3, 4),
                _ => (3, 2, 1),
            };
            for (tie, order) in (0..ties).flat_map(|tie| (0..orders).map(move |order| (tie, order)))
            {
                let is_scout = tie < scouts && order == tie % orders;
                members.push(Member {
                    is_scout,
                    ..bug.member(TIE_BREAKS[tie], MOVE_ORDERS[order])
                });
            }
        }
        let caps = DEPTH_CAPS.into_iter().filter(|&cap| cap < space.deepest());
        members.extend(caps.map(|cap| Bug::DepthCap(cap).member(TIE_BREAKS[0], MOVE_ORDERS[0])));
        let used: HashSet<Estimate> = members
            .iter()
            .map(|member| member.variant.estimate)
            .filter(|_| space.is_whole())
            .collect();
        let estimates = used
            .into_iter()
            .map(|estimate| (estimate, space.estimates(estimate)))
            .collect();
        Self {
            space,
            members,
            answer,
            estimates,
        }
    }

    fn effort(&self) -> usize {
        if self.space.is_whole() {
            EFFORT
        } else {
            UNMAPPED_EFFORT
        }
    }

    /// Those of `boards` on which `member` fails, in their order, within the effort and up to `enough`.
    fn victims(
        &self,
        member: &Member,
        boards: &[usize],
        effort: usize,
        enough: usize,
    ) -> Vec<usize> {
        let (mut searcher, mut spent) = (Searcher::new(self.space), 0);
        let fails = |&index: &usize| {
            let depth = self.space.depth(index);
            if let Bug::DepthCap(cap) = member.bug {
                return Some((index, depth > cap));
            }
            let found = match self.estimates.get(&member.variant.estimate) {
                _ if spent > effort => return None,
                Some(h) => Some(searcher.solve(&member.variant, h, index)),
                None if depth > MAX_UNMAPPED_DEPTH => None,
                None => searcher.solve_unmapped(&member.variant, index),
            };
            spent += found
                .as_ref()
                .map_or(UNMAPPED_BUDGET, |found| found.expanded);
            let Some(found) = found else {
                return Some((index, false));
            };
            let has_wrong_length = found.moves != depth && self.answer != AnswerKind::Path;
            Some((
                index,
                has_wrong_length || found.has_wrapped && self.answer != AnswerKind::Steps,
            ))
        };
        boards
            .iter()
            .map_while(fails)
            .filter(|&(_, fails)| fails)
            .map(|(index, _)| index)
            .take(enough)
            .collect()
    }

    /// For each member in turn, all those of `boards` on which it fails.
    pub fn victims_of_each(&self, boards: &[usize]) -> Vec<HashSet<usize>> {
        let all = |member| HashSet::from_iter(self.victims(member, boards, usize::MAX, usize::MAX));
        self.members.par_iter().map(all).collect()
    }

    /// From among `candidates`. Every scout's share comes early in the list.
    pub fn killers(&self, candidates: &[usize]) -> Vec<usize> {
        let scouts = self.members.par_iter().filter(|member| member.is_scout);
        let shallow_first = |scout| {
            let mut found = self.victims(scout, candidates, self.effort(), ENOUGH);
            found.sort_unstable();
            found
        };
        let mut seen = HashSet::new();
        interleaved(&scouts.map(shallow_first).collect::<Vec<_>>())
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
        let witness = |member: &Member| match member.bug {
            Bug::DepthCap(cap) => Some(self.space.layer(cap + 1).start),
            _ => *member
                .witness
                .get_or_init(|| self.victims(member, &candidates, self.effort(), 1).pop()),
        };
        let passing = self
            .members
            .par_iter()
            .filter(|member| self.victims(member, &boards, usize::MAX, 1).is_empty());
        passing
            .filter_map(|member| Some((member.bug, witness(member)?)))
            .collect()
    }
}
