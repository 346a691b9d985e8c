//! A* beside the `pathfinding` crate's, on the same seeded 8-puzzles.
#![allow(clippy::print_stdout)]

use std::time::{Duration, Instant};

use npuzzle_solver::{AStar, Board, Heuristic, LinearConflict, Manhattan, PatternTables, Shape};

const BOARDS: usize = 2000;
const ROUNDS: usize = 15;

/// Its name, how many times faster than the peer it should be, and a board's shortest length.
type Contender<'a> = (&'a str, Option<u32>, &'a mut dyn FnMut(Board) -> usize);

fn main() {
    let goal = Board::ordered(Shape::new(3, 3).unwrap());
    let boards = random_boards(goal);
    let manhattan = Manhattan::new(goal);
    let mut same = AStar::new(goal, manhattan.clone());
    let mut conflict = AStar::new(goal, LinearConflict::new(goal));
    let start = Instant::now();
    let mut default = AStar::new(goal, PatternTables::new(goal).unwrap());
    println!(
        "the pattern tables took {:.1?} to build, once",
        start.elapsed()
    );
    let mut peer = |start: Board| {
        let successors = |board: &Board| board.successors().map(|(_, next)| (next, 1));
        let (h, is_goal) = (
            |board: &Board| manhattan.estimate(*board),
            |board: &Board| *board == goal,
        );
        pathfinding::prelude::astar(&start, successors, h, is_goal)
            .unwrap()
            .1 as usize
    };
    let mut contenders: [Contender; 4] = [
        ("pathfinding, Manhattan", None, &mut peer),
        ("AStar, Manhattan", Some(10), &mut |board| {
            same.solve(board).unwrap().path.len()
        }),
        ("AStar, linear conflict", None, &mut |board| {
            conflict.solve(board).unwrap().path.len()
        }),
        ("AStar, pattern tables", None, &mut |board| {
            default.solve(board).unwrap().path.len()
        }),
    ];

    // In turn, and the least of each, so that other work on the machine falls on all alike.
    let (mut times, mut agreed) = ([Duration::MAX; 4], None);
    for _ in 0..ROUNDS {
        for ((name, _, solve), least) in contenders.iter_mut().zip(&mut times) {
            let start = Instant::now();
            let lengths: Vec<usize> = boards.iter().map(|&board| solve(board)).collect();
            *least = start.elapsed().min(*least);
            assert!(
                *agreed.get_or_insert_with(|| lengths.clone()) == lengths,
                "{name} disagrees"
            );
        }
    }
    for ((name, target, _), time) in contenders.iter().zip(times) {
        let (each, ratio) = (time / BOARDS as u32, times[0].div_duration_f64(time));
        let target = target
            .map(|target| format!(" (target {target})"))
            .unwrap_or_default();
        println!("{name:24}{each:>9.1?} a board  {ratio:5.1} times as fast{target}");
    }
}

fn random_boards(goal: Board) -> Vec<Board> {
    let (mut random, mut tiles) = (
        fastrand::Rng::with_seed(8),
        goal.tiles().collect::<Vec<_>>(),
    );
    let shuffled = std::iter::repeat_with(|| {
        random.shuffle(&mut tiles);
        Board::new(goal.shape(), &tiles).unwrap()
    });
    shuffled
        .filter(|board| board.can_reach(goal))
        .take(BOARDS)
        .collect()
}
