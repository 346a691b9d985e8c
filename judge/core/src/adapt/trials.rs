//! The boards on which a form is tried. They are no cases, and are shallow enough for a slow search.

use npuzzle_solver::{Board, Heuristic, LinearConflict, Manhattan, Move};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Case, Part, Puzzle};

/// Each depth, and how far the heuristics should fall short of it. The shortfalls differ, so that
/// no heuristic plus a constant passes. The first depth is no tile of a small board.
const WANTED: [(usize, usize); 6] = [(11, 4), (5, 0), (10, 2), (12, 6), (8, 2), (9, 4)];
const MIN_TRIALS: usize = 4;

/// Empty if the puzzle is too small to tell a search from a guess.
pub fn towards(goal: Board, part: &Part) -> Vec<Case> {
    let shallower = part
        .max_depth
        .map_or(0, |most| 12_usize.saturating_sub(most));
    let taken: FxHashSet<Board> = part.cases.iter().flat_map(Case::boards).collect();
    let (layers, first_moves) = boards_by_depth(goal, 12 - shallower);
    let (manhattan, conflicts) = (Manhattan::new(goal), LinearConflict::new(goal));
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for (depth, wanted) in WANTED.map(|(depth, short)| (depth.saturating_sub(shallower), short)) {
        let misfit = |board: &&Board| {
            [conflicts.estimate(**board), manhattan.estimate(**board)]
                .map(|h| (depth - h as usize).abs_diff(wanted))
        };
        let free = layers[depth]
            .iter()
            .filter(|board| depth > 0 && !taken.contains(board) && !part.is_secret(**board));
        puzzles.extend(free.min_by_key(misfit).map(|&board| {
            let walk =
                std::iter::successors(Some(board), |board| board.slide(*first_moves.get(board)?));
            Puzzle {
                board,
                goal,
                shortest: Some(
                    walk.filter_map(|board| first_moves.get(&board).copied())
                        .collect(),
                ),
            }
        }));
    }
    let falls_short =
        |puzzle: &Puzzle| puzzle.depth() > Some(manhattan.estimate(puzzle.board) as usize);
    // A path proves itself, and a count does not.
    let is_telling =
        puzzles.iter().any(falls_short) || part.terms.rules.answer != crate::AnswerKind::Steps;
    let case = |puzzle| Case {
        name: "trial".into(),
        puzzles: vec![puzzle],
        points: 0.0,
    };
    if puzzles.len() >= MIN_TRIALS && is_telling {
        puzzles.into_iter().map(case).collect()
    } else {
        Vec::new()
    }
}

/// With the first move of a shortest path from each.
fn boards_by_depth(goal: Board, deepest: usize) -> (Vec<Vec<Board>>, FxHashMap<Board, Move>) {
    let (mut layers, mut first_moves) = (vec![vec![goal]], FxHashMap::default());
    for depth in 0..deepest {
        let mut next = Vec::new();
        for (step, board) in layers[depth].iter().flat_map(|board| board.successors()) {
            if board != goal && !first_moves.contains_key(&board) {
                first_moves.insert(board, step.opposite());
                next.push(board);
            }
        }
        layers.push(next);
    }
    (layers, first_moves)
}
