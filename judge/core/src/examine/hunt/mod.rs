//! Looks beyond a problem's cases for a board on which a program fails.

mod board_order;
mod shrink;
mod summary;
mod tracker;

use std::borrow::Cow;
use std::time::Duration;

pub use board_order::BoardOrder;
pub use summary::{Hunter, Summary};
pub use tracker::{Tracker, Tried};

use crate::Part;
use crate::problem::{RequestError, similar_boards};
use crate::puzzle::space::Space;
use crate::run::host::Host;
use tracker::Until;

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(1);

impl Hunt {
    /// Whether it has failed so soon that its input or output may be at fault.
    pub fn is_worth_adapting(&self) -> bool {
        self.right_to_depth <= Some(1) && !self.evidence.is_empty()
    }
}

pub enum Extent<'a> {
    Seconds(Duration, &'a BoardOrder),
    /// Every board to `depth`. `save` is told now and then how many, from the shallowest, are right.
    Depth {
        depth: usize,
        right_already: usize,
        save: &'a (dyn Fn(usize) + Sync),
    },
}

pub struct Hunt {
    pub boards_tried: usize,
    /// Of those, how many an interrupted hunt had tried.
    pub boards_resumed: usize,
    /// `None` if there are too many to list.
    pub solvable_boards: Option<usize>,
    /// Every board to this depth was answered rightly.
    pub right_to_depth: Option<usize>,
    pub is_exhaustive: bool,
    /// Whether the time ran out on a board that had been running for long.
    pub left_one_running: bool,
    /// The shallowest failure found, and then what else was seen near it.
    pub evidence: Vec<Tried>,
}

/// The boards for a hunt to `depth`, or else for one against the clock.
pub fn ground(part: &Part, depth: Option<usize>) -> Result<Cow<'_, Space>, RequestError> {
    match depth.filter(|_| !part.oracle.has_table()) {
        Some(depth) => Space::to_depth(part.oracle.goal(), depth)
            .map(Cow::Owned)
            .map_err(RequestError::TooManyBoards),
        None => Ok(ground_to_explore(part)),
    }
}

pub fn ground_to_explore(part: &Part) -> Cow<'_, Space> {
    part.oracle
        .space_or_sample(|| similar_boards::boards_like(&part.cases, &part.oracle, [1; 32]))
}

pub fn hunt<H: Host>(mut tracker: Tracker<H>, extent: Extent) -> Result<Hunt, H::Error> {
    let (space, mut boards_resumed) = (tracker.space, 0);
    let failure = match extent {
        Extent::Seconds(time, board_order) => explore(&mut tracker, time, board_order)?,
        Extent::Depth {
            depth,
            right_already,
            save,
        } => {
            let end = space.layer(depth).end;
            boards_resumed = right_already.min(end);
            tracker.take_as_right(boards_resumed);
            sweep(&mut tracker, boards_resumed, end, save)?
        }
    };
    let evidence = failure
        .map(|failure| shrink::shrink(&mut tracker, failure))
        .transpose()?;
    let right_up_to = tracker.right_from_the_start();
    let is_all_right = right_up_to == space.boards.len();
    let right_to_depth = if is_all_right {
        Some(space.deepest())
    } else {
        space.depth(right_up_to).checked_sub(1)
    };
    Ok(Hunt {
        boards_tried: tracker.boards_tried(),
        boards_resumed,
        solvable_boards: space.is_whole().then_some(space.boards.len()),
        right_to_depth: right_to_depth.map(|depth| depth.min(space.complete_to())),
        is_exhaustive: is_all_right && space.is_whole(),
        left_one_running: tracker.left_one_running,
        evidence: evidence.unwrap_or_default(),
    })
}

fn explore<H: Host>(
    tracker: &mut Tracker<H>,
    time: Duration,
    BoardOrder(phases): &BoardOrder,
) -> Result<Option<Tried>, H::Error> {
    let start = tracker.host.now();
    let until = |share: f64| Until::Failure {
        stop_starting: Some(start + time.mul_f64(share)),
        cut_off: Some(start + time),
    };
    for (share, boards) in phases {
        if let Some(failure) = tracker
            .try_boards(boards.clone(), until(*share), &mut |_| {})?
            .pop()
        {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

fn sweep<H: Host>(
    tracker: &mut Tracker<H>,
    start: usize,
    end: usize,
    save: &(dyn Fn(usize) + Sync),
) -> Result<Option<Tried>, H::Error> {
    let space = tracker.space;
    tracker.watcher.expect(end - start);
    let mut last_written = tracker.host.now();
    let mut note = |tracker: &Tracker<H>| {
        if tracker.host.now() - last_written > BETWEEN_CHECKPOINTS {
            save(tracker.right_from_the_start());
            last_written = tracker.host.now();
        }
    };
    let until = Until::Failure {
        stop_starting: None,
        cut_off: None,
    };
    let tried = tracker.try_boards(space.boards[start..end].to_vec(), until, &mut note);
    let failure = tried
        .inspect_err(|_| save(tracker.right_from_the_start()))?
        .pop();
    Ok(failure)
}
