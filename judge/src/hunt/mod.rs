//! Looks beyond a problem's cases for a board on which a program fails.

mod bookmark;
mod shrink;
mod tracker;

use std::time::{Duration, Instant};

use npuzzle_solver::Board;

pub use bookmark::Bookmark;
pub use tracker::{Tracker, Tried};

use crate::error::Error;
use crate::problem::Problem;
use crate::space::{self, Family, MAX_KILLER_DEPTH, Space};
use tracker::Until;

const UNSOLVABLE_BOARDS: usize = 6;
const SAMPLE_SEED: u64 = 1;
const BETWEEN_BOOKMARKS: Duration = Duration::from_secs(1);

pub enum Extent {
    Seconds(Duration),
    /// Every board to this depth, going on from the bookmark.
    Depth(usize, Bookmark),
}

pub struct Hunt {
    pub boards_tried: usize,
    /// Of those, how many an interrupted hunt had tried.
    pub boards_resumed: usize,
    pub solvable_boards: usize,
    /// Every board to this depth was answered rightly.
    pub right_to_depth: Option<usize>,
    pub is_exhaustive: bool,
    /// Whether the time ran out on a board that had been running for long.
    pub left_one_running: bool,
    /// The shallowest failure found, and then what else was seen near it.
    pub evidence: Vec<Tried>,
}

pub fn hunt(mut tracker: Tracker, extent: Extent) -> Result<Hunt, Error> {
    let (space, mut boards_resumed) = (tracker.space, 0);
    let failure = match extent {
        Extent::Seconds(time) => explore(&mut tracker, time)?,
        Extent::Depth(depth, bookmark) => {
            let end = space.layer(depth).end;
            boards_resumed = bookmark.read().min(end);
            tracker.take_as_right(boards_resumed);
            sweep(&mut tracker, boards_resumed, end, &bookmark)?
        }
    };
    let evidence = failure.map(|failure| shrink::shrink(&mut tracker, failure)).transpose()?;
    let right_up_to = tracker.right_from_the_start();
    let is_exhaustive = right_up_to == space.boards.len();
    Ok(Hunt {
        boards_tried: tracker.boards_tried(),
        boards_resumed,
        solvable_boards: space.boards.len(),
        right_to_depth: if is_exhaustive {
            Some(space.deepest())
        } else {
            space.depth(right_up_to).checked_sub(1)
        },
        is_exhaustive,
        left_one_running: tracker.left_one_running,
        evidence: evidence.unwrap_or_default(),
    })
}

fn explore(tracker: &mut Tracker, time: Duration) -> Result<Option<Tried>, Error> {
    let (problem, space) = (tracker.problem, tracker.space);
    let boards = |indices: Vec<usize>| indices.into_iter().map(|index| space.boards[index]);
    let candidates = space.shuffled(0..space.layer(MAX_KILLER_DEPTH).end, 0);
    let killers = Family::new(space, problem.rules.answer).killers(&candidates);
    let layers = (0..=space.deepest()).map(|depth| space.shuffled(space.layer(depth), SAMPLE_SEED));
    let phases: [(f64, Vec<_>); 3] = [
        (0.45, boards(killers).collect()),
        (0.65, first_in_full(problem, space)),
        (1.0, boards(space::interleaved(&layers.collect::<Vec<_>>()).collect()).collect()),
    ];
    // Only now: on a busy machine, choosing the boards could use up a short hunt.
    let start = Instant::now();
    let until = |share: f64| Until::Failure {
        stop_starting: Some(start + time.mul_f64(share)),
        cut_off: Some(start + time),
    };
    for (share, boards) in phases {
        if let Some(failure) = tracker.try_boards(boards, until(share), &mut |_| {})?.pop() {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// From shallow to deep, with a few unsolvable boards early on if the problem has an answer for them.
fn first_in_full(problem: &Problem, space: &Space) -> Vec<Board> {
    let (shallowest, rest) = space.boards.split_at(space.layer(4).end);
    let twins = space.shuffled(0..space.boards.len(), SAMPLE_SEED).into_iter();
    let twins = twins.map(|index| space.unsolvable_twin(index));
    let twins = twins.take(if problem.rules.unsolvable.is_some() { UNSOLVABLE_BOARDS } else { 0 });
    shallowest.iter().copied().chain(twins).chain(rest.iter().copied()).collect()
}

fn sweep(
    tracker: &mut Tracker,
    start: usize,
    end: usize,
    bookmark: &Bookmark,
) -> Result<Option<Tried>, Error> {
    let space = tracker.space;
    tracker.watcher.expect(end - start);
    let mut last_written = Instant::now();
    let mut note = |tracker: &Tracker| {
        if last_written.elapsed() > BETWEEN_BOOKMARKS {
            bookmark.write(tracker.right_from_the_start());
            last_written = Instant::now();
        }
    };
    let until = Until::Failure { stop_starting: None, cut_off: None };
    let tried = tracker.try_boards(space.boards[start..end].to_vec(), until, &mut note);
    let failure = tried.inspect_err(|_| bookmark.write(tracker.right_from_the_start()))?.pop();
    bookmark.remove();
    Ok(failure)
}
