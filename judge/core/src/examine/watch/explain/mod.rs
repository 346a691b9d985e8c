//! From the recordings of a program to what its search is. It is a pure function, and the same for
//! every language.
//!
//! `naming` finds the order that one trace follows, with `numbers` and `order`. `searches` gathers
//! the traces into searches, and `chosen` takes one of those and holds it to what was `asked`.
//! `first_steps` and `held_h` look closer at that search, for an oral check.

mod asked;
mod chosen;
mod count;
mod drawing;
mod faults;
mod first_steps;
mod held_h;
mod naming;
mod numbers;
mod order;
mod searches;

use std::cmp::Reverse;
use std::slice;

use npuzzle_solver::{AStar, Board, Cost, Manhattan};

use super::boards::textbook::Task;
use super::record::{Line, Recording};
use super::trace::Trace;
use super::{Algorithm, Departure, Search, SearchFault, Watched, WatchedBoard};
use crate::Rules;
use crate::problem::{AskedAlgorithm, Method};
use crate::submission::SourcePlace;
use chosen::Chosen;
use drawing::Habits;
pub use first_steps::{Follower, of_the_reference};
use naming::Namer;
use searches::{Named, Searches};

/// A drawing that is stored has at most so many steps, unless its wrong step comes later.
const MOST_DRAWN: usize = 400;
/// Where no step is wrong, the search that is nearest to this size is drawn.
const BEST_TO_DRAW: usize = 40;

/// What is known beside the recordings.
pub struct Context<'c> {
    pub method: Option<Method>,
    pub rules: &'c Rules,
    /// Gives the least cost from a board to the goal, if that is known.
    pub distance: &'c dyn Fn(Board, Cost) -> Option<usize>,
    /// Finds a line of the working copy in the student's own files.
    pub locate: &'c dyn Fn(&Line) -> Option<SourcePlace>,
}

impl Context<'_> {
    /// Where the course asks for nothing, a search is measured against A*.
    fn method_or_a_star(&self) -> Method {
        self.method.unwrap_or(Method {
            algorithm: AskedAlgorithm::Astar,
            heuristic: None,
        })
    }
}

/// There must be at least one recording. If there is `another`, that is the one that is drawn.
/// The recordings are left with the cost by which the search was explained.
pub fn explain(
    recordings: &mut [Recording],
    mut another: Option<Recording>,
    context: &Context,
) -> Watched {
    let as_asked = explain_at_one_cost(recordings, another.as_ref(), context);
    if as_asked.search.is_some() || context.rules.measure() == Cost::Move {
        return as_asked;
    }
    // A search that fits no order by what its moves cost may be counting them.
    for recording in recordings.iter_mut().chain(&mut another) {
        recording.task = recording.task.by_moves();
    }
    let mut by_moves = explain_at_one_cost(recordings, another.as_ref(), context);
    let Some(search) = &mut by_moves.search else {
        return as_asked;
    };
    if context.rules.wants_the_cheapest() && search.algorithm != Some(Algorithm::Greedy) {
        search.faults.insert(0, SearchFault::IgnoresCost);
    }
    // These would be told in moves, where all else is told in costs.
    by_moves.overestimate = None;
    by_moves.departure = None;
    by_moves
}

fn explain_at_one_cost(
    recordings: &[Recording],
    another: Option<&Recording>,
    context: &Context,
) -> Watched {
    let namer = Namer::new(recordings, context.rules.cost);
    let searches = Searches::of(recordings, &namer);
    let chosen = Chosen::among(&searches, &namer, recordings, context);
    let search = chosen.as_ref().map(|chosen| chosen.search);
    let mut watched = Watched {
        boards: boards(search, recordings, context),
        false_count: count::false_count(&searches, search, recordings),
        ..Watched::default()
    };

    // A search that follows no known order can still be drawn.
    let likeliest = search.map(|search| &search.trace);
    if let Some(trace) = likeliest.or(searches.unnamed.first()) {
        // On the deepest board, the fewest other variables hold the same boards.
        let deepest = &recordings[recordings.len() - 1];
        let line = deepest.line_that_takes(trace.source.name);
        let picture = Picture {
            place: line.and_then(context.locate),
            chosen: chosen.as_ref(),
            context,
        };
        match another {
            Some(another) => picture.add_on_another_board(&mut watched, trace, another),
            None => picture.add(&mut watched, trace, recordings, MOST_DRAWN),
        }
    }
    if let Some(chosen) = chosen {
        watched.breach = chosen.breach;
        watched.overestimate = chosen.overestimate;
        watched.other_searches = others(&searches, chosen.search);
        watched.search = Some(chosen.into_search());
    }
    watched
}

fn others(searches: &Searches, chosen: &Named) -> Vec<Search> {
    let mut others = Vec::new();
    for other in &searches.named {
        let name = other.search();
        let is_sure = other.is_borne_out && other.is_well_seen();
        if is_sure && name != chosen.search() && !others.contains(&name) {
            others.push(name);
        }
    }
    others
}

fn boards(
    search: Option<&Named>,
    recordings: &[Recording],
    context: &Context,
) -> Vec<WatchedBoard> {
    let Task { goal, cost, .. } = recordings[0].task;
    let mut reference = AStar::new(goal, Manhattan::with_cost(goal, cost)).with_cost(cost);
    let mut boards = Vec::new();
    for (run, recording) in recordings.iter().enumerate() {
        let task = recording.task;
        let (least, most) = asked::bounds(task, context.method_or_a_star(), search);
        let solution = reference.solve(task.start).expect("it is near the goal");
        boards.push(WatchedBoard {
            board: task.start,
            depth: task.depth,
            expanded: search.and_then(|search| count::expanded(search, run)),
            reported: recording.reported,
            least,
            most,
            reference: solution.stats.expanded as usize,
        });
    }
    boards
}

/// Makes the drawing, with the first wrong step.
struct Picture<'p> {
    chosen: Option<&'p Chosen<'p, 'p>>,
    place: Option<SourcePlace>,
    context: &'p Context<'p>,
}

impl Picture<'_> {
    fn add_on_another_board(&self, watched: &mut Watched, trace: &Trace, another: &Recording) {
        let missing = self.chosen.map_or(&[][..], |chosen| &chosen.search.missing);
        if let Some(tree) = trace.source.tree_in(another, missing) {
            let there = Trace {
                source: trace.source,
                trees: vec![tree],
            };
            self.add(watched, &there, slice::from_ref(another), usize::MAX);
        }
    }

    fn add(&self, watched: &mut Watched, trace: &Trace, recordings: &[Recording], most: usize) {
        let mut departure = None;
        let mut order = None;
        let mut habits = Habits::UNKNOWN;
        if let Some(chosen) = self.chosen {
            departure = chosen.departure(trace, recordings, self.place.clone(), self.context);
            order = chosen.search.naming.as_ref().map(|naming| &naming.order);
            habits = chosen.habits();
        }
        let run = best_run(trace, recordings, departure.as_ref());
        let most_steps = most.max(departure.as_ref().map_or(0, |at| at.step));
        let place = self.place.clone();
        watched.drawing = Some(drawing::draw(
            &trace.trees[run],
            order,
            habits,
            most_steps,
            place,
        ));
        watched.departure = departure;
    }
}

fn best_run(trace: &Trace, recordings: &[Recording], departure: Option<&Departure>) -> usize {
    let unfitness = |&run: &usize| {
        let has_the_departure = departure.is_some_and(|at| at.board == recordings[run].task.start);
        let misfit = trace.trees[run].steps.len().abs_diff(BEST_TO_DRAW);
        (Reverse(has_the_departure), misfit)
    };
    (0..recordings.len()).min_by_key(unfitness).unwrap_or(0)
}
