//! Prints the answers, and the table of the work done.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::ValueEnum;
use npuzzle_solver::{Board, Cost, Path};

use crate::method::Solved;
use crate::table::TableFormat;
use crate::totals::WorkTotals;

#[derive(Clone, Copy, ValueEnum)]
pub enum Print {
    /// The number of moves
    Steps,
    /// What the moves cost
    Cost,
    /// The moves of the blank, in the letters udlr; those of a second blank are in capitals
    Path,
    /// Every board along the path
    Boards,
}

pub struct AnswerPrinter {
    what: Print,
    cost: Cost,
    trace_format: TableFormat,
    /// The work for each length of solution. This is `None` if it is not to be shown.
    work: Option<BTreeMap<usize, WorkTotals>>,
}

impl AnswerPrinter {
    pub fn new(what: Print, cost: Cost, trace_format: TableFormat) -> Self {
        Self {
            what,
            cost,
            trace_format,
            work: None,
        }
    }

    /// Adds up the work of the answers that follow, for [`print_stats`](Self::print_stats).
    pub fn keep_stats(&mut self) {
        self.work = Some(BTreeMap::new());
    }

    pub fn print(&mut self, answer: &Solved) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let Some(solution) = &answer.solution else {
            return match self.trace_format {
                TableFormat::Dot => writeln!(out, "// unsolvable"),
                _ => writeln!(out, "unsolvable"),
            };
        };
        let path = &solution.path;
        if let Some(work) = &mut self.work {
            work.entry(path.len()).or_default().add(solution);
        }
        if let Some(trace) = &answer.trace {
            trace.write(self.trace_format, &mut out)?;
        }
        // Another program reads these formats, so nothing may follow the trace.
        if matches!(self.trace_format, TableFormat::Csv | TableFormat::Dot) {
            return Ok(());
        }
        match self.what {
            Print::Steps => writeln!(out, "{}", path.len()),
            Print::Cost => writeln!(out, "{}", self.cost.of_path(answer.start, path)),
            Print::Path => writeln!(out, "{path}"),
            Print::Boards => write_each_board(answer.start, path, &mut out),
        }
    }

    /// Prints the mean work for each length of solution, on standard error.
    pub fn print_stats(&self) -> io::Result<()> {
        let Some(work) = &self.work else {
            return Ok(());
        };
        if work.is_empty() {
            return Ok(());
        }
        let mut out = io::stderr().lock();
        writeln!(
            out,
            "moves  boards     expanded    generated  peak open  branching factor"
        )?;
        for (moves, totals) in work {
            let boards = totals.boards;
            let expanded = totals.mean_expanded();
            let generated = totals.mean_generated();
            let open = totals.mean_peak_open();
            let branching = totals.branching_factor();
            writeln!(
                out,
                "{moves:5} {boards:7} {expanded:12} {generated:12} {open:10} {branching:>17}"
            )?;
        }
        Ok(())
    }
}

fn write_each_board(start: Board, path: &Path, out: &mut impl Write) -> io::Result<()> {
    for board in start.along(path) {
        write_grid(board, out)?;
    }
    Ok(())
}

/// Draws a board, with an empty line after it.
pub fn write_grid(board: Board, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n", board.grid().join("\n"))
}
