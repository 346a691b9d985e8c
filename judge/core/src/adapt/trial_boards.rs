//! The boards on which an adaptation is tried. They are no cases, and are shallow enough for a slow
//! search.

use npuzzle_solver::{Board, Heuristic, LinearConflict, Manhattan, Path};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Case, Part, Puzzle, Question};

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
    let rules = &part.terms.rules;
    let manhattan = Manhattan::with_cost(goal, rules.measure());
    let falls_short =
        |puzzle: &Puzzle| rules.minimum(puzzle) > Some(manhattan.estimate(puzzle.board) as usize);
    let is_telling = !rules.answer.is_a_total() || puzzles.iter().any(falls_short);
    if puzzles.len() < MIN_TRIALS || !is_telling {
        return Vec::new();
    }
    let case = |puzzle| Case {
        name: "trial".into(),
        puzzles: vec![puzzle],
        points: 0.0,
        is_void: false,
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
            let shortest = Some(nearby.path_from(board));
            puzzles.push(Puzzle::new(
                Question { board, goal },
                shortest,
                part.terms.rules.cost,
            ));
        }
    }
    puzzles
}

/// Every board to some depth from a goal.
struct NearbyBoards {
    /// The boards of each depth, from 0 on.
    layers: Vec<Vec<Board>>,
    /// For each board but the goal, this has the next on a shortest path.
    nearer: FxHashMap<Board, Board>,
}

impl NearbyBoards {
    fn of(goal: Board, deepest: usize) -> Self {
        let mut layers = vec![vec![goal]];
        let mut nearer = FxHashMap::default();
        for depth in 0..deepest {
            let mut next = Vec::new();
            for &board in &layers[depth] {
                for (_, further) in board.successors() {
                    if further != goal && !nearer.contains_key(&further) {
                        nearer.insert(further, board);
                        next.push(further);
                    }
                }
            }
            layers.push(next);
        }
        Self { layers, nearer }
    }

    fn path_from(&self, mut board: Board) -> Path {
        let mut moves = Vec::new();
        while let Some(&next) = self.nearer.get(&board) {
            moves.extend(board.step_to(next));
            board = next;
        }
        Path::from_iter(moves)
    }
}
