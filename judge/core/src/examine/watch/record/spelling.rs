//! A recorder finds a board's tiles, but cannot know in which order the program keeps them. The
//! right order is the one in which the variable comes near the start, or else near the goal.

use npuzzle_solver::Board;

use super::{Sighting, Variable};
use crate::examine::watch::boards::textbook::Task;

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    ByRows,
    /// The first cell is the lowest digit of a number.
    Backwards,
    ByColumns,
    /// It has each tile's cell, and not each cell's tile.
    ByTiles,
    ByTilesBackwards,
}

const SPELLINGS: [Spelling; 5] = [
    Spelling::ByRows,
    Spelling::Backwards,
    Spelling::ByColumns,
    Spelling::ByTiles,
    Spelling::ByTilesBackwards,
];

/// A long search comes near any board by chance, so an unusual spelling must do so this soon.
const SOON: usize = 20;

pub fn respell(variable: &mut Variable, task: Task) {
    let near_the_start = || spelling_near(task.start, variable);
    let spelling = near_the_start().or_else(|| spelling_near(task.goal, variable));
    if let Some(spelling) = spelling
        && spelling != Spelling::ByRows
    {
        for sighting in &mut variable.sightings {
            sighting.board = spelling.read(sighting.board);
        }
    }
}

/// The first spelling in which the variable holds a board next to `end`.
fn spelling_near(end: Board, variable: &Variable) -> Option<Spelling> {
    SPELLINGS.into_iter().find(|spelling| {
        let near: Vec<Board> = end
            .successors()
            .map(|(_, near)| spelling.write(near))
            .collect();
        let is_near = |sighting: &Sighting| near.contains(&sighting.board);
        let first = variable.sightings.iter().position(is_near);
        first.is_some_and(|first| *spelling == Spelling::ByRows || first < SOON)
    })
}

impl Spelling {
    fn write(self, board: Board) -> Board {
        match self {
            Self::ByRows => board,
            Self::Backwards => reversed(board),
            Self::ByColumns => transposed(board, board.shape().columns()),
            Self::ByTiles => inverted(board),
            Self::ByTilesBackwards => reversed(inverted(board)),
        }
    }

    fn read(self, written: Board) -> Board {
        match self {
            Self::ByRows => written,
            Self::Backwards => reversed(written),
            Self::ByColumns => transposed(written, written.shape().rows()),
            Self::ByTiles => inverted(written),
            Self::ByTilesBackwards => inverted(reversed(written)),
        }
    }
}

fn reversed(board: Board) -> Board {
    let mut tiles: Vec<u8> = board.tiles().collect();
    tiles.reverse();
    with_tiles(board, &tiles)
}

/// Takes the tiles as lines of this length, and lists them across the lines.
fn transposed(board: Board, length: usize) -> Board {
    let mut tiles = Vec::new();
    for first in 0..length {
        tiles.extend(board.tiles().skip(first).step_by(length));
    }
    with_tiles(board, &tiles)
}

fn inverted(board: Board) -> Board {
    let mut cells = vec![0; board.shape().cells()];
    for (cell, tile) in board.tiles().enumerate() {
        cells[usize::from(tile)] = cell as u8;
    }
    with_tiles(board, &cells)
}

/// The cells of two blanks make no board, which then stays as it is.
fn with_tiles(board: Board, tiles: &[u8]) -> Board {
    Board::new(board.shape(), tiles).unwrap_or(board)
}
