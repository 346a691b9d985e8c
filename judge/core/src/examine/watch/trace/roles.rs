//! What a variable may be to a search, and so which boards the search has taken.

use npuzzle_solver::{Board, Step};
use rustc_hash::FxHashSet;

use crate::examine::watch::record::Sighting;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It holds each board that is taken from the open list.
    Taken,
    /// It holds each board that a depth-first search comes to, with those that are cut off at once.
    Visited,
    /// It holds the children of each board that is taken.
    Generated,
}

/// One board that a search takes, to expand it.
#[derive(Clone, Copy)]
pub struct Take {
    pub board: Board,
    pub moment: usize,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Taken, Self::Visited, Self::Generated];

    /// They start with `root`. It is `None` if the passage cannot have this role.
    pub fn taken_boards(
        self,
        passage: &[&Sighting],
        root: Board,
        target: Board,
    ) -> Option<Vec<Take>> {
        let mut held: Vec<Take> = Vec::new();
        // The first board may have been dealt with apart from the others.
        if passage[0].board != root {
            held.push(Take {
                board: root,
                moment: 0,
            });
        }
        held.extend(passage.iter().map(|sighting| Take {
            board: sighting.board,
            moment: sighting.moment,
        }));
        match self {
            Self::Taken => Some(held),
            Self::Visited if is_a_walk(passage, root) => {
                Some(followed_by_a_child(&held, root, target))
            }
            Self::Visited => None,
            Self::Generated => parents_of(&held),
        }
    }
}

/// Whether each board is a child of one on the path to the board before, as in a depth-first search.
pub fn is_a_walk(passage: &[&Sighting], root: Board) -> bool {
    let mut path = vec![root];
    for sighting in passage {
        let is_its_parent = |&earlier: &Board| earlier.is_next_to(sighting.board);
        match path.iter().rposition(is_its_parent) {
            Some(parent) => path.truncate(parent + 1),
            None if sighting.board == root => path.clear(),
            None => return false,
        }
        path.push(sighting.board);
    }
    true
}

/// The target is kept too, since the search ends there.
fn followed_by_a_child(visited: &[Take], root: Board, target: Board) -> Vec<Take> {
    let mut taken = Vec::new();
    for pair in visited.windows(2) {
        if pair[1].board != root && pair[0].board.is_next_to(pair[1].board) {
            taken.push(pair[0]);
        }
    }
    taken.extend(visited.last().filter(|last| last.board == target));
    taken
}

/// Each new board must come with all its new siblings, unless the search ends among them.
fn parents_of(generated: &[Take]) -> Option<Vec<Take>> {
    let mut known = FxHashSet::from_iter([generated[0].board]);
    let most_siblings = Step::all(generated[0].board.shape()).len() - 1;
    let mut parents: Vec<Take> = Vec::new();
    for (index, child) in generated.iter().enumerate() {
        if known.contains(&child.board) {
            continue;
        }
        let next = &generated[index..generated.len().min(index + 1 + most_siblings)];
        let is_the_end = index + most_siblings >= generated.len();
        let mut families = Vec::new();
        for (_, parent) in child.board.successors() {
            let children = parent.successors().map(|(_, near)| near);
            let new: Vec<Board> = children.filter(|near| !known.contains(near)).collect();
            let is_next = |board: &Board| next.iter().any(|take| take.board == *board);
            let shown = new.iter().filter(|board| is_next(board)).count();
            if known.contains(&parent) && (shown == new.len() || is_the_end) {
                families.push((shown, parent, new));
            }
        }
        let (_, board, new) = families.into_iter().max_by_key(|&(shown, ..)| shown)?;
        known.extend(new);
        let moment = child.moment;
        parents.push(Take { board, moment });
    }
    Some(parents)
}
