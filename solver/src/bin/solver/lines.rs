//! Reads boards from the lines of standard input, and solves them in parallel.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::failure::{MAX_LINE_BYTES, SolverError};
use crate::goals::Task;
use crate::method::{Solved, Solver};

/// The workers may run this many lines ahead of one hard board.
const MAX_WAITING: usize = 4096;

type LineResult = Result<Solved, SolverError>;

/// Solves each line, on one of `jobs` threads. Each answer comes as soon as those before it have,
/// so the lines can be typed.
///
/// Each line gets a channel for its answer, and those channels are queued in the order of the
/// lines. The workers are never joined: one may be waiting for a line, or deep in a search, when
/// the run ends.
pub fn solve_in_order(solver: &Solver, jobs: usize) -> impl Iterator<Item = LineResult> + use<> {
    let (queue, queued) = mpsc::sync_channel(MAX_WAITING);
    let lines = Arc::new(Mutex::new(InputLines::default()));
    for _ in 0..jobs {
        let solver = solver.another();
        let lines = Arc::clone(&lines);
        let queue = queue.clone();
        thread::spawn(move || work(solver, &lines, &queue));
    }
    queued
        .into_iter()
        .map(|answer| answer.recv().expect("a worker answers what it takes"))
}

fn work(mut solver: Solver, lines: &Mutex<InputLines>, queue: &SyncSender<Receiver<LineResult>>) {
    while let Some((line, answer)) = take_line(lines, queue) {
        let number = line.number;
        let result = line.task(&solver).and_then(|task| solver.solve(task));
        let _ = answer.send(result.map_err(|error| error.on_line(number)));
    }
}

/// Takes the next line, with the channel for its answer. Gives `None` when the run is over.
fn take_line(
    lines: &Mutex<InputLines>,
    queue: &SyncSender<Receiver<LineResult>>,
) -> Option<(InputLine, SyncSender<LineResult>)> {
    // The lock is held until the line has its place in the queue.
    let mut lines = lines.lock().ok()?;
    let line = lines.next()?;
    let (sender, receiver) = mpsc::sync_channel(1);
    queue.send(receiver).ok()?;
    Some((line, sender))
}

/// Reads every board, without solving any.
pub fn read_all(solver: &Solver) -> Result<Vec<Task>, SolverError> {
    let mut tasks = Vec::new();
    for line in InputLines::default() {
        let number = line.number;
        tasks.push(line.task(solver).map_err(|error| error.on_line(number))?);
    }
    Ok(tasks)
}

struct InputLine {
    /// Lines are counted from 1, with the blank ones.
    number: usize,
    text: Result<String, SolverError>,
}

impl InputLine {
    fn task(self, solver: &Solver) -> Result<Task, SolverError> {
        solver.goals.read(&self.text?)
    }
}

/// The lines of standard input that are not blank.
#[derive(Default)]
struct InputLines {
    lines_read: usize,
    /// A terminal can be read again after its end, so each worker would otherwise wait for its own.
    has_ended: bool,
}

impl Iterator for InputLines {
    type Item = InputLine;

    fn next(&mut self) -> Option<InputLine> {
        while !self.has_ended {
            let Some(text) = read_line().transpose() else {
                self.has_ended = true;
                break;
            };
            self.lines_read += 1;
            if !text.as_deref().is_ok_and(is_blank) {
                return Some(InputLine {
                    number: self.lines_read,
                    text,
                });
            }
        }
        None
    }
}

/// A byte-order mark does not keep a line from being blank.
fn is_blank(line: &str) -> bool {
    line.trim_start_matches('\u{feff}').trim().is_empty()
}

/// Gives `None` at the end of the input.
fn read_line() -> Result<Option<String>, SolverError> {
    let mut line = String::new();
    let mut input = io::stdin().lock().take(MAX_LINE_BYTES + 1);
    let bytes = input.read_line(&mut line).map_err(SolverError::Read)?;
    if bytes == 0 {
        return Ok(None);
    }
    if line.trim().contains('\r') {
        return Err(SolverError::BareReturn);
    }
    if bytes as u64 > MAX_LINE_BYTES {
        return Err(SolverError::LongLine);
    }
    Ok(Some(line))
}
