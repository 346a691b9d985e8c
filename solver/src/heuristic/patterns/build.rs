//! One group's table, by breadth-first search from its homes.
//!
//! Other tiles move for nothing, so all that matters of the blank is the region of free cells that
//! it is in. A state is then an *outline* (the occupied cells, and that region) and an *order*
//! (which tile is met first, second and so on, in reading order). The search keeps a bit for each
//! order of an outline. Most moves leave the order as it is, and so advance 64 states at a time.

use rustc_hash::FxHashMap;

use super::regions::{Cells, Regions, Row, bits};
use crate::Board;

pub const MAX_TILES: usize = 6;
const MAX_ORDERS: usize = 720;

/// For each occupied cell in turn, which of the group's tiles is in it.
type Order = [u8; MAX_TILES];
/// A bit for each order.
type Orders = [u64; MAX_ORDERS.div_ceil(64)];

struct Outline {
    occupied: Cells,
    blanks: Cells,
    exits: Vec<Exit>,
}

/// One tile's move: to which outline, and from and to which place in the order.
struct Exit {
    outline: usize,
    from: usize,
    to: usize,
}

/// `homes` must ascend.
pub fn append_table(
    tables: &mut Vec<u8>,
    goal: Board,
    homes: &[usize],
    regions: &Regions,
    rows: &[Row],
) {
    let at_home: Cells = homes.iter().map(|&cell| 1 << cell).sum();
    let outlines = outlines(regions, at_home, goal.blank());
    let orders = orders(homes.len());
    let reorderings = reorderings(&orders, homes.len());
    let row_of = |outline: &Outline| {
        rows[usize::from(outline.occupied)].number(outline.blanks.trailing_zeros() as usize)
    };
    let own_rows = (0..rows.len()).filter(|set| set.count_ones() as usize == homes.len());
    let height = own_rows.map(|set| rows[set].number(0) + 2).max().unwrap_or(0);
    let start = tables.len();
    tables.resize(start + height * orders.len(), 0);

    let mut layer = vec![Orders::default(); outlines.len()];
    layer[0][(orders.len() - 1) / 64] = 1 << ((orders.len() - 1) % 64);
    let mut seen = layer.clone();
    // The smaller regions share a row, so only the first visit to any of them counts.
    let mut entered = vec![Orders::default(); height];
    for moves in 0..=u8::MAX {
        if layer.iter().all(|states| *states == Orders::default()) {
            break;
        }
        for (row, states) in outlines.iter().map(row_of).zip(&layer) {
            let entries = &mut tables[start + row * orders.len()..];
            for_each(&take_new(states, &mut entered[row]), |order| entries[order] = moves);
        }
        layer = successors(&outlines, &reorderings, &layer);
        layer.iter_mut().zip(&mut seen).for_each(|(states, seen)| *states = take_new(states, seen));
    }
}

pub fn factorial(number: usize) -> usize {
    (1..=number).product()
}

fn successors(
    outlines: &[Outline],
    reorderings: &[Vec<Vec<u16>>],
    layer: &[Orders],
) -> Vec<Orders> {
    let mut next = vec![Orders::default(); layer.len()];
    let mut members = Vec::new();
    for (outline, states) in outlines.iter().zip(layer) {
        members.clear();
        for_each(states, |order| members.push(order));
        for exit in outline.exits.iter().filter(|_| !members.is_empty()) {
            let reached = &mut next[exit.outline];
            if exit.from == exit.to {
                reached.iter_mut().zip(states).for_each(|(word, more)| *word |= more);
            } else {
                let reordering = &reorderings[exit.from][exit.to];
                for order in members.iter().map(|&order| usize::from(reordering[order])) {
                    reached[order / 64] |= 1 << (order % 64);
                }
            }
        }
    }
    next
}

/// All that can be reached from the goal's, which comes first.
fn outlines(regions: &Regions, at_home: Cells, blank: usize) -> Vec<Outline> {
    let mut found = vec![(at_home, regions.holding(blank, at_home))];
    let mut numbers = FxHashMap::from_iter([(found[0], 0)]);
    let mut outlines = Vec::new();
    while let Some(&(occupied, blanks)) = found.get(outlines.len()) {
        let place = |occupied: Cells, cell: usize| (occupied & ((1 << cell) - 1)).count_ones();
        let mut exits = Vec::new();
        for from in bits(occupied.into()) {
            for to in bits((regions.around(from) & blanks).into()) {
                let after = occupied ^ 1 << from ^ 1 << to;
                let outline = *numbers
                    .entry((after, regions.holding(from, after)))
                    .or_insert_with_key(|key| {
                        found.push(*key);
                        found.len() - 1
                    });
                let (from, to) = (place(occupied, from) as usize, place(after, to) as usize);
                exits.push(Exit { outline, from, to });
            }
        }
        outlines.push(Outline { occupied, blanks, exits });
    }
    outlines
}

/// As `view.rs` numbers them, so the last is that of the tiles at home.
fn orders(tiles: usize) -> Vec<Order> {
    let order = |number: usize| {
        let mut order = Order::default();
        for tile in 0..tiles {
            order[tile] = tile as u8;
            order[number / factorial(tile) % (tile + 1)..=tile].rotate_right(1);
        }
        order
    };
    (0..factorial(tiles)).map(order).collect()
}

/// What each order becomes when the tile at one place goes to another.
fn reorderings(orders: &[Order], tiles: usize) -> Vec<Vec<Vec<u16>>> {
    let numbers: FxHashMap<Order, u16> = orders.iter().copied().zip(0..).collect();
    let reordering = |from: usize, to: usize| {
        let moved = |mut order: Order| {
            match from < to {
                true => order[from..=to].rotate_left(1),
                false => order[to..=from].rotate_right(1),
            }
            numbers[&order]
        };
        orders.iter().copied().map(moved).collect()
    };
    (0..tiles).map(|from| (0..tiles).map(|to| reordering(from, to)).collect()).collect()
}

/// Those of `states` that were not in `seen`, and now are.
fn take_new(states: &Orders, seen: &mut Orders) -> Orders {
    std::array::from_fn(|word| {
        let new = states[word] & !seen[word];
        seen[word] |= new;
        new
    })
}

fn for_each(orders: &Orders, mut visit: impl FnMut(usize)) {
    for (index, &word) in orders.iter().enumerate() {
        bits(word).for_each(|bit| visit(64 * index + bit));
    }
}
