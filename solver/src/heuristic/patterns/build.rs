//! Builds one group's table, by breadth-first search from its homes.
//!
//! Other tiles move for nothing, so all that matters of the blank is the region of free cells that
//! it is in. A state is then an *outline* (the occupied cells, and that region) and an *order*
//! (which tile is met first, second and so on, in reading order). The search keeps a bit for each
//! order of an outline. Most moves leave the order as it is, and so advance 64 states at a time.

use rustc_hash::FxHashMap;

use super::Detours;
use super::regions::{Cells, Regions, set_bits};
use crate::{Board, Shape};

pub const MAX_TILES: usize = 6;
/// This is the factorial of [`MAX_TILES`].
const MAX_ORDERS: usize = 720;
/// As a number of moves, this stands for a state that cannot arise.
pub const UNREACHED: u8 = u8::MAX;

/// For each occupied cell in turn, this has which of the group's tiles is in it. An order also has
/// a number, which is its place in dictionary order.
type TileOrder = [u8; MAX_TILES];
/// A set of orders, with one bit for each.
type OrderSet = [u64; MAX_ORDERS.div_ceil(64)];
/// For each order, this has the fewest moves from home.
type MovesByOrder = [u8; MAX_ORDERS];
/// `reorderings[from][to][order]` is what an order becomes when the tile at one place in it goes to
/// another place.
type Reorderings = Vec<Vec<Vec<u16>>>;

struct Outline {
    occupied: Cells,
    blank_region: Cells,
    transitions: Vec<Transition>,
}

/// One tile's move out of an outline.
struct Transition {
    /// The number of the outline to which it leads.
    outline: usize,
    /// The tile's place in the order, before and after.
    from: usize,
    to: usize,
}

/// Fills the table of the group whose tiles belong in `homes`, which must ascend.
pub fn fill(
    table: &mut [Detours],
    goal: Board,
    homes: &[usize],
    regions: &Regions,
    largest_regions: &[Cells],
) {
    let orders = all_orders(homes.len());
    let at_home: Cells = homes.iter().map(|&cell| 1 << cell).sum();
    let outlines = all_outlines(regions, at_home, goal.blank());
    let moves = search(&outlines, &reorderings(&orders, homes.len()));

    let mut searched: Vec<(&Outline, &MovesByOrder)> = outlines.iter().zip(&moves).collect();
    searched.sort_by_key(|(outline, _)| outline.occupied);
    let mut entries = Vec::new();
    for alike in searched.chunk_by(|(one, _), (other, _)| one.occupied == other.occupied) {
        let (first, _) = alike[0];
        let least = LeastMoves::among(alike, largest_regions[usize::from(first.occupied)]);
        let placer = Placer::new(goal.shape(), first.occupied, homes);
        entries.extend(orders.iter().enumerate().map(|(number, order)| {
            let (placing, manhattan) = placer.placing_and_manhattan(order);
            let detours = Detours::new(
                least.walled_in[number],
                least.in_the_open[number],
                manhattan,
            );
            (placing, detours)
        }));
        // The writes have a loop of their own, so that the processor can wait for many at once.
        for (placing, detours) in entries.drain(..) {
            table[placing] = detours;
        }
    }
}

/// The moves of each order on one set of occupied cells, for the two places that the blank can
/// have.
struct LeastMoves {
    /// The blank is in the largest region.
    in_the_open: MovesByOrder,
    /// The blank is in one of the smaller regions. They share this, which has the least of their
    /// moves.
    walled_in: MovesByOrder,
}

impl LeastMoves {
    fn among(outlines: &[(&Outline, &MovesByOrder)], largest_region: Cells) -> Self {
        let mut least = Self {
            in_the_open: [UNREACHED; MAX_ORDERS],
            walled_in: [UNREACHED; MAX_ORDERS],
        };
        for &(outline, moves_by_order) in outlines {
            let so_far = if outline.blank_region == largest_region {
                &mut least.in_the_open
            } else {
                &mut least.walled_in
            };
            for (fewest, &moves) in so_far.iter_mut().zip(moves_by_order) {
                *fewest = moves.min(*fewest);
            }
        }
        least
    }
}

/// Works out the placing and the Manhattan distance of any order, on one set of occupied cells.
struct Placer {
    /// For each place in the order and each tile, this has its bits of the placing, above a byte
    /// that has its steps home. So one sum gives both results. There is room for eight tiles, so
    /// that a remainder can spare the bounds check.
    terms: [[usize; 8]; MAX_TILES],
}

impl Placer {
    fn new(shape: Shape, occupied: Cells, homes: &[usize]) -> Self {
        let mut terms = [[0; 8]; MAX_TILES];
        for (place, cell) in set_bits(occupied.into()).enumerate() {
            for (tile, &home) in homes.iter().enumerate() {
                let bits_of_placing = cell << (4 * tile);
                terms[place][tile] = (bits_of_placing << 8) | shape.steps_between(cell, home);
            }
        }
        Self { terms }
    }

    #[inline]
    fn placing_and_manhattan(&self, order: &TileOrder) -> (usize, u8) {
        let mut sum = 0;
        for (by_tile, &tile) in self.terms.iter().zip(order) {
            sum += by_tile[usize::from(tile % 8)];
        }
        (sum >> 8, sum as u8)
    }
}

/// Gives the moves of each order of each outline. The first order of the first outline is home.
fn search(outlines: &[Outline], reorderings: &Reorderings) -> Vec<MovesByOrder> {
    let mut layer = vec![OrderSet::default(); outlines.len()];
    add_order(&mut layer[0], 0);
    let mut seen = layer.clone();
    let mut moves_by_outline = vec![[UNREACHED; MAX_ORDERS]; outlines.len()];
    for moves in 0..UNREACHED {
        if layer.iter().all(|orders| *orders == OrderSet::default()) {
            break;
        }
        for (orders, moves_by_order) in layer.iter().zip(&mut moves_by_outline) {
            for_each_order(orders, |order| moves_by_order[order] = moves);
        }
        layer = successors(outlines, reorderings, &layer);
        for (orders, seen) in layer.iter_mut().zip(&mut seen) {
            keep_only_new(orders, seen);
        }
    }
    moves_by_outline
}

/// Gives the states that are one move from those in `layer`, which has a set for each outline.
fn successors(
    outlines: &[Outline],
    reorderings: &Reorderings,
    layer: &[OrderSet],
) -> Vec<OrderSet> {
    let mut next = vec![OrderSet::default(); layer.len()];
    let mut members = Vec::new();
    for (outline, orders) in outlines.iter().zip(layer) {
        members.clear();
        for_each_order(orders, |order| members.push(order));
        if members.is_empty() {
            continue;
        }
        for transition in &outline.transitions {
            let reached = &mut next[transition.outline];
            if transition.from == transition.to {
                for (word, more) in reached.iter_mut().zip(orders) {
                    *word |= more;
                }
            } else {
                let reordering = &reorderings[transition.from][transition.to];
                for &order in &members {
                    add_order(reached, reordering[order].into());
                }
            }
        }
    }
    next
}

/// Lists the outlines that can be reached from the goal's, which comes first.
fn all_outlines(regions: &Regions, at_home: Cells, blank: usize) -> Vec<Outline> {
    // Until its transitions are known, an outline is only its occupied cells and its blank's
    // region.
    let of_the_goal = (at_home, regions.holding(blank, at_home));
    let mut found = vec![of_the_goal];
    let mut numbers = FxHashMap::default();
    numbers.insert(of_the_goal, 0);

    let mut outlines = Vec::new();
    while let Some(&(occupied, blank_region)) = found.get(outlines.len()) {
        let mut transitions = Vec::new();
        for from_cell in set_bits(occupied.into()) {
            let free_neighbours = regions.around(from_cell) & blank_region;
            for to_cell in set_bits(free_neighbours.into()) {
                let occupied_after = occupied ^ (1 << from_cell) ^ (1 << to_cell);
                let after = (occupied_after, regions.holding(from_cell, occupied_after));
                let number = *numbers.entry(after).or_insert(found.len());
                if number == found.len() {
                    found.push(after);
                }
                transitions.push(Transition {
                    outline: number,
                    from: place_in_order(occupied, from_cell),
                    to: place_in_order(occupied_after, to_cell),
                });
            }
        }
        outlines.push(Outline {
            occupied,
            blank_region,
            transitions,
        });
    }
    outlines
}

/// Counts the occupied cells that come before `cell`.
fn place_in_order(occupied: Cells, cell: usize) -> usize {
    let cells_before = (1 << cell) - 1;
    (occupied & cells_before).count_ones() as usize
}

/// Lists the orders of so many tiles in dictionary order, so the first is that of the tiles at
/// home.
fn all_orders(tiles: usize) -> Vec<TileOrder> {
    let mut beginnings = vec![TileOrder::default()];
    for place in 0..tiles {
        let mut longer = Vec::new();
        for beginning in beginnings {
            for tile in 0..tiles as u8 {
                if !beginning[..place].contains(&tile) {
                    let mut order = beginning;
                    order[place] = tile;
                    longer.push(order);
                }
            }
        }
        beginnings = longer;
    }
    beginnings
}

fn reorderings(orders: &[TileOrder], tiles: usize) -> Reorderings {
    let mut by_from = Vec::new();
    for from in 0..tiles {
        let by_to = (0..tiles).map(|to| reordering(orders, from, to)).collect();
        by_from.push(by_to);
    }
    by_from
}

/// Gives the number of what each order becomes, when the tile at the place `from` goes to `to`.
fn reordering(orders: &[TileOrder], from: usize, to: usize) -> Vec<u16> {
    let mut numbers = Vec::with_capacity(orders.len());
    for mut order in orders.iter().copied() {
        if from < to {
            order[from..=to].rotate_left(1);
        } else {
            order[to..=from].rotate_right(1);
        }
        let number = orders.binary_search(&order).expect("every order is listed");
        numbers.push(number as u16);
    }
    numbers
}

fn add_order(orders: &mut OrderSet, order: usize) {
    orders[order / 64] |= 1 << (order % 64);
}

/// Removes from `orders` those that are in `seen`, and adds the rest to `seen`.
fn keep_only_new(orders: &mut OrderSet, seen: &mut OrderSet) {
    for (word, seen_word) in orders.iter_mut().zip(seen) {
        *word &= !*seen_word;
        *seen_word |= *word;
    }
}

fn for_each_order(orders: &OrderSet, mut visit: impl FnMut(usize)) {
    for (index, &word) in orders.iter().enumerate() {
        for bit in set_bits(word) {
            visit(64 * index + bit);
        }
    }
}
