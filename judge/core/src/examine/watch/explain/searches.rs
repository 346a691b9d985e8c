//! From all the traces to the searches that the program has made. One search leaves many traces,
//! and one program may make several searches.

use std::cmp::Reverse;

use npuzzle_solver::Cost;

use super::naming::{self, Namer, Naming};
use super::order::{Guide, Ranking, Rigour};
use crate::examine::watch::record::Recording;
use crate::examine::watch::trace::{self, Direction, Exit, Role, Trace, Tree};
use crate::examine::watch::{Algorithm, Search};

/// A search that was not seen to its end needs so many different boards, in all the runs together.
const LEAST_BOARDS: usize = 20;
/// A depth-first search goes so much deeper than the goal lies.
const WANDERING: usize = 6;

/// A trace with the order that it follows.
pub struct Named<'r> {
    pub trace: Trace<'r>,
    /// A plain depth-first search follows none.
    pub naming: Option<Naming>,
    /// Whether the trace is sure to have the very boards that were taken.
    pub is_borne_out: bool,
    /// The moves that the program never makes.
    pub missing: Vec<Exit>,
    /// The search from the goal, if this is one half of a two-way search.
    pub other_half: Option<Trace<'r>>,
    /// For each run, this has the fewest steps of any view of this search. Other views count the
    /// boards that are taken only to be thrown away.
    pub fewest_steps: Vec<usize>,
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

/// A trace, with how far it can be trusted.
struct Candidate<'r> {
    trace: Trace<'r>,
    standing: Standing,
}

impl<'r> Searches<'r> {
    /// The traces that run at the same time are views of one search. Each is tried, from the most
    /// trusted down, until one follows a known order.
    pub fn of(recordings: &'r [Recording], namer: &Namer) -> Self {
        let mut named: Vec<Named> = Vec::new();
        let mut unnamed: Vec<Trace> = Vec::new();
        for candidate in candidates(recordings) {
            let trace = &candidate.trace;
            if let Some(same) = named
                .iter_mut()
                .find(|known| known.trace.runs_beside(trace))
            {
                same.note_another_view(&candidate);
                continue;
            }
            let is_well_seen = trace.is_well_seen();
            // A part of a search may fit an order that the whole does not.
            let is_a_part = unnamed.iter().any(|whole| whole.runs_beside(trace));
            let is_a_stray = candidate.standing == Standing::Doubtful && !named.is_empty();
            if !is_well_seen && (is_a_part || is_a_stray) {
                continue;
            }
            match Named::of(candidate.trace, namer, recordings) {
                Ok(search) => named.push(Named {
                    is_borne_out: candidate.standing == Standing::BorneOut,
                    ..search
                }),
                Err(trace) if is_well_seen => unnamed.push(trace),
                Err(_) => {}
            }
        }
        unnamed.retain(|trace| !named.iter().any(|search| search.trace.runs_beside(trace)));
        join_the_halves(&mut named);
        Self { named, unnamed }
    }
}

/// The most trusted comes first.
fn candidates(recordings: &[Recording]) -> Vec<Candidate<'_>> {
    let mut candidates = Vec::new();
    for trace in trace::all(recordings) {
        if trace.has_always_arrived() || trace.boards().len() >= LEAST_BOARDS {
            let standing = standing(&trace, recordings);
            candidates.push(Candidate { trace, standing });
        }
    }
    // The sort is stable, so of equals the variable that had its boards soonest stays first.
    candidates.sort_by_key(|Candidate { trace, standing }| {
        Reverse((
            trace.is_well_seen(),
            *standing,
            !trace.is_muddled(),
            trace.distinct(),
        ))
    });
    candidates
}

/// What is printed is trusted only where no variable was seen.
fn standing(trace: &Trace, recordings: &[Recording]) -> Standing {
    let first = &recordings[0];
    let is_printed = trace.source.is_printed(first);
    if is_printed && first.variables.values().any(|other| other.place.is_some()) {
        return Standing::Doubtful;
    }
    if trace.source.role == Role::Generated {
        return Standing::FromTheChildren;
    }
    if is_printed || trace.is_borne_out(recordings) {
        return Standing::BorneOut;
    }
    Standing::Doubtful
}

/// Two searches that set out from the two ends, and stop where they meet, are one.
fn join_the_halves(named: &mut Vec<Named>) {
    let Some(forwards) = half_among(named, Direction::Forwards) else {
        return;
    };
    let Some(backwards) = half_among(named, Direction::Backwards) else {
        return;
    };
    let own = &named[forwards].trace.trees;
    let others = &named[backwards].trace.trees;
    if !own
        .iter()
        .zip(others)
        .all(|(one, other)| do_meet(one, other))
    {
        return;
    }
    let other_half = named.remove(backwards).trace;
    let forwards = if backwards < forwards {
        forwards - 1
    } else {
        forwards
    };
    named[forwards].other_half = Some(other_half);
}

fn half_among(named: &[Named], direction: Direction) -> Option<usize> {
    named.iter().position(|search| {
        search.naming.is_some()
            && search.trace.source.direction == direction
            && !search.trace.has_always_arrived()
    })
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
            fewest_steps: trace.trees.iter().map(|tree| tree.steps.len()).collect(),
            trace,
            naming,
            is_borne_out: false,
            missing,
            other_half: None,
        }
    }

    /// A view that has all the boards, but perhaps the goal, may have fewer repeats.
    fn note_another_view(&mut self, view: &Candidate) {
        if view.standing != Standing::BorneOut {
            return;
        }
        for (run, tree) in view.trace.trees.iter().enumerate() {
            if tree.distinct() + 1 >= self.trace.trees[run].distinct() {
                self.fewest_steps[run] = self.fewest_steps[run].min(tree.steps.len());
            }
        }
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

    /// Its name, without its faults.
    pub fn search(&self) -> Search {
        Search {
            algorithm: self.algorithm(),
            heuristic: self.guide().and_then(Guide::name),
            weight: self.weight(),
            faults: Vec::new(),
        }
    }

    /// What h is multiplied by, if that is known.
    fn weight(&self) -> Option<f64> {
        let naming = self.naming.as_ref()?;
        match naming.order.ranking {
            Ranking::Sum(weight) if self.is_informed() && !naming.has_rival_weights => Some(weight),
            _ => None,
        }
    }

    /// A half of a two-way search, or a search that lacks a move, may never come to its target.
    pub fn is_well_seen(&self) -> bool {
        self.trace.is_well_seen() || self.other_half.is_some() || !self.missing.is_empty()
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
            Some(Ranking::Sum(_)) if self.trace.trees[0].cost != Cost::Move => Algorithm::Ucs,
            Some(Ranking::Sum(_)) => Algorithm::Bfs,
        };
        Some(algorithm)
    }

    /// A table goes on past the start, for over half as many boards again.
    fn is_a_table(&self) -> bool {
        let goes_on = |tree: &Tree| 2 * tree.further > tree.distinct();
        self.trace.source.direction == Direction::Backwards && self.trace.trees.iter().all(goes_on)
    }
}
