//! The search of `ida.rs` again, made quick for pattern tables on a large board. It finds the same path.
//!
//! Most of a node's time would go in waiting for a table. So it expands a batch of boards of one depth
//! together, with no branch that depends on a table, and the processor waits for many reads at once.

use super::duplicates::{
    Machine, {self},
};
use super::{SearchError, Solution, Stats};
use crate::heuristic::{Entry, Tables, View};
use crate::{Board, Move, PatternTables, Shape};

const BATCH: usize = 64;
/// A board has at most four.
const SUCCESSORS: usize = 4 * BATCH;

#[derive(Clone, Debug)]
pub struct IdaWithTables {
    tables: PatternTables,
    machine: Machine,
    /// What each move adds to the blank's cell.
    steps: [i8; 4],
}

struct Pass<'a> {
    search: &'a IdaWithTables,
    tables: &'a Tables,
    expansion_budget: u64,
    stats: Stats,
    /// The path, once it is found.
    backwards: Vec<Move>,
    /// For one layer at a time.
    entries: [Entry; SUCCESSORS],
    is_within: [bool; SUCCESSORS],
    states: [[u32; 4]; BATCH],
}

#[derive(Clone, Copy, Default)]
struct Node {
    packed: u64,
    views: [View; 2],
    /// The machine's.
    state: u32,
    /// Its place in the layer before, and the move from there.
    parent: u16,
    step: u8,
    blank: u8,
}

/// The successors of one batch, in `udlr` order.
#[derive(Clone)]
struct Layer {
    nodes: [Node; SUCCESSORS],
    /// The places of those that are within the bound.
    within: [u16; SUCCESSORS],
}

impl IdaWithTables {
    pub fn new(shape: Shape, tables: &PatternTables) -> Self {
        let width = shape.columns() as i8;
        let steps = [-width, width, -1, 1];
        Self {
            tables: tables.clone(),
            machine: duplicates::machine(shape),
            steps,
        }
    }

    /// `start` must be able to reach the goal.
    pub fn solve(&self, start: Board, expansion_budget: u64) -> Result<Solution, SearchError> {
        let (tables, stats) = (&*self.tables.0, Stats::default());
        let mut pass = Pass {
            search: self,
            tables,
            expansion_budget,
            stats,
            backwards: Vec::new(),
            entries: [Entry::default(); _],
            is_within: [false; _],
            states: [[0; 4]; _],
        };
        let views = tables.views(start);
        let mut bound = views[0].moves().max(views[1].moves());
        let (blank, mut layers) = (start.blank() as u8, Vec::new());
        let root = [Node {
            packed: start.packed(),
            views,
            state: blank.into(),
            blank,
            ..Node::default()
        }];
        loop {
            layers.resize_with(bound as usize, Layer::new);
            if pass.descend(&root, &[0], &mut layers).is_some() {
                break;
            }
            // A guess is odd or even as the distance is.
            bound += 2;
        }
        if pass.stats.expanded > expansion_budget {
            return Err(SearchError::TooManyExpansions(expansion_budget));
        }
        let stats = Stats {
            peak_open: pass.backwards.len(),
            ..pass.stats
        };
        Ok(Solution {
            path: pass.backwards.into_iter().rev().collect(),
            stats,
        })
    }
}

impl Layer {
    fn new() -> Self {
        Self {
            nodes: [Node::default(); _],
            within: [0; _],
        }
    }
}

impl Pass<'_> {
    /// If the search is over, the first of `batch` that leads to the goal. There is a layer for each
    /// move that the bound leaves.
    fn descend(&mut self, nodes: &[Node], batch: &[u16], layers: &mut [Layer]) -> Option<u16> {
        let Some((layer, deeper)) = layers.split_first_mut() else {
            return Some(batch[0]);
        };
        self.stats.expanded += batch.len() as u64;
        if self.stats.expanded > self.expansion_budget {
            return Some(batch[0]);
        }
        let count = self.expand(nodes, batch, layer, deeper.len() as u32);
        let mut batches = layer.within[..count].chunks(BATCH);
        let found = batches.find_map(|batch| self.descend(&layer.nodes, batch, deeper))?;
        let Node { parent, step, .. } = layer.nodes[usize::from(found)];
        self.backwards.push(Move::ALL[usize::from(step)]);
        Some(parent)
    }

    /// How many successors are guessed to be within `left` moves of the goal.
    fn expand(&mut self, parents: &[Node], batch: &[u16], layer: &mut Layer, left: u32) -> usize {
        let Self {
            entries,
            is_within,
            states,
            ..
        } = self;
        let (Layer { nodes, within }, mut count) = (layer, 0);
        for (&parent, states) in batch.iter().zip(states.iter_mut()) {
            *states = self.search.machine[parents[usize::from(parent)].state as usize];
        }
        for (&parent, &states) in batch.iter().zip(states.iter()) {
            for (step, state) in (0..).zip(states) {
                // If the machine refuses it, the next is written over it.
                let node = &mut nodes[count % SUCCESSORS];
                (node.state, node.parent, node.step) = (state, parent, step);
                within[count % SUCCESSORS] = count as u16;
                count += usize::from(state != 0);
            }
        }
        self.stats.generated += count as u64;
        // The mirror image is looked up only for those that the board itself lets through.
        for side in 0..2 {
            for (&place, entry) in within[..count].iter().zip(entries.iter_mut()) {
                let node = &mut nodes[usize::from(place) % SUCCESSORS];
                let parent = &parents[usize::from(node.parent)];
                let from = parent
                    .blank
                    .wrapping_add_signed(self.search.steps[usize::from(node.step) % 4]);
                let tile = parent.packed >> (4 * from) & 0xF;
                if side == 0 {
                    node.packed = parent.packed ^ tile << (4 * from) ^ tile << (4 * parent.blank);
                    node.blank = from;
                }
                (node.views[side], *entry) =
                    self.tables
                        .after(parent.views[side], side, [tile as u8, from, parent.blank]);
            }
            // Apart from the sifting, whose writes would each have to wait for the read before.
            for (index, &place) in within[..count].iter().enumerate() {
                let view = &mut nodes[usize::from(place) % SUCCESSORS].views[side];
                self.tables.read(entries[index], view);
                is_within[index] = view.moves() <= left;
            }
            for index in 0..std::mem::take(&mut count) {
                within[count % SUCCESSORS] = within[index];
                count += usize::from(is_within[index]);
            }
        }
        count
    }
}
