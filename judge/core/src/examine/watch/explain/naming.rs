//! Finds the order that one trace follows, with no step off on any board.
//!
//! Several may fit. The one that the program's own numbers bear out comes first, and then the
//! plainest.

use std::rc::Rc;

use npuzzle_solver::{Board, Cost};

use super::numbers::{self, Scale, Table};
use super::order::{Guide, Order, Ranking, Replay, Rigour};
use crate::examine::watch::record::Recording;
use crate::examine::watch::trace::{Direction, Role, Trace, Tree};
use crate::puzzle::common_goals;
use crate::puzzle::space::Estimate;

/// The plainest come first.
const ESTIMATES: [Estimate; 10] = [
    Estimate::Manhattan,
    Estimate::MisplacedTiles,
    Estimate::LinearConflict,
    Estimate::Euclidean,
    Estimate::ManhattanWithBlank,
    Estimate::MisplacedTilesWithBlank,
    Estimate::LinearConflictByPairs,
    Estimate::IndexDifference,
    Estimate::IndexDifferenceWithBlank,
    Estimate::DigitDifference,
];
/// Only these are tried with another goal, or in an order that is no textbook's.
const COMMON_ESTIMATES: [Estimate; 4] = [
    Estimate::Manhattan,
    Estimate::MisplacedTiles,
    Estimate::ManhattanWithBlank,
    Estimate::MisplacedTilesWithBlank,
];
const BY_TILE: [Estimate; 2] = [Estimate::ManhattanByTile, Estimate::MisplacedByTile];
const WEIGHTS: [f64; 9] = [2.0, 3.0, 1.5, 0.5, 1.2, 2.5, 4.0, 5.0, 10.0];
/// A table must have values for so much of the first boards that each run takes.
const FIRST_BOARDS: usize = 20;
const LEAST_SHARE_OF_VALUES: f64 = 0.8;

#[derive(Clone)]
pub struct Naming {
    pub order: Order,
    /// What the program adds to this heuristic. It is `None` if its numbers were not seen, since a
    /// constant changes no order.
    pub constant: Option<f64>,
    /// Whether other weights fit as well.
    pub has_rival_weights: bool,
}

/// A guide with the rankings in which to try it, the plainest first.
struct Choice {
    guide: Guide,
    rankings: Vec<Ranking>,
    constant: Option<f64>,
}

/// Names the traces of one program.
pub struct Namer<'r> {
    recordings: &'r [Recording],
    known: Vec<Guide>,
    /// These are too many to try by the order alone, but the program's numbers may show one.
    mistyped: Vec<Guide>,
    /// The known heuristics of which the program has some multiple, each with its scale.
    confirmed: Vec<(Guide, Scale)>,
    /// Its other functions of the board.
    own: Vec<Rc<Table>>,
}

impl<'r> Namer<'r> {
    /// `cost` is what a move of the puzzle costs, whether or not the program knows that.
    pub fn new(recordings: &'r [Recording], cost: Cost) -> Self {
        let goal = recordings[0].task.goal;
        let mut namer = Self {
            recordings,
            known: known_guides(goal, cost),
            mistyped: mistyped_guides(goal),
            confirmed: Vec::new(),
            own: Vec::new(),
        };
        for table in numbers::of_every_variable(recordings) {
            let multiples = namer.multiples_in(&table);
            if multiples.is_empty() {
                namer.own.push(table);
            }
            namer.confirmed.extend(multiples);
        }
        namer
    }

    /// A known heuristic that the program works out, whether or not it uses it.
    pub fn estimate_worked_out(&self) -> Option<Estimate> {
        self.confirmed.iter().find_map(|(guide, _)| match guide {
            Guide::Known(estimate) => Some(*estimate),
            _ => None,
        })
    }

    pub fn name(&self, trace: &Trace) -> Option<Naming> {
        let blind = Choice::by_order_alone(Order::BLIND.guide, vec![Order::BLIND.ranking]);
        if let Some(naming) = first_fit(trace, [blind]) {
            return Some(naming);
        }
        // From the goal, h is the distance to the start, and so differs from run to run.
        if trace.source.direction == Direction::Backwards {
            return self.by_its_order_alone(trace);
        }
        self.by_its_f(trace)
            .or_else(|| self.by_its_h(trace))
            .or_else(|| self.by_its_order_alone(trace))
    }

    /// Nothing tells more than the f that lies beside each board as it is taken.
    fn by_its_f(&self, trace: &Trace) -> Option<Naming> {
        if trace.source.role == Role::Generated {
            return None;
        }
        let mut known = Vec::new();
        let mut own = Vec::new();
        for table in numbers::less_g(trace, self.recordings) {
            let multiples = self.multiples_in(&table);
            if multiples.is_empty() {
                own.push(Choice::of_its_own(
                    Rc::new(table.lowered()),
                    vec![Ranking::Sum(1.0)],
                ));
            }
            for (guide, scale) in multiples {
                known.push(Choice {
                    guide,
                    rankings: vec![Ranking::Sum(scale.factor)],
                    constant: Some(scale.constant),
                });
            }
        }
        if let Some(naming) = first_fit(trace, known) {
            return Some(naming);
        }
        let naming = first_fit(trace, own)?;
        // The parent's h can pass for a heuristic of the program's own.
        self.by_the_parents_h(trace).or(Some(naming))
    }

    fn by_its_h(&self, trace: &Trace) -> Option<Naming> {
        let confirmed = self.confirmed.iter().map(|(guide, scale)| Choice {
            guide: guide.clone(),
            rankings: rankings(trace, scale.factor),
            constant: Some(scale.constant),
        });
        let own = self.own.iter();
        let own = own.map(|table| Choice::of_its_own(table.clone(), rankings(trace, 1.0)));
        first_fit(trace, confirmed).or_else(|| first_fit(trace, own))
    }

    fn by_its_order_alone(&self, trace: &Trace) -> Option<Naming> {
        let known = self.known.iter();
        let known = known.map(|guide| Choice::by_order_alone(guide.clone(), rankings(trace, 1.0)));
        first_fit(trace, known)
            .or_else(|| self.by_the_parents_h(trace))
            .or_else(|| by_a_faulty_ranking(trace, Ranking::HighestSum))
    }

    /// A right A* that takes the oldest of its ties fits this too, so it is tried last. So do the
    /// children of any A*, in the order in which they are made.
    fn by_the_parents_h(&self, trace: &Trace) -> Option<Naming> {
        if trace.source.role != Role::Taken || !trace.is_borne_out(self.recordings) {
            return None;
        }
        by_a_faulty_ranking(trace, Ranking::ParentsSum)
    }

    fn multiples_in(&self, table: &Table) -> Vec<(Guide, Scale)> {
        let goal = self.recordings[0].task.goal;
        let mut multiples = Vec::new();
        for guide in self.known.iter().chain(&self.mistyped) {
            let h = match *guide {
                Guide::Known(estimate) => estimate.towards(goal),
                Guide::Misdirected(estimate, aim) => estimate.towards(aim),
                Guide::Own(_) => continue,
            };
            multiples.extend(
                table
                    .as_a_multiple_of(h)
                    .map(|scale| (guide.clone(), scale)),
            );
        }
        multiples
    }
}

impl Choice {
    fn by_order_alone(guide: Guide, rankings: Vec<Ranking>) -> Self {
        Self {
            guide,
            rankings,
            constant: None,
        }
    }

    fn of_its_own(table: Rc<Table>, rankings: Vec<Ranking>) -> Self {
        Self {
            guide: Guide::Own(table),
            rankings,
            constant: Some(0.0),
        }
    }
}

fn by_a_faulty_ranking(trace: &Trace, ranking: Ranking) -> Option<Naming> {
    // Deepening has no open list to get wrong, and its first bound would let these pass.
    if rigour_for(trace) == Rigour::WithinTheBound {
        return None;
    }
    let choice = |estimate| Choice::by_order_alone(Guide::Known(estimate), vec![ranking]);
    first_fit(trace, COMMON_ESTIMATES.map(choice))
}

fn known_guides(goal: Board, cost: Cost) -> Vec<Guide> {
    let mut guides = ESTIMATES.map(Guide::Known).to_vec();
    let mut common = COMMON_ESTIMATES.to_vec();
    if cost == Cost::Tile {
        guides.splice(..0, BY_TILE.map(Guide::Known));
        common.extend(BY_TILE);
    }
    for aim in common_goals(goal.shape()) {
        if aim != goal {
            guides.extend(
                common
                    .iter()
                    .map(|&estimate| Guide::Misdirected(estimate, aim)),
            );
        }
    }
    guides
}

/// The Manhattan distance to the goal with any two of its cells exchanged.
fn mistyped_guides(goal: Board) -> Vec<Guide> {
    let mut guides = Vec::new();
    for one in 0..goal.shape().cells() {
        for other in 0..one {
            let mut tiles: Vec<u8> = goal.tiles().collect();
            tiles.swap(one, other);
            let aim = Board::new(goal.shape(), &tiles).expect("it is still a permutation");
            guides.push(Guide::Misdirected(Estimate::Manhattan, aim));
        }
    }
    guides
}

/// The plainest come first. `factor` is the weight that the program's numbers suggest.
fn rankings(trace: &Trace, factor: f64) -> Vec<Ranking> {
    let mut rankings = vec![Ranking::Sum(factor)];
    // With a large weight, the first bound would let anything pass.
    if rigour_for(trace) != Rigour::WithinTheBound {
        rankings.push(Ranking::Greedy);
        rankings.extend(WEIGHTS.map(|weight| Ranking::Sum(weight * factor)));
    }
    rankings
}

/// How strictly a trace is held to an order, to be named by it.
pub fn rigour_for(trace: &Trace) -> Rigour {
    let trees = &trace.trees;
    if trees.iter().all(|tree| tree.is_a_walk) && trees.iter().any(|tree| tree.has_restarted()) {
        Rigour::WithinTheBound
    } else {
        Rigour::AnyRoute
    }
}

/// Of the orders that fit, it gives the one whose ranking comes first in its list, and then the one
/// whose guide does.
fn first_fit(trace: &Trace, choices: impl IntoIterator<Item = Choice>) -> Option<Naming> {
    let mut fits = Vec::new();
    for Choice {
        guide,
        rankings,
        constant,
    } in choices
    {
        let fitting = fitting_rankings(trace, &guide, &rankings);
        let Some(&first) = fitting.first() else {
            continue;
        };
        let naming = Naming {
            constant,
            has_rival_weights: first > 0 && fitting.len() > 1,
            order: Order {
                ranking: rankings[first],
                guide,
            },
        };
        fits.push((first, naming));
    }
    let (_, naming) = fits.into_iter().min_by_key(|&(first, _)| first)?;
    Some(naming)
}

/// A program's own numbers may leave the waiting boards out, so some would fit for no good reason:
/// any small number fits a part of a search by layers, and f itself passes for a greedy search's h.
fn could_guide(table: &Table, trace: &Trace) -> bool {
    let ever_falls = |tree: &Tree| {
        let first_takes = tree.steps.iter().filter(|step| !step.is_a_repeat);
        let values = first_takes.filter_map(|step| table.values.get(&tree.nodes[step.node].board));
        !values.is_sorted()
    };
    trace.ever_turns_back() && trace.trees.iter().any(ever_falls)
}

/// The indices of those `rankings` that the trace follows on every board.
fn fitting_rankings(trace: &Trace, guide: &Guide, rankings: &[Ranking]) -> Vec<usize> {
    if let Guide::Own(table) = guide
        && !could_guide(table, trace)
    {
        return Vec::new();
    }
    let rigour = rigour_for(trace);
    let role = trace.source.role;
    let mut fitting: Vec<usize> = (0..rankings.len()).collect();
    let mut first_boards = 0;
    let mut with_values = 0;
    for tree in &trace.trees {
        let h = &guide.values(tree);
        let replay = Replay {
            tree,
            h,
            role,
            rigour,
        };
        fitting.retain(|&index| replay.first_slip(rankings[index]).is_none());
        if fitting.is_empty() {
            break;
        }
        let first_takes = tree.steps.iter().filter(|step| !step.is_a_repeat);
        for step in first_takes.take(FIRST_BOARDS) {
            first_boards += 1;
            with_values += usize::from(h[step.node].is_some());
        }
    }
    if (with_values as f64) < LEAST_SHARE_OF_VALUES * f64::from(first_boards) {
        fitting.clear();
    }
    fitting
}
