//! The searches and heuristics, by the names that the options give them.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;

/// A search and its heuristic, as `--compare` names them.
#[derive(Clone, Copy)]
pub struct Choice(pub Algorithm, pub Option<Guess>);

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

impl Algorithm {
    pub fn is_blind(self) -> bool {
        matches!(self, Self::Bfs | Self::Ids)
    }
}

impl Choice {
    pub fn is_greedy(self) -> bool {
        self.0 == Algorithm::Greedy
    }
}

impl FromStr for Choice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (algorithm, guess) = text
            .split_once(':')
            .map_or((text, None), |(a, b)| (a, Some(b)));
        match (
            named::<Algorithm>(algorithm)?,
            guess.map(named).transpose()?,
        ) {
            (algorithm, Some(_)) if algorithm.is_blind() => {
                Err(format!("{} uses no heuristic", name(algorithm)))
            }
            (algorithm, guess) => Ok(Self(
                algorithm,
                guess.or((!algorithm.is_blind()).then_some(Guess::Patterns)),
            )),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&name(self.0))?;
        self.1.map_or(Ok(()), |guess| write!(f, ":{}", name(guess)))
    }
}

pub fn name(value: impl ValueEnum) -> String {
    value
        .to_possible_value()
        .expect("none is hidden")
        .get_name()
        .into()
}

fn named<T: ValueEnum>(text: &str) -> Result<T, String> {
    let all = || Vec::from_iter(T::value_variants().iter().cloned().map(name)).join(", ");
    T::from_str(text.trim(), true).map_err(|_| format!("{text:?} is not one of {}", all()))
}
