//! The `solver` command.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use npuzzle_solver::{AStar, Board, BoardError, Manhattan, Path, SearchError, Shape};

const MAX_LINE_BYTES: u64 = 4096;

/// Solves sliding puzzles of up to 16 cells with A*, in the fewest moves.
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
}

const EXAMPLES: &str = "Examples:
  solver 150732684 --goal 135702684
  solver --print path < boards.txt";

#[derive(Clone, Copy, ValueEnum)]
enum Print {
    /// The minimum number of moves
    Steps,
    /// The moves of the blank, in the letters udlr
    Path,
    /// Every board along the path
    Boards,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error("cannot read: {0}")]
    Read(io::Error),
    #[error("cannot write: {0}")]
    Write(#[from] io::Error),
    #[error("longer than {MAX_LINE_BYTES} bytes")]
    LongLine,
    #[error("--goal: {0}")]
    Goal(BoardError),
    #[error("line {0}: {1}")]
    Line(usize, Box<Failure>),
}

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
    let goal = options.goal.as_ref().map(|text| read_board(text, options.shape));
    let goal = goal.transpose().map_err(Failure::Goal)?;
    let shape = goal.map(Board::shape).or(options.shape);
    let mut out = io::stdout().lock();
    let solve = |text: &str| -> Result<(Board, Option<Path>), Failure> {
        let start = read_board(text, shape)?;
        let goal = goal.unwrap_or(Board::ordered(start.shape()));
        match AStar::new(goal, Manhattan::new(goal)).solve(start) {
            Ok(solution) => Ok((start, Some(solution.path))),
            Err(SearchError::Unsolvable) => Ok((start, None)),
            Err(error) => Err(error.into()),
        }
    };

    if !options.board.is_empty() {
        let (start, path) = solve(&options.board.join(" "))?;
        return Ok(print(&mut out, options.print, start, path)?);
    }
    // A bad line ends the run, so that the nth answer always belongs to the nth board.
    for number in 1.. {
        let at_line = |failure| Failure::Line(number, Box::new(failure));
        let Some(line) = read_line().map_err(at_line)? else { break };
        if !line.trim_start_matches('\u{feff}').trim().is_empty() {
            let (start, path) = solve(&line).map_err(at_line)?;
            print(&mut out, options.print, start, path)?;
        }
    }
    Ok(())
}

fn read_line() -> Result<Option<String>, Failure> {
    let mut line = String::new();
    let mut input = io::stdin().lock().take(MAX_LINE_BYTES + 1);
    match input.read_line(&mut line).map_err(Failure::Read)? as u64 {
        0 => Ok(None),
        1..=MAX_LINE_BYTES => Ok(Some(line)),
        _ => Err(Failure::LongLine),
    }
}

fn read_board(text: &str, shape: Option<Shape>) -> Result<Board, BoardError> {
    shape.map_or_else(|| text.parse(), |shape| Board::parse(text, shape))
}

fn print(out: &mut impl Write, what: Print, start: Board, path: Option<Path>) -> io::Result<()> {
    let Some(path) = path else {
        return writeln!(out, "unsolvable");
    };
    match what {
        Print::Steps => writeln!(out, "{}", path.len()),
        Print::Path => writeln!(out, "{path}"),
        Print::Boards => (0..=path.len()).try_for_each(|moves| {
            let board = start.replay(&path[..moves]).expect("A* makes legal moves");
            writeln!(out, "{}\n", board.grid().join("\n"))
        }),
    }
}
