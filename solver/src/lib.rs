//! Sliding puzzles of up to 16 cells: boards, paths, A* and exact distances.
//!
//! Start reading at [`AStar::solve`], which is the textbook algorithm.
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

mod astar;
mod board;
mod heuristic;
mod notation;
mod path;
mod shape;
mod solvability;
mod table;

pub use astar::{AStar, SearchError, Solution, Stats};
pub use board::{Board, BoardError};
pub use heuristic::{Heuristic, Manhattan, MisplacedTiles};
pub use path::{LeftTheBoard, Move, NotAMove, Path};
pub use shape::{Shape, ShapeError};
pub use table::{DistanceTable, TooLargeForTable};
