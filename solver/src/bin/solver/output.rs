//! The answers, and the table of the work done.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::ValueEnum;
use npuzzle_solver::Solution;

use crate::method::Answer;

#[derive(Clone, Copy, ValueEnum)]
pub enum Print {
    /// The number of moves
    Steps,
    /// The moves of the blank, in the letters udlr
    Path,
    /// Every board along the path
    Boards,
}

pub struct Output {
    what: Print,
    /// By the length of the solution, if it is to be shown.
    work: Option<BTreeMap<usize, Totals>>,
}

#[derive(Default)]
struct Totals {
    boards: u64,
    expanded: u64,
    generated: u64,
    peak_open: u64,
    branching: f64,
}

impl Output {
    pub fn new(what: Print, shows_work: bool) -> Self {
        Self { what, work: shows_work.then(BTreeMap::new) }
    }

    pub fn print(&mut self, Answer { start, solution }: &Answer) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let Some(solution @ Solution { path, .. }) = solution else {
            return writeln!(out, "unsolvable");
        };
        if let Some(work) = &mut self.work {
            work.entry(path.len()).or_default().add(solution);
        }
        match self.what {
            Print::Steps => writeln!(out, "{}", path.len()),
            Print::Path => writeln!(out, "{path}"),
            Print::Boards => (0..=path.len()).try_for_each(|moves| {
                let board = start.replay(&path[..moves]).expect("a search makes legal moves");
                writeln!(out, "{}\n", board.grid().join("\n"))
            }),
        }
    }

    pub fn print_stats(&self) -> io::Result<()> {
        let Some(work) = self.work.as_ref().filter(|work| !work.is_empty()) else { return Ok(()) };
        let mut out = io::stderr().lock();
        writeln!(out, "moves  boards     expanded    generated  peak open  branching factor")?;
        for (&moves, totals) in work {
            let boards = totals.boards;
            let [expanded, generated, open] = [totals.expanded, totals.generated, totals.peak_open]
                .map(|total| (total + boards / 2) / boards);
            let branching = match moves {
                0 => "-".into(),
                _ => format!("{:.2}", totals.branching / boards as f64),
            };
            writeln!(
                out,
                "{moves:5} {boards:7} {expanded:12} {generated:12} {open:10} {branching:>17}"
            )?;
        }
        Ok(())
    }
}

impl Totals {
    fn add(&mut self, solution: &Solution) {
        self.boards += 1;
        self.expanded += solution.stats.expanded;
        self.generated += solution.stats.generated;
        self.peak_open += solution.stats.peak_open as u64;
        self.branching += solution.effective_branching_factor().unwrap_or_default();
    }
}
