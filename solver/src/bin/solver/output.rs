//! The answers, and the table of the work done.

use std::collections::BTreeMap;
use std::io::{
    Write, {self},
};

use clap::ValueEnum;
use npuzzle_solver::Solution;

use crate::method::Answer;
use crate::table::Format;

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
    /// Of traces.
    format: Format,
    /// By the length of the solution, if it is to be shown.
    work: Option<BTreeMap<usize, Totals>>,
}

#[derive(Default)]
pub struct Totals {
    pub boards: u64,
    pub moves: u64,
    expanded: u64,
    pub generated: u64,
    peak_open: u64,
    branching: f64,
}

impl Output {
    pub fn new(what: Print, format: Format, shows_work: bool) -> Self {
        Self {
            what,
            format,
            work: shows_work.then(BTreeMap::new),
        }
    }

    pub fn print(
        &mut self,
        Answer {
            start,
            solution,
            trace,
        }: &Answer,
    ) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let Some(solution @ Solution { path, .. }) = solution else {
            let comment = if self.format == Format::Dot {
                "// "
            } else {
                ""
            };
            return writeln!(out, "{comment}unsolvable");
        };
        if let Some(work) = &mut self.work {
            work.entry(path.len()).or_default().add(solution);
        }
        trace
            .iter()
            .try_for_each(|trace| trace.write(self.format, &mut out))?;
        match self.what {
            // Another program reads these.
            _ if [Format::Csv, Format::Dot].contains(&self.format) => Ok(()),
            Print::Steps => writeln!(out, "{}", path.len()),
            Print::Path => writeln!(out, "{path}"),
            Print::Boards => (0..=path.len()).try_for_each(|moves| {
                let board = start
                    .replay(&path[..moves])
                    .expect("a search makes legal moves");
                writeln!(out, "{}\n", board.grid().join("\n"))
            }),
        }
    }

    pub fn print_stats(&self) -> io::Result<()> {
        let Some(work) = self.work.as_ref().filter(|work| !work.is_empty()) else {
            return Ok(());
        };
        let mut out = io::stderr().lock();
        writeln!(
            out,
            "moves  boards     expanded    generated  peak open  branching factor"
        )?;
        for (&moves, totals) in work {
            let boards = totals.boards;
            let [expanded, generated, open] = [totals.expanded, totals.generated, totals.peak_open]
                .map(|total| totals.mean(total));
            let branching = totals.branching_factor();
            writeln!(
                out,
                "{moves:5} {boards:7} {expanded:12} {generated:12} {open:10} {branching:>17}"
            )?;
        }
        Ok(())
    }
}

impl Totals {
    pub fn mean(&self, total: u64) -> u64 {
        (total + self.boards / 2) / self.boards
    }

    pub fn branching_factor(&self) -> String {
        if self.moves == 0 {
            "-".into()
        } else {
            format!("{:.2}", self.branching / self.boards as f64)
        }
    }

    pub fn add(&mut self, solution: &Solution) {
        self.moves += solution.path.len() as u64;
        self.boards += 1;
        self.expanded += solution.stats.expanded;
        self.generated += solution.stats.generated;
        self.peak_open += solution.stats.peak_open as u64;
        self.branching += solution.effective_branching_factor().unwrap_or_default();
    }
}
