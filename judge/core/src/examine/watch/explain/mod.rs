//! From the recordings of a program to what its search is. It is a pure function, and the same for
//! every language.

mod asked;
mod count;
mod drawing;
mod faults;
mod naming;
mod numbers;
mod order;
mod searches;

use std::cmp::Reverse;

use npuzzle_solver::{AStar, Manhattan};

use super::boards::Nearby;
use super::record::{Line, Recording};
use super::trace::{Direction, Trace, Tree};
use super::{Algorithm, Breach, Departure, Drawing, Overestimate, Rank, Ranked};
use super::{Search, SearchFault, Watched, WatchedBoard};
use crate::problem::{AskedAlgorithm, Method};
use crate::submission::SourcePlace;
use drawing::Habits;
use naming::Namer;
use order::{Order, Ranking};
use searches::{Named, Searches};

/// A program is accused only after it has been seen to its end on so many boards.
const SEVERAL: usize = 2;
/// A stored drawing has at most so many steps.
const MOST_DRAWN: usize = 400;
/// Of the searches that have no wrong step, the one that is nearest to this size is drawn.
const BEST_TO_DRAW: usize = 40;
/// What a search is held to where the course asks for nothing.
const ANY_A_STAR: Method = Method {
    algorithm: AskedAlgorithm::Astar,
    heuristic: None,
};

/// What is known beside the recordings.
pub struct Context<'c> {
    pub method: Option<Method>,
    pub nearby: &'c Nearby,
    /// Whether a path that is longer than the shortest costs no marks.
    pub takes_any_path: bool,
    /// Finds a line of the working copy in the student's own files.
    pub locate: &'c dyn Fn(&Line) -> Option<SourcePlace>,
}

/// The search that counts as the program's, with what is wrong with it.
struct Chosen<'s, 'r> {
    search: &'s Named<'r>,
    faults: Vec<SearchFault>,
    overestimate: Option<Overestimate>,
    breach: Option<Breach>,
}

/// There must be at least one recording. If there is `another`, that is the one that is drawn.
pub fn explain(
    recordings: &[Recording],
    another: Option<&Recording>,
    context: &Context,
) -> Watched {
    let namer = Namer::new(recordings);
    let searches = Searches::of(recordings, &namer);
    let chosen = choose(&searches, &namer, recordings, context);
    let search = chosen.as_ref().map(|chosen| chosen.search);
    let mut watched = Watched {
        boards: boards(search, recordings, context),
        false_count: count::false_count(&searches, search, recordings),
        ..Watched::default()
    };
    let drawer = Drawer {
        recordings,
        another,
        context,
    };
    let Some(chosen) = chosen else {
        let likeliest = searches.unnamed.first();
        watched.drawing = likeliest.and_then(|trace| drawer.of_an_unnamed(trace));
        return watched;
    };

    if is_conclusive(&searches, chosen.search, recordings) {
        watched.breach = chosen.breach;
    }
    watched.overestimate = chosen.overestimate;
    watched.departure = chosen.departure(watched.breach, recordings, context);
    watched.drawing = drawer.of_a_named(&chosen, watched.departure.as_ref());
    watched.search = Some(chosen.into_search());
    watched
}

/// Many programs run a second search for comparison. The one that comes nearest to what was asked
/// is theirs.
fn choose<'s, 'r>(
    searches: &'s Searches<'r>,
    namer: &Namer,
    recordings: &[Recording],
    context: &Context,
) -> Option<Chosen<'s, 'r>> {
    let mut all = Vec::new();
    for search in &searches.named {
        let overestimate = faults::overestimate(search, context.nearby);
        let method = context.method.unwrap_or(ANY_A_STAR);
        all.push(Chosen {
            search,
            faults: faults::find(search, namer, recordings),
            overestimate,
            breach: asked::breach(search, method, overestimate.is_some()),
        });
    }
    let is_whole = |search: &Named| search.trace.is_well_seen() || search.other_half.is_some();
    let mut chosen = all.into_iter().min_by_key(|each| {
        let breach = match each.breach {
            None => 0,
            Some(Breach::OfTheHeuristic(_)) => 1,
            Some(Breach::OfTheAlgorithm(_)) => 2,
        };
        (
            Reverse(is_whole(each.search)),
            breach,
            each.overestimate.is_some(),
        )
    })?;
    if context.method.is_none() {
        chosen.breach = None;
    }
    Some(chosen)
}

/// Whether it is sure that the program makes no other search, which might be the one asked for.
fn is_conclusive(searches: &Searches, chosen: &Named, recordings: &[Recording]) -> bool {
    let is_the_whole_search =
        chosen.trace.is_well_seen() || chosen.other_half.is_some() || !chosen.missing.is_empty();
    recordings.len() >= SEVERAL
        && recordings.iter().all(|recording| recording.is_whole)
        && searches.unnamed.is_empty()
        && is_the_whole_search
}

fn boards(
    search: Option<&Named>,
    recordings: &[Recording],
    context: &Context,
) -> Vec<WatchedBoard> {
    let goal = recordings[0].task.goal;
    let mut reference = AStar::new(goal, Manhattan::new(goal));
    let mut boards = Vec::new();
    for (run, recording) in recordings.iter().enumerate() {
        let task = recording.task;
        let (least, most) = asked::bounds(task, context.method.unwrap_or(ANY_A_STAR), search);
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

impl Chosen<'_, '_> {
    fn habits(&self) -> Habits {
        Habits {
            expands_it_again: count::takes_boards_again(self.search),
            keeps_the_first_route: self.faults.contains(&SearchFault::StaleOpenNode),
        }
    }

    /// A step is called wrong only where something is known to be wrong with the search.
    fn departure(
        &self,
        breach: Option<Breach>,
        recordings: &[Recording],
        context: &Context,
    ) -> Option<Departure> {
        let search = self.search;
        let habits = self.habits();
        let is_greedy_unasked =
            search.algorithm() == Some(Algorithm::Greedy) && context.method.is_none();
        let may_miss_the_shortest = self.overestimate.is_some() || is_greedy_unasked;
        let has_a_wrong_order = breach.is_some()
            || habits.keeps_the_first_route
            || matches!(
                search.ranking(),
                Some(Ranking::HighestSum | Ranking::ParentsSum)
            );
        let matters = has_a_wrong_order || (may_miss_the_shortest && !context.takes_any_path);
        if !matters || search.trace.source.direction == Direction::Backwards {
            return None;
        }

        let order = asked::yardstick(search, context.method.unwrap_or(ANY_A_STAR))?;
        let (run, slip) = asked::first_slip(search, &order, habits.keeps_the_first_route)?;
        let tree = &search.trace.trees[run];
        let ranked = |node: usize, f| Ranked {
            board: tree.nodes[node].board,
            f,
        };
        let rank = match order.ranking {
            Ranking::Greedy => Rank::H,
            _ if order.guide.name().is_none() => Rank::G,
            _ => Rank::Sum,
        };
        Some(Departure {
            board: recordings[run].task.start,
            step: drawing::shown_steps(tree, habits).partition_point(|&step| step <= slip.step),
            took: ranked(tree.steps[slip.step].node, slip.taken_f),
            instead_of: ranked(slip.waiting, slip.waiting_f),
            rank,
            heuristic: order.guide.name(),
            place: place_of(&search.trace, &recordings[run], context),
        })
    }

    fn into_search(self) -> Search {
        let search = self.search;
        let has_one_weight = search
            .naming
            .as_ref()
            .is_some_and(|naming| !naming.has_rival_weights);
        let weight = match search.ranking() {
            Some(Ranking::Sum(weight)) if search.is_informed() && has_one_weight => Some(weight),
            _ => None,
        };
        Search {
            algorithm: search.algorithm(),
            heuristic: search.guide().and_then(|guide| guide.name()),
            weight,
            faults: self.faults,
        }
    }
}

fn place_of(trace: &Trace, recording: &Recording, context: &Context) -> Option<SourcePlace> {
    (context.locate)(trace.source.line(recording)?)
}

/// Chooses the board to draw.
struct Drawer<'d> {
    recordings: &'d [Recording],
    another: Option<&'d Recording>,
    context: &'d Context<'d>,
}

impl Drawer<'_> {
    fn of_a_named(&self, chosen: &Chosen, departure: Option<&Departure>) -> Option<Drawing> {
        let search = chosen.search;
        let order = search.naming.as_ref().map(|naming| &naming.order);
        if let Some(another) = self.another {
            let tree = search.trace.source.tree_in(another, &search.missing)?;
            let place = place_of(&search.trace, another, self.context);
            return Some(drawing::draw(
                &tree,
                order,
                chosen.habits(),
                usize::MAX,
                place,
            ));
        }
        Some(self.draw(&search.trace, order, chosen.habits(), departure))
    }

    fn of_an_unnamed(&self, trace: &Trace) -> Option<Drawing> {
        let habits = Habits {
            expands_it_again: true,
            keeps_the_first_route: false,
        };
        if let Some(another) = self.another {
            let tree = trace.source.tree_in(another, &[])?;
            let place = place_of(trace, another, self.context);
            return Some(drawing::draw(&tree, None, habits, usize::MAX, place));
        }
        Some(self.draw(trace, None, habits, None))
    }

    fn draw(
        &self,
        trace: &Trace,
        order: Option<&Order>,
        habits: Habits,
        departure: Option<&Departure>,
    ) -> Drawing {
        let runs = trace.trees.iter().zip(self.recordings);
        let unfitness = |(tree, recording): &(&Tree, &Recording)| {
            let is_of_the_departure = departure.is_some_and(|at| at.board == recording.task.start);
            (
                Reverse(is_of_the_departure),
                tree.steps.len().abs_diff(BEST_TO_DRAW),
            )
        };
        let (tree, recording) = runs.min_by_key(unfitness).expect("there is a recording");
        let most_steps = MOST_DRAWN.max(departure.map_or(0, |at| at.step));
        let place = place_of(trace, recording, self.context);
        drawing::draw(tree, order, habits, most_steps, place)
    }
}
