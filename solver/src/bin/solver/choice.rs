//! The searches and heuristics, by the names that the options give them.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use npuzzle_solver::Cost;

/// A search and its heuristic, as `--compare` names them.
#[derive(Clone, Copy)]
pub struct SearchChoice {
    pub algorithm: Algorithm,
    /// This is `None` for a blind search.
    pub heuristic: Option<Guess>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Algorithm {
    /// A*
    Astar,
    /// Iterative-deepening A*, which needs almost no memory
    Ida,
    /// Best first by the heuristic alone: quick, but its path is seldom the shortest
    Greedy,
    /// Breadth first, with no heuristic
    Bfs,
    /// Uniform cost: the cheapest first, with no heuristic
    Ucs,
    /// Iterative deepening, with no heuristic
    Ids,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Guess {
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

#[derive(Clone, Copy, ValueEnum)]
pub enum CostName {
    /// Every move costs one
    Move,
    /// A move costs the number on the tile
    Tile,
}

impl From<CostName> for Cost {
    fn from(name: CostName) -> Self {
        match name {
            CostName::Move => Self::Move,
            CostName::Tile => Self::Tile,
        }
    }
}

impl Algorithm {
    /// A blind search uses no heuristic.
    pub fn is_blind(self) -> bool {
        matches!(self, Self::Bfs | Self::Ucs | Self::Ids)
    }
}

impl SearchChoice {
    pub fn is_greedy(self) -> bool {
        self.algorithm == Algorithm::Greedy
    }
}

impl FromStr for SearchChoice {
    type Err = String;

    /// Reads `ALGORITHM` or `ALGORITHM:HEURISTIC`.
    fn from_str(text: &str) -> Result<Self, String> {
        let Some((algorithm, heuristic)) = text.split_once(':') else {
            let algorithm: Algorithm = named(text)?;
            let heuristic = if algorithm.is_blind() {
                None
            } else {
                Some(Guess::Patterns)
            };
            return Ok(Self {
                algorithm,
                heuristic,
            });
        };
        let algorithm: Algorithm = named(algorithm)?;
        let heuristic: Guess = named(heuristic)?;
        if algorithm.is_blind() {
            return Err(format!("{} uses no heuristic", name(algorithm)));
        }
        Ok(Self {
            algorithm,
            heuristic: Some(heuristic),
        })
    }
}

impl fmt::Display for SearchChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&name(self.algorithm))?;
        if let Some(heuristic) = self.heuristic {
            write!(f, ":{}", name(heuristic))?;
        }
        Ok(())
    }
}

/// Gives the word that stands for `value` on the command line.
pub fn name(value: impl ValueEnum) -> String {
    let possible_value = value.to_possible_value().expect("none is hidden");
    possible_value.get_name().to_owned()
}

/// Finds the value for which `text` stands. The error lists all that there are.
fn named<T: ValueEnum>(text: &str) -> Result<T, String> {
    let ignore_case = true;
    if let Ok(value) = T::from_str(text.trim(), ignore_case) {
        return Ok(value);
    }
    let names: Vec<String> = T::value_variants().iter().cloned().map(name).collect();
    Err(format!("{text:?} is not one of {}", names.join(", ")))
}
