//! From all the traces to the searches that the program has made. One search leaves many traces,
//! and one program may make several searches.

use std::cmp::Reverse;

use super::naming::{self, Namer, Naming};
use super::order::{Guide, Ranking, Rigour};
use crate::examine::watch::Algorithm;
use crate::examine::watch::record::Recording;
use crate::examine::watch::trace::{self, Direction, Exit, Role, Trace, Tree};

/// A search that was not seen to its end needs so many boards, in all the runs together.
const LEAST_BOARDS: usize = 20;
/// A depth-first search goes so much deeper than the goal lies.
const WANDERING: usize = 6;

/// A trace with the order that it follows.
pub struct Named<'r> {
    pub trace: Trace<'r>,
    /// A plain depth-first search follows none.
    pub naming: Option<Naming>,
    /// The moves that the program never makes.
    pub missing: Vec<Exit>,
    /// The search from the goal, if this is one half of a two-way search.
    pub other_half: Option<Trace<'r>>,
    /// The fewest steps that any trace of this search has, in all the runs together. Others count
    /// the boards that are taken only to be thrown away.
    pub fewest_steps: usize,
}

pub struct Searches<'r> {
    pub named: Vec<Named<'r>>,
    /// These are plainly searches, but follow no known order. The best comes first.
    pub unnamed: Vec<Trace<'r>>,
}

/// How sure it is that a trace has the very boards that the program took.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Doubtful,
    FromTheChildren,
    BorneOut,
}

impl<'r> Searches<'r> {
    pub fn of(recordings: &'r [Recording], namer: &Namer) -> Self {
        let mut traces: Vec<(Standing, Trace)> = Vec::new();
        for trace in trace::all(recordings) {
            if trace.has_always_arrived() || trace.distinct() >= LEAST_BOARDS {
                traces.push((standing(&trace, recordings), trace));
            }
        }
        // The sort is stable, so of equals the variable that had its boards soonest stays first.
        traces.sort_by_key(|(standing, trace)| {
            Reverse((trace.is_well_seen(), *standing, trace.distinct()))
        });

        let mut named: Vec<Named> = Vec::new();
        let mut unnamed = Vec::new();
        for (standing, trace) in traces {
            if let Some(same) = named.iter_mut().find(|known| known.is_also(&trace)) {
                if standing == Standing::BorneOut
                    && trace.distinct() + trace.trees.len() >= same.trace.distinct()
                {
                    same.fewest_steps = same.fewest_steps.min(steps_of(&trace));
                }
                continue;
            }
            match Named::of(trace, namer, recordings) {
                Ok(search) => named.push(search),
                Err(trace) if standing == Standing::BorneOut => unnamed.push(trace),
                Err(_) => {}
            }
        }
        join_the_halves(&mut named);
        // A variable that is only near the one that counts, as the top of a heap is, follows no
        // order either. It has about as many boards.
        unnamed.retain(|trace| {
            !named
                .iter()
                .any(|search| is_of_like_size(&search.trace, trace))
        });
        Self { named, unnamed }
    }
}

fn standing(trace: &Trace, recordings: &[Recording]) -> Standing {
    if trace.source.role == Role::Generated {
        return Standing::FromTheChildren;
    }
    let is_printed = trace.source.line(&recordings[0]).is_none();
    let is_all_there_is = || {
        recordings[0]
            .variables
            .values()
            .all(|other| other.place.is_none())
    };
    if trace.is_borne_out(recordings) || (is_printed && is_all_there_is()) {
        return Standing::BorneOut;
    }
    Standing::Doubtful
}

fn steps_of(trace: &Trace) -> usize {
    trace.trees.iter().map(|tree| tree.steps.len()).sum()
}

fn is_of_like_size(one: &Trace, other: &Trace) -> bool {
    let smaller = one.distinct().min(other.distinct());
    2 * smaller >= one.distinct().max(other.distinct())
}

/// Two searches that set out from the two ends, and stop where they meet, are one.
fn join_the_halves(named: &mut Vec<Named>) {
    let half = |direction| {
        named.iter().position(|search| {
            search.trace.source.direction == direction && !search.trace.has_always_arrived()
        })
    };
    let (Some(forwards), Some(backwards)) = (half(Direction::Forwards), half(Direction::Backwards))
    else {
        return;
    };
    let pairs = named[forwards]
        .trace
        .trees
        .iter()
        .zip(&named[backwards].trace.trees);
    if !pairs.into_iter().all(|(one, other)| do_meet(one, other)) {
        return;
    }
    let other_half = named.remove(backwards).trace;
    let forwards = forwards - usize::from(backwards < forwards);
    named[forwards].other_half = Some(other_half);
}

/// The last step of each may not have been seen, so boards that lie side by side will do.
fn do_meet(one: &Tree, other: &Tree) -> bool {
    let mut around = one.nodes.iter().flat_map(|node| node.board.successors());
    around.any(|(_, board)| other.index_of(board).is_some())
}

impl<'r> Named<'r> {
    /// It gives the trace back if that follows no known order.
    fn of(trace: Trace<'r>, namer: &Namer, recordings: &[Recording]) -> Result<Self, Trace<'r>> {
        if let Some(naming) = namer.name(&trace) {
            return Ok(Self::new(trace, Some(naming), Vec::new()));
        }
        if let Some((reduced, missing)) = trace.without_missing_moves(recordings)
            && let Some(naming) = namer.name(&reduced)
        {
            return Ok(Self::new(reduced, Some(naming), missing));
        }
        let wanders = |(tree, recording): (&Tree, &Recording)| {
            tree.is_a_walk && tree.deepest() > recording.task.depth + WANDERING
        };
        if trace.trees.iter().zip(recordings).all(wanders) {
            return Ok(Self::new(trace, None, Vec::new()));
        }
        Err(trace)
    }

    fn new(trace: Trace<'r>, naming: Option<Naming>, missing: Vec<Exit>) -> Self {
        Self {
            fewest_steps: steps_of(&trace),
            trace,
            naming,
            missing,
            other_half: None,
        }
    }

    /// Whether `trace` is another view of this search, or of a part of it.
    fn is_also(&self, trace: &Trace) -> bool {
        let own = &self.trace;
        if own.source.direction != trace.source.direction {
            return false;
        }
        if trace.is_a_start_of(own) || own.is_a_start_of(trace) {
            return true;
        }
        is_of_like_size(own, trace) && trace.is_within(own)
    }

    pub fn guide(&self) -> Option<&Guide> {
        Some(&self.naming.as_ref()?.order.guide)
    }

    pub fn ranking(&self) -> Option<Ranking> {
        Some(self.naming.as_ref()?.order.ranking)
    }

    pub fn is_informed(&self) -> bool {
        self.guide().is_some_and(|guide| guide.name().is_some())
    }

    pub fn rigour(&self) -> Rigour {
        naming::rigour_for(&self.trace)
    }

    pub fn algorithm(&self) -> Option<Algorithm> {
        let is_deepening = self.rigour() == Rigour::WithinTheBound;
        let algorithm = match self.ranking() {
            _ if self.other_half.is_some() => Algorithm::TwoWay,
            None => Algorithm::Dfs,
            Some(Ranking::HighestSum) => return None,
            Some(Ranking::ParentsSum) => Algorithm::Astar,
            Some(Ranking::Greedy) => Algorithm::Greedy,
            Some(Ranking::Sum(_)) if self.is_informed() && is_deepening => Algorithm::Ida,
            Some(Ranking::Sum(_)) if self.is_informed() => Algorithm::Astar,
            Some(Ranking::Sum(_)) if is_deepening => Algorithm::Ids,
            Some(Ranking::Sum(_)) if self.is_a_table() => Algorithm::Lookup,
            Some(Ranking::Sum(_)) => Algorithm::Bfs,
        };
        Some(algorithm)
    }

    /// A table goes on past the start, for more boards than it took to get there.
    fn is_a_table(&self) -> bool {
        let goes_on = |tree: &Tree| tree.further > tree.distinct();
        self.trace.source.direction == Direction::Backwards && self.trace.trees.iter().all(goes_on)
    }
}
