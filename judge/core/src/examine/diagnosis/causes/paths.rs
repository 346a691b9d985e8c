//! Wrong paths that one change, the same for all, would mend.

use npuzzle_solver::Path;

use super::found_cause::{FoundCause, Observations, failures, select, total_depth};
use super::{too_long, wrapping};
use crate::Question;
use crate::convention::notation::orders;
use crate::examine::diagnosis::cause::OPPOSITES;
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Suspect};

const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];
/// The boards must have this many moves between them, since some change mends any path of a move or
/// two.
const MIN_MOVES: usize = 6;
/// This stands for the middle of a very long path, of which only the ends were kept.
const LEFT_OUT: &str = "\n…\n";

/// A change that may be made to every path.
#[derive(Clone, Copy)]
enum Repair {
    Reverse,
    /// The moves are reversed, and each becomes its opposite.
    Retrace,
    /// `u`, `d`, `l` and `r` become these.
    Respell([char; 4]),
    Append,
    Prepend,
    DropLast,
    DropFirst,
}

pub fn find<'s>(answered: &Observations<'s>, suspect: Suspect) -> Option<FoundCause<'s>> {
    let whole = select(answered, |seen| !seen.text().contains(LEFT_OUT));
    let wrong = failures(&whole);
    if wrong.is_empty() {
        return None;
    }
    if wrong.iter().all(|seen| seen.solution().is_some()) {
        // One that is not too long is a list of boards that jumps after it has reached the goal.
        if wrong
            .iter()
            .any(|seen| seen.total() <= Some(seen.minimum() as i64))
        {
            return None;
        }
        return Some(too_long::explain(&whole, suspect));
    }
    if whole
        .iter()
        .any(|seen| seen.text().parse::<Path>().is_err())
    {
        return None;
    }
    let cause = cause_of_going_astray(&whole)?;
    Some(FoundCause::new(cause, wrong))
}

/// Why paths that are written in the right letters do not reach the goal.
fn cause_of_going_astray(paths: &Observations) -> Option<Cause> {
    // The opposites come first, as the likeliest where the paths fit several spellings.
    let mut rewritings = vec![Repair::Reverse, Repair::Retrace, Repair::Respell(OPPOSITES)];
    for order in orders() {
        rewritings.push(Repair::Respell(order.map(|place| LETTERS[place])));
    }
    if let Some(repair) = first_that_mends(&rewritings, paths) {
        return Some(repair.cause());
    }
    if paths.iter().all(|seen| reaches_by_wrapping(seen)) {
        return Some(Cause::PathWraps);
    }
    let by_one_move = [
        Repair::Append,
        Repair::Prepend,
        Repair::DropLast,
        Repair::DropFirst,
    ];
    first_that_mends(&by_one_move, paths).map(Repair::cause)
}

fn first_that_mends(repairs: &[Repair], paths: &Observations) -> Option<Repair> {
    if total_depth(paths) < MIN_MOVES {
        return None;
    }
    let mends_all = |repair: &Repair| paths.iter().all(|seen| repair.mends(seen));
    repairs.iter().copied().find(mends_all)
}

impl Repair {
    fn mends(self, seen: &Observation) -> bool {
        let repaired = self.apply(seen.text());
        repaired
            .iter()
            .any(|path| reaches(seen.puzzle.question(), path))
    }

    /// Every path that this could make of `path`, which is in letters.
    fn apply(self, path: &str) -> Vec<String> {
        match self {
            Self::Reverse => vec![backwards(path)],
            Self::Retrace => vec![respelt(&backwards(path), OPPOSITES)],
            Self::Respell(meanings) => vec![respelt(path, meanings)],
            Self::Append => LETTERS.map(|letter| format!("{path}{letter}")).into(),
            Self::Prepend => LETTERS.map(|letter| format!("{letter}{path}")).into(),
            Self::DropLast | Self::DropFirst if path.is_empty() => Vec::new(),
            Self::DropLast => {
                let mut shorter = path.to_owned();
                shorter.pop();
                vec![shorter]
            }
            Self::DropFirst => vec![path.chars().skip(1).collect()],
        }
    }

    /// What is wrong with paths that this mends.
    fn cause(self) -> Cause {
        match self {
            Self::Reverse => Cause::ReversedPath {
                starts_at_goal: false,
            },
            Self::Retrace => Cause::ReversedPath {
                starts_at_goal: true,
            },
            Self::Respell(meanings) => Cause::SwappedDirections(meanings),
            Self::Append | Self::Prepend | Self::DropLast | Self::DropFirst => {
                Cause::PathOffByOne {
                    is_over: matches!(self, Self::DropLast | Self::DropFirst),
                    is_at_start: matches!(self, Self::Prepend | Self::DropFirst),
                }
            }
        }
    }
}

fn reaches(question: Question, letters: &str) -> bool {
    let path = question.path_in(letters);
    path.is_some_and(|path| question.is_solved_by(&path))
}

fn reaches_by_wrapping(seen: &Observation) -> bool {
    let path = seen.text().parse::<Path>();
    path.is_ok_and(|path| wrapping::ending(seen.puzzle.board, &path) == Some(seen.puzzle.goal))
}

fn backwards(path: &str) -> String {
    path.chars().rev().collect()
}

/// Any other character than the four letters is dropped.
fn respelt(path: &str, meanings: [char; 4]) -> String {
    let [up, down, left, right] = meanings;
    let meaning = |letter| match letter {
        'u' => Some(up),
        'd' => Some(down),
        'l' => Some(left),
        'r' => Some(right),
        _ => None,
    };
    path.chars().filter_map(meaning).collect()
}
