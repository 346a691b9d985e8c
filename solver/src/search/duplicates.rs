//! A machine that refuses a sequence of moves if a shorter or an earlier one, in `udlr` order, has
//! the same effect. The first of the shortest paths has no such sequence in it. After Taylor and
//! Korf, "Pruning duplicate nodes in depth-first search" (1993).

use std::sync::{Arc, LazyLock, Mutex};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Board, Shape};

const LONGEST_SEQUENCE: usize = 12;

/// For each state and each move, this has the next state, or [`REFUSED`]. A search starts in the
/// state that has the number of the blank's cell.
///
/// A state stands for the longest ending of the path so far that could still lead to a refusal.
pub type Machine = Arc<[[u32; 4]]>;

/// For each cell, this has the packed ends of the sequences so far that start from it.
type Effects = Vec<FxHashSet<u64>>;

/// No move leads to the first state or to the first sequence, so their number is free to mean this.
pub const REFUSED: u32 = 0;

/// A sequence of moves that is not refused. It names other sequences by their place in the list of
/// all.
struct Sequence {
    /// The cell from which the blank starts.
    start: usize,
    /// What the moves make of a board. Two sequences from one cell with one end have the same
    /// effect.
    end: Board,
    /// The sequence without its last move.
    parent: usize,
    /// The sequence without its first move.
    tail: usize,
    /// For each move, this has the sequence with that move added, or [`REFUSED`].
    longer: [u32; 4],
    /// Whether some sequence that starts with this one is refused, though no part of that is. Only
    /// such a sequence needs a state.
    matters: bool,
}

/// Gives the machine for `shape`. A machine is small, but building one takes tens of MiB, so all
/// the searches of a process share it.
pub fn machine(shape: Shape) -> Machine {
    static BUILT: LazyLock<Mutex<FxHashMap<Shape, Machine>>> = LazyLock::new(Mutex::default);
    // The lock is held during a build, so that other threads wait for it and do not repeat it.
    let mut built = BUILT.lock().expect("no build panics");
    built.entry(shape).or_insert_with(|| build(shape)).clone()
}

fn build(shape: Shape) -> Machine {
    let all = sequences(shape);
    let mut own_states = Vec::with_capacity(all.len());
    let mut state_count = 0;
    for sequence in &all {
        if sequence.matters {
            own_states.push(Some(state_count));
            state_count += 1;
        } else {
            own_states.push(None);
        }
    }

    let mut machine = Vec::new();
    for sequence in all.iter().filter(|sequence| sequence.matters) {
        let state_after = |longer: u32| state_of(longer as usize, &all, &own_states);
        machine.push(sequence.longer.map(state_after));
    }
    machine.into()
}

/// Drops moves from the front of a sequence until it has a state of its own, as an empty one always
/// has.
fn state_of(mut sequence: usize, all: &[Sequence], own_states: &[Option<u32>]) -> u32 {
    loop {
        match own_states[sequence] {
            Some(state) => return state,
            None => sequence = all[sequence].tail,
        }
    }
}

/// Lists the sequences that are not refused, by length and then in `udlr` order. So the list begins
/// with the empty sequence of each cell.
fn sequences(shape: Shape) -> Vec<Sequence> {
    let cells = shape.cells();
    let mut all: Vec<Sequence> = (0..cells).map(|cell| empty_sequence(shape, cell)).collect();
    let mut effects = vec![FxHashSet::default(); cells];
    for empty in &all {
        effects[empty.start].insert(empty.end.packed());
    }
    let mut layer = 0..cells;
    for _ in 0..LONGEST_SEQUENCE {
        for parent in layer.clone() {
            add_longer_sequences(&mut all, &mut effects, parent);
        }
        layer = layer.end..all.len();
    }
    all
}

fn empty_sequence(shape: Shape, start: usize) -> Sequence {
    // Any board will do that has its blank at the start.
    let cells = shape.cells();
    let tiles = (0..cells).map(|cell| ((cell + cells - start) % cells) as u8);
    Sequence {
        start,
        end: Board::pack(shape, tiles),
        parent: start,
        tail: start,
        longer: [REFUSED; 4],
        matters: true,
    }
}

/// Tries each move after the sequence `parent`.
fn add_longer_sequences(all: &mut Vec<Sequence>, effects: &mut Effects, parent: usize) {
    let start = all[parent].start;
    let is_empty = parent == start;
    for (direction, end) in all[parent].end.successors() {
        let tail = if is_empty {
            // Without its only move, it is the empty sequence of the cell in which it ends.
            end.blank()
        } else {
            let parents_tail = &all[all[parent].tail];
            match parents_tail.longer[direction as usize] {
                // A part of it is refused already.
                REFUSED => continue,
                tail => tail as usize,
            }
        };
        let has_a_new_effect = effects[start].insert(end.packed());
        if has_a_new_effect {
            all[parent].longer[direction as usize] = all.len() as u32;
            all.push(Sequence {
                start,
                end,
                parent,
                tail,
                longer: [REFUSED; 4],
                matters: false,
            });
        } else {
            mark_as_mattering(all, parent);
        }
    }
}

/// Marks a sequence, and all that it starts with.
fn mark_as_mattering(all: &mut [Sequence], mut sequence: usize) {
    while !all[sequence].matters {
        all[sequence].matters = true;
        sequence = all[sequence].parent;
    }
}
