//! A machine that refuses a sequence of moves if a shorter or an earlier one, in `udlr` order, has the
//! same effect. The first of the shortest paths has no such sequence in it. After Taylor and Korf,
//! "Pruning duplicate nodes in depth-first search" (1993).

use rustc_hash::FxHashSet;

use crate::{Board, Shape};

const LONGEST_SEQUENCE: usize = 12;

/// For each state and move, the next state, or 0 if the move is refused. A search starts in the state
/// that has the number of the blank's cell.
pub type Machine = Vec<[u32; 4]>;

/// A sequence that is not refused, from some cell.
struct Sequence {
    start: usize,
    end: Board,
    /// Without its last move, and without its first.
    parent: usize,
    tail: usize,
    longer: [u32; 4],
    /// Whether some sequence that starts with it is refused, though no part of that is.
    matters: bool,
}

pub fn machine(shape: Shape) -> Machine {
    let all = sequences(shape);
    let mut states = vec![0; all.len()];
    (0..all.len())
        .filter(|&index| all[index].matters)
        .zip(0..)
        .for_each(|(index, state)| states[index] = state);
    let state_of = |index: u32| {
        let mut tails = std::iter::successors(Some(index as usize), |&index| Some(all[index].tail));
        tails
            .find(|&index| all[index].matters)
            .map_or(0, |index| states[index])
    };
    all.iter()
        .filter(|it| it.matters)
        .map(|it| it.longer.map(state_of))
        .collect()
}

/// By length, and then in `udlr` order. The empty ones come first.
fn sequences(shape: Shape) -> Vec<Sequence> {
    let cells = shape.cells();
    let empty = |start: usize| {
        let tiles = (0..cells).map(|cell| ((cell + cells - start) % cells) as u8);
        let end = Board::pack(shape, tiles);
        Sequence {
            start,
            end,
            parent: start,
            tail: start,
            longer: [0; 4],
            matters: true,
        }
    };
    let mut all: Vec<_> = (0..cells).map(empty).collect();
    let mut reached: FxHashSet<_> = all.iter().map(|it| (it.start, it.end)).collect();
    let mut layer = 0..cells;
    for _ in 0..LONGEST_SEQUENCE {
        for parent in layer.clone() {
            let start = all[parent].start;
            for (step, end) in all[parent].end.successors() {
                let tail = match all[all[parent].tail].longer[step as usize] {
                    _ if parent < cells => end.blank(),
                    0 => continue,
                    tail => tail as usize,
                };
                if reached.insert((start, end)) {
                    all[parent].longer[step as usize] = all.len() as u32;
                    all.push(Sequence {
                        start,
                        end,
                        parent,
                        tail,
                        longer: [0; 4],
                        matters: false,
                    });
                    continue;
                }
                let mut shorter = parent;
                while !std::mem::replace(&mut all[shorter].matters, true) {
                    shorter = all[shorter].parent;
                }
            }
        }
        layer = layer.end..all.len();
    }
    all
}
