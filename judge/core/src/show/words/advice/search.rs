//! The hints that come of watching a search.

use npuzzle_solver::Move;

use super::{places, remedies};
use crate::convention::notation::step_of;
use crate::examine::watch::{
    Algorithm, Departure, HeuristicName, Rank, SearchFault, SearchFlaw, SearchHint, Watched,
};
use crate::problem::{AskedAlgorithm, Method};
use crate::puzzle::space::Estimate;
use crate::show::words::{audit, board_and_goal, distance, method, moves};
use crate::{Lang, Subject};

pub fn finding_and_remedy(lang: Lang, subject: &Subject, hint: &SearchHint) -> (String, String) {
    let watched = &*hint.watched;
    let (finding, remedy) = match &hint.flaw {
        SearchFlaw::WrongMethod(asked) => wrong_method(lang, watched, *asked),
        SearchFlaw::WrongHeuristic(asked) => {
            let found = own_heuristic(lang, watched);
            let asked = method::asked_heuristic(lang, *asked);
            with_advice!(lang, hint_wrong_heuristic, found, asked)
        }
        SearchFlaw::Overestimates => overestimates(lang, subject, watched),
        SearchFlaw::LacksG => (tr!(lang, hint_greedy), tr!(lang, hint_f_lacks_g)),
        SearchFlaw::StaleOpenNode => with_advice!(lang, hint_stale_open_node),
        SearchFlaw::MissingMove { letter, cells } => missing_move(lang, *letter, cells),
        SearchFlaw::HighestFirst => with_advice!(lang, hint_highest_first),
        SearchFlaw::ParentsHeuristic => with_advice!(lang, hint_parents_heuristic),
        SearchFlaw::IgnoresCost => with_advice!(lang, hint_seen_to_ignore_cost),
        SearchFlaw::ForgetsABlank => with_advice!(lang, hint_forgets_a_blank),
        SearchFlaw::FalseCount => false_count(lang, subject, watched),
    };
    let Some(departure) = &hint.departure else {
        return (finding, remedy);
    };
    let step = first_wrong_step(lang, subject, departure);
    (finding, tr!(lang, hint_step_and_remedy, step, remedy))
}

pub fn name_of_the_flaw(lang: Lang, hint: &SearchHint) -> String {
    match hint.flaw {
        SearchFlaw::WrongMethod(_) => tr!(lang, cause_wrong_method),
        SearchFlaw::WrongHeuristic(_) => tr!(lang, cause_wrong_heuristic),
        SearchFlaw::Overestimates => tr!(lang, cause_inadmissible_heuristic),
        SearchFlaw::LacksG => tr!(lang, cause_greedy_search),
        SearchFlaw::StaleOpenNode => tr!(lang, cause_stale_open_node),
        SearchFlaw::MissingMove { .. } => tr!(lang, cause_missing_move),
        SearchFlaw::HighestFirst => tr!(lang, cause_highest_first),
        SearchFlaw::ParentsHeuristic => tr!(lang, cause_parents_heuristic),
        SearchFlaw::IgnoresCost => tr!(lang, cause_ignores_cost),
        SearchFlaw::ForgetsABlank => tr!(lang, cause_forgets_a_blank),
        SearchFlaw::FalseCount => tr!(lang, cause_false_count),
    }
}

/// Gives a sentence that says which board was taken, and which was waiting.
pub fn first_wrong_step(lang: Lang, subject: &Subject, departure: &Departure) -> String {
    let board = board_and_goal(lang, subject, departure.board, subject.goal);
    let step = departure.step;
    let line = match &departure.place {
        Some(place) => tr!(lang, departure_line, place = places::in_words(lang, place)),
        None => String::new(),
    };
    let took = subject.convention.board(departure.took.board);
    let waiting = subject.convention.board(departure.instead_of.board);
    let rank = match departure.rank {
        Rank::G => "g",
        Rank::H => "h",
        Rank::Sum => "g + h",
    };
    let took_f = audit::value(departure.took.f);
    let waiting_f = audit::value(departure.instead_of.f);
    let by = match departure.heuristic {
        Some(name) => tr!(
            lang,
            departure_by,
            heuristic = method::heuristic(lang, name, None)
        ),
        None => String::new(),
    };
    tr!(
        lang, departure, board, step, line, took, rank, took_f, waiting, waiting_f, by
    )
}

fn wrong_method(lang: Lang, watched: &Watched, asked: Method) -> (String, String) {
    let found = match &watched.search {
        Some(search) => method::name(lang, search),
        None => tr!(lang, algorithm_of_its_own),
    };
    let remedy = match asked.algorithm {
        AskedAlgorithm::Astar if watched.algorithm() == Some(Algorithm::Greedy) => {
            tr!(lang, hint_f_lacks_g)
        }
        AskedAlgorithm::Astar => tr!(lang, hint_how_astar_goes),
        AskedAlgorithm::Bfs => tr!(lang, hint_how_bfs_goes),
        AskedAlgorithm::Ucs => tr!(lang, hint_how_ucs_goes),
        AskedAlgorithm::Dfs => tr!(lang, hint_how_dfs_goes),
        AskedAlgorithm::Ids => tr!(lang, hint_how_ids_goes),
        AskedAlgorithm::Greedy => tr!(lang, hint_how_greedy_goes),
        AskedAlgorithm::Ida => tr!(lang, hint_how_ida_goes),
    };
    let asked = method::asked_algorithm(lang, asked);
    (tr!(lang, hint_wrong_method, asked, found), remedy)
}

fn own_heuristic(lang: Lang, watched: &Watched) -> String {
    let name = watched.heuristic().unwrap_or(HeuristicName::Other);
    let weight = watched.search.as_ref().and_then(|search| search.weight);
    let heuristic = method::heuristic(lang, name, weight);
    if aims_at_another_goal(watched) {
        return tr!(lang, heuristic_to_another_goal, heuristic);
    }
    heuristic
}

fn aims_at_another_goal(watched: &Watched) -> bool {
    let mut faults = watched.faults().iter();
    faults.any(|fault| matches!(fault, SearchFault::OtherGoal(_)))
}

fn overestimates(lang: Lang, subject: &Subject, watched: &Watched) -> (String, String) {
    let mut finding = tr!(
        lang,
        hint_seen_to_overestimate,
        heuristic = own_heuristic(lang, watched)
    );
    if let Some(excess) = watched.overestimate {
        let h = audit::value(excess.h);
        let board = board_and_goal(lang, subject, excess.board, subject.goal);
        let moves = distance(lang, subject, excess.depth);
        let evidence = tr!(lang, example_overestimate, h, board, moves);
        finding = tr!(lang, hint_finding_evidence, finding, evidence);
    }
    let counts_the_blank = matches!(
        watched.heuristic(),
        Some(HeuristicName::Known(
            Estimate::ManhattanWithBlank | Estimate::MisplacedTilesWithBlank
        ))
    );
    let remedy = if aims_at_another_goal(watched) && subject.goals.is_any() {
        remedies::which_goal(lang, subject)
    } else if aims_at_another_goal(watched) {
        tr!(
            lang,
            hint_aim_at_the_goal,
            goal = subject.convention.board(subject.goal)
        )
    } else if subject.takes_any_heuristic() {
        tr!(lang, hint_inadmissible_at_no_cost)
    } else if counts_the_blank {
        tr!(lang, hint_blank_is_no_tile)
    } else {
        tr!(lang, hint_inadmissible_remedy)
    };
    (finding, remedy)
}

fn missing_move(lang: Lang, letter: char, cells: &[usize]) -> (String, String) {
    let direction = match step_of(letter.to_ascii_lowercase()) {
        Some(Move::Up) => tr!(lang, direction_up),
        Some(Move::Down) => tr!(lang, direction_down),
        Some(Move::Left) => tr!(lang, direction_left),
        Some(Move::Right) | None => tr!(lang, direction_right),
    };
    let cells: Vec<String> = cells.iter().map(usize::to_string).collect();
    let count = cells.len();
    let cells = cells.join(&tr!(lang, comma));
    with_advice!(lang, hint_missing_move, direction, count, cells)
}

fn false_count(lang: Lang, subject: &Subject, watched: &Watched) -> (String, String) {
    let (finding, remedy) = with_advice!(lang, hint_false_count);
    let Some(count) = watched.false_count else {
        return (finding, remedy);
    };
    let board = board_and_goal(lang, subject, count.board, subject.goal);
    let reported = count.reported;
    let evidence = match count.expanded {
        Some(expanded) => tr!(lang, example_false_count, board, reported, expanded),
        None => tr!(
            lang,
            example_impossible_count,
            board,
            reported,
            moves = moves(lang, count.depth)
        ),
    };
    (tr!(lang, hint_finding_evidence, finding, evidence), remedy)
}
