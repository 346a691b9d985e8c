//! Where the blank can go without moving any tile of a group.

use crate::{Move, Shape};

/// A bit for each cell.
pub type Cells = u16;

pub struct Regions {
    /// For each cell, its neighbours.
    around: Vec<Cells>,
}

impl Regions {
    pub fn new(shape: Shape) -> Self {
        let around = |cell| {
            let neighbours = Move::ALL
                .iter()
                .flat_map(|&step| shape.neighbour(cell, step));
            neighbours.map(|near| 1 << near).sum()
        };
        Self {
            around: (0..shape.cells()).map(around).collect(),
        }
    }

    pub fn around(&self, cell: usize) -> Cells {
        self.around[cell]
    }

    /// The free cells that are connected to `cell`.
    pub fn holding(&self, cell: usize, occupied: Cells) -> Cells {
        let (mut region, mut edge): (Cells, Cells) = (0, 1 << cell);
        while edge != 0 {
            region |= edge;
            let beyond = bits(edge.into()).fold(0, |beyond, cell| beyond | self.around[cell]);
            edge = beyond & !region & !occupied;
        }
        region
    }

    /// For every set of up to `most` occupied cells, the largest region that it leaves.
    pub fn largest(&self, most: usize) -> Vec<Cells> {
        let largest = |occupied: Cells| {
            let is_wanted = occupied.count_ones() as usize <= most;
            let free = (0..self.around.len()).filter(|cell| is_wanted && occupied >> cell & 1 == 0);
            free.map(|cell| self.holding(cell, occupied))
                .max_by_key(|region| region.count_ones())
        };
        let every_set = 0..=Cells::MAX >> (Shape::MAX_CELLS - self.around.len());
        every_set
            .map(|occupied| largest(occupied).unwrap_or(0))
            .collect()
    }
}

/// The positions of those that are set, from the lowest.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}
