//! Additive pattern tables, after Korf and Felner, "Disjoint pattern database heuristics" (2002).

mod build;
mod groups;
mod regions;
mod view;

use std::fmt;
use std::sync::Arc;

use crate::{Board, Heuristic, Shape, UnsupportedShape};
use regions::{Cells, Regions};
use view::Part;
pub use view::{Entry, View};

/// The tiles are split into groups of up to six, and a table gives, for every placing of a group,
/// how often its own tiles must move to get home. Admissible: a move is of one group's tile, so
/// the sum counts none twice. The tiles may wall the blank in, so a table has one
/// value for a blank in the largest open region, and one for a blank anywhere else.
///
/// For a 4x4 board the tables take 32 MiB. A clone shares them.
#[derive(Clone)]
pub struct PatternTables(pub(crate) Arc<Tables>);

pub struct Tables {
    /// For each cell and tile, what it adds to a board's view, and to its mirror image's.
    parts: [[[Part; 2]; Shape::MAX_CELLS]; Shape::MAX_CELLS],
    /// Of each cell: as it is, and in the mirror image.
    images: [[usize; Shape::MAX_CELLS]; 2],
    groups: Vec<Group>,
    /// For each tile, in each view.
    group_of: [[Group; 2]; Shape::MAX_CELLS],
    /// For each set of occupied cells.
    largest_regions: Vec<Cells>,
    /// Each group's table in turn.
    detours: Vec<Detours>,
}

#[derive(Clone, Copy, Default)]
struct Group {
    number: u32,
    /// Where its bits start in a placing, and which they are from there. They index its table.
    shift: u32,
    mask: u32,
    table_start: u32,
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
        let (home_cells, mut groups) = (groups::home_cells(goal), Vec::new());
        let size = |homes: &Vec<usize>| 1 << (4 * homes.len());
        let mut detours = vec![Detours::default(); home_cells.iter().map(size).sum()];
        let mut by_home =
            [(Group::default(), [Part::default(); Shape::MAX_CELLS]); Shape::MAX_CELLS];
        let (mut shift, mut table_start) = (0, 0);
        for (number, homes) in (0..).zip(&home_cells) {
            let group = Group {
                number,
                shift,
                mask: size(homes) as u32 - 1,
                table_start,
            };
            build::fill(
                &mut detours[table_start as usize..],
                goal,
                homes,
                &regions,
                &largest_regions,
            );
            for &home in homes {
                let part = |cell| Part::new(cell, shape.steps_between(cell, home), shift, number);
                by_home[home] = (group, std::array::from_fn(part));
                shift += 4;
            }
            groups.push(group);
            table_start += group.mask + 1;
        }
        let images = [std::array::from_fn(|cell| cell), groups::mirror(goal)];
        let mut parts = [[[Part::default(); 2]; Shape::MAX_CELLS]; Shape::MAX_CELLS];
        let mut group_of = [[Group::default(); 2]; Shape::MAX_CELLS];
        for (home, tile) in goal.tiles().map(usize::from).enumerate() {
            group_of[tile] = images.map(|image| by_home[image[home]].0);
            for cell in 0..shape.cells() {
                parts[cell][tile] = images.map(|image| by_home[image[home]].1[image[cell]]);
            }
        }
        Ok(Self(Arc::new(Tables {
            parts,
            images,
            groups,
            group_of,
            largest_regions,
            detours,
        })))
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
    /// `u8::MAX` stands for a state that cannot arise.
    fn new(moves: [u8; 2], manhattan: u8) -> Self {
        let [walled_in, in_the_open] = moves.map(|moves| match moves {
            u8::MAX => 0,
            moves => ((moves - manhattan) / 2).min(0xF),
        });
        Self(walled_in | in_the_open << 4)
    }
}

impl fmt::Debug for PatternTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PatternTables").finish_non_exhaustive()
    }
}
