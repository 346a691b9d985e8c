//! From the boards that a variable held to the searches that it may have followed.
//!
//! Nothing says which variable holds the board that is being expanded, so each is tried in every
//! [`Role`]. Most of these traces are nonsense, and fit no order.

mod passages;
mod roles;
mod tree;

use std::collections::{BTreeMap, BTreeSet};

use npuzzle_solver::Board;
use rustc_hash::FxHashSet;

pub use passages::Direction;
pub use roles::{Role, Take};
pub use tree::{Exit, Node, Tree};

use super::record::{Recording, Sighting, Variable};

/// A program may run so many searches through one variable.
const MOST_SEARCHES: usize = 4;
const LEAST_BOARDS_TO_BRANCH: usize = 3;

/// One search that a program may have made, followed through every run.
pub struct Trace<'r> {
    pub source: Source<'r>,
    /// There is one for each recording.
    pub trees: Vec<Tree>,
}

/// Where a trace is found in a recording.
#[derive(Clone, Copy)]
pub struct Source<'r> {
    /// Of the variables that held just these boards, this one came to hold them soonest.
    pub name: &'r str,
    pub direction: Direction,
    /// Which of the variable's searches in that direction it is.
    ordinal: usize,
    pub role: Role,
}

/// Every trace that is a search in all the recordings.
pub fn all(recordings: &[Recording]) -> Vec<Trace<'_>> {
    let mut traces = Vec::new();
    for name in distinct_variables(recordings) {
        for direction in [Direction::Forwards, Direction::Backwards] {
            let of_a_run = |recording| passages_of(name, direction, recording);
            let passages: Vec<_> = recordings.iter().map(of_a_run).collect();
            let searches = passages.iter().map(Vec::len).min().unwrap_or(0);
            for ordinal in 0..searches.min(MOST_SEARCHES) {
                for role in Role::ALL {
                    let source = Source {
                        name,
                        direction,
                        ordinal,
                        role,
                    };
                    let grow = |(recording, of_it): (_, &Vec<Vec<_>>)| {
                        source.tree_of(&of_it[ordinal], recording, &[])
                    };
                    let trees = recordings.iter().zip(&passages).map(grow).collect();
                    if let Some(trees) = trees {
                        traces.push(Trace { source, trees });
                    }
                }
            }
        }
    }
    traces.retain(Trace::branches);
    traces
}

/// The variables that every recording has, without those that hold only what an earlier one does.
fn distinct_variables(recordings: &[Recording]) -> Vec<&str> {
    let Some(first) = recordings.first() else {
        return Vec::new();
    };
    let mut names: Vec<&str> = first.variables.keys().map(String::as_str).collect();
    names.retain(|&name| {
        recordings
            .iter()
            .all(|run| run.variables.contains_key(name))
    });
    names.sort_by_key(|&name| first.variables[name].sightings[1].moment);

    let mut distinct: Vec<&str> = Vec::new();
    for name in names {
        let is_alike = |&earlier: &&str| {
            let mut runs = recordings.iter();
            runs.all(|run| boards_of(&run.variables[name]).eq(boards_of(&run.variables[earlier])))
        };
        if !distinct.iter().any(is_alike) {
            distinct.push(name);
        }
    }
    distinct
}

fn boards_of(variable: &Variable) -> impl Iterator<Item = Board> {
    variable.sightings.iter().map(|sighting| sighting.board)
}

fn passages_of<'r>(
    name: &str,
    direction: Direction,
    recording: &'r Recording,
) -> Vec<Vec<&'r Sighting>> {
    match recording.variables.get(name) {
        Some(variable) => passages::of(&variable.sightings, recording.task, direction),
        None => Vec::new(),
    }
}

impl Source<'_> {
    /// The search that it holds in this recording, if it holds one. `missing` are moves that the
    /// program never makes.
    pub fn tree_in(&self, recording: &Recording, missing: &[Exit]) -> Option<Tree> {
        self.tree_of(&self.passage_in(recording)?, recording, missing)
    }

    /// The boards that its variable held during that search.
    pub fn passage_in<'r>(&self, recording: &'r Recording) -> Option<Vec<&'r Sighting>> {
        let passages = passages_of(self.name, self.direction, recording);
        passages.into_iter().nth(self.ordinal)
    }

    fn tree_of(
        &self,
        passage: &[&Sighting],
        recording: &Recording,
        missing: &[Exit],
    ) -> Option<Tree> {
        let (root, target) = self.direction.ends(recording.task);
        let taken = self.role.taken_boards(passage, root, target)?;
        let mut tree = Tree::grow(&taken, target, recording.task.cost, missing)?;
        tree.is_a_walk = roles::is_a_walk(passage, root);
        Some(tree)
    }

    pub fn is_printed(&self, recording: &Recording) -> bool {
        recording.variables[self.name].place.is_none()
    }
}

impl<'r> Trace<'r> {
    /// A variable that only follows one path, as when the answer is written out, is no search. But
    /// a depth-first search may wander for long without a step back.
    fn branches(&self) -> bool {
        self.trees.iter().any(|tree| {
            let is_a_path = tree.deepest() + 1 == tree.distinct();
            let wanders = !tree.has_arrived() && tree.is_long();
            tree.distinct() >= LEAST_BOARDS_TO_BRANCH && (!is_a_path || wanders)
        })
    }

    pub fn has_always_arrived(&self) -> bool {
        self.trees.iter().all(Tree::has_arrived)
    }

    /// Whether each search was seen to its end, or else for a long way.
    pub fn is_well_seen(&self) -> bool {
        let is_well_seen = |tree: &Tree| tree.has_arrived() || tree.is_long();
        self.trees.iter().all(is_well_seen)
    }

    /// The boards that it took in any run. A program that ignores its input takes the same in each,
    /// and further runs then add nothing to what is known of it.
    pub fn boards(&self) -> FxHashSet<Board> {
        let nodes = self.trees.iter().flat_map(|tree| &tree.nodes);
        let taken = nodes.filter(|node| node.taken_at.is_some());
        taken.map(|node| node.board).collect()
    }

    /// How many different boards it took in each run, added up.
    pub fn distinct(&self) -> usize {
        self.trees.iter().map(Tree::distinct).sum()
    }

    /// Whether the two go the same way at the same time, in most of the runs.
    pub fn runs_beside(&self, other: &Trace) -> bool {
        let overlap = |(own, others): &(&Tree, &Tree)| {
            own.time().start() <= others.time().end() && others.time().start() <= own.time().end()
        };
        let overlaps = self.trees.iter().zip(&other.trees).filter(overlap).count();
        self.source.direction == other.source.direction && 2 * overlaps > self.trees.len()
    }

    /// Whether it repeats boards more than an open list can, and not as a depth-first search does. A
    /// variable looks so just after a move is undone.
    pub fn is_muddled(&self) -> bool {
        let steps: usize = self.trees.iter().map(|tree| tree.steps.len()).sum();
        steps > 3 * self.distinct() && !self.trees.iter().all(|tree| tree.is_a_walk)
    }

    /// Whether it ever goes back to a shallower board, as no search by layers does.
    pub fn ever_turns_back(&self) -> bool {
        self.trees.iter().any(|tree| {
            let first_takes = tree.steps.iter().filter(|step| !step.is_a_repeat);
            !first_takes.is_sorted_by_key(|step| tree.nodes[step.node].best_g)
        })
    }

    /// Whether the program mostly made each board's children just after this variable took it. A
    /// breadth-first search takes its boards in the order in which it makes them, so only this
    /// tells the one variable from the other.
    pub fn is_borne_out(&self, recordings: &[Recording]) -> bool {
        let mut steps = 0;
        let mut borne_out = 0;
        for (tree, recording) in self.trees.iter().zip(recordings) {
            let first_takes = tree.steps.windows(2).filter(|pair| !pair[0].is_a_repeat);
            for pair in first_takes.take(tree::STEPS_WITH_CHILDREN) {
                steps += 1;
                let was_made = |&(child, _): &(usize, u32)| {
                    let board = tree.nodes[child].board;
                    recording.has_held_between(board, pair[0].moment, pair[1].moment)
                };
                borne_out += usize::from(pair[0].routes.iter().any(was_made));
            }
        }
        2 * borne_out > steps
    }

    /// The same trace without the moves that the program never makes, if it makes all the others.
    pub fn without_missing_moves(&self, recordings: &[Recording]) -> Option<(Self, Vec<Exit>)> {
        let mut unmade: BTreeMap<Exit, usize> = BTreeMap::new();
        let mut made = BTreeSet::new();
        for (tree, recording) in self.trees.iter().zip(recordings) {
            for (exit, child) in tree.sole_exits() {
                if recording.first_held(child).is_some() {
                    made.insert(exit);
                } else {
                    *unmade.entry(exit).or_default() += 1;
                }
            }
        }
        if unmade.is_empty() || unmade.keys().any(|exit| made.contains(exit)) {
            return None;
        }
        let missing: Vec<Exit> = unmade.into_keys().collect();
        let grow = |recording| self.source.tree_in(recording, &missing);
        let trace = Self {
            source: self.source,
            trees: recordings.iter().map(grow).collect::<Option<_>>()?,
        };
        Some((trace, missing))
    }
}
