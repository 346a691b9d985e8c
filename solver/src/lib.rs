//! Sliding puzzles of up to 16 cells: boards, paths, searches and exact distances.
//!
//! Start reading at [`AStar::solve`], which is the textbook algorithm. The 15-puzzle needs
//! [`IdaStar`] with [`PatternTables`]. A [`Shape`] may have two blanks, and a move may have a
//! [`Cost`].
//!
//! ```
//! use npuzzle_solver::{AStar, Board, DistanceTable, Manhattan};
//!
//! let goal: Board = "135702684".parse()?;
//! let start: Board = "150732684".parse()?;
//!
//! let solution = AStar::new(goal, Manhattan::new(goal)).solve(start)?;
//! assert_eq!(solution.path.to_string(), "ld");
//! assert_eq!(start.replay(&solution.path)?, goal);
//!
//! assert_eq!(DistanceTable::new(goal)?.distance(start), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cost;
mod direction;
mod heuristic;
mod notation;
mod path;
mod relabel;
mod search;
mod shape;
mod solvability;
mod step;
mod table;

pub use board::{Board, BoardError};
pub use cost::Cost;
pub use direction::Move;
pub use heuristic::{Heuristic, LinearConflict, Manhattan, MisplacedTiles, PatternTables, Slide};
pub use path::{LeftTheBoard, NotAMove, Path};
pub use search::{
    AStar, DEFAULT_BOARD_BUDGET, Expansion, IdaStar, SearchError, Solution, Stats, breadth_first,
    breadth_first_traced, greedy, greedy_traced,
};
pub use shape::{Shape, ShapeError, UnsupportedShape};
pub use step::{Blank, Step};
pub use table::{DistanceTable, TooLargeForTable};
