//! The search of `ida.rs` again, made quick for pattern tables on a large board. It finds the same
//! path.
//!
//! Most of a node's time would go in waiting for a table. So it expands a *batch* of boards of one
//! depth together, with no branch that depends on a table, and the processor waits for many reads
//! at once. Three habits here serve that end:
//!
//! - Each step of an expansion is a loop of its own, over the whole batch.
//! - A list is filtered without an `if`. Every item is written at the end of the list, but the
//!   count goes up only for one that is wanted, so the next is written over one that is not.
//! - An index is taken modulo the length of its array. That changes nothing, but spares a bounds
//!   check.

use super::duplicates::{self, Machine};
use super::{SearchError, Solution, Stats};
use crate::heuristic::{PatternData, PatternView, Side, TableEntry, TileMove};
use crate::{Board, Move, PatternTables, Shape};

/// A batch has up to this many boards.
const BATCH: usize = 64;
/// A batch has up to this many successors, since a board has at most four.
const SUCCESSORS: usize = 4 * BATCH;

#[derive(Clone, Debug)]
pub struct IdaWithTables {
    tables: PatternTables,
    machine: Machine,
    /// What each move adds to the number of the blank's cell.
    offsets: [i8; 4],
}

/// The state of a search while it makes its passes.
struct BatchDescent<'a> {
    search: &'a IdaWithTables,
    tables: &'a PatternData,
    expansion_budget: u64,
    stats: Stats,
    /// Once the goal is found, each level adds its move to this on the way back up.
    backwards: Vec<Move>,
    /// These three carry values from one loop of an expansion to the next.
    next_states: [[u32; 4]; BATCH],
    entries: [TableEntry; SUCCESSORS],
    is_within: [bool; SUCCESSORS],
}

#[derive(Clone, Copy, Default)]
struct BatchNode {
    packed: u64,
    /// There is one for each [`Side`].
    views: [PatternView; 2],
    /// The state of the machine that refuses duplicates.
    state: u32,
    /// The place of its parent in the layer before.
    parent: u16,
    /// The move from its parent, as an index into [`Move::ALL`].
    direction: u8,
    blank: u8,
}

/// The successors of one batch, in `udlr` order.
#[derive(Clone)]
struct Layer {
    nodes: [BatchNode; SUCCESSORS],
    /// This begins with the places of the nodes that are within the bound.
    within: [u16; SUCCESSORS],
}

impl IdaWithTables {
    pub fn new(shape: Shape, tables: &PatternTables) -> Self {
        let width = shape.columns() as i8;
        Self {
            tables: tables.clone(),
            machine: duplicates::machine(shape),
            offsets: [-width, width, -1, 1],
        }
    }

    /// Searches from `start`, which must be able to reach the goal.
    pub fn solve(&self, start: Board, expansion_budget: u64) -> Result<Solution, SearchError> {
        let tables = self.tables.data();
        let mut descent = BatchDescent {
            search: self,
            tables,
            expansion_budget,
            stats: Stats::default(),
            backwards: Vec::new(),
            next_states: [[0; 4]; BATCH],
            entries: [TableEntry::default(); SUCCESSORS],
            is_within: [false; SUCCESSORS],
        };
        let root = BatchNode {
            packed: start.packed(),
            views: tables.views(start),
            state: start.blank() as u32,
            blank: start.blank() as u8,
            ..BatchNode::default()
        };
        let [plain, mirrored] = root.views;
        let mut bound = plain.moves().max(mirrored.moves());
        let mut layers = Vec::new();
        loop {
            layers.resize_with(bound as usize, Layer::new);
            if descent.descend(&[root], &[0], &mut layers).is_some() {
                break;
            }
            // A guess is odd or even as the distance is, so the next bound could not be right.
            bound += 2;
        }
        if descent.stats.expanded > expansion_budget {
            return Err(SearchError::TooManyExpansions(expansion_budget));
        }
        Ok(Solution::from_backwards(descent.backwards, descent.stats))
    }
}

impl Layer {
    fn new() -> Self {
        Self {
            nodes: [BatchNode::default(); SUCCESSORS],
            within: [0; SUCCESSORS],
        }
    }
}

impl BatchDescent<'_> {
    /// Searches below `batch`, which holds places in `nodes`. There is one of `layers` for each
    /// move that the bound leaves.
    ///
    /// Gives the first place in the batch that leads to the goal. When the budget is spent it gives
    /// a place too, so that the search ends, and the caller must tell the two apart.
    fn descend(&mut self, nodes: &[BatchNode], batch: &[u16], layers: &mut [Layer]) -> Option<u16> {
        let Some((layer, deeper)) = layers.split_first_mut() else {
            // With no moves left, only the goal is within the bound.
            return Some(batch[0]);
        };
        self.stats.expanded += batch.len() as u64;
        if self.stats.expanded > self.expansion_budget {
            return Some(batch[0]);
        }
        let count = self.expand(nodes, batch, layer, deeper.len() as u32);
        for next_batch in layer.within[..count].chunks(BATCH) {
            if let Some(place) = self.descend(&layer.nodes, next_batch, deeper) {
                let node = &layer.nodes[usize::from(place)];
                self.backwards.push(Move::ALL[usize::from(node.direction)]);
                return Some(node.parent);
            }
        }
        None
    }

    /// Fills `layer` with the successors of `batch`. Gives how many of them are guessed to be
    /// within `moves_left` of the goal.
    fn expand(
        &mut self,
        parents: &[BatchNode],
        batch: &[u16],
        layer: &mut Layer,
        moves_left: u32,
    ) -> usize {
        let mut count = self.generate(parents, batch, layer);
        self.stats.generated += count as u64;
        // The mirror image is looked up only for those that the board itself lets through.
        self.make_moves(parents, layer, count, Side::Plain);
        count = self.keep_those_within(layer, count, Side::Plain, moves_left);
        self.make_moves(parents, layer, count, Side::Mirrored);
        self.keep_those_within(layer, count, Side::Mirrored, moves_left)
    }

    /// Begins a node for each move that the machine does not refuse, and gives their number.
    #[inline(always)]
    fn generate(&mut self, parents: &[BatchNode], batch: &[u16], layer: &mut Layer) -> usize {
        for (&parent, next_states) in batch.iter().zip(&mut self.next_states) {
            let state = parents[usize::from(parent)].state;
            *next_states = self.search.machine[state as usize];
        }
        let mut count = 0;
        for (&parent, &next_states) in batch.iter().zip(&self.next_states) {
            for (direction, state) in (0..).zip(next_states) {
                let node = &mut layer.nodes[count % SUCCESSORS];
                node.state = state;
                node.parent = parent;
                node.direction = direction;
                layer.within[count % SUCCESSORS] = count as u16;
                count += usize::from(state != duplicates::REFUSED);
            }
        }
        count
    }

    /// Makes the move of each of the `count` nodes that are still wanted, in one of its views, and
    /// notes the entry of the tables that the view then needs.
    #[inline(always)]
    fn make_moves(&mut self, parents: &[BatchNode], layer: &mut Layer, count: usize, side: Side) {
        for (&place, entry) in layer.within[..count].iter().zip(&mut self.entries) {
            let node = &mut layer.nodes[usize::from(place) % SUCCESSORS];
            let parent = &parents[usize::from(node.parent)];
            let offset = self.search.offsets[usize::from(node.direction) % 4];
            let from = parent.blank.wrapping_add_signed(offset);
            let to = parent.blank;
            let tile = (parent.packed >> (4 * from)) & 0xF;
            // The board itself is the same for both sides, so it is made with the first.
            if side == Side::Plain {
                node.packed = parent.packed ^ (tile << (4 * from)) ^ (tile << (4 * to));
                node.blank = from;
            }
            let tile_move = TileMove {
                tile: tile as u8,
                from,
                to,
            };
            let (view, needed) = self
                .tables
                .after(parent.views[side as usize], side, tile_move);
            node.views[side as usize] = view;
            *entry = needed;
        }
    }

    /// Reads the noted entries, and keeps the nodes whose view is within `moves_left` of the goal.
    /// Gives their number.
    #[inline(always)]
    fn keep_those_within(
        &mut self,
        layer: &mut Layer,
        count: usize,
        side: Side,
        moves_left: u32,
    ) -> usize {
        // Reading is kept apart from filtering, whose writes would each wait for the read before.
        for (index, &place) in layer.within[..count].iter().enumerate() {
            let view = &mut layer.nodes[usize::from(place) % SUCCESSORS].views[side as usize];
            self.tables.read(self.entries[index], view);
            self.is_within[index] = view.moves() <= moves_left;
        }
        let mut kept = 0;
        for index in 0..count {
            layer.within[kept % SUCCESSORS] = layer.within[index];
            kept += usize::from(self.is_within[index]);
        }
        kept
    }
}
