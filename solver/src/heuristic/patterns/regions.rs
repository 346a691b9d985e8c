//! Where the blank can go without moving any tile of a group.

use crate::{Move, Shape};

/// A set of cells, with one bit for each.
pub type Cells = u16;

/// Finds the *regions* of a board of one shape: the sets of free cells that are connected.
pub struct Regions {
    /// For each cell, this has its neighbours.
    around: Vec<Cells>,
}

impl Regions {
    pub fn new(shape: Shape) -> Self {
        let mut around = Vec::new();
        for cell in 0..shape.cells() {
            let mut neighbours = 0;
            for direction in Move::ALL {
                if let Some(neighbour) = shape.neighbour(cell, direction) {
                    neighbours |= 1 << neighbour;
                }
            }
            around.push(neighbours);
        }
        Self { around }
    }

    pub fn around(&self, cell: usize) -> Cells {
        self.around[cell]
    }

    /// Gives the region that holds `cell`.
    pub fn holding(&self, cell: usize, occupied: Cells) -> Cells {
        let mut region: Cells = 0;
        let mut edge: Cells = 1 << cell;
        while edge != 0 {
            region |= edge;
            let mut beyond = 0;
            for cell in set_bits(edge.into()) {
                beyond |= self.around[cell];
            }
            edge = beyond & !region & !occupied;
        }
        region
    }

    /// Gives the largest region that each set of occupied cells leaves, indexed by the set. A set
    /// of more than `most_occupied` cells is never looked up, and gets an empty region.
    pub fn largest_for_each_set(&self, most_occupied: usize) -> Vec<Cells> {
        let all_cells = Cells::MAX >> (Shape::MAX_CELLS - self.around.len());
        let mut largest = vec![0; usize::from(all_cells) + 1];
        for occupied in 0..=all_cells {
            if occupied.count_ones() as usize <= most_occupied {
                let free = set_bits((all_cells & !occupied).into());
                let regions = free.map(|cell| self.holding(cell, occupied));
                let found = regions.max_by_key(|region| region.count_ones());
                largest[usize::from(occupied)] = found.unwrap_or(0);
            }
        }
        largest
    }
}

/// Gives the positions of the bits of `word` that are set, from the lowest.
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        word &= word - 1;
        Some(lowest)
    })
}
