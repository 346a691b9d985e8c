//! What a board costs a student's IDA* with Manhattan distance. At one depth that varies
//! widely, so depth alone does not make a fair case.

use npuzzle_solver::{Board, Heuristic, Manhattan, Move, Shape};

/// Measures the effort that the boards of one goal take.
pub struct Meter {
    manhattan: Manhattan,
    /// For each cell, this has the cells beside it.
    around: Vec<Vec<usize>>,
}

pub struct Effort {
    pub depth: usize,
    /// The last pass is run to its end, so that no order of the moves needs more nodes than this.
    pub nodes: usize,
}

/// An IDA* that only counts its nodes.
struct CountingSearch<'a> {
    meter: &'a Meter,
    /// The tile in each cell. The blank's cell keeps whatever it last had.
    tiles: [u8; Shape::MAX_CELLS],
    nodes_left: usize,
    has_arrived: bool,
}

struct OutOfNodes;

/// The cell that the blank has come from, before it has moved.
const NO_CELL: usize = usize::MAX;

impl Meter {
    pub fn new(goal: Board) -> Self {
        let shape = goal.shape();
        let around = |cell| {
            Move::ALL
                .into_iter()
                .filter_map(|step| shape.neighbour(cell, step))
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

    /// It gives `None` if the board is deeper than `deepest`, or takes more than `most_nodes`.
    pub fn cost(&self, board: Board, deepest: usize, most_nodes: usize) -> Option<Effort> {
        let mut search = CountingSearch {
            meter: self,
            tiles: [0; Shape::MAX_CELLS],
            nodes_left: most_nodes,
            has_arrived: false,
        };
        for (cell, tile) in board.tiles().enumerate() {
            search.tiles[cell] = tile;
        }
        let h = self.manhattan(board);
        // A path is always longer than the Manhattan distance by an even number of moves.
        for depth in (h..=deepest).step_by(2) {
            search.descend(board.blank(), NO_CELL, h, depth).ok()?;
            if search.has_arrived {
                let nodes = most_nodes - search.nodes_left;
                return Some(Effort { depth, nodes });
            }
        }
        None
    }
}

impl CountingSearch<'_> {
    fn descend(
        &mut self,
        blank: usize,
        previous: usize,
        h: usize,
        moves_left: usize,
    ) -> Result<(), OutOfNodes> {
        self.has_arrived |= h == 0;
        let Meter { manhattan, around } = self.meter;
        for &cell in &around[blank] {
            if cell == previous {
                continue;
            }
            if self.nodes_left == 0 {
                return Err(OutOfNodes);
            }
            self.nodes_left -= 1;
            let tile = self.tiles[cell];
            let steps_before = manhattan.steps(tile, cell) as usize;
            let steps_after = manhattan.steps(tile, blank) as usize;
            let next_h = h + steps_after - steps_before;
            if next_h < moves_left {
                self.tiles[blank] = tile;
                self.descend(cell, blank, next_h, moves_left - 1)?;
                self.tiles[cell] = tile;
            }
        }
        Ok(())
    }
}
