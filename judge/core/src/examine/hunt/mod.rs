//! Looks beyond a problem's cases for a board on which a program fails.

mod board_order;
mod shrink;
mod summary;
mod tracker;

use std::borrow::Cow;
use std::time::Duration;

use npuzzle_solver::Board;

pub use board_order::BoardOrder;
pub use summary::{Hunter, Summary};
pub use tracker::Tracker;

use crate::Part;
use crate::examine::CaseRun;
use crate::problem::{RequestError, similar_boards};
use crate::puzzle::space::Space;
use crate::run::host::Host;
use tracker::Deadlines;

const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(1);
const SAMPLE_SEED: [u8; 32] = [1; 32];

/// Which boards a hunt tries.
pub enum Coverage<'a> {
    /// It tries the boards in this order until the time is up.
    Seconds(Duration, &'a BoardOrder),
    /// It tries every board to `depth`.
    Depth {
        depth: usize,
        /// An interrupted hunt has found this many boards right, counting from the shallowest.
        right_already: usize,
        /// It is told that count now and then.
        save: &'a (dyn Fn(usize) + Sync),
    },
}

pub struct HuntOutcome {
    pub boards_tried: usize,
    /// How many of those an interrupted hunt had tried.
    pub boards_resumed: usize,
    /// It is `None` if there are too many to list.
    pub solvable_boards: Option<usize>,
    /// Every board to this depth was answered rightly.
    pub right_to_depth: Option<usize>,
    pub is_exhaustive: bool,
    /// Whether each board was given with a goal of its own, which is one of many that it could have.
    pub has_many_goals: bool,
    /// Whether the time ran out on a board that had been running for long.
    pub left_one_running: bool,
    /// The shallowest failure found, and then what else was seen near it.
    pub evidence: Vec<CaseRun>,
}

impl HuntOutcome {
    /// Whether the program has failed so soon that its input or output may be at fault.
    pub fn is_worth_adapting(&self) -> bool {
        !self.evidence.is_empty() && self.right_to_depth.is_none_or(|depth| depth <= 1)
    }
}

/// The boards for a hunt to `depth`, or else for one against the clock.
pub fn ground(part: &Part, depth: Option<usize>) -> Result<Cow<'_, Space>, RequestError> {
    if let Some(depth) = depth
        && !part.oracle.has_table()
    {
        let space =
            Space::to_depth(part.oracle.goal(), depth).map_err(RequestError::TooManyBoards)?;
        return Ok(Cow::Owned(space));
    }
    Ok(ground_to_explore(part))
}

/// Every board, or a sample of boards like the cases where there are too many.
pub fn ground_to_explore(part: &Part) -> Cow<'_, Space> {
    part.oracle
        .space_or_sample(|| similar_boards::boards_like(&part.cases, &part.oracle, SAMPLE_SEED))
}

pub fn hunt<H: Host>(mut tracker: Tracker<H>, coverage: Coverage) -> Result<HuntOutcome, H::Error> {
    let space = tracker.space;
    let mut boards_resumed = 0;
    let failure = match coverage {
        Coverage::Seconds(time, board_order) => explore(&mut tracker, time, board_order)?,
        Coverage::Depth {
            depth,
            right_already,
            save,
        } => {
            let end = space.layer(depth).end;
            boards_resumed = right_already.min(end);
            tracker.take_as_right(boards_resumed);
            sweep(&mut tracker, &space.boards[boards_resumed..end], save)?
        }
    };
    let evidence = match failure {
        Some(failure) => shrink::shrink(&mut tracker, failure)?,
        None => Vec::new(),
    };

    let has_many_goals = tracker.part.oracle.goals().is_any();
    let right_boards = tracker.right_from_the_start();
    let solvable_boards = if space.is_whole() {
        Some(space.boards.len())
    } else {
        None
    };
    Ok(HuntOutcome {
        boards_tried: tracker.boards_tried(),
        boards_resumed,
        solvable_boards,
        right_to_depth: depth_covered_by(right_boards, space),
        is_exhaustive: solvable_boards == Some(right_boards) && !has_many_goals,
        has_many_goals,
        left_one_running: tracker.left_one_running,
        evidence,
    })
}

/// The greatest depth of which every board is among the first `count` of `space`.
fn depth_covered_by(count: usize, space: &Space) -> Option<usize> {
    let depth = if count == space.boards.len() {
        space.deepest()
    } else {
        space.depth(count).checked_sub(1)?
    };
    Some(depth.min(space.complete_to()))
}

/// Goes through the phases until a board fails or the time is up.
fn explore<H: Host>(
    tracker: &mut Tracker<H>,
    time: Duration,
    board_order: &BoardOrder,
) -> Result<Option<CaseRun>, H::Error> {
    let start = tracker.host.now();
    for phase in &board_order.phases {
        let deadlines = Deadlines {
            stop_starting: Some(start + time.mul_f64(phase.ends_at_share)),
            cut_off: Some(start + time),
        };
        if let Some(failure) = tracker.find_a_failure(&phase.boards, deadlines, &mut |_| {})? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// Goes through `boards` until one fails, however long that takes.
fn sweep<H: Host>(
    tracker: &mut Tracker<H>,
    boards: &[Board],
    save: &(dyn Fn(usize) + Sync),
) -> Result<Option<CaseRun>, H::Error> {
    tracker.listener.expect(boards.len());
    let mut last_saved = tracker.host.now();
    let mut save_if_due = |tracker: &Tracker<H>| {
        if tracker.host.now() - last_saved > BETWEEN_CHECKPOINTS {
            save(tracker.right_from_the_start());
            last_saved = tracker.host.now();
        }
    };
    let result = tracker.find_a_failure(boards, Deadlines::default(), &mut save_if_due);
    if result.is_err() {
        save(tracker.right_from_the_start());
    }
    result
}
