//! The lines of standard input, solved in parallel.

use std::io::{
    BufRead, Read, {self},
};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use npuzzle_solver::Board;

use crate::failure::{Failure, MAX_LINE_BYTES};
use crate::method::{Answer, Solver};

/// How far the workers may run ahead of one hard board.
const MAX_WAITING: usize = 4096;

/// Each answer comes as soon as those before it have, so the lines can be typed. The workers are
/// never joined: one may be waiting for a line, or deep in a search, when the run ends.
pub fn solve_in_order(
    solver: &Solver,
    jobs: usize,
) -> impl Iterator<Item = Result<Answer, Failure>> + use<> {
    let (order, in_order) = mpsc::sync_channel(MAX_WAITING);
    let lines = Arc::new(Mutex::new(numbered_lines()));
    for _ in 0..jobs {
        let (mut solver, lines, order) = (solver.another(), lines.clone(), order.clone());
        let take_turn = move || {
            // The lock is held until the line has its place in the order.
            let mut lines = lines.lock().ok()?;
            let (line, (answer, awaited)) = (lines.next()?, mpsc::sync_channel(1));
            order.send(awaited).ok().map(|()| (line, answer))
        };
        thread::spawn(move || {
            while let Some(((number, line), answer)) = take_turn() {
                let result = line.and_then(|line| solver.solve(solver.read(&line)?));
                let _ = answer.send(result.map_err(|cause| Failure::Line(number, Box::new(cause))));
            }
        });
    }
    in_order
        .into_iter()
        .map(|awaited| awaited.recv().expect("a worker answers what it takes"))
}

pub fn read_all(solver: &Solver) -> Result<Vec<Board>, Failure> {
    let read = |(number, line): (_, Result<String, _>)| {
        line.and_then(|line| solver.read(&line))
            .map_err(|cause| Failure::Line(number, Box::new(cause)))
    };
    numbered_lines().map(read).collect()
}

fn numbered_lines() -> impl Iterator<Item = (usize, Result<String, Failure>)> {
    let is_blank = |line: &String| line.trim_start_matches('\u{feff}').trim().is_empty();
    (1..)
        .zip(std::iter::from_fn(|| read_line().transpose()).fuse())
        .filter(move |(_, line)| !line.as_ref().is_ok_and(is_blank))
}

fn read_line() -> Result<Option<String>, Failure> {
    let mut line = String::new();
    let mut input = io::stdin().lock().take(MAX_LINE_BYTES + 1);
    match input.read_line(&mut line).map_err(Failure::Read)? as u64 {
        0 => Ok(None),
        _ if line.trim().contains('\r') => Err(Failure::BareReturn),
        1..=MAX_LINE_BYTES => Ok(Some(line)),
        _ => Err(Failure::LongLine),
    }
}
