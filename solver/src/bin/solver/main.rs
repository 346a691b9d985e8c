//! The `solver` command.

mod choice;
mod compare;
mod depths;
mod failure;
mod lines;
mod method;
mod output;
mod random;
mod table;
mod trace;

use std::io::{
    IsTerminal, Write, {self},
};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use clap::{ArgGroup, Parser, value_parser};
use npuzzle_solver::{Board, Shape};

use choice::Choice;
use failure::Failure;
use method::{Method, Solver};
use output::{Output, Print};
use table::Format;

/// What the textbook compares, and on how many boards of which depths.
const USUAL_CHOICES: &str = "ids,astar:misplaced,astar:manhattan";
const USUAL_BOARDS: u32 = 100;
const USUAL_DEEPEST: usize = 24;
const LECTURE: &str = "For a lecture or a handout";

/// Solves sliding puzzles, up to the 15-puzzle, in the fewest moves.
#[derive(Parser)]
#[command(name = "solver", version, after_help = EXAMPLES)]
#[command(group = ArgGroup::new("tables").args(["trace", "compare"]))]
#[command(group = ArgGroup::new("made").args(["random", "compare"]).multiple(true))]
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
    compare: Vec<Choice>,
    /// How to write a trace or a comparison [default: text]
    #[arg(long, value_enum, requires = "tables", help_heading = LECTURE)]
    format: Option<Format>,
    /// Print this many different boards of each depth, or with --compare use them [default there: 100]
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
  solver 724506831 --heuristic misplaced --stats
  solver 14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3
  solver 125348607 --trace --heuristic manhattan --format dot | dot -Tsvg > tree.svg
  solver --compare=bfs,astar:manhattan --format markdown
  solver --random 5 --depth 12";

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
    let solver = Solver::new(options.method, options.goal.as_deref(), options.shape)?;
    if options.format == Some(Format::Dot) && !options.trace {
        Err(Failure::TreeWithoutTrace)
    } else if !options.compare.is_empty() {
        compare(options, solver)
    } else if let Some(count) = options.random {
        make_boards(options, &solver, count as usize)
    } else {
        solve(options, solver)
    }
}

fn solve(options: &Options, mut solver: Solver) -> Result<(), Failure> {
    solver.trace_limit = options.trace.then_some(options.trace_limit as usize);
    let mut output = Output::new(
        options.print,
        options.format.unwrap_or_default(),
        options.stats,
    );
    let outcome = if options.board.is_empty() {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // A bad line ends the run, so that the nth answer always belongs to the nth board.
        lines::solve_in_order(&solver, options.jobs.map_or_else(cores, usize::from))
            .try_for_each(|answer| Ok(output.print(&answer?)?))
    } else {
        let answer = solver.solve(solver.read(&options.board.join(" "))?)?;
        if answer.solution.is_none() && options.trace && options.goal.is_none() {
            let goal = Board::ordered(answer.start.shape());
            writeln!(io::stderr(), "The goal is {goal}; --goal gives another.")?;
        }
        Ok(output.print(&answer)?)
    };
    output.print_stats()?;
    outcome
}

fn compare(options: &Options, mut solver: Solver) -> Result<(), Failure> {
    let given = if !options.board.is_empty() {
        vec![solver.read(&options.board.join(" "))?]
    } else if options.random.is_some() || !options.depth.is_empty() || io::stdin().is_terminal() {
        Vec::new()
    } else {
        lines::read_all(&solver)?
    };
    let (boards, note) = match given.is_empty() {
        true => (random_boards(options, &solver)?, None),
        false => compare::by_depth(&mut solver, &given)?,
    };
    let mut table = compare::table(&solver, &options.compare, &boards)?;
    table.notes.extend(note);
    Ok(table.write(options.format.unwrap_or_default(), &mut io::stdout().lock())?)
}

fn make_boards(options: &Options, solver: &Solver, count: usize) -> Result<(), Failure> {
    if options.depth.is_empty() {
        return Err(Failure::NoDepth);
    }
    let (boards, mut out) = (random_boards(options, solver)?, io::stdout().lock());
    if let Some((&depth, few)) = boards.iter().find(|(_, all)| all.len() < count) {
        return Err(Failure::TooFew {
            found: few.len(),
            depth,
        });
    }
    Ok(boards
        .values()
        .flatten()
        .try_for_each(|board| match options.print {
            Print::Boards => writeln!(out, "{}\n", board.grid().join("\n")),
            _ => writeln!(out, "{board}"),
        })?)
}

fn random_boards(options: &Options, solver: &Solver) -> Result<compare::ByDepth, Failure> {
    let mut boards = random::Boards::new(solver.another(), options.seed);
    let (deepest, count) = (
        boards.deepest(),
        options.random.unwrap_or(USUAL_BOARDS) as usize,
    );
    if options.depth.iter().any(|depths| *depths.end() > deepest) {
        return Err(Failure::TooDeep(deepest));
    }
    let depths: Vec<_> = match options.depth.is_empty() {
        true => (2..=USUAL_DEEPEST.min(deepest)).step_by(2).collect(),
        false => options.depth.iter().cloned().flatten().collect(),
    };
    depths
        .into_iter()
        .map(|depth| Ok((depth, boards.at(depth, count)?)))
        .collect()
}
