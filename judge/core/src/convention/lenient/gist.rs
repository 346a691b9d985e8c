//! What an output seems to say of its board, where no reader has been found for it.

use std::sync::LazyLock;

use npuzzle_solver::Move;
use regex::Regex;

use super::chain::Chain;
use super::claim::{Bearing, Claim, Journey};
use super::moves::MoveWords;
use super::phrases::says_no_solution;
use super::stated::{statements, states};
use crate::{Puzzle, Rules};

/// A number this near to the right one is a miscount, and no count of nodes.
const MOST_MISCOUNTED: usize = 2;

/// Captures a whole number that ends a line.
static LAST_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)(?:^|[^0-9.\s])[ \t]*([0-9]+)[ \t\r]*$").unwrap());

pub enum Gist<'t> {
    Right,
    /// It has a count or a path, and that is not right.
    Wrong,
    /// It says so in this line.
    NoSolution(&'t str),
    NoAnswer,
}

/// `puzzle` must have a solution.
pub fn gist<'t>(text: &'t str, rules: &Rules, puzzle: &Puzzle) -> Gist<'t> {
    let journey = Journey {
        start: puzzle.board,
        goal: puzzle.goal,
        length: puzzle.depth().unwrap_or(0),
        cost: puzzle.least_cost().unwrap_or(0),
    };
    let last_number = LAST_NUMBER.captures_iter(text).last();
    let last_number = last_number.and_then(|found| found[1].parse::<usize>().ok());
    let minimum = rules.minimum(puzzle).unwrap_or(0);
    if states(text, minimum) || shows_a_legal_path(text, journey) {
        return Gist::Right;
    }
    let is_a_miscount =
        |number: usize| number.abs_diff(minimum) <= MOST_MISCOUNTED || number == journey.length;
    if states_any_count(text) || shows_a_path(text, journey) {
        return Gist::Wrong;
    }
    match last_number {
        Some(number) if number == minimum => return Gist::Right,
        Some(number) if is_a_miscount(number) => return Gist::Wrong,
        _ => {}
    }
    match says_no_solution(text) {
        Some(line) => Gist::NoSolution(line),
        None => Gist::NoAnswer,
    }
}

fn shows_a_legal_path(text: &str, journey: Journey) -> bool {
    let Journey { start, goal, .. } = journey;
    let letters = Move::ALL.map(|step| step.letter().to_string());
    !Chain::leading(text, start, goal).is_empty()
        || !MoveWords::leading(text, letters, start, goal).is_empty()
}

fn shows_a_path(text: &str, journey: Journey) -> bool {
    let bearing = |claim: Claim| claim.bearing(text, journey);
    let mut of_boards = Claim::of_boards().into_iter().map(bearing);
    let mut of_moves = Claim::of_moves().into_iter().map(bearing);
    of_boards.any(|found| found == Bearing::ShowsAnIllegalPath)
        || of_moves.any(|found| found != Bearing::Absent)
}

/// A game shows that no move has been made yet, which is no answer.
fn states_any_count(text: &str) -> bool {
    let all = statements(text);
    all.values()
        .any(|stated| stated.counts.iter().any(|&count| count > 0))
}
