//! From the options to a search.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};

use clap::{Args, ValueEnum, value_parser};
use npuzzle_solver::{
    AStar, Board, BoardError, DEFAULT_BOARD_BUDGET, Heuristic, IdaStar, LinearConflict, Manhattan,
    MisplacedTiles, PatternTables, SearchError, Shape, Solution, breadth_first, greedy,
};

use crate::failure::Failure;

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
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Algorithm {
    /// A*
    Astar,
    /// Iterative-deepening A*, which needs almost no memory
    Ida,
    /// Best first by the heuristic alone: quick, but its path is seldom the shortest
    Greedy,
    /// Breadth first, with no heuristic
    Bfs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Guess {
    /// Always 0
    Zero,
    /// The number of tiles out of place
    Misplaced,
    /// The rows and columns between each tile and its place
    Manhattan,
    /// Manhattan, plus two for each tile that must step aside in its own row or column
    LinearConflict,
    /// Additive pattern tables
    Patterns,
}

pub struct Answer {
    pub start: Board,
    /// `None` for an unsolvable board.
    pub solution: Option<Solution>,
}

type Search = Box<dyn FnMut(Board) -> Result<Solution, SearchError> + Send>;

/// Without `--goal`, each size of board has a goal of its own, and so a search of its own.
pub struct Solver {
    method: Method,
    goal: Option<Board>,
    shape: Option<Shape>,
    searches: HashMap<Board, Search>,
    tables: Arc<Mutex<HashMap<Board, PatternTables>>>,
}

impl Solver {
    pub fn new(method: Method, goal: Option<&str>, shape: Option<Shape>) -> Result<Self, Failure> {
        if method.algorithm == Some(Algorithm::Bfs) && method.heuristic.is_some() {
            return Err(Failure::HeuristicForBfs);
        }
        shape.map(Shape::check_is_supported).transpose()?;
        let goal = goal.map(|text| read_board(text, shape)).transpose().map_err(Failure::Goal)?;
        let shape = goal.map(Board::shape).or(shape);
        Ok(Self { method, goal, shape, searches: HashMap::new(), tables: Arc::default() })
    }

    /// It shares the pattern tables.
    pub fn for_another_thread(&self) -> Self {
        Self { searches: HashMap::new(), tables: self.tables.clone(), ..*self }
    }

    pub fn solve(&mut self, text: &str) -> Result<Answer, Failure> {
        let start = read_board(text, self.shape)?;
        let goal = self.goal.unwrap_or(Board::ordered(start.shape()));
        if !start.can_reach(goal) {
            return Ok(Answer { start, solution: None });
        }
        if !self.searches.contains_key(&goal) {
            self.searches.insert(goal, self.new_search(goal)?);
        }
        let search = self.searches.get_mut(&goal).expect("it has been made");
        let solution = search(start).map_err(Failure::Budget)?;
        Ok(Answer { start, solution: Some(solution) })
    }

    fn new_search(&self, goal: Board) -> Result<Search, Failure> {
        let method = self.method;
        let is_blind = method.algorithm == Some(Algorithm::Bfs);
        Ok(match method.heuristic.unwrap_or(if is_blind { Guess::Zero } else { Guess::Patterns }) {
            Guess::Zero => method.search(goal, |_| 0),
            Guess::Misplaced => method.search(goal, MisplacedTiles::new(goal)),
            Guess::Manhattan => method.search(goal, Manhattan::new(goal)),
            Guess::LinearConflict => method.search(goal, LinearConflict::new(goal)),
            Guess::Patterns => method.search(goal, self.tables(goal)?),
        })
    }

    fn tables(&self, goal: Board) -> Result<PatternTables, Failure> {
        Ok(match self.tables.lock().expect("no build panics").entry(goal) {
            Entry::Occupied(built) => built.get().clone(),
            Entry::Vacant(place) => place.insert(PatternTables::new(goal)?).clone(),
        })
    }
}

impl Method {
    fn search(self, goal: Board, heuristic: impl Heuristic + Send + 'static) -> Search {
        let is_small = goal.shape().cells() <= MOST_CELLS_FOR_ASTAR;
        let budget = self.max_boards as usize;
        match self.algorithm.unwrap_or(if is_small { Algorithm::Astar } else { Algorithm::Ida }) {
            Algorithm::Astar => {
                let mut search = AStar::new(goal, heuristic).with_board_budget(budget);
                Box::new(move |start| search.solve(start))
            }
            Algorithm::Ida => {
                let search = IdaStar::new(goal, heuristic);
                Box::new(move |start| search.solve(start))
            }
            Algorithm::Greedy => Box::new(move |start| greedy(start, goal, &heuristic, budget)),
            Algorithm::Bfs => Box::new(move |start| breadth_first(start, goal, budget)),
        }
    }
}

fn read_board(text: &str, shape: Option<Shape>) -> Result<Board, BoardError> {
    shape.map_or_else(|| text.parse(), |shape| Board::parse(text, shape))
}
