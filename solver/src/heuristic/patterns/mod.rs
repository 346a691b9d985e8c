//! Additive pattern tables, after Korf and Felner, "Disjoint pattern database heuristics" (2002).
//!
//! `groups` splits the tiles into groups, and `build` fills one table for each. A table is indexed
//! by a *placing*, which has four bits for the cell of each of the group's tiles. It holds
//! *detours*: half of the moves that those tiles need beyond their Manhattan distance. `view` looks
//! a board up, both as it is and in its mirror image.

mod build;
mod groups;
mod regions;
mod view;

use std::fmt;
use std::sync::Arc;

use crate::{Board, Heuristic, Shape, UnsupportedShape};
use regions::{Cells, Regions};
use view::TileSum;
pub use view::{PatternView, Side, TableEntry, TileMove};

const CELLS: usize = Shape::MAX_CELLS;

/// The tiles are split into groups of up to six, and a table gives, for every placing of a group,
/// how often its own tiles must move to get home. Admissible: a move is of one group's tile, so
/// the sum counts none twice. The tiles may wall the blank in, so a table has one
/// value for a blank in the largest open region, and one for a blank anywhere else.
///
/// For a 4x4 board the tables take 32 MiB. A clone shares them.
#[derive(Clone)]
pub struct PatternTables(Arc<PatternData>);

/// The tables, and what is needed to look a board up in them. Each array of two has one item for
/// each [`Side`].
pub struct PatternData {
    /// For each cell and each tile, this has what the tile adds to a view while it is in that cell.
    contributions: [[[TileSum; 2]; CELLS]; CELLS],
    /// For each side, this has where it shows each cell.
    images: [[usize; CELLS]; 2],
    groups: Vec<Group>,
    /// For each tile, this has the group to which it belongs.
    group_of: [[Group; 2]; CELLS],
    /// For each set of occupied cells, this has the largest region of free cells that it leaves.
    largest_regions: Vec<Cells>,
    /// The tables of all the groups, one after another.
    detours: Vec<Detours>,
}

/// Where to find one group, in a view and in the tables.
#[derive(Clone, Copy, Default)]
struct Group {
    number: u32,
    /// The group's placing is `(placings >> shift) & mask`, and is the index into its table.
    shift: u32,
    mask: u32,
    table_start: u32,
}

/// What is known of the tile that belongs in one cell.
#[derive(Clone, Copy, Default)]
struct Home {
    group: Group,
    /// For each cell, this has what the tile adds to a view while it is there.
    contributions: [TileSum; CELLS],
}

/// The detours of one placing. The high four bits are for a blank in the largest region, and the
/// low four for a blank anywhere else.
#[derive(Clone, Copy, Default)]
struct Detours(u8);

impl PatternTables {
    /// Builds the tables for `goal`, which for a 4x4 board takes some tenths of a second. There
    /// are none for two blanks.
    pub fn new(goal: Board) -> Result<Self, UnsupportedShape> {
        let shape = goal.shape();
        shape.check_is_supported()?;
        if shape.blanks() > 1 {
            return Err(UnsupportedShape { shape });
        }
        Ok(Self(Arc::new(PatternData::new(goal))))
    }

    pub(crate) fn data(&self) -> &PatternData {
        &self.0
    }
}

impl PatternData {
    fn new(goal: Board) -> Self {
        let shape = goal.shape();
        let regions = Regions::new(shape);
        let largest_regions = regions.largest_for_each_set(build::MAX_TILES);
        let home_cells = groups::home_cells(goal);

        let total_size = home_cells.iter().map(|cells| table_size(cells)).sum();
        let mut detours = vec![Detours::default(); total_size];
        let mut groups = Vec::new();
        let mut homes = [Home::default(); CELLS];
        let mut shift = 0;
        let mut table_start = 0;
        for (number, cells) in (0..).zip(&home_cells) {
            let size = table_size(cells) as u32;
            let group = Group {
                number,
                shift,
                mask: size - 1,
                table_start,
            };
            let table = &mut detours[table_start as usize..];
            build::fill(table, goal, cells, &regions, &largest_regions);
            for &cell in cells {
                homes[cell] = Home::new(shape, cell, group, shift);
                shift += 4;
            }
            groups.push(group);
            table_start += size;
        }

        let mut data = Self {
            contributions: Default::default(),
            images: [std::array::from_fn(|cell| cell), groups::mirror(goal)],
            groups,
            group_of: Default::default(),
            largest_regions,
            detours,
        };
        data.index_by_tile(goal, &homes);
        data
    }

    /// Fills in what is looked up by tile. In the mirror image, a tile stands for the one whose
    /// home is the image of its own.
    fn index_by_tile(&mut self, goal: Board, homes: &[Home; CELLS]) {
        for (side, image) in self.images.iter().enumerate() {
            for (home_cell, tile) in goal.tiles().map(usize::from).enumerate() {
                let home = &homes[image[home_cell]];
                self.group_of[tile][side] = home.group;
                for (cell, &seen_at) in image[..goal.shape().cells()].iter().enumerate() {
                    self.contributions[cell][tile][side] = home.contributions[seen_at];
                }
            }
        }
    }
}

fn table_size(home_cells: &[usize]) -> usize {
    1 << (4 * home_cells.len())
}

impl Home {
    /// `shift` is where this tile's four bits lie among the placings.
    fn new(shape: Shape, home_cell: usize, group: Group, shift: u32) -> Self {
        let contributions = std::array::from_fn(|cell| {
            let steps_home = shape.steps_between(cell, home_cell);
            TileSum::of_one(cell, steps_home, shift, group.number)
        });
        Self {
            group,
            contributions,
        }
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

impl Detours {
    /// Takes the moves that a placing needs, with the blank walled in and with it in the open.
    fn new(moves_walled_in: u8, moves_in_the_open: u8, manhattan: u8) -> Self {
        let detours = |moves: u8| match moves {
            build::UNREACHED => 0,
            _ => ((moves - manhattan) / 2).min(0xF),
        };
        Self(detours(moves_walled_in) | (detours(moves_in_the_open) << 4))
    }
}

impl fmt::Debug for PatternTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PatternTables").finish_non_exhaustive()
    }
}
