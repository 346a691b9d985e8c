//! Makes the search that the options ask for, and runs it on a board.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use clap::{Args, value_parser};
use npuzzle_solver::{
    AStar, Board, Cost, DEFAULT_BOARD_BUDGET, Expansion, Heuristic, IdaStar, LinearConflict,
    Manhattan, MisplacedTiles, PatternTables, SearchError, Shape, Solution, breadth_first_traced,
    greedy_traced,
};

use crate::choice::{Algorithm, CostName, Guess, SearchChoice, name};
use crate::failure::SolverError;
use crate::goals::{Goals, Task};
use crate::trace::Trace;

/// A solver forgets its searches when it has more. A board has this many cells for its blank.
const MOST_SEARCHES: usize = Shape::MAX_CELLS;
/// On a board of more cells than this, A* can run out of memory.
const MOST_CELLS_FOR_ASTAR: usize = 10;

#[derive(Args, Clone, Copy)]
pub struct SearchOptions {
    /// The search [default: astar up to ten cells, and ida beyond]
    #[arg(long, value_enum)]
    algorithm: Option<Algorithm>,
    /// Its guess at the moves left; none ever guesses too high [default: patterns, or manhattan
    /// for two blanks or --cost tile]
    #[arg(long, value_enum)]
    heuristic: Option<Guess>,
    /// What a move costs
    #[arg(long, value_enum, default_value_t = CostName::Move)]
    cost: CostName,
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

/// Solves boards as the options say. Each goal has a search of its own, but many goals are one
/// under other numbers.
pub struct Solver {
    options: SearchOptions,
    pub goals: Goals,
    /// How many expansions a trace keeps. This is `None` if there is to be no trace.
    pub trace_limit: Option<usize>,
    searches_by_goal: HashMap<Board, PreparedSearch>,
    tables_by_goal: Arc<Mutex<HashMap<Board, PatternTables>>>,
}

impl Solver {
    pub fn new(options: SearchOptions, goals: Goals) -> Result<Self, SolverError> {
        if let Some(algorithm) = options.algorithm
            && algorithm.is_blind()
            && options.heuristic.is_some()
        {
            return Err(SolverError::NeedlessHeuristic(name(algorithm)));
        }
        Ok(Self {
            options,
            goals,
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

    pub fn cost(&self) -> Cost {
        self.options.cost.into()
    }

    /// Makes a solver that finds the fewest moves, whatever a move costs.
    pub fn counting_moves(&self) -> Self {
        let mut solver = self.another();
        solver.options.cost = CostName::Move;
        solver
    }

    pub fn solve(&mut self, task: Task) -> Result<Solved, SolverError> {
        if !task.start.can_reach(task.goal) {
            return Ok(Solved {
                start: task.start,
                solution: None,
                trace: None,
            });
        }
        let Task { start, goal } = self.relabelled_if_sound(task);
        if !self.searches_by_goal.contains_key(&goal) {
            if self.searches_by_goal.len() == MOST_SEARCHES {
                self.searches_by_goal.clear();
            }
            let search = self.prepare_search(goal)?;
            self.searches_by_goal.insert(goal, search);
        }
        let trace = self
            .trace_limit
            .map(|limit| Trace::new(limit, self.cost_of_g()));
        let search = self
            .searches_by_goal
            .get_mut(&goal)
            .expect("it has been made");
        let mut solved = search.solve(start, trace).map_err(SolverError::Budget)?;
        solved.start = task.start;
        Ok(solved)
    }

    /// The same path solves the puzzle under other numbers, unless a tile's number is its cost. A
    /// trace must show the boards as they were given.
    fn relabelled_if_sound(&self, task: Task) -> Task {
        let goal = task.goal.standard_goal();
        if self.cost() == Cost::Move
            && self.trace_limit.is_none()
            && let Some(start) = task.start.relabelled(task.goal, goal)
        {
            return Task { start, goal };
        }
        task
    }

    /// Some searches count their moves, whatever those cost.
    fn cost_of_g(&self) -> Cost {
        match self.options.algorithm {
            Some(Algorithm::Greedy | Algorithm::Bfs | Algorithm::Ids) => Cost::Move,
            _ => self.cost(),
        }
    }

    fn prepare_search(&self, goal: Board) -> Result<PreparedSearch, SolverError> {
        let options = self.options;
        let cost = self.cost();
        let tables_suit = cost == Cost::Move && goal.shape().blanks() == 1;
        let heuristic = match options.heuristic {
            Some(heuristic) => heuristic,
            None if options.algorithm.is_some_and(Algorithm::is_blind) => Guess::Zero,
            None if tables_suit => Guess::Patterns,
            None => Guess::Manhattan,
        };
        let search = match heuristic {
            Guess::Zero => options.prepare(goal, |_| 0),
            Guess::Misplaced => options.prepare(goal, MisplacedTiles::with_cost(goal, cost)),
            Guess::Manhattan => options.prepare(goal, Manhattan::with_cost(goal, cost)),
            Guess::LinearConflict => options.prepare(goal, LinearConflict::new(goal)),
            Guess::Patterns if tables_suit => options.prepare(goal, self.tables(goal)?),
            Guess::Patterns => return Err(SolverError::NoPatternTables),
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
    fn solve(&mut self, start: Board, trace: Option<Trace>) -> Result<Solved, SearchError> {
        let Some(mut trace) = trace else {
            let solution = (self.run)(start, None)?;
            return Ok(Solved {
                start,
                solution: Some(solution),
                trace: None,
            });
        };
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
        let cost = self.cost.into();
        let for_traces = heuristic.clone();
        let run = match self.algorithm_or_default(goal.shape()) {
            Algorithm::Astar | Algorithm::Ucs => astar(goal, heuristic, cost, budget),
            Algorithm::Ida => deepening(goal, heuristic, cost, self.expansion_budget()),
            Algorithm::Ids => {
                // With a guess of 0, the boards at the limit of depth would be expanded too.
                let one_unless_goal = move |board| u32::from(board != goal);
                deepening(goal, one_unless_goal, Cost::Move, self.expansion_budget())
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

fn astar(
    goal: Board,
    heuristic: impl Heuristic + Send + 'static,
    cost: Cost,
    budget: usize,
) -> SearchFunction {
    let mut search = AStar::new(goal, heuristic)
        .with_cost(cost)
        .with_board_budget(budget);
    Box::new(move |start, tracer| match tracer {
        Some(tracer) => search.solve_traced(start, tracer),
        None => search.solve(start),
    })
}

fn deepening(
    goal: Board,
    heuristic: impl Heuristic + Send + 'static,
    cost: Cost,
    budget: u64,
) -> SearchFunction {
    let search = IdaStar::new(goal, heuristic)
        .with_cost(cost)
        .with_expansion_budget(budget);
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
