//! From the options to a search.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};

use clap::{Args, value_parser};
use npuzzle_solver::{
    AStar, Board, BoardError, DEFAULT_BOARD_BUDGET, Expansion, Heuristic, IdaStar, LinearConflict,
    Manhattan, MisplacedTiles, PatternTables, SearchError, Shape, Solution, breadth_first_traced,
    greedy_traced,
};

use crate::choice::{Algorithm, Choice, Guess, name};
use crate::failure::Failure;
use crate::trace::Trace;

/// Beyond this, A* can run out of memory.
const MOST_CELLS_FOR_ASTAR: usize = 10;

#[derive(Args, Clone, Copy)]
pub struct Method {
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

pub struct Answer {
    pub start: Board,
    /// `None` for an unsolvable board.
    pub solution: Option<Solution>,
    pub trace: Option<Trace>,
}

type Found = Result<Solution, SearchError>;
type Run = Box<dyn FnMut(Board, Option<&mut dyn FnMut(Expansion)>) -> Found + Send>;

struct Search {
    run: Run,
    estimate: Box<dyn Fn(Board) -> u32 + Send>,
}

/// Without `--goal`, each size of board has a goal of its own, and so a search of its own.
pub struct Solver {
    method: Method,
    goal: Option<Board>,
    shape: Option<Shape>,
    /// How many expansions to keep, if any.
    pub trace_limit: Option<usize>,
    searches: HashMap<Board, Search>,
    tables: Arc<Mutex<HashMap<Board, PatternTables>>>,
}

impl Solver {
    pub fn new(method: Method, goal: Option<&str>, shape: Option<Shape>) -> Result<Self, Failure> {
        if let Some(algorithm) = method
            .algorithm
            .filter(|it| it.is_blind() && method.heuristic.is_some())
        {
            return Err(Failure::NeedlessHeuristic(name(algorithm)));
        }
        shape.map(Shape::check_is_supported).transpose()?;
        let goal = goal
            .map(|text| read_board(text, shape))
            .transpose()
            .map_err(Failure::Goal)?;
        let shape = goal.map(Board::shape).or(shape);
        Ok(Self {
            method,
            goal,
            shape,
            trace_limit: None,
            searches: HashMap::new(),
            tables: Arc::default(),
        })
    }

    /// It shares the pattern tables.
    pub fn another(&self) -> Self {
        Self {
            searches: HashMap::new(),
            tables: self.tables.clone(),
            ..*self
        }
    }

    /// Its searches all end soon, whatever the board.
    pub fn bounded(&self, Choice(algorithm, heuristic): Choice) -> Self {
        let method = Method {
            algorithm: Some(algorithm),
            heuristic,
            bounds_expansions: true,
            ..self.method
        };
        Self {
            method,
            ..self.another()
        }
    }

    /// For boards that are not given: 3x3, unless the options say otherwise.
    pub fn usual_goal(&self) -> Board {
        let shape = self
            .shape
            .unwrap_or(Shape::new(3, 3).expect("it has nine cells"));
        self.goal.unwrap_or(Board::ordered(shape))
    }

    pub fn read(&self, text: &str) -> Result<Board, Failure> {
        Ok(read_board(text, self.shape)?)
    }

    pub fn solve(&mut self, start: Board) -> Result<Answer, Failure> {
        let goal = self.goal.unwrap_or(Board::ordered(start.shape()));
        if !start.can_reach(goal) {
            return Ok(Answer {
                start,
                solution: None,
                trace: None,
            });
        }
        if !self.searches.contains_key(&goal) {
            self.searches.insert(goal, self.new_search(goal)?);
        }
        let Search { run, estimate } = self.searches.get_mut(&goal).expect("it has been made");
        let mut trace = self.trace_limit.map(Trace::new);
        let found = match &mut trace {
            Some(trace) => run(start, Some(&mut |expansion| trace.add(expansion, estimate))),
            None => run(start, None),
        };
        let solution = found.map_err(Failure::Budget)?;
        trace
            .iter_mut()
            .for_each(|trace| trace.mark(start, &solution.path, estimate));
        Ok(Answer {
            start,
            solution: Some(solution),
            trace,
        })
    }

    fn new_search(&self, goal: Board) -> Result<Search, Failure> {
        let method = self.method;
        let is_blind = method.algorithm.is_some_and(Algorithm::is_blind);
        Ok(
            match method.heuristic.unwrap_or(if is_blind {
                Guess::Zero
            } else {
                Guess::Patterns
            }) {
                Guess::Zero => method.search(goal, |_| 0),
                Guess::Misplaced => method.search(goal, MisplacedTiles::new(goal)),
                Guess::Manhattan => method.search(goal, Manhattan::new(goal)),
                Guess::LinearConflict => method.search(goal, LinearConflict::new(goal)),
                Guess::Patterns => method.search(goal, self.tables(goal)?),
            },
        )
    }

    fn tables(&self, goal: Board) -> Result<PatternTables, Failure> {
        Ok(
            match self.tables.lock().expect("no build panics").entry(goal) {
                Entry::Occupied(built) => built.get().clone(),
                Entry::Vacant(place) => place.insert(PatternTables::new(goal)?).clone(),
            },
        )
    }
}

impl Method {
    fn search(self, goal: Board, heuristic: impl Heuristic + Clone + Send + 'static) -> Search {
        let is_small = goal.shape().cells() <= MOST_CELLS_FOR_ASTAR;
        let (budget, for_traces) = (self.max_boards as usize, heuristic.clone());
        let run: Run = match self.algorithm.unwrap_or(if is_small {
            Algorithm::Astar
        } else {
            Algorithm::Ida
        }) {
            Algorithm::Astar => {
                let mut search = AStar::new(goal, heuristic).with_board_budget(budget);
                Box::new(move |start, trace| match trace {
                    Some(trace) => search.solve_traced(start, trace),
                    None => search.solve(start),
                })
            }
            Algorithm::Ida => self.deepening(goal, heuristic),
            // With a guess of 0, the boards at the limit of depth would be expanded too.
            Algorithm::Ids => self.deepening(goal, move |board| u32::from(board != goal)),
            Algorithm::Greedy => Box::new(move |start, trace| {
                greedy_traced(
                    start,
                    goal,
                    &heuristic,
                    budget,
                    trace.unwrap_or(&mut |_| {}),
                )
            }),
            Algorithm::Bfs => Box::new(move |start, trace| {
                breadth_first_traced(start, goal, budget, trace.unwrap_or(&mut |_| {}))
            }),
        };
        Search {
            run,
            estimate: Box::new(move |board| for_traces.estimate(board)),
        }
    }

    fn deepening(self, goal: Board, heuristic: impl Heuristic + Send + 'static) -> Run {
        let budget = if self.bounds_expansions {
            self.max_boards.into()
        } else {
            u64::MAX
        };
        let search = IdaStar::new(goal, heuristic).with_expansion_budget(budget);
        Box::new(move |start, trace| match trace {
            Some(trace) => search.solve_traced(start, trace),
            None => search.solve(start),
        })
    }
}

fn read_board(text: &str, shape: Option<Shape>) -> Result<Board, BoardError> {
    shape.map_or_else(|| text.parse(), |shape| Board::parse(text, shape))
}
