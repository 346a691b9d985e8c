//! Easy and hard boards of one depth, with the blank in one cell.

use std::cmp::Reverse;

use crate::puzzle::space::{Estimate, Searcher, Space, TieBreak, Variant};
use crate::{Case, Part};

const PAIRS: usize = 5;
/// This many boards that look easy, and as many that look hard, are searched to find their cost.
const SHORTLIST: usize = 200;
/// Fewer are searched from the depth `DEEP` on, where a search is slow.
const DEEP_SHORTLIST: usize = 12;
const DEEP: usize = 24;
/// This is the weakest heuristic in use, and so the one to choose the boards for.
const WEAKEST: Estimate = Estimate::MisplacedTiles;

pub struct BoardPairs {
    pub depth: usize,
    pub pairs: Vec<BoardPair>,
    /// What A* with the weakest heuristic expands on the hard boards, over the easy.
    pub weakest_contrast: f64,
}

pub struct BoardPair {
    pub easy: Case,
    pub hard: Case,
}

/// A board of the space, with the nodes that the weakest heuristic expands on it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CostedBoard {
    expanded: usize,
    index: usize,
}

impl BoardPairs {
    /// It is `None` if there are too few boards at that depth.
    pub fn at(part: &Part, depth: usize) -> Option<Self> {
        let space = part.oracle.space()?;
        let mut indices = with_the_commonest_blank(space, depth);
        let most = if depth < DEEP {
            SHORTLIST
        } else {
            DEEP_SHORTLIST
        };
        let shortlist = most.min(indices.len() / 2);
        if shortlist < PAIRS {
            return None;
        }
        sort_by_promise(space, &mut indices);

        let estimates = space.estimates(WEAKEST);
        let mut searcher = Searcher::new(space);
        let look_easy = by_cost(&mut searcher, &estimates, &indices[..shortlist]);
        let look_hard = by_cost(
            &mut searcher,
            &estimates,
            &indices[indices.len() - shortlist..],
        );
        let easiest = &look_easy[..PAIRS];
        let hardest = &look_hard[shortlist - PAIRS..];

        let mut pairs = Vec::new();
        for (easy, hard) in easiest.iter().zip(hardest) {
            pairs.push(BoardPair {
                easy: part.oracle.case_of(space.boards[easy.index]).ok()?,
                hard: part.oracle.case_of(space.boards[hard.index]).ok()?,
            });
        }
        let percent = 100 * hardest[PAIRS / 2].expanded / easiest[PAIRS / 2].expanded;
        Some(Self {
            depth,
            pairs,
            weakest_contrast: percent as f64 / 100.0,
        })
    }
}

/// The largest set of boards at `depth` that have the blank in the same cell.
fn with_the_commonest_blank(space: &Space, depth: usize) -> Vec<usize> {
    let with_blank_at = |cell: usize| -> Vec<usize> {
        let layer = space.layer(depth);
        layer
            .filter(|&index| space.boards[index].blank() == cell)
            .collect()
    };
    let cells = 0..space.goal().shape().cells();
    cells
        .map(with_blank_at)
        .max_by_key(Vec::len)
        .unwrap_or_default()
}

/// Puts first the boards whose estimates are highest, since a heuristic helps most with those.
fn sort_by_promise(space: &Space, indices: &mut [usize]) {
    let manhattan = Estimate::Manhattan.towards(space.goal());
    let misplaced = Estimate::MisplacedTiles.towards(space.goal());
    indices.sort_by_cached_key(|&index| {
        let board = space.boards[index];
        Reverse((manhattan(board) + 2.0 * misplaced(board)) as u32)
    });
}

/// The cheapest comes first. A board's cost is the sum for two ways to break ties.
fn by_cost(searcher: &mut Searcher, estimates: &[u8], indices: &[usize]) -> Vec<CostedBoard> {
    let mut boards = Vec::new();
    for &index in indices {
        let mut expanded = 0;
        for tie_break in [TieBreak::Oldest, TieBreak::LargerGThenOldest] {
            let variant = Variant::of(WEAKEST, tie_break);
            expanded += searcher.solve(&variant, estimates, index).expanded;
        }
        boards.push(CostedBoard { expanded, index });
    }
    boards.sort_unstable();
    boards
}
