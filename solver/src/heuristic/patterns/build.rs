//! One group's table, by breadth-first search from its homes.
//!
//! Other tiles move for nothing, so all that matters of the blank is the region of free cells that
//! it is in. A state is then an *outline* (the occupied cells, and that region) and an *order*
//! (which tile is met first, second and so on, in reading order). The search keeps a bit for each
//! order of an outline. Most moves leave the order as it is, and so advance 64 states at a time.

use rustc_hash::FxHashMap;

use super::Detours;
use super::regions::{Cells, Regions, bits};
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

/// Indexed by four bits for each tile's cell. `homes` must ascend.
pub fn fill(
    table: &mut [Detours],
    goal: Board,
    homes: &[usize],
    regions: &Regions,
    largest: &[Cells],
) {
    let orders = orders(homes.len());
    let at_home: Cells = homes.iter().map(|&cell| 1 << cell).sum();
    let outlines = outlines(regions, at_home, goal.blank());
    let moves = search(&outlines, &reorderings(&orders, homes.len()));
    let mut all = Vec::from_iter(outlines.iter().zip(&moves));
    all.sort_by_key(|(outline, _)| outline.occupied);
    let mut entries = Vec::new();
    for alike in all.chunk_by(|a, b| a.0.occupied == b.0.occupied) {
        let occupied = alike[0].0.occupied;
        // The smaller regions share an entry, which has the least of their moves.
        let mut least = [[u8::MAX; MAX_ORDERS]; 2];
        for (outline, own) in alike {
            let shared = &mut least[usize::from(outline.blanks == largest[usize::from(occupied)])];
            shared
                .iter_mut()
                .zip(*own)
                .for_each(|(least, &moves)| *least = moves.min(*least));
        }
        let [walled_in, in_the_open] = least;
        // For each place in the order and each tile: its bits of the index, and its steps home.
        let mut parts = [[0; 8]; MAX_TILES];
        for (parts, cell) in parts.iter_mut().zip(bits(occupied.into())) {
            for (tile, &home) in homes.iter().enumerate() {
                parts[tile] = cell << (8 + 4 * tile) | goal.shape().steps_between(cell, home);
            }
        }
        entries.extend(orders.iter().zip(walled_in).zip(in_the_open).map(
            |((order, walled), open)| {
                let sum: usize = parts
                    .iter()
                    .zip(order)
                    .map(|(parts, &tile)| parts[usize::from(tile % 8)])
                    .sum();
                (sum >> 8, Detours::new([walled, open], sum as u8))
            },
        ));
        // In a loop of their own, so that the processor can wait for many at once.
        entries
            .drain(..)
            .for_each(|(index, detours)| table[index] = detours);
    }
}

/// The moves of each order of each outline, or `u8::MAX`.
fn search(outlines: &[Outline], reorderings: &[Vec<Vec<u16>>]) -> Vec<[u8; MAX_ORDERS]> {
    let mut layer = vec![Orders::default(); outlines.len()];
    layer[0][0] = 1;
    let mut seen = layer.clone();
    let mut of_outlines = vec![[u8::MAX; MAX_ORDERS]; outlines.len()];
    for moves in 0..u8::MAX {
        if layer.iter().all(|states| *states == Orders::default()) {
            break;
        }
        for (states, all) in layer.iter().zip(&mut of_outlines) {
            for_each(states, |order| all[order] = moves);
        }
        layer = successors(outlines, reorderings, &layer);
        layer
            .iter_mut()
            .zip(&mut seen)
            .for_each(|(states, seen)| *states = take_new(states, seen));
    }
    of_outlines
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
                reached
                    .iter_mut()
                    .zip(states)
                    .for_each(|(word, more)| *word |= more);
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
        outlines.push(Outline {
            occupied,
            blanks,
            exits,
        });
    }
    outlines
}

/// In dictionary order, so the first is that of the tiles at home.
fn orders(tiles: usize) -> Vec<Order> {
    (0..tiles).fold(vec![Order::default()], |starts, place| {
        let extended = |start: Order| {
            (0..tiles as u8)
                .filter(move |tile| !start[..place].contains(tile))
                .map(move |tile| {
                    let mut order = start;
                    order[place] = tile;
                    order
                })
        };
        starts.into_iter().flat_map(extended).collect()
    })
}

/// What each order becomes when the tile at one place goes to another.
fn reorderings(orders: &[Order], tiles: usize) -> Vec<Vec<Vec<u16>>> {
    let reordering = |from: usize, to: usize| {
        let moved = |mut order: Order| {
            match from < to {
                true => order[from..=to].rotate_left(1),
                false => order[to..=from].rotate_right(1),
            }
            orders.binary_search(&order).expect("every order is listed") as u16
        };
        orders.iter().copied().map(moved).collect()
    };
    (0..tiles)
        .map(|from| (0..tiles).map(|to| reordering(from, to)).collect())
        .collect()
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
