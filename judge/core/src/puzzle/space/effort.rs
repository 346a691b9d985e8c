//! What a board costs a student's IDA* with Manhattan distance. At one depth that varies
//! widely, so depth alone does not make a fair case.

use npuzzle_solver::{Board, Heuristic, Manhattan, Shape};

const CELLS: usize = Shape::MAX_CELLS;

pub struct Meter {
    manhattan: Manhattan,
    around: Vec<Vec<usize>>,
}

pub struct Effort {
    pub depth: usize,
    /// With the last pass run to its end, so that no order of the moves needs more.
    pub nodes: usize,
}

struct Count<'a> {
    meter: &'a Meter,
    tiles: [u8; CELLS],
    nodes_left: usize,
    has_arrived: bool,
}

impl Meter {
    pub fn new(goal: Board) -> Self {
        let shape = goal.shape();
        let around = |cell| {
            npuzzle_solver::Move::ALL
                .iter()
                .flat_map(|&step| shape.neighbour(cell, step))
                .collect()
        };
        Self {
            manhattan: Manhattan::new(goal),
            around: (0..shape.cells()).map(around).collect(),
        }
    }

    pub fn manhattan(&self, board: Board) -> usize {
        self.manhattan.estimate(board) as usize
    }

    /// `None` if it is deeper than `deepest`, or takes more than `most_nodes`.
    pub fn cost(&self, board: Board, deepest: usize, most_nodes: usize) -> Option<Effort> {
        let mut count = Count {
            meter: self,
            tiles: [0; CELLS],
            nodes_left: most_nodes,
            has_arrived: false,
        };
        count
            .tiles
            .iter_mut()
            .zip(board.tiles())
            .for_each(|(cell, tile)| *cell = tile);
        let h = self.manhattan(board);
        for depth in (h..=deepest).step_by(2) {
            count.descend(board.blank(), usize::MAX, h, depth)?;
            if count.has_arrived {
                return Some(Effort {
                    depth,
                    nodes: most_nodes - count.nodes_left,
                });
            }
        }
        None
    }
}

impl Count<'_> {
    fn descend(
        &mut self,
        blank: usize,
        previous: usize,
        h: usize,
        moves_left: usize,
    ) -> Option<()> {
        self.has_arrived |= h == 0;
        let Meter { manhattan, around } = self.meter;
        for &cell in around[blank].iter().filter(|&&cell| cell != previous) {
            self.nodes_left = self.nodes_left.checked_sub(1)?;
            let tile = self.tiles[cell];
            let h =
                h + manhattan.steps(tile, blank) as usize - manhattan.steps(tile, cell) as usize;
            if h < moves_left {
                self.tiles[blank] = tile;
                self.descend(cell, blank, h, moves_left - 1)?;
                self.tiles[cell] = tile;
            }
        }
        Some(())
    }
}
