//! Wrong paths that one change, the same for all, would mend.

use npuzzle_solver::{Board, Move, Path};

use super::{Found, Seen, failures, not_shortest, those};
use crate::convention::notation::orders;
use crate::examine::diagnosis::cause::OPPOSITES;
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Suspect};
use crate::puzzle::space::with_blank_at;

const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];
/// Over all the boards. Some change mends any path of a move or two.
const MIN_MOVES: usize = 6;

pub fn find<'s>(seen: &Seen<'s>, suspect: Suspect) -> Found<'s> {
    let goal = seen.first()?.puzzle.goal;
    // Only the ends of a very long path were kept.
    let seen = &those(seen, |seen| !seen.text().contains("\n…\n"));
    let wrong = Some(failures(seen)).filter(|wrong| !wrong.is_empty())?;
    let mends = |change: &dyn Fn(&Observation) -> Vec<String>| {
        seen.iter().map(|seen| seen.depth()).sum::<usize>() >= MIN_MOVES
            && seen.iter().all(|seen| {
                change(seen)
                    .iter()
                    .any(|path| reaches(seen.puzzle.board, path, goal))
            })
    };
    if wrong
        .iter()
        .all(|seen| reaches(seen.puzzle.board, seen.text(), goal))
    {
        // Or else it is a list of boards that jumps after it has reached the goal.
        wrong
            .iter()
            .all(|seen| seen.text().len() > seen.depth())
            .then_some(())?;
        return not_shortest(seen, |seen| seen.text().len(), suspect);
    }
    seen.iter()
        .all(|seen| seen.text().parse::<Path>().is_ok())
        .then_some(())?;
    let backwards = |seen: &Observation| seen.text().chars().rev().collect::<String>();
    let cause = if mends(&|seen| vec![backwards(seen)]) {
        Some(Cause::ReversedPath {
            starts_at_goal: false,
        })
    } else if mends(&|seen| vec![respelt(&backwards(seen), OPPOSITES)]) {
        Some(Cause::ReversedPath {
            starts_at_goal: true,
        })
    } else if let Some(to) =
        permutations().find(|&to| mends(&|seen| vec![respelt(seen.text(), to)]))
    {
        Some(Cause::SwappedDirections(to))
    } else if seen
        .iter()
        .all(|seen| wrapped_ending(seen.puzzle.board, seen.text()) == Some(goal))
    {
        Some(Cause::PathWraps)
    } else {
        let ways = [(false, false), (false, true), (true, false), (true, true)];
        let way = ways.into_iter().find(|&(is_over, is_at_start)| {
            mends(&|seen| by_one(seen.text(), is_over, is_at_start))
        });
        way.map(|(is_over, is_at_start)| Cause::PathOffByOne {
            is_over,
            is_at_start,
        })
    };
    Some((cause?, wrong))
}

fn reaches(start: Board, path: &str, goal: Board) -> bool {
    path.parse::<Path>()
        .is_ok_and(|path| start.replay(&path) == Ok(goal))
}

fn respelt(path: &str, to: [char; 4]) -> String {
    path.chars()
        .filter_map(|letter| Some(to[LETTERS.iter().position(|&l| l == letter)?]))
        .collect()
}

/// The opposites come first, as the likeliest where the paths fit several.
fn permutations() -> impl Iterator<Item = [char; 4]> {
    [OPPOSITES]
        .into_iter()
        .chain(orders().map(|order| order.map(|place| LETTERS[place])))
}

/// The paths that differ from `path`, which is in letters, by one move at that end.
fn by_one(path: &str, is_over: bool, is_at_start: bool) -> Vec<String> {
    match (is_over, is_at_start) {
        (true, true) => path.get(1..).map(String::from).into_iter().collect(),
        (true, false) => path
            .get(..path.len().wrapping_sub(1))
            .map(String::from)
            .into_iter()
            .collect(),
        (false, true) => LETTERS.map(|letter| format!("{letter}{path}")).into(),
        (false, false) => LETTERS.map(|letter| format!("{path}{letter}")).into(),
    }
}

fn wrapped_ending(start: Board, path: &str) -> Option<Board> {
    path.parse::<Path>()
        .ok()?
        .iter()
        .try_fold(start, |board, &step| match step {
            Move::Left => with_blank_at(board, board.blank().wrapping_sub(1)),
            Move::Right => with_blank_at(board, board.blank() + 1),
            _ => board.slide(step),
        })
}
