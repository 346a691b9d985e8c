//! From a failure to a shallower one, and to enough other runs to tell its cause.

use std::collections::BTreeSet;
use std::time::Duration;

use super::tracker::{Tracker, Tried, Until};
use crate::Puzzle;
use crate::puzzle::space::Space;
use crate::run::host::Host;

const TIME: Duration = Duration::from_secs(10);
const BOARDS_A_DEPTH: usize = 4;
/// A shallow failure has few boards before it, and a cause needs more than those.
const SURVEY_DEPTH: usize = 10;

/// The shallowest failure comes first.
pub fn shrink<H: Host>(tracker: &mut Tracker<H>, failure: Tried) -> Result<Vec<Tried>, H::Error> {
    let space = tracker.space;
    let at_fault = failure
        .run
        .wrong_answer()
        .and_then(|wrong| failure.case.puzzles.get(wrong.index));
    let Puzzle {
        board: start,
        shortest,
        ..
    } = at_fault.unwrap_or(&failure.case.puzzles[0]).clone();
    let mut nearby = space
        .index(start)
        .map(|index| towards_the_goal(space, index))
        .unwrap_or_default();
    nearby.extend((0..=SURVEY_DEPTH).flat_map(|depth| space.layer(depth).next_back()));
    let mut boards: Vec<_> = nearby
        .into_iter()
        .map(|index| space.boards[index])
        .collect();
    // A sample has few of a deep board's neighbours.
    if let Some(path) = shortest.filter(|_| !space.is_whole()) {
        let on_the_way = (1..path.len())
            .rev()
            .flat_map(|moves| start.replay(&path[..moves]));
        let missing: Vec<_> = on_the_way.filter(|board| !boards.contains(board)).collect();
        boards.retain(|&board| board != start);
        boards.extend(missing.into_iter().chain([start]));
    }
    boards.retain(|&board| {
        space.index(board).is_none_or(|at| {
            tracker
                .part
                .max_depth
                .is_none_or(|most| space.depth(at) <= most)
        })
    });
    boards.retain(|&board| board != start || failure.case.puzzles.len() > 1);

    let mut seen = tracker.try_boards(
        boards,
        Until::TimeOut {
            cut_off: tracker.host.now() + TIME,
        },
        &mut |_| {},
    )?;
    seen.push(failure);
    seen.sort_by_key(|Tried { case, run }| {
        (
            run.fault.is_none(),
            case.puzzles.len(),
            case.depth().unwrap_or(usize::MAX),
        )
    });
    Ok(seen)
}

/// Boards on its shortest paths, itself included.
fn towards_the_goal(space: &Space, start: usize) -> BTreeSet<usize> {
    let (mut all, mut layer) = (BTreeSet::new(), BTreeSet::from([start]));
    while !layer.is_empty() {
        all.extend(&layer);
        let nearer = |&index: &usize| space.neighbours(index).filter(move |&near| near < index);
        let next: BTreeSet<usize> = layer.iter().flat_map(nearer).collect();
        layer = next.into_iter().take(BOARDS_A_DEPTH).collect();
    }
    all
}
