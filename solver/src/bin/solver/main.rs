//! The `solver` command.

mod failure;
mod lines;
mod method;
mod output;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use npuzzle_solver::Shape;

use failure::Failure;
use method::{Method, Solver};
use output::{Output, Print};

/// Solves sliding puzzles, up to the 15-puzzle, in the fewest moves.
#[derive(Parser)]
#[command(name = "solver", version, after_help = EXAMPLES)]
struct Options {
    /// The tiles row by row, with 0 or x for the blank [default: each line of standard input]
    board: Vec<String>,
    /// The board to reach [default: the blank first, then the tiles in order]
    #[arg(long, value_name = "BOARD")]
    goal: Option<String>,
    /// Rows and columns, for a board that is not square
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    shape: Option<Shape>,
    /// What to print for each board
    #[arg(long, value_enum, default_value_t = Print::Steps)]
    print: Print,
    #[command(flatten)]
    method: Method,
    /// Also show the work done, on standard error: the means for each length of solution
    #[arg(long)]
    stats: bool,
    /// How many lines to solve at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

const EXAMPLES: &str = "Examples:
  solver 150732684 --goal 135702684
  solver --print path < boards.txt
  solver 724506831 --heuristic misplaced --stats
  solver 14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(2)
        }
    }
}

fn run(options: &Options) -> Result<(), Failure> {
    let mut solver = Solver::new(options.method, options.goal.as_deref(), options.shape)?;
    let mut output = Output::new(options.print, options.stats);
    let outcome = if options.board.is_empty() {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // A bad line ends the run, so that the nth answer always belongs to the nth board.
        lines::solve_in_order(&solver, options.jobs.map_or_else(cores, usize::from))
            .try_for_each(|answer| Ok(output.print(&answer?)?))
    } else {
        Ok(output.print(&solver.solve(&options.board.join(" "))?)?)
    };
    output.print_stats()?;
    outcome
}
