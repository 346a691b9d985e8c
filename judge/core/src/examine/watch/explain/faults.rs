//! What the steps of a named search show to be wrong with it.

use std::collections::BTreeSet;

use npuzzle_solver::{Board, Cost};
use rustc_hash::FxHashMap;

use super::naming::Namer;
use super::order::{Guide, Order, Ranking, Rigour};
use super::searches::Named;
use crate::examine::watch::record::{Recording, Variable};
use crate::examine::watch::trace::{Direction, Exit, Node, Role, Tree};
use crate::examine::watch::{Algorithm, Overestimate, SearchFault};
use crate::problem::Method;
use crate::puzzle::rules::TOLERANCE;
use crate::puzzle::space::Estimate;

pub fn find(
    search: &Named,
    namer: &Namer,
    recordings: &[Recording],
    asked: Method,
) -> Vec<SearchFault> {
    let mut faults = Vec::new();
    match search.ranking() {
        Some(Ranking::HighestSum) => faults.push(SearchFault::HighestFirst),
        Some(Ranking::ParentsSum) => faults.push(SearchFault::ParentsHeuristic),
        _ => {}
    }
    if let Some(&Guide::Misdirected(_, aim)) = search.guide() {
        faults.push(SearchFault::OtherGoal(aim));
    }
    faults.extend(missing_moves(search));
    if is_stale(search) {
        faults.push(SearchFault::StaleOpenNode);
    }
    let takes_the_cheapest = matches!(search.algorithm(), Some(Algorithm::Astar | Algorithm::Ucs));
    if takes_the_cheapest && tests_the_goal_early(search, recordings) {
        faults.push(SearchFault::EarlyGoalTest);
    }
    faults.extend(repeats(search));
    let is_blind = matches!(search.algorithm(), Some(Algorithm::Bfs | Algorithm::Ucs));
    if is_blind && asked.algorithm.uses_a_heuristic() {
        faults.extend(
            namer
                .estimate_worked_out()
                .map(SearchFault::UnusedHeuristic),
        );
    }
    faults
}

fn missing_moves(search: &Named) -> Vec<SearchFault> {
    // The capitals are the second blank's moves. One blank must lack several, and the other none.
    let letters: BTreeSet<char> = search.missing.iter().map(|exit| exit.letter).collect();
    let of_the_second = letters
        .iter()
        .filter(|letter| letter.is_uppercase())
        .count();
    if search.trace.trees[0].target.shape().blanks() > 1 {
        let is_of_one_blank = of_the_second == 0 || of_the_second == letters.len();
        if is_of_one_blank && letters.len() > 2 {
            return vec![SearchFault::ForgetsABlank];
        }
    }
    let by_letter = search
        .missing
        .chunk_by(|one, other| one.letter == other.letter);
    let fault = |exits: &[Exit]| SearchFault::MissingMove {
        letter: exits[0].letter,
        cells: exits.iter().map(|exit| exit.cell).collect(),
    };
    by_letter.map(fault).collect()
}

/// The search fits by the first route to each board, but not by the best. With an inconsistent
/// heuristic that proves nothing, since a right search may then have closed a board too soon.
fn is_stale(search: &Named) -> bool {
    let Some(naming) = &search.naming else {
        return false;
    };
    matches!(search.algorithm(), Some(Algorithm::Astar | Algorithm::Ucs))
        && search.trace.source.role == Role::Taken
        && search
            .trace
            .trees
            .iter()
            .all(|tree| closes_each_by_its_best_route(tree, &naming.order))
        && naming
            .order
            .first_slip(&search.trace, Rigour::BestRoute)
            .is_some()
}

/// It is so if the heuristic never falls by more than a move costs.
fn closes_each_by_its_best_route(tree: &Tree, order: &Order) -> bool {
    let Ranking::Sum(weight) = order.ranking else {
        return false;
    };
    let h = order.guide.values(tree);
    let falls_gently = |(index, node): (usize, &Node)| match (h[node.first_parent], h[index]) {
        (Some(before), Some(after)) => {
            let cost = node.first_g - tree.nodes[node.first_parent].first_g;
            weight * (before - after) <= f64::from(cost) + TOLERANCE
        }
        _ => true,
    };
    tree.nodes.iter().enumerate().all(falls_gently)
}

/// The search always ends as it generates the goal, and once it has left a sibling of the goal
/// unmade. A program that only peeks at its open list would have made that.
fn tests_the_goal_early(search: &Named, recordings: &[Recording]) -> bool {
    let trees = &search.trace.trees;
    let ends_there = |tree: &Tree| tree.ends_beside_the_target();
    if search.trace.source.role != Role::Taken || !trees.iter().all(ends_there) {
        return false;
    }
    trees.iter().zip(recordings).any(|(tree, recording)| {
        let mut variables = recording.variables.values();
        variables.any(|variable| breaks_off_at_the_goal(variable, tree, recording))
    })
}

/// Whether the variable held the children of each step during that step, until it came to the goal
/// and missed a sibling. One that only lags behind misses it too, but then the sibling is made later.
fn breaks_off_at_the_goal(variable: &Variable, tree: &Tree, recording: &Recording) -> bool {
    let Some(last) = variable
        .sightings
        .last()
        .filter(|last| last.board == tree.target)
    else {
        return false;
    };
    let mut first_held = FxHashMap::default();
    for sighting in &variable.sightings {
        first_held.entry(sighting.board).or_insert(sighting.moment);
    }
    let mut has_missed_a_sibling = false;
    for node in &tree.nodes[1..] {
        let moment = first_held.get(&node.board).copied();
        if let Some(next_step) = tree.steps.get(node.opened_at + 1) {
            if moment.is_none_or(|moment| moment > next_step.moment) {
                return false;
            }
        } else if moment.is_none() {
            let is_made_later = recording.first_held(node.board) > Some(last.moment);
            has_missed_a_sibling |= !is_made_later;
        }
    }
    has_missed_a_sibling
}

/// A search that only avoids its last move repeats a few boards. Deepening repeats them by design.
pub fn repeats(search: &Named) -> Option<SearchFault> {
    let boards = search.trace.distinct();
    let expansions = search.fewest_steps.iter().sum();
    if search.rigour() == Rigour::WithinTheBound
        || search.naming.is_none()
        || expansions < 2 * boards
    {
        return None;
    }
    Some(SearchFault::Repeats { expansions, boards })
}

/// The heuristic of an A* or an IDA*, held to the exact depths of the boards that it has seen.
pub fn overestimate(
    search: &Named,
    distance: &dyn Fn(Board, Cost) -> Option<usize>,
) -> Option<Overestimate> {
    let naming = search.naming.as_ref()?;
    let Ranking::Sum(weight) = naming.order.ranking else {
        return None;
    };
    if search.trace.source.direction == Direction::Backwards || naming.has_rival_weights {
        return None;
    }
    // One less than this heuristic never overestimates, and gives the same order. Deepening often
    // takes the one off only in its test of the bound, where no number shows it.
    let may_be_one_less = matches!(
        naming.order.guide,
        Guide::Known(Estimate::MisplacedTilesWithBlank)
    );
    if may_be_one_less && (naming.constant.is_none() || search.rigour() == Rigour::WithinTheBound) {
        return None;
    }
    let taken_off = naming.constant.unwrap_or(0.0).min(0.0);

    let mut found: Vec<Overestimate> = Vec::new();
    for tree in &search.trace.trees {
        for (node, h) in tree.nodes.iter().zip(naming.order.guide.values(tree)) {
            // Less than a move too much can cost a path nothing.
            if let Some(depth) = distance(node.board, tree.cost)
                && let Some(h) = h.map(|h| weight * h + taken_off)
                && h + TOLERANCE >= depth as f64 + 1.0
            {
                let board = node.board;
                found.push(Overestimate { board, depth, h });
            }
        }
    }
    found.into_iter().min_by_key(|excess| excess.depth)
}
