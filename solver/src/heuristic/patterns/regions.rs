//! Where the blank can go without moving any tile of a group.

use crate::{Move, Shape};

/// A bit for each cell.
pub type Cells = u16;

/// Where a table has a set of occupied cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    first: u16,
    /// The free cells outside the largest region. A blank in any of them has the next row.
    walled_in: Cells,
}

pub struct Regions {
    /// For each cell, its neighbours.
    around: Vec<Cells>,
}

impl Regions {
    pub fn new(shape: Shape) -> Self {
        let around = |cell| {
            let neighbours = Move::ALL.iter().flat_map(|&step| shape.neighbour(cell, step));
            neighbours.map(|near| 1 << near).sum()
        };
        Self { around: (0..shape.cells()).map(around).collect() }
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

    /// For every set of up to `most` occupied cells. Sets of each size are numbered apart.
    pub fn rows(&self, most: usize) -> Box<[Row; 1 << Cells::BITS]> {
        let all = Cells::MAX >> (Shape::MAX_CELLS - self.around.len());
        let (mut rows, mut taken) = (vec![Row::default(); 1 << Cells::BITS], vec![0; most + 1]);
        for occupied in (0..all).filter(|set| set.count_ones() as usize <= most) {
            let regions = bits((all ^ occupied).into()).map(|cell| self.holding(cell, occupied));
            let largest = regions.max_by_key(|region| region.count_ones()).unwrap_or(0);
            let (walled_in, first) =
                (all ^ occupied ^ largest, &mut taken[occupied.count_ones() as usize]);
            rows[usize::from(occupied)] = Row { first: *first, walled_in };
            *first += 1 + u16::from(walled_in != 0);
        }
        rows.try_into().expect("there is one for each set")
    }
}

impl Row {
    #[inline]
    pub fn number(self, blank: usize) -> usize {
        usize::from(self.first + (self.walled_in >> blank & 1))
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
