//! What a program's search is, by watching or by timing.

use super::{audit, moves};
use crate::examine::audit::KnownHeuristic;
use crate::examine::method::MethodFinding;
use crate::examine::timing::{SearchKind, Timing, WhyUnknown, median};
use crate::examine::watch::{Algorithm, HeuristicName, Search, SearchFault, Watched};
use crate::problem::{AskedAlgorithm, AskedHeuristic, Method};
use crate::puzzle::space::Estimate;
use crate::{Lang, Subject};

/// Says what the search is, and then what shows it.
pub fn finding(lang: Lang, subject: &Subject, found: &MethodFinding) -> String {
    if let Some(timing) = &found.timing {
        return by_timing(lang, timing);
    }
    let watched = &found.watched;
    if watched.lacks_a_recorder && watched.drawing.is_none() && watched.search.is_none() {
        return tr!(lang, method_no_recorder);
    }
    let Some(search) = &watched.search else {
        return tr!(
            lang,
            method_finding,
            finding = why_unknown(lang, found.why_unknown())
        );
    };
    let mut text = tr!(lang, method_finding, finding = name(lang, search));
    text += &nodes(lang, watched);
    for fault in &search.faults {
        text += &remark(lang, subject, fault);
    }
    for other in &watched.other_searches {
        text += &tr!(lang, method_also_runs, search = name(lang, other));
    }
    text
}

/// Gives words such as `A* with the Manhattan distance`.
pub fn name(lang: Lang, search: &Search) -> String {
    let algorithm = match search.algorithm {
        Some(known) => algorithm(lang, known),
        None => tr!(lang, algorithm_of_its_own),
    };
    match search.heuristic {
        Some(name) => {
            let heuristic = heuristic(lang, name, search.weight);
            tr!(lang, method_with, algorithm, heuristic)
        }
        None => algorithm,
    }
}

pub fn algorithm(lang: Lang, algorithm: Algorithm) -> String {
    match algorithm {
        Algorithm::Astar => tr!(lang, algorithm_astar),
        Algorithm::Ida => tr!(lang, algorithm_ida),
        Algorithm::Greedy => tr!(lang, algorithm_greedy),
        Algorithm::Bfs => tr!(lang, algorithm_bfs),
        Algorithm::Ucs => tr!(lang, algorithm_ucs),
        Algorithm::Dfs => tr!(lang, algorithm_dfs),
        Algorithm::Ids => tr!(lang, algorithm_ids),
        Algorithm::TwoWay => tr!(lang, algorithm_two_way),
        Algorithm::Lookup => tr!(lang, algorithm_lookup),
    }
}

pub fn heuristic(lang: Lang, name: HeuristicName, weight: Option<f64>) -> String {
    let weight = weight.unwrap_or(1.0);
    match name {
        HeuristicName::Known(estimate) => audit::name(lang, KnownHeuristic { estimate, weight }),
        HeuristicName::Other if weight == 1.0 => tr!(lang, heuristic_of_its_own),
        HeuristicName::Other => {
            let name = tr!(lang, heuristic_of_its_own);
            tr!(lang, heuristic_weighted, weight, name)
        }
    }
}

pub fn asked_algorithm(lang: Lang, method: Method) -> String {
    let asked = match method.algorithm {
        AskedAlgorithm::Astar => Algorithm::Astar,
        AskedAlgorithm::Bfs => Algorithm::Bfs,
        AskedAlgorithm::Ucs => Algorithm::Ucs,
        AskedAlgorithm::Dfs => Algorithm::Dfs,
        AskedAlgorithm::Ids => Algorithm::Ids,
        AskedAlgorithm::Greedy => Algorithm::Greedy,
        AskedAlgorithm::Ida => Algorithm::Ida,
    };
    algorithm(lang, asked)
}

pub fn asked_heuristic(lang: Lang, method: Method) -> String {
    let estimate = match method.heuristic {
        Some(AskedHeuristic::Manhattan) => Estimate::Manhattan,
        Some(AskedHeuristic::Misplaced) => Estimate::MisplacedTiles,
        Some(AskedHeuristic::Admissible) | None => return tr!(lang, heuristic_any_admissible),
    };
    heuristic(lang, HeuristicName::Known(estimate), None)
}

/// Compares it with the reference on the deepest board on which it was seen to the end.
fn nodes(lang: Lang, watched: &Watched) -> String {
    for board in watched.boards.iter().rev() {
        if let Some(expanded) = board.expanded {
            let moves = moves(lang, board.depth);
            return tr!(
                lang,
                method_nodes,
                moves,
                expanded,
                reference = board.reference
            );
        }
    }
    String::new()
}

/// It is empty for a fault that has a hint.
fn remark(lang: Lang, subject: &Subject, fault: &SearchFault) -> String {
    match *fault {
        SearchFault::EarlyGoalTest => tr!(lang, method_early_goal_test),
        SearchFault::OtherGoal(aim) => {
            tr!(lang, method_other_goal, aim = subject.convention.board(aim))
        }
        SearchFault::Repeats { expansions, boards } => {
            tr!(lang, method_repeats, expansions, boards)
        }
        SearchFault::UnusedHeuristic(estimate) => {
            let heuristic = heuristic(lang, HeuristicName::Known(estimate), None);
            tr!(lang, method_unused_heuristic, heuristic)
        }
        SearchFault::StaleOpenNode
        | SearchFault::MissingMove { .. }
        | SearchFault::IgnoresCost
        | SearchFault::ForgetsABlank
        | SearchFault::HighestFirst
        | SearchFault::ParentsHeuristic => String::new(),
    }
}

fn by_timing(lang: Lang, timing: &Timing) -> String {
    let finding = match timing.kind {
        SearchKind::Informed => tr!(lang, method_informed),
        SearchKind::Uninformed => tr!(lang, method_uninformed),
        SearchKind::Precomputed => tr!(lang, method_precomputed),
        SearchKind::Unknown => why_unknown(lang, timing.why_unknown),
    };
    let mut text = tr!(lang, method_finding, finding);
    let Some(last) = timing.measurements.last() else {
        return text;
    };
    if let Some(base) = timing.baseline_ms {
        let easy = median(&last.easy_ms);
        let hard = median(&last.hard_ms);
        text += &tr!(lang, method_times, depth = last.depth, easy, hard, base);
    }
    if let Some(base) = timing.baseline_pages
        && base > 0.0
    {
        let easy = median(&last.easy_pages);
        let hard = median(&last.hard_pages);
        text += &tr!(lang, method_pages, easy, hard, base);
    }
    text
}

fn why_unknown(lang: Lang, why: Option<WhyUnknown>) -> String {
    match why {
        Some(WhyUnknown::WrongAnswers) => tr!(lang, method_unknown_wrong_answers),
        Some(WhyUnknown::TooSlow) => tr!(lang, method_unknown_too_slow),
        Some(WhyUnknown::TooFast) => tr!(lang, method_unknown_too_fast),
        Some(WhyUnknown::NoTable) => tr!(lang, method_unknown_no_table),
        Some(WhyUnknown::OtherPuzzle) => tr!(lang, method_unknown_other_puzzle),
        Some(WhyUnknown::NotWatched) => tr!(lang, method_unknown_not_watched),
        Some(WhyUnknown::Unclear) | None => tr!(lang, method_unknown_unclear),
    }
}
