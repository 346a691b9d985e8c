//! Times IDA* with the pattern tables on all of Korf's 100 boards, on one core. For a ratio that
//! holds from one machine to another, the ten easiest are also solved with the Manhattan distance.
#![allow(clippy::print_stdout)]

#[path = "../tests/korf/mod.rs"]
mod korf;

use std::time::{Duration, Instant};

use npuzzle_solver::{Board, Heuristic, IdaStar, Manhattan, PatternTables, Shape};

/// One board, and what it took to solve it.
struct TimedBoard {
    board: Board,
    length: usize,
    nodes: u64,
    time: Duration,
}

fn main() {
    let goal = Board::ordered(Shape::new(4, 4).unwrap());
    let started = Instant::now();
    let search = IdaStar::new(goal, PatternTables::new(goal).unwrap());
    let build_time = started.elapsed();

    let mut all = Vec::new();
    for (board, length) in korf::instances() {
        all.push(solve(&search, board, length));
    }
    let search_time = total_time(&all);
    let whole_time = build_time + search_time;
    println!("all {} at their published lengths", all.len());
    println!("{} nodes a board", total_nodes(&all) / all.len() as u64);
    println!("{build_time:.2?} to build + {search_time:.2?} to search = {whole_time:.2?}");

    all.sort_by_key(|timed| timed.nodes);
    compare_with_manhattan(goal, &all[..10]);
}

fn compare_with_manhattan(goal: Board, with_tables: &[TimedBoard]) {
    let search = IdaStar::new(goal, Manhattan::new(goal));
    let mut with_manhattan = Vec::new();
    for timed in with_tables {
        with_manhattan.push(solve(&search, timed.board, timed.length));
    }
    let nodes = total_nodes(&with_manhattan) / total_nodes(with_tables);
    let time = total_time(&with_manhattan).div_duration_f64(total_time(with_tables));
    println!(
        "on the ten easiest, Manhattan takes {nodes} times the nodes and {time:.0} times as long"
    );
}

/// Solves `board`, and checks that its path has the published `length`.
fn solve(search: &IdaStar<impl Heuristic>, board: Board, length: usize) -> TimedBoard {
    let started = Instant::now();
    let solution = search.solve(board).unwrap();
    assert_eq!(solution.path.len(), length, "{board}");
    TimedBoard {
        board,
        length,
        nodes: solution.stats.generated,
        time: started.elapsed(),
    }
}

fn total_nodes(boards: &[TimedBoard]) -> u64 {
    boards.iter().map(|timed| timed.nodes).sum()
}

fn total_time(boards: &[TimedBoard]) -> Duration {
    boards.iter().map(|timed| timed.time).sum()
}
