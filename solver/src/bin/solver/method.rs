//! Makes the search that the options ask for, and runs it on a board.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use clap::{Args, value_parser};
use npuzzle_solver::{
    AStar, Board, BoardError, DEFAULT_BOARD_BUDGET, Expansion, Heuristic, IdaStar, LinearConflict,
    Manhattan, MisplacedTiles, PatternTables, SearchError, Shape, Solution, breadth_first_traced,
    greedy_traced,
};

use crate::choice::{Algorithm, Guess, SearchChoice, name};
use crate::failure::SolverError;
use crate::trace::Trace;

/// On a board of more cells than this, A* can run out of memory.
const MOST_CELLS_FOR_ASTAR: usize = 10;

#[derive(Args, Clone, Copy)]
pub struct SearchOptions {
    /// The search [default: astar up to ten cells, and ida beyond]
    #[arg(long, value_enum)]
    algorithm: Option<Algorithm>,
    /// Its guess at the moves left; none ever guesses too high [default: patterns]
    #[arg(long, value_enum)]
    heuristic: Option<Guess>,
    /// Stop a search that has to remember more boards than this, at about 50 bytes each
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BOARD_BUDGET as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    max_boards: u32,
    /// Whether `max_boards` also stops a search that remembers none.
    #[arg(skip)]
    bounds_expansions: bool,
}

/// What came of one board.
pub struct Solved {
    pub start: Board,
    /// This is `None` for an unsolvable board.
    pub solution: Option<Solution>,
    pub trace: Option<Trace>,
}

/// Solves a board, and gives each expansion to the tracer if there is one.
type SearchFunction = Box<dyn FnMut(Board, Option<Tracer>) -> Result<Solution, SearchError> + Send>;
type Tracer<'a> = &'a mut dyn FnMut(Expansion);

/// A search towards one goal, whatever its algorithm and its heuristic.
struct PreparedSearch {
    run: SearchFunction,
    /// The search's heuristic, for a trace to show.
    estimate: Box<dyn Fn(Board) -> u32 + Send>,
}

/// Solves boards as the options say. Without `--goal`, each size of board has a goal of its own,
/// and so a search of its own.
pub struct Solver {
    options: SearchOptions,
    goal: Option<Board>,
    shape: Option<Shape>,
    /// How many expansions a trace keeps. This is `None` if there is to be no trace.
    pub trace_limit: Option<usize>,
    searches_by_goal: HashMap<Board, PreparedSearch>,
    tables_by_goal: Arc<Mutex<HashMap<Board, PatternTables>>>,
}

impl Solver {
    pub fn new(
        options: SearchOptions,
        goal: Option<&str>,
        shape: Option<Shape>,
    ) -> Result<Self, SolverError> {
        if let Some(algorithm) = options.algorithm
            && algorithm.is_blind()
            && options.heuristic.is_some()
        {
            return Err(SolverError::NeedlessHeuristic(name(algorithm)));
        }
        if let Some(shape) = shape {
            shape.check_is_supported()?;
        }
        let goal = match goal {
            Some(text) => Some(read_board(text, shape).map_err(SolverError::Goal)?),
            None => None,
        };
        Ok(Self {
            options,
            goal,
            shape: goal.map(Board::shape).or(shape),
            trace_limit: None,
            searches_by_goal: HashMap::new(),
            tables_by_goal: Arc::default(),
        })
    }

    /// Makes a solver like this one, with searches of its own. The two share their pattern tables.
    pub fn another(&self) -> Self {
        Self {
            searches_by_goal: HashMap::new(),
            tables_by_goal: Arc::clone(&self.tables_by_goal),
            ..*self
        }
    }

    /// Makes a solver for `choice` whose searches all end soon, whatever the board.
    pub fn bounded(&self, choice: SearchChoice) -> Self {
        let mut solver = self.another();
        solver.options.algorithm = Some(choice.algorithm);
        solver.options.heuristic = choice.heuristic;
        solver.options.bounds_expansions = true;
        solver
    }

    /// Gives the goal for boards that the command makes itself. It is 3x3, unless the options say
    /// otherwise.
    pub fn usual_goal(&self) -> Board {
        let usual_shape = Shape::new(3, 3).expect("it has nine cells");
        self.goal_for(self.shape.unwrap_or(usual_shape))
    }

    fn goal_for(&self, shape: Shape) -> Board {
        self.goal.unwrap_or(Board::ordered(shape))
    }

    pub fn read(&self, text: &str) -> Result<Board, SolverError> {
        Ok(read_board(text, self.shape)?)
    }

    pub fn solve(&mut self, start: Board) -> Result<Solved, SolverError> {
        let goal = self.goal_for(start.shape());
        if !start.can_reach(goal) {
            return Ok(Solved {
                start,
                solution: None,
                trace: None,
            });
        }
        if !self.searches_by_goal.contains_key(&goal) {
            let search = self.prepare_search(goal)?;
            self.searches_by_goal.insert(goal, search);
        }
        let search = self
            .searches_by_goal
            .get_mut(&goal)
            .expect("it has been made");
        search
            .solve(start, self.trace_limit)
            .map_err(SolverError::Budget)
    }

    fn prepare_search(&self, goal: Board) -> Result<PreparedSearch, SolverError> {
        let options = self.options;
        let search = match options.heuristic_or_default() {
            Guess::Zero => options.prepare(goal, |_| 0),
            Guess::Misplaced => options.prepare(goal, MisplacedTiles::new(goal)),
            Guess::Manhattan => options.prepare(goal, Manhattan::new(goal)),
            Guess::LinearConflict => options.prepare(goal, LinearConflict::new(goal)),
            Guess::Patterns => options.prepare(goal, self.tables(goal)?),
        };
        Ok(search)
    }

    fn tables(&self, goal: Board) -> Result<PatternTables, SolverError> {
        // The lock is held during a build, so that other workers wait for it and do not repeat it.
        let mut built = self.tables_by_goal.lock().expect("no build panics");
        if let Some(tables) = built.get(&goal) {
            return Ok(tables.clone());
        }
        let tables = PatternTables::new(goal)?;
        built.insert(goal, tables.clone());
        Ok(tables)
    }
}

impl PreparedSearch {
    fn solve(&mut self, start: Board, trace_limit: Option<usize>) -> Result<Solved, SearchError> {
        let Some(limit) = trace_limit else {
            let solution = (self.run)(start, None)?;
            return Ok(Solved {
                start,
                solution: Some(solution),
                trace: None,
            });
        };
        let mut trace = Trace::new(limit);
        let mut tracer = |expansion| trace.add(expansion, &self.estimate);
        let solution = (self.run)(start, Some(&mut tracer))?;
        trace.mark_path(start, &solution.path, &self.estimate);
        Ok(Solved {
            start,
            solution: Some(solution),
            trace: Some(trace),
        })
    }
}

impl SearchOptions {
    fn heuristic_or_default(self) -> Guess {
        match self.heuristic {
            Some(heuristic) => heuristic,
            None if self.algorithm.is_some_and(Algorithm::is_blind) => Guess::Zero,
            None => Guess::Patterns,
        }
    }

    fn algorithm_or_default(self, shape: Shape) -> Algorithm {
        match self.algorithm {
            Some(algorithm) => algorithm,
            None if shape.cells() <= MOST_CELLS_FOR_ASTAR => Algorithm::Astar,
            None => Algorithm::Ida,
        }
    }

    fn prepare(
        self,
        goal: Board,
        heuristic: impl Heuristic + Clone + Send + 'static,
    ) -> PreparedSearch {
        let budget = self.max_boards as usize;
        let for_traces = heuristic.clone();
        let run = match self.algorithm_or_default(goal.shape()) {
            Algorithm::Astar => astar(goal, heuristic, budget),
            Algorithm::Ida => deepening(goal, heuristic, self.expansion_budget()),
            Algorithm::Ids => {
                // With a guess of 0, the boards at the limit of depth would be expanded too.
                let one_unless_goal = move |board| u32::from(board != goal);
                deepening(goal, one_unless_goal, self.expansion_budget())
            }
            Algorithm::Greedy => greedy(goal, heuristic, budget),
            Algorithm::Bfs => breadth_first(goal, budget),
        };
        let estimate = Box::new(move |board| for_traces.estimate(board));
        PreparedSearch { run, estimate }
    }

    fn expansion_budget(self) -> u64 {
        if self.bounds_expansions {
            self.max_boards.into()
        } else {
            u64::MAX
        }
    }
}

fn astar(goal: Board, heuristic: impl Heuristic + Send + 'static, budget: usize) -> SearchFunction {
    let mut search = AStar::new(goal, heuristic).with_board_budget(budget);
    Box::new(move |start, tracer| match tracer {
        Some(tracer) => search.solve_traced(start, tracer),
        None => search.solve(start),
    })
}

fn deepening(
    goal: Board,
    heuristic: impl Heuristic + Send + 'static,
    budget: u64,
) -> SearchFunction {
    let search = IdaStar::new(goal, heuristic).with_expansion_budget(budget);
    Box::new(move |start, tracer| match tracer {
        Some(tracer) => search.solve_traced(start, tracer),
        None => search.solve(start),
    })
}

fn greedy(
    goal: Board,
    heuristic: impl Heuristic + Send + 'static,
    budget: usize,
) -> SearchFunction {
    Box::new(move |start, tracer| match tracer {
        Some(tracer) => greedy_traced(start, goal, &heuristic, budget, tracer),
        None => npuzzle_solver::greedy(start, goal, &heuristic, budget),
    })
}

fn breadth_first(goal: Board, budget: usize) -> SearchFunction {
    Box::new(move |start, tracer| match tracer {
        Some(tracer) => breadth_first_traced(start, goal, budget, tracer),
        None => npuzzle_solver::breadth_first(start, goal, budget),
    })
}

/// Without a shape, the board must be square.
fn read_board(text: &str, shape: Option<Shape>) -> Result<Board, BoardError> {
    match shape {
        Some(shape) => Board::parse(text, shape),
        None => text.parse(),
    }
}
