//! Holds a named search to the method that the course asks for.

use npuzzle_solver::Cost;

use super::order::{Guide, Order, Ranking};
use super::searches::Named;
use crate::examine::watch::boards::textbook::{self, Task};
use crate::examine::watch::{Algorithm, Breach};
use crate::problem::{AskedAlgorithm, AskedHeuristic, Method};
use crate::puzzle::space::Estimate;

/// It is `None` if the search is what was asked for.
pub fn breach(search: &Named, method: Method, overestimates: bool) -> Option<Breach> {
    if !is_the_algorithm(search, method.algorithm) && !could_be_a_star(search, method) {
        return Some(Breach::OfTheAlgorithm(method));
    }
    let is_the_heuristic = match method.heuristic? {
        AskedHeuristic::Admissible => !overestimates,
        AskedHeuristic::Manhattan | AskedHeuristic::Misplaced => {
            let order = yardstick(search, method)?;
            order.first_slip(&search.trace, search.rigour()).is_none()
        }
    };
    if is_the_heuristic {
        return None;
    }
    Some(Breach::OfTheHeuristic(method))
}

/// In a very small puzzle, A* may take its boards in just the order that another search does.
fn could_be_a_star(search: &Named, method: Method) -> bool {
    method.algorithm == AskedAlgorithm::Astar
        && matches!(search.algorithm(), Some(Algorithm::Bfs | Algorithm::Greedy))
        && yardstick(search, method)
            .is_some_and(|order| order.first_slip(&search.trace, search.rigour()).is_none())
}

/// A search from both ends, or from the goal, is still the search that it is.
fn is_the_algorithm(search: &Named, asked: AskedAlgorithm) -> bool {
    let Some(found) = search.algorithm() else {
        return false;
    };
    match asked {
        AskedAlgorithm::Astar if found == Algorithm::TwoWay => search.is_informed(),
        AskedAlgorithm::Astar => matches!(found, Algorithm::Astar | Algorithm::Ida),
        AskedAlgorithm::Bfs | AskedAlgorithm::Ucs => {
            let is_by_layers = matches!(
                found,
                Algorithm::Bfs | Algorithm::TwoWay | Algorithm::Lookup
            );
            let is_by_cost = found == Algorithm::Ucs && asked == AskedAlgorithm::Ucs;
            (is_by_layers || is_by_cost) && !search.is_informed()
        }
        AskedAlgorithm::Dfs => matches!(found, Algorithm::Dfs | Algorithm::Ids),
        AskedAlgorithm::Ids => found == Algorithm::Ids,
        AskedAlgorithm::Greedy => found == Algorithm::Greedy,
        AskedAlgorithm::Ida => found == Algorithm::Ida,
    }
}

/// The order that the search ought to follow. Where the course names no heuristic, it has the
/// program's own, set right. A depth-first search has no order.
pub fn yardstick(search: &Named, method: Method) -> Option<Order> {
    let guide = match (method.estimate(), search.guide()) {
        // Where tiles differ in cost, the heuristic that is asked for may be weighed by them or not.
        (Some(asked), Some(&Guide::Known(own))) if own == asked.at(Cost::Tile) => Guide::Known(own),
        (Some(asked), _) => Guide::Known(asked),
        (None, Some(Guide::Known(own) | Guide::Misdirected(own, _))) => Guide::Known(mended(*own)),
        (None, Some(own)) => own.clone(),
        (None, None) => Guide::Known(Estimate::Manhattan),
    };
    match method.algorithm {
        AskedAlgorithm::Astar | AskedAlgorithm::Ida => Some(Order::a_star(guide)),
        AskedAlgorithm::Greedy => Some(Order {
            ranking: Ranking::Greedy,
            guide,
        }),
        AskedAlgorithm::Bfs | AskedAlgorithm::Ucs | AskedAlgorithm::Ids => Some(Order::BLIND),
        AskedAlgorithm::Dfs => None,
    }
}

/// The sound heuristic that is nearest to `estimate`.
fn mended(estimate: Estimate) -> Estimate {
    match estimate {
        Estimate::MisplacedTiles | Estimate::MisplacedTilesWithBlank => Estimate::MisplacedTiles,
        Estimate::LinearConflict | Estimate::LinearConflictByPairs => Estimate::LinearConflict,
        Estimate::Euclidean | Estimate::ManhattanByTile | Estimate::MisplacedByTile => estimate,
        _ => Estimate::Manhattan,
    }
}

/// The fewest and the most boards that the method can expand. A* that may have any heuristic is
/// taken with the program's own, if that is sound.
pub fn bounds(task: Task, method: Method, search: Option<&Named>) -> (usize, Option<usize>) {
    let estimate = match method.algorithm {
        AskedAlgorithm::Bfs | AskedAlgorithm::Ucs => Some(Estimate::Zero),
        AskedAlgorithm::Astar => match search.and_then(|search| yardstick(search, method)) {
            Some(Order {
                guide: Guide::Known(estimate),
                ..
            }) => Some(estimate),
            _ => method.estimate(),
        },
        _ => None,
    };
    let Some(estimate) = estimate else {
        return (task.depth, None);
    };
    let bounds = textbook::bounds(task, estimate);
    (bounds.least, Some(bounds.most))
}
