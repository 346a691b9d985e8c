//! The boards that a search took, with those that were waiting at each step.

use std::ops::RangeInclusive;

use npuzzle_solver::{Board, Cost};
use rustc_hash::{FxHashMap, FxHashSet};

use super::roles::Take;

/// A search of more steps than this shows its order well, even if its end is not seen.
const LONG: usize = 150;
/// The children of later steps than these may not have been recorded.
pub const STEPS_WITH_CHILDREN: usize = 100;

pub struct Tree {
    /// The root comes first, and then each board as it is generated.
    pub nodes: Vec<Node>,
    /// They end when the target is taken.
    pub steps: Vec<Step>,
    pub target: Board,
    /// What a move adds to g.
    pub cost: Cost,
    /// How many new boards were taken after the target.
    pub further: usize,
    /// Whether the variable moved as a depth-first search does.
    pub is_a_walk: bool,
    indices: FxHashMap<Board, usize>,
    distinct: usize,
}

/// A program knows a board by the route that it found first, by the best that it has found, or by
/// one between them.
pub struct Node {
    pub board: Board,
    /// The root is its own parent.
    pub first_parent: usize,
    pub first_g: u32,
    /// How many moves that route has.
    first_depth: usize,
    /// These two are of the best route that was found while it waited.
    pub best_parent: usize,
    pub best_g: u32,
    /// The index of the step that generated it.
    pub opened_at: usize,
    pub taken_at: Option<usize>,
}

pub struct Step {
    pub node: usize,
    /// Whether the board has been taken before.
    pub is_a_repeat: bool,
    pub moment: usize,
    /// Each waiting board to which this step found a first or a shorter route, with its g.
    pub routes: Vec<(usize, u32)>,
}

/// One move of the blank from one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exit {
    pub letter: char,
    pub cell: usize,
}

impl Exit {
    fn of(board: Board, step: npuzzle_solver::Step) -> Self {
        Self {
            letter: step.letter(),
            cell: board.cell_of(step.blank),
        }
    }
}

impl Tree {
    /// It is `None` if a board is taken that no earlier step has generated.
    pub fn grow(taken: &[Take], target: Board, cost: Cost, missing: &[Exit]) -> Option<Self> {
        let mut tree = Self {
            nodes: Vec::new(),
            steps: Vec::new(),
            target,
            cost,
            further: 0,
            is_a_walk: false,
            indices: FxHashMap::default(),
            distinct: 0,
        };
        tree.add_node(taken.first()?.board, 0, 0);
        // This goes on falling after a board is taken, for a search that takes it again.
        let mut lowest_g = vec![0];
        for (index, take) in taken.iter().enumerate() {
            let node = *tree.indices.get(&take.board)?;
            tree.add_step(node, take.moment);
            if take.board == target {
                tree.further = tree.count_new(&taken[index..]);
                break;
            }
            for (step, child) in take.board.steps() {
                if !missing.contains(&Exit::of(take.board, step)) {
                    tree.add_route(node, child, &mut lowest_g);
                }
            }
        }
        Some(tree)
    }

    fn add_node(&mut self, board: Board, parent: usize, first_g: u32) -> usize {
        self.indices.insert(board, self.nodes.len());
        self.nodes.push(Node {
            board,
            first_parent: parent,
            first_g,
            first_depth: self
                .nodes
                .get(parent)
                .map_or(0, |parent| parent.first_depth + 1),
            best_parent: parent,
            best_g: first_g,
            opened_at: self.steps.len().saturating_sub(1),
            taken_at: None,
        });
        self.nodes.len() - 1
    }

    fn add_step(&mut self, node: usize, moment: usize) {
        let is_a_repeat = self.nodes[node].taken_at.is_some();
        if !is_a_repeat {
            self.nodes[node].taken_at = Some(self.steps.len());
            self.distinct += 1;
        }
        self.steps.push(Step {
            node,
            is_a_repeat,
            moment,
            routes: Vec::new(),
        });
    }

    fn add_route(&mut self, parent: usize, board: Board, lowest_g: &mut Vec<u32>) {
        let cost = self.cost.between(self.nodes[parent].board, board);
        let child = match self.index_of(board) {
            Some(known) => known,
            None => {
                lowest_g.push(u32::MAX);
                self.add_node(board, parent, self.nodes[parent].first_g + cost)
            }
        };
        let g = lowest_g[parent] + cost;
        if g >= lowest_g[child] {
            return;
        }
        lowest_g[child] = g;
        if self.nodes[child].taken_at.is_none()
            && let Some(step) = self.steps.last_mut()
        {
            self.nodes[child].best_parent = parent;
            self.nodes[child].best_g = g;
            step.routes.push((child, g));
        }
    }

    fn count_new(&self, taken: &[Take]) -> usize {
        let mut new: FxHashSet<Board> = taken.iter().map(|take| take.board).collect();
        new.retain(|&board| {
            self.node_of(board)
                .is_none_or(|node| node.taken_at.is_none())
        });
        new.len()
    }

    pub fn index_of(&self, board: Board) -> Option<usize> {
        self.indices.get(&board).copied()
    }

    pub fn node_of(&self, board: Board) -> Option<&Node> {
        Some(&self.nodes[self.index_of(board)?])
    }

    /// How many different boards were taken.
    pub fn distinct(&self) -> usize {
        self.distinct
    }

    pub fn is_long(&self) -> bool {
        self.steps.len() > LONG
    }

    /// The moments of its steps. The first is left out, since a variable may hold the start long
    /// before the search begins.
    pub fn time(&self) -> RangeInclusive<usize> {
        let last = &self.steps[self.steps.len() - 1];
        self.steps.get(1).unwrap_or(last).moment..=last.moment
    }

    /// The greatest depth of a board that was taken.
    pub fn deepest(&self) -> usize {
        let depths = self
            .steps
            .iter()
            .map(|step| self.nodes[step.node].first_depth);
        depths.max().unwrap_or(0)
    }

    /// Whether it has generated its target.
    pub fn has_arrived(&self) -> bool {
        self.indices.contains_key(&self.target)
    }

    pub fn has_taken_the_target(&self) -> bool {
        self.last_board() == self.target
    }

    /// Whether its last step was the one that generated the target.
    pub fn ends_beside_the_target(&self) -> bool {
        self.last_board().is_next_to(self.target)
    }

    fn last_board(&self) -> Board {
        self.nodes[self.steps.last().map_or(0, |step| step.node)].board
    }

    /// A variable may never hold the root, so it counts if a child of the root comes again.
    pub fn has_restarted(&self) -> bool {
        let is_at_the_top = |step: &Step| self.nodes[step.node].first_depth <= 1;
        self.steps
            .iter()
            .any(|step| step.is_a_repeat && is_at_the_top(step))
    }

    /// Whether all the neighbours of a node were known before this step. To expand it then makes
    /// nothing new.
    pub fn is_a_dead_end(&self, node: usize, step: usize) -> bool {
        let is_known = |near| self.node_of(near).is_some_and(|near| near.opened_at < step);
        self.nodes[node]
            .board
            .successors()
            .all(|(_, near)| is_known(near))
    }

    /// Each move that was the only way to a board, with that board. The last step is left out, since
    /// it may not have been finished.
    pub fn sole_exits(&self) -> Vec<(Exit, Board)> {
        let finished_steps = STEPS_WITH_CHILDREN.min(self.steps.len() - 1);
        let mut exits = Vec::new();
        for node in &self.nodes[1..] {
            let comes_before_it = |near: &Board| {
                let taken_at = self.node_of(*near).and_then(|near| near.taken_at);
                taken_at.is_some_and(|step| step < node.taken_at.unwrap_or(usize::MAX))
            };
            let neighbours = node.board.successors().map(|(_, near)| near);
            let ways: Vec<Board> = neighbours.filter(comes_before_it).collect();
            if let [parent] = ways[..]
                && let Some(step) = parent.step_to(node.board)
                && node.opened_at < finished_steps
                && node.board != self.target
            {
                exits.push((Exit::of(parent, step), node.board));
            }
        }
        exits
    }
}
