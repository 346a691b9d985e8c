//! Holds the count of nodes that a program reports to what was seen.
//!
//! Students count the boards that they expand, pop, generate or store, so anything from the first
//! to the last is honest.

use npuzzle_solver::Step;

use super::faults;
use super::order::Rigour;
use super::searches::{Named, Searches};
use crate::examine::watch::record::Recording;
use crate::examine::watch::trace::{Role, Tree};
use crate::examine::watch::{FalseCount, SEVERAL};

/// A count may leave out the start, the goal or the last few children.
const SLACK: usize = 3;
/// A greater count is taken for this one, which is as false and cannot overflow.
const LARGEST_COUNT: u64 = 1 << 30;

/// How many boards the search expanded in one run. It is `None` unless that was seen to the end.
pub fn expanded(search: &Named, run: usize) -> Option<usize> {
    let tree = &search.trace.trees[run];
    let own = if takes_boards_again(search) {
        tree.steps.len()
    } else {
        tree.distinct()
    };
    if let Some(other_half) = &search.other_half {
        return Some(own + other_half.trees[run].distinct());
    }
    if !tree.has_arrived() || tree.further > SLACK {
        return None;
    }
    Some(own - usize::from(tree.has_taken_the_target()))
}

/// Whether a board that it takes again is expanded again, and not thrown away.
pub fn takes_boards_again(search: &Named) -> bool {
    search.rigour() == Rigour::WithinTheBound || faults::repeats(search).is_some()
}

/// It must be false on several boards, and on most. `shown` is the search whose count is quoted.
pub fn false_count(
    searches: &Searches,
    shown: Option<&Named>,
    recordings: &[Recording],
) -> Option<FalseCount> {
    let mut reports = 0;
    let mut false_counts = Vec::new();
    for (run, recording) in recordings.iter().enumerate() {
        let Some(reported) = recording.reported else {
            continue;
        };
        reports += 1;
        if !may_be_honest(
            reported.min(LARGEST_COUNT) as usize,
            searches,
            recording,
            run,
        ) {
            false_counts.push(FalseCount {
                board: recording.task.start,
                depth: recording.task.depth,
                reported,
                expanded: shown.and_then(|search| expanded(search, run)),
            });
        }
    }
    if false_counts.len() < SEVERAL || 2 * false_counts.len() <= reports {
        return None;
    }
    false_counts.pop()
}

/// The count may be that of any search in the run, or of them all.
fn may_be_honest(reported: usize, searches: &Searches, recording: &Recording, run: usize) -> bool {
    // Even a search that was not seen has expanded the boards of its path.
    if reported + SLACK < recording.task.depth {
        return false;
    }
    let is_seen_whole = |search: &Named| expanded(search, run).is_some();
    let is_all_known = recording.is_whole() && searches.unnamed.is_empty();
    if searches.named.is_empty() || !is_all_known || !searches.named.iter().all(is_seen_whole) {
        return true;
    }

    let mut least = usize::MAX;
    let mut most = 0_usize;
    for search in &searches.named {
        let tree = &search.trace.trees[run];
        if is_the_open_list(reported, tree) {
            return true;
        }
        // Deepening may count only its last pass.
        let is_deepening = search.rigour() == Rigour::WithinTheBound;
        least = least.min(if is_deepening { 0 } else { tree.distinct() });
        // A variable of children does not show how often a board was expanded.
        let is_bounded = search.trace.source.role != Role::Generated && search.other_half.is_none();
        let generated = if is_bounded {
            Step::all(tree.target.shape()).len() * tree.steps.len()
        } else {
            usize::MAX
        };
        most = most.saturating_add(generated);
    }
    least <= reported + SLACK && reported <= most
}

/// The open list at the end is a usual measure of the room that a search takes. A board may be in
/// it more than once.
fn is_the_open_list(reported: usize, tree: &Tree) -> bool {
    let waiting = tree.nodes.len() - tree.distinct();
    let routes: usize = tree.steps.iter().map(|step| step.routes.len()).sum();
    let entries = routes + 1 - tree.distinct();
    (waiting.saturating_sub(SLACK)..=entries + waiting / 8 + SLACK).contains(&reported)
}
