use crate::{Board, Move, Shape, Slide};

/// The moves worth trying from each cell, worked out once: those that stay on the board, and do
/// not undo the last.
#[derive(Clone, Debug)]
pub struct Onward {
    /// By the blank's cell, then by the last move, with none last.
    steps: [[Vec<Step>; 5]; Shape::MAX_CELLS],
}

#[derive(Clone, Copy, Debug)]
struct Step {
    direction: Move,
    /// Of the tile that slides.
    cell: u8,
    /// What each unit of that tile's number adds to the packed board.
    change: u64,
}

impl Onward {
    pub fn new(shape: Shape) -> Self {
        let steps = |blank: usize, last: Option<Move>| {
            let step = |direction| {
                let cell = shape
                    .neighbour(blank, direction)
                    .filter(|_| blank < shape.cells())?;
                let change = (1_u64 << (4 * blank)).wrapping_sub(1 << (4 * cell));
                Some(Step {
                    direction,
                    cell: cell as u8,
                    change,
                })
            };
            Move::ALL
                .into_iter()
                .filter(|step| Some(step.opposite()) != last)
                .flat_map(step)
                .collect()
        };
        let at = |blank| std::array::from_fn(|last| steps(blank, Move::ALL.get(last).copied()));
        Self {
            steps: std::array::from_fn(at),
        }
    }

    /// In the order `udlr`.
    #[inline]
    pub fn from(&self, before: Board, last: Option<Move>) -> impl Iterator<Item = Slide> {
        let steps = &self.steps[before.blank()][last.map_or(4, |step| step as usize)];
        steps.iter().map(
            move |&Step {
                      direction,
                      cell,
                      change,
                  }| {
                let tile = before.tile(cell.into());
                let packed = before
                    .packed()
                    .wrapping_add(change.wrapping_mul(tile.into()));
                Slide {
                    direction,
                    tile,
                    before,
                    after: before.with(packed, cell),
                }
            },
        )
    }
}
