//! Additive pattern tables, after Korf and Felner, "Disjoint pattern database heuristics" (2002).

mod build;
mod groups;
mod regions;

use std::fmt;
use std::sync::Arc;

use crate::{Board, Heuristic, Shape, UnsupportedShape};
use regions::{Cells, Regions};

/// The tiles are split into groups of up to six, and a table gives, for every placing of a group,
/// how often its own tiles must move to get home. Admissible: a move is of one group's tile, so
/// the sum counts none twice. The tiles may wall the blank in, so a table has one
/// value for a blank in the largest open region, and one for a blank anywhere else.
///
/// For a 4x4 board the tables take 32 MiB. A clone shares them.
#[derive(Clone)]
pub struct PatternTables(Arc<Tables>);

struct Tables {
    /// For each cell and tile, what it adds to a board's view, and to its mirror image's.
    parts: [[[View; 2]; Shape::MAX_CELLS]; Shape::MAX_CELLS],
    /// Of each cell.
    mirror: [usize; Shape::MAX_CELLS],
    groups: Vec<Group>,
    /// For each set of occupied cells.
    largest_regions: Vec<Cells>,
}

/// A board as the tables see it.
#[derive(Clone, Copy, Default)]
struct View {
    /// Four bits for each tile's cell, group after group.
    placing: u64,
    /// The Manhattan distance, and then the cells that each group occupies: 16 bits each.
    summary: u64,
}

struct Group {
    /// Where its bits start in a placing.
    shift: usize,
    /// Indexed by those bits, so its length is a power of two.
    detours: Vec<Detours>,
}

/// Half of the moves beyond the Manhattan distance, in four bits for a blank in the largest region
/// and four for one elsewhere.
#[derive(Clone, Copy, Default)]
struct Detours(u8);

impl PatternTables {
    /// Builds the tables for `goal`, which for a 4x4 board takes some tenths of a second.
    pub fn new(goal: Board) -> Result<Self, UnsupportedShape> {
        let shape = goal.shape();
        shape.check_is_supported()?;
        let regions = Regions::new(shape);
        let largest_regions = regions.largest(build::MAX_TILES);
        let (mut groups, mut shift) = (Vec::new(), 0);
        let mut by_home = [[View::default(); Shape::MAX_CELLS]; Shape::MAX_CELLS];
        for (number, homes) in (1..).zip(groups::home_cells(goal)) {
            let detours = build::table(goal, &homes, &regions, &largest_regions);
            groups.push(Group { shift, detours });
            for home in homes {
                by_home[home] = std::array::from_fn(|cell| View {
                    placing: (cell as u64) << shift,
                    summary: shape.steps_between(cell, home) as u64 | 1 << (16 * number + cell),
                });
                shift += 4;
            }
        }
        let mirror = groups::mirror(goal);
        let mut parts = [[[View::default(); 2]; Shape::MAX_CELLS]; Shape::MAX_CELLS];
        for (home, tile) in goal.tiles().enumerate() {
            for cell in 0..shape.cells() {
                parts[cell][usize::from(tile)] =
                    [by_home[home][cell], by_home[mirror[home]][mirror[cell]]];
            }
        }
        Ok(Self(Arc::new(Tables { parts, mirror, groups, largest_regions })))
    }
}

impl Heuristic for PatternTables {
    /// A board is as far from the goal as its mirror image is, so the higher guess stands.
    #[inline]
    fn estimate(&self, board: Board) -> u32 {
        let tables = &*self.0;
        let mut views = [View::default(); 2];
        // Cells past the last read as blanks, which add nothing.
        for (cell, parts) in tables.parts.iter().enumerate() {
            for (view, part) in views.iter_mut().zip(parts[usize::from(board.tile(cell))]) {
                view.placing += part.placing;
                view.summary += part.summary;
            }
        }
        let blank = board.blank();
        tables.moves(views[0], blank).max(tables.moves(views[1], tables.mirror[blank]))
    }
}

impl Tables {
    #[inline]
    fn moves(&self, View { placing, mut summary }: View, blank: usize) -> u32 {
        let mut moves = u32::from(summary as u16);
        for Group { shift, detours } in &self.groups {
            summary >>= 16;
            let is_in_the_open =
                self.largest_regions[usize::from(summary as Cells)] >> blank & 1 == 1;
            moves +=
                detours[(placing >> shift) as usize & (detours.len() - 1)].moves(is_in_the_open);
        }
        moves
    }
}

impl Detours {
    fn set(&mut self, is_in_the_open: bool, moves: usize) {
        self.0 |= ((moves / 2).min(0xF) as u8) << (4 * u8::from(is_in_the_open));
    }

    #[inline]
    fn moves(self, is_in_the_open: bool) -> u32 {
        2 * u32::from(self.0 >> (4 * u8::from(is_in_the_open)) & 0xF)
    }
}

impl fmt::Debug for PatternTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PatternTables").finish_non_exhaustive()
    }
}
