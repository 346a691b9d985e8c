//! All of Korf's 100 by IDA* over the pattern tables, on one core. For a ratio that holds from one
//! machine to another, the tenth that are easiest are also solved with Manhattan distance.
#![allow(clippy::print_stdout)]

#[path = "../tests/korf/mod.rs"]
mod korf;

use std::time::{Duration, Instant};

use npuzzle_solver::{Board, Heuristic, IdaStar, Manhattan, PatternTables, Shape};

struct Work {
    board: Board,
    length: usize,
    nodes: u64,
    time: Duration,
}

fn main() {
    let goal = Board::ordered(Shape::new(4, 4).unwrap());
    let start = Instant::now();
    let search = IdaStar::new(goal, PatternTables::new(goal).unwrap());
    let build = start.elapsed();
    let mut all: Vec<Work> = korf::instances()
        .into_iter()
        .map(|(board, length)| solve(&search, board, length))
        .collect();
    let (nodes, time) = totals(&all);
    println!("all {} at their published lengths", all.len());
    println!("{} nodes a board", nodes / all.len() as u64);
    println!(
        "{build:.2?} to build + {time:.2?} to search = {:.2?}",
        build + time
    );

    all.sort_by_key(|work| work.nodes);
    let (easiest, plain) = (&all[..10], IdaStar::new(goal, Manhattan::new(goal)));
    let again: Vec<Work> = easiest
        .iter()
        .map(|work| solve(&plain, work.board, work.length))
        .collect();
    let ((nodes, time), (plain_nodes, plain_time)) = (totals(easiest), totals(&again));
    println!(
        "on the ten easiest, Manhattan takes {} times the nodes and {:.0} times as long",
        plain_nodes / nodes,
        plain_time.div_duration_f64(time)
    );
}

fn solve(search: &IdaStar<impl Heuristic>, board: Board, length: usize) -> Work {
    let start = Instant::now();
    let solution = search.solve(board).unwrap();
    assert_eq!(solution.path.len(), length, "{board}");
    Work {
        board,
        length,
        nodes: solution.stats.generated,
        time: start.elapsed(),
    }
}

fn totals(work: &[Work]) -> (u64, Duration) {
    (
        work.iter().map(|work| work.nodes).sum(),
        work.iter().map(|work| work.time).sum(),
    )
}
