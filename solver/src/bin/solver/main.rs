//! The `solver` command.

mod choice;
mod compare;
mod depths;
mod failure;
mod goals;
mod lines;
mod method;
mod output;
mod random;
mod table;
mod totals;
mod trace;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use clap::{ArgGroup, Parser, value_parser};
use npuzzle_solver::{Cost, Shape};

use choice::SearchChoice;
use compare::{ByDepth, ComparedBoards};
use failure::SolverError;
use goals::{Goals, Task};
use method::{SearchOptions, Solver};
use output::{AnswerPrinter, Print};
use table::TableFormat;

/// By default, `--compare` follows the textbook: these searches, on this many boards of each even
/// depth up to this one.
const USUAL_CHOICES: &str = "ids,astar:misplaced,astar:manhattan";
const USUAL_BOARDS: u32 = 100;
const USUAL_DEEPEST: usize = 24;
/// This is the heading in `--help` of the options for teaching.
const LECTURE: &str = "For a lecture or a handout";

/// Solves sliding puzzles, up to the 15-puzzle, in the fewest moves or at the least cost.
#[derive(Parser)]
#[command(name = "solver", version, after_help = EXAMPLES)]
#[command(group = ArgGroup::new("tables").args(["trace", "compare"]))]
#[command(group = ArgGroup::new("made").args(["random", "compare"]).multiple(true))]
struct Options {
    /// The tiles row by row, with 0 or x for the blank [default: each line of standard input]
    board: Vec<String>,
    /// The board to reach, which may have two blanks; or any, if each board is followed by its goal
    /// [default: the blank first, then the tiles in order]
    #[arg(long, value_name = "BOARD")]
    goal: Option<String>,
    /// Rows and columns, for a board that is not square
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    shape: Option<Shape>,
    /// What to print for each board [default: steps, or cost with --cost tile]
    #[arg(long, value_enum)]
    print: Option<Print>,
    #[command(flatten)]
    method: SearchOptions,
    /// Also show the work done, on standard error: the means for each length of solution
    #[arg(long)]
    stats: bool,
    /// How many lines to solve at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Show each expansion, with its board, g, h and f, and the length of the open list
    #[arg(long, help_heading = LECTURE)]
    trace: bool,
    /// Cut a trace after this many expansions
    #[arg(long, value_name = "N", default_value_t = 100, requires = "trace", help_heading = LECTURE)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    trace_limit: u32,
    /// Compare searches, each as ALGORITHM or ALGORITHM:HEURISTIC after an =, on the boards of
    /// standard input or else on random ones [default: ids,astar:misplaced,astar:manhattan]
    #[arg(long, value_name = "SEARCHES", value_delimiter = ',', help_heading = LECTURE)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = USUAL_CHOICES)]
    #[arg(conflicts_with_all = ["algorithm", "heuristic", "print", "stats"])]
    compare: Vec<SearchChoice>,
    /// How to write a trace or a comparison [default: text]
    #[arg(long, value_enum, requires = "tables", help_heading = LECTURE)]
    format: Option<TableFormat>,
    /// Print this many different boards of each depth, or with --compare use them [default there:
    /// 100]
    #[arg(long, value_name = "N", conflicts_with_all = ["board", "trace", "algorithm", "heuristic", "stats"], help_heading = LECTURE)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    random: Option<u32>,
    /// Their fewest moves: 12, 4-12 or 4,8,12 [default with --compare: 2, 4 and so on to 24]
    #[arg(long, value_name = "D", value_delimiter = ',', value_parser = depths::parse)]
    #[arg(requires = "made", conflicts_with = "board", help_heading = LECTURE)]
    depth: Vec<RangeInclusive<usize>>,
    /// Another seed gives other random boards
    #[arg(long, value_name = "N", default_value_t = 0, requires = "made", help_heading = LECTURE)]
    seed: u64,
}

const EXAMPLES: &str = "Examples:
  solver 150732684 --goal 135702684
  solver --print path < boards.txt
  solver 236107485 --goal 123456780 --cost tile
  solver 430516720 --goal 123456700 --print boards
  solver 724506831 --heuristic misplaced --stats
  solver 14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3
  solver 125348607 --trace --heuristic manhattan --format dot | dot -Tsvg > tree.svg
  solver --compare=bfs,astar:manhattan --format markdown
  solver --random 5 --depth 12";

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(SolverError::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(2)
        }
    }
}

fn run(options: &Options) -> Result<(), SolverError> {
    let goals = Goals::new(options.goal.as_deref(), options.shape)?;
    let solver = Solver::new(options.method, goals)?;
    if options.format == Some(TableFormat::Dot) && !options.trace {
        Err(SolverError::TreeWithoutTrace)
    } else if !options.compare.is_empty() {
        compare(options, &solver)
    } else if let Some(count) = options.random {
        make_boards(options, &solver, count as usize)
    } else {
        solve(options, solver)
    }
}

fn solve(options: &Options, mut solver: Solver) -> Result<(), SolverError> {
    if options.trace {
        solver.trace_limit = Some(options.trace_limit as usize);
    }
    let print = match (options.print, solver.cost()) {
        (Some(print), _) => print,
        (None, Cost::Move) => Print::Steps,
        (None, Cost::Tile) => Print::Cost,
    };
    let mut printer = AnswerPrinter::new(print, solver.cost(), options.format.unwrap_or_default());
    if options.stats {
        printer.keep_stats();
    }
    if options.board.is_empty() {
        // The work on the lines before a bad one is still shown.
        let outcome = solve_lines(options, &solver, &mut printer);
        printer.print_stats()?;
        return outcome;
    }

    let task = solver.goals.read(&options.board.join(" "))?;
    let answer = solver.solve(task)?;
    if answer.solution.is_none() && options.trace && options.goal.is_none() {
        let goal = task.goal;
        writeln!(io::stderr(), "The goal is {goal}; --goal gives another.")?;
    }
    let outcome = printer.print(&answer);
    printer.print_stats()?;
    Ok(outcome?)
}

fn solve_lines(
    options: &Options,
    solver: &Solver,
    printer: &mut AnswerPrinter,
) -> Result<(), SolverError> {
    let jobs = match options.jobs {
        Some(jobs) => usize::from(jobs),
        None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
    };
    for answer in lines::solve_in_order(solver, jobs) {
        // A bad line ends the run, so that the nth answer always belongs to the nth board.
        printer.print(&answer?)?;
    }
    Ok(())
}

fn compare(options: &Options, solver: &Solver) -> Result<(), SolverError> {
    let given = boards_given_to_compare(options, solver)?;
    let boards = if given.is_empty() {
        ComparedBoards {
            by_depth: random_boards(options, solver)?,
            unsolvable: 0,
        }
    } else {
        compare::sort_by_depth(solver, &given)?
    };
    let table = compare::table(solver, &options.compare, &boards)?;
    table.write(options.format.unwrap_or_default(), &mut io::stdout().lock())?;
    Ok(())
}

/// Gives the board on the command line, or else those on standard input. There may be none.
fn boards_given_to_compare(options: &Options, solver: &Solver) -> Result<Vec<Task>, SolverError> {
    if !options.board.is_empty() {
        return Ok(vec![solver.goals.read(&options.board.join(" "))?]);
    }
    let wants_random_boards = options.random.is_some() || !options.depth.is_empty();
    if wants_random_boards || io::stdin().is_terminal() {
        return Ok(Vec::new());
    }
    lines::read_all(solver)
}

fn make_boards(options: &Options, solver: &Solver, count: usize) -> Result<(), SolverError> {
    if options.depth.is_empty() {
        return Err(SolverError::NoDepth);
    }
    let by_depth = random_boards(options, solver)?;
    for (&depth, boards) in &by_depth {
        if boards.len() < count {
            let found = boards.len();
            return Err(SolverError::TooFew { found, depth });
        }
    }
    let mut out = io::stdout().lock();
    for task in by_depth.values().flatten() {
        match options.print {
            Some(Print::Boards) => output::write_grid(task.start, &mut out)?,
            _ => writeln!(out, "{}", task.start)?,
        }
    }
    Ok(())
}

fn random_boards(options: &Options, solver: &Solver) -> Result<ByDepth, SolverError> {
    let goal = solver.goals.for_random_boards()?;
    let mut maker = random::BoardMaker::new(goal, solver.counting_moves(), options.seed);
    let deepest = maker.deepest();
    if options.depth.iter().any(|depths| *depths.end() > deepest) {
        return Err(SolverError::TooDeep(deepest));
    }
    let depths: Vec<usize> = if options.depth.is_empty() {
        (2..=USUAL_DEEPEST.min(deepest)).step_by(2).collect()
    } else {
        options.depth.iter().cloned().flatten().collect()
    };
    let count = options.random.unwrap_or(USUAL_BOARDS) as usize;
    let mut by_depth = ByDepth::new();
    for depth in depths {
        let starts = maker.boards_at(depth, count)?.into_iter();
        by_depth.insert(depth, starts.map(|start| Task { start, goal }).collect());
    }
    Ok(by_depth)
}
