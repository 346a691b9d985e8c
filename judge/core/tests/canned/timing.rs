//! What a search is called, from what its runs cost.

use npuzzle_core::Output;
use npuzzle_core::examine::timing::{SearchKind, Timer, WhyUnknown};
use npuzzle_solver::{AStar, Heuristic, Manhattan, MisplacedTiles};

use crate::support::*;

fn examine(program: impl Fn(&str) -> Output + Sync) -> (SearchKind, Option<WhyUnknown>) {
    let search = Timer::new(&STEPS)
        .examine(&mut Canned::new(&program), &STEPS.terms)
        .unwrap();
    (search.kind, search.why_unknown)
}

/// It takes 20 ms to start, and 50 µs for each board that it expands.
fn searching(heuristic: impl Heuristic + Clone) -> impl Fn(&str) -> Output {
    move |input| {
        let found = AStar::new(board(GOAL), heuristic.clone())
            .solve(board(input))
            .unwrap();
        takes(20 + found.stats.expanded / 20, says(found.path.len()))
    }
}

#[test]
fn even_a_weak_heuristic_is_told_from_none() {
    assert_eq!(
        examine(searching(Manhattan::new(board(GOAL)))).0,
        SearchKind::Informed
    );
    assert_eq!(
        examine(searching(MisplacedTiles::new(board(GOAL)))).0,
        SearchKind::Informed
    );
    assert_eq!(examine(searching(|_| 0)).0, SearchKind::Uninformed);
}

#[test]
fn a_high_and_level_cost_is_a_table() {
    assert_eq!(
        examine(|b| takes(400, says(depth(b)))).0,
        SearchKind::Precomputed
    );
}

#[test]
fn where_it_cannot_be_told_it_says_why() {
    let unknown = |why| (SearchKind::Unknown, Some(why));
    assert_eq!(
        examine(|b| takes(1, says(depth(b)))),
        unknown(WhyUnknown::TooFast)
    );
    assert_eq!(
        examine(|b| takes(5000, says(depth(b)))),
        unknown(WhyUnknown::TooSlow)
    );
    assert_eq!(examine(|_| says(99)), unknown(WhyUnknown::WrongAnswers));
}
