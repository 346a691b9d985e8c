//! The boards on which an adaptation is tried. They are no cases, and are shallow enough for a slow
//! search.

use npuzzle_solver::{Board, Heuristic, LinearConflict, Manhattan, Move, Path};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{AnswerKind, Case, Part, Puzzle};

/// What one trial board should be like.
struct Wanted {
    depth: usize,
    /// How far the heuristics should fall short of the depth.
    shortfall: usize,
}

/// The shortfalls differ, so that no heuristic plus a constant passes. The first depth is no tile
/// of a small board.
const WANTED: [Wanted; 6] = [
    Wanted::at(11).short_by(4),
    Wanted::at(5),
    Wanted::at(10).short_by(2),
    Wanted::at(DEEPEST).short_by(6),
    Wanted::at(8).short_by(2),
    Wanted::at(9).short_by(4),
];
const DEEPEST: usize = 12;
const MIN_TRIALS: usize = 4;

impl Wanted {
    const fn at(depth: usize) -> Self {
        Self {
            depth,
            shortfall: 0,
        }
    }

    const fn short_by(self, shortfall: usize) -> Self {
        Self { shortfall, ..self }
    }
}

/// It is empty if the puzzle is too small to tell a search from a guess.
pub fn towards(goal: Board, part: &Part) -> Vec<Case> {
    let puzzles = choose_puzzles(goal, part);
    // A path proves itself. A count does so only where it is not just the Manhattan distance.
    let manhattan = Manhattan::new(goal);
    let falls_short =
        |puzzle: &Puzzle| puzzle.depth() > Some(manhattan.estimate(puzzle.board) as usize);
    let is_telling =
        part.terms.rules.answer != AnswerKind::Steps || puzzles.iter().any(falls_short);
    if puzzles.len() < MIN_TRIALS || !is_telling {
        return Vec::new();
    }
    let case = |puzzle| Case {
        name: "trial".into(),
        puzzles: vec![puzzle],
        points: 0.0,
    };
    puzzles.into_iter().map(case).collect()
}

/// The best fit for each of `WANTED` among the boards that are in no case.
fn choose_puzzles(goal: Board, part: &Part) -> Vec<Puzzle> {
    // Every trial is made shallower alike, so that none is deeper than the problem goes.
    let deepest = DEEPEST.min(part.max_depth.unwrap_or(DEEPEST));
    let shallower_by = DEEPEST - deepest;
    let nearby = NearbyBoards::of(goal, deepest);
    let in_a_case: FxHashSet<Board> = part.cases.iter().flat_map(Case::boards).collect();
    let conflicts = LinearConflict::new(goal);
    let manhattan = Manhattan::new(goal);

    let mut puzzles = Vec::new();
    for wanted in WANTED {
        let depth = wanted.depth.saturating_sub(shallower_by);
        if depth == 0 {
            continue;
        }
        let misfit = |estimate: usize| (depth - estimate).abs_diff(wanted.shortfall);
        let best = nearby.layers[depth]
            .iter()
            .filter(|&&board| !in_a_case.contains(&board) && !part.is_secret(board))
            .min_by_key(|&&board| {
                let by_conflicts = misfit(conflicts.estimate(board) as usize);
                let by_manhattan = misfit(manhattan.estimate(board) as usize);
                (by_conflicts, by_manhattan)
            });
        if let Some(&board) = best {
            puzzles.push(Puzzle {
                board,
                goal,
                shortest: Some(nearby.path_from(board)),
            });
        }
    }
    puzzles
}

/// Every board to some depth from a goal.
struct NearbyBoards {
    /// The boards of each depth, from 0 on.
    layers: Vec<Vec<Board>>,
    /// The first move of a shortest path from each board but the goal.
    first_moves: FxHashMap<Board, Move>,
}

impl NearbyBoards {
    fn of(goal: Board, deepest: usize) -> Self {
        let mut layers = vec![vec![goal]];
        let mut first_moves = FxHashMap::default();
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
        Self {
            layers,
            first_moves,
        }
    }

    fn path_from(&self, mut board: Board) -> Path {
        let mut moves = Vec::new();
        while let Some(&step) = self.first_moves.get(&board) {
            moves.push(step);
            board = board.slide(step).expect("it undoes a legal move");
        }
        Path::from_iter(moves)
    }
}
