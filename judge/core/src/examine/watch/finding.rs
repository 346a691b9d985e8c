//! What watching has found. All of it comes of boards that are no cases, so anyone may see it.

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

use crate::base::stored_board;
use crate::problem::Method;
use crate::puzzle::space::Estimate;
use crate::submission::SourcePlace;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Watched {
    /// It is `None` if no variable of the program follows any order that the judge knows.
    pub search: Option<Search>,
    /// The program runs these too, as for a comparison.
    pub other_searches: Vec<Search>,
    /// They go from shallow to deep.
    pub boards: Vec<WatchedBoard>,
    pub breach: Option<Breach>,
    pub overestimate: Option<Overestimate>,
    pub departure: Option<Departure>,
    pub false_count: Option<FalseCount>,
    /// It shows the board of the departure, if there is one.
    pub drawing: Option<Drawing>,
    /// Whether its language has no recorder, so that only what it prints was seen.
    pub lacks_a_recorder: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// It is `None` for an order that is no textbook's. A fault then says what it is.
    pub algorithm: Option<Algorithm>,
    /// A blind search has none.
    pub heuristic: Option<HeuristicName>,
    /// What h is multiplied by. It is `None` if several weights fit, or f has no g.
    pub weight: Option<f64>,
    pub faults: Vec<SearchFault>,
}

/// The names are those of the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Astar,
    Ida,
    Greedy,
    /// Where every move costs the same, uniform-cost search is this too.
    Bfs,
    Dfs,
    Ids,
    TwoWay,
    /// It works out a table from the goal, which goes far beyond the start.
    Lookup,
    Ucs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HeuristicName {
    /// It was read from the program's own numbers.
    Other,
    #[serde(untagged)]
    Known(Estimate),
}

/// Something that the steps show, beyond the algorithm and the heuristic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SearchFault {
    /// A board keeps its place in the open list when a shorter route reaches it.
    StaleOpenNode,
    /// It stops when it generates the goal, and not when it takes it.
    EarlyGoalTest,
    /// The blank never makes the move of this letter from these cells, which are counted from 0.
    MissingMove { letter: char, cells: Vec<usize> },
    /// The heuristic measures the distance to this board.
    OtherGoal(#[serde(with = "stored_board")] Board),
    /// It made so many expansions, of so many different boards.
    Repeats { expansions: usize, boards: usize },
    /// It takes the highest f, and not the lowest.
    HighestFirst,
    /// A board is ranked by the heuristic of the one that it came from.
    ParentsHeuristic,
    /// A blind search works out this heuristic, and makes no use of it.
    UnusedHeuristic(Estimate),
    /// Its g counts the moves, where the answer is about what they cost.
    IgnoresCost,
    /// It moves only one of the two blanks.
    ForgetsABlank,
}

/// The way in which the search is not the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Breach {
    OfTheAlgorithm(Method),
    OfTheHeuristic(Method),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WatchedBoard {
    #[serde(with = "stored_board")]
    pub board: Board,
    pub depth: usize,
    /// It is `None` unless the search was seen to its end.
    pub expanded: Option<usize>,
    pub reported: Option<u64>,
    /// What the method that was asked for can expand. Some methods have no useful `most`.
    pub least: usize,
    pub most: Option<usize>,
    /// What the reference A* expands.
    pub reference: usize,
}

/// The shallowest board that was seen on which the heuristic is too high.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Overestimate {
    #[serde(with = "stored_board")]
    pub board: Board,
    /// Where moves differ in cost, this is the least cost.
    pub depth: usize,
    pub h: f64,
}

/// The first step at which the search leaves the method that was asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Departure {
    /// The board from which the search set out.
    #[serde(with = "stored_board")]
    pub board: Board,
    /// Steps are counted from 1, as in the drawing.
    pub step: usize,
    pub took: Ranked,
    pub instead_of: Ranked,
    /// How that method ranks a board. A blind one has no heuristic.
    pub rank: Rank,
    pub heuristic: Option<HeuristicName>,
    pub place: Option<SourcePlace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    G,
    H,
    Sum,
}

/// A board, with the rank that it ought to have had.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ranked {
    #[serde(with = "stored_board")]
    pub board: Board,
    pub f: f64,
}

/// A count of nodes that has none of the usual meanings.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FalseCount {
    #[serde(with = "stored_board")]
    pub board: Board,
    pub depth: usize,
    pub reported: u64,
    /// It is `None` if the search was not seen. The count is then below the length of any path.
    pub expanded: Option<usize>,
}

/// The search on one board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drawing {
    /// The board that the search looks for.
    #[serde(with = "stored_board")]
    pub goal: Board,
    #[serde(with = "stored_board")]
    pub board: Board,
    /// The root comes first.
    pub nodes: Vec<DrawnNode>,
    /// The index of the node that each step takes. Some searches take a node many times.
    pub steps: Vec<usize>,
    /// The index of the node that the search was looking for, if it has come to that.
    pub target: Option<usize>,
    /// The line that takes them.
    pub place: Option<SourcePlace>,
    /// Whether the steps go on to the end of the search.
    pub is_whole: bool,
}

/// A board that the search has generated.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DrawnNode {
    #[serde(with = "stored_board")]
    pub board: Board,
    /// The root is its own parent.
    pub parent: usize,
    pub g: u32,
    /// These two are the program's own, and h has any weight in it. They are `None` where they are not known.
    pub h: Option<f64>,
    pub f: Option<f64>,
    /// It is known once so many steps have been made.
    pub known_after: usize,
}

impl Watched {
    pub fn algorithm(&self) -> Option<Algorithm> {
        self.search.as_ref()?.algorithm
    }

    pub fn heuristic(&self) -> Option<HeuristicName> {
        self.search.as_ref()?.heuristic
    }

    pub fn faults(&self) -> &[SearchFault] {
        self.search.as_ref().map_or(&[], |search| &search.faults)
    }

    /// What it expands on the shallow boards together. Every program is watched on those, so this
    /// compares one with another.
    pub fn nodes(&self) -> Option<usize> {
        let shared = self.boards.get(..super::boards::BOARDS_OF_EVERY_PROGRAM)?;
        shared.iter().map(|board| board.expanded).sum()
    }
}

impl SearchFault {
    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::StaleOpenNode => "stale-open-node",
            Self::EarlyGoalTest => "early-goal-test",
            Self::MissingMove { .. } => "missing-move",
            Self::OtherGoal(_) => "other-goal",
            Self::Repeats { .. } => "repeats",
            Self::HighestFirst => "highest-first",
            Self::ParentsHeuristic => "parents-heuristic",
            Self::UnusedHeuristic(_) => "unused-heuristic",
            Self::IgnoresCost => "ignores-cost",
            Self::ForgetsABlank => "forgets-a-blank",
        }
    }
}
