//! Times our A* beside the `pathfinding` crate's, on the same seeded 8-puzzles.
#![allow(clippy::print_stdout)]

use std::time::{Duration, Instant};

use npuzzle_solver::{AStar, Board, Heuristic, LinearConflict, Manhattan, PatternTables, Shape};

const BOARDS: usize = 2000;
const ROUNDS: usize = 15;

struct Contender {
    name: &'static str,
    /// How many times faster than the peer it should be.
    target: Option<u32>,
    /// Gives the length of a board's shortest path.
    solve: Box<dyn FnMut(Board) -> usize>,
    /// For each board, this has the least time that it has taken.
    best_times: Vec<Duration>,
}

impl Contender {
    fn new(name: &'static str, solve: impl FnMut(Board) -> usize + 'static) -> Self {
        Self {
            name,
            target: None,
            solve: Box::new(solve),
            best_times: vec![Duration::MAX; BOARDS],
        }
    }

    fn with_target(mut self, times_as_fast: u32) -> Self {
        self.target = Some(times_as_fast);
        self
    }

    /// Solves every board once, and gives the lengths of the paths.
    fn run_a_round(&mut self, boards: &[Board]) -> Vec<usize> {
        let mut lengths = Vec::new();
        for (&board, best_time) in boards.iter().zip(&mut self.best_times) {
            let started = Instant::now();
            let length = (self.solve)(board);
            *best_time = started.elapsed().min(*best_time);
            lengths.push(length);
        }
        lengths
    }

    fn total_time(&self) -> Duration {
        self.best_times.iter().sum()
    }
}

fn main() {
    let goal = Board::ordered(Shape::new(3, 3).unwrap());
    let boards = random_boards(goal);
    let started = Instant::now();
    let tables = PatternTables::new(goal).unwrap();
    let build_time = started.elapsed();
    println!("the pattern tables took {build_time:.1?} to build, once");

    let mut contenders = [
        Contender::new("pathfinding, Manhattan", peer(goal)),
        Contender::new("AStar, Manhattan", ours(goal, Manhattan::new(goal))).with_target(10),
        Contender::new(
            "AStar, linear conflict",
            ours(goal, LinearConflict::new(goal)),
        ),
        Contender::new("AStar, pattern tables", ours(goal, tables)),
    ];
    race(&mut contenders, &boards);

    let peers_time = contenders[0].total_time();
    for contender in &contenders {
        let name = contender.name;
        let each = contender.total_time() / BOARDS as u32;
        let ratio = peers_time.div_duration_f64(contender.total_time());
        let target = match contender.target {
            Some(target) => format!(" (target {target})"),
            None => String::new(),
        };
        println!("{name:24}{each:>9.1?} a board  {ratio:5.1} times as fast{target}");
    }
}

/// The contenders take turns, and each keeps its best time for each board. Timing whole rounds would
/// be unfair to the slowest, since other work on the machine interrupts a long round more surely.
fn race(contenders: &mut [Contender], boards: &[Board]) {
    let mut agreed_lengths = None;
    for _ in 0..ROUNDS {
        for contender in contenders.iter_mut() {
            let lengths = contender.run_a_round(boards);
            match &agreed_lengths {
                Some(agreed) => assert!(*agreed == lengths, "{} disagrees", contender.name),
                None => agreed_lengths = Some(lengths),
            }
        }
    }
}

fn ours(goal: Board, heuristic: impl Heuristic) -> impl FnMut(Board) -> usize {
    let mut search = AStar::new(goal, heuristic);
    move |start| search.solve(start).unwrap().path.len()
}

fn peer(goal: Board) -> impl FnMut(Board) -> usize {
    let manhattan = Manhattan::new(goal);
    move |start| {
        let successors = |board: &Board| board.successors().map(|(_, next)| (next, 1));
        let h = |board: &Board| manhattan.estimate(*board);
        let is_goal = |board: &Board| *board == goal;
        let (_path, length) = pathfinding::prelude::astar(&start, successors, h, is_goal).unwrap();
        length as usize
    }
}

fn random_boards(goal: Board) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(8);
    let mut tiles: Vec<u8> = goal.tiles().collect();
    let mut boards = Vec::new();
    while boards.len() < BOARDS {
        random.shuffle(&mut tiles);
        let board = Board::new(goal.shape(), &tiles).unwrap();
        if board.can_reach(goal) {
            boards.push(board);
        }
    }
    boards
}
