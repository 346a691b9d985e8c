//! Additive pattern tables, after Korf and Felner, "Disjoint pattern database heuristics" (2002).

mod build;
mod groups;
mod regions;
mod view;

use std::fmt;
use std::sync::Arc;

use crate::{Board, Heuristic, Shape, UnsupportedShape};
use regions::{Cells, Regions, Row};
use view::Tile;
pub use view::{Crossing, View};

/// The tiles are split into groups of up to six, and a table gives, for every placing of a group,
/// how often its own tiles must move to get home. Admissible: a move is of one group's tile, so
/// the sum counts none twice. The tiles may wall the blank in, so a table has one
/// value for a blank in the largest open region, and one for a blank anywhere else.
///
/// For a 4x4 board the tables take 17 MiB. A clone shares them.
#[derive(Clone)]
pub struct PatternTables(pub(crate) Arc<Tables>);

pub struct Tables {
    shape: Shape,
    /// By home cell.
    tiles: [Tile; Shape::MAX_CELLS],
    /// Of each tile.
    homes: [usize; Shape::MAX_CELLS],
    /// Of each cell: as it is, and in the mirror image.
    images: [[usize; Shape::MAX_CELLS]; 2],
    /// One tile of each group.
    members: Vec<Tile>,
    /// For each set of occupied cells.
    rows: Box<[Row; 1 << Cells::BITS]>,
    /// Each group's table in turn. It has a row for each outline, with an entry for each order.
    moves: Vec<u8>,
}

impl PatternTables {
    /// Builds the tables for `goal`, which for a 4x4 board takes some tenths of a second.
    pub fn new(goal: Board) -> Result<Self, UnsupportedShape> {
        let shape = goal.shape();
        shape.check_is_supported()?;
        let regions = Regions::new(shape);
        let rows = regions.rows(build::MAX_TILES);
        let (mut tiles, mut members, mut moves) = ([Tile::default(); _], Vec::new(), Vec::new());
        for (group, homes) in groups::home_cells(goal).iter().enumerate() {
            for &home in homes {
                tiles[home] = Tile::new(home, homes, group, moves.len());
            }
            members.push(tiles[homes[0]]);
            build::append_table(&mut moves, goal, homes, &regions, &rows[..]);
        }
        let mut homes = [0; _];
        goal.tiles().enumerate().for_each(|(home, tile)| homes[usize::from(tile)] = home);
        let images = [std::array::from_fn(|cell| cell), groups::mirror(goal)];
        Ok(Self(Arc::new(Tables { shape, tiles, homes, images, members, rows, moves })))
    }
}

impl Heuristic for PatternTables {
    /// A board is as far from the goal as its mirror image is, so the higher guess stands.
    #[inline]
    fn estimate(&self, board: Board) -> u32 {
        let [plain, mirrored] = self.0.views(board);
        plain.moves().max(mirrored.moves())
    }

    fn as_tables(&self) -> Option<&PatternTables> {
        Some(self)
    }
}

impl fmt::Debug for PatternTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PatternTables").finish_non_exhaustive()
    }
}
