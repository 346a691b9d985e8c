//! A student's open list, under each way of breaking ties. Only ties that go by the board need a heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use npuzzle_solver::Board;

use super::scramble;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    Oldest,
    Newest,
    LargerGThenOldest,
    LargerGThenNewest,
    SmallerG,
    LowerBoard,
    HigherBoard,
    /// As a heap does when it compares f alone.
    Arbitrary(u64),
}

/// A board's number, and its g.
type Entry = (u32, u16);

#[derive(Default)]
pub struct Open {
    by_f: Vec<Ties>,
    /// No lower f has anything.
    lowest: usize,
}

#[derive(Default)]
struct Ties {
    len: usize,
    /// Oldest first. There is one for each g if that breaks ties, and otherwise just one.
    queues: Vec<VecDeque<Entry>>,
    /// No better queue has anything.
    best: usize,
    /// The rank, the number and g, as one key.
    ranked: BinaryHeap<Reverse<u128>>,
}

impl Open {
    pub fn clear(&mut self) {
        for ties in self.by_f.iter_mut().filter(|ties| ties.len > 0) {
            ties.queues.iter_mut().for_each(VecDeque::clear);
            ties.ranked.clear();
            ties.len = 0;
        }
    }

    #[inline(always)]
    pub fn push(&mut self, order: TieBreak, f: usize, entry: Entry, board: impl Fn() -> Board) {
        if f >= self.by_f.len() {
            self.by_f.resize_with(f + 1, Ties::default);
        }
        self.lowest = self.lowest.min(f);
        let (ties, (number, g)) = (&mut self.by_f[f], entry);
        ties.len += 1;
        let as_number = || {
            board()
                .tiles()
                .take(12)
                .fold(0, |sum, tile| sum << 4 | u64::from(tile))
        };
        let rank = match order {
            TieBreak::Oldest | TieBreak::Newest => return ties.queue(0, entry, usize::min),
            TieBreak::SmallerG => return ties.queue(g.into(), entry, usize::min),
            TieBreak::LargerGThenOldest | TieBreak::LargerGThenNewest => {
                return ties.queue(g.into(), entry, usize::max);
            }
            TieBreak::LowerBoard => as_number(),
            TieBreak::HigherBoard => !as_number(),
            TieBreak::Arbitrary(seed) => scramble(scramble(seed) ^ u64::from(number)),
        };
        // Only the rank's low 48 bits count.
        let key = u128::from(rank << 16) << 64 | u128::from(number) << 16 | u128::from(g);
        ties.ranked.push(Reverse(key));
    }

    #[inline(always)]
    pub fn pop(&mut self, order: TieBreak) -> Option<Entry> {
        while self.by_f.get(self.lowest)?.len == 0 {
            self.lowest += 1;
        }
        let ties = &mut self.by_f[self.lowest];
        ties.len -= 1;
        match order {
            TieBreak::Oldest | TieBreak::SmallerG => ties.best_queue(1).pop_front(),
            TieBreak::LargerGThenOldest => ties.best_queue(-1).pop_front(),
            TieBreak::Newest | TieBreak::LargerGThenNewest => ties.best_queue(-1).pop_back(),
            _ => ties
                .ranked
                .pop()
                .map(|Reverse(key)| ((key >> 16) as u32, key as u16)),
        }
    }
}

impl Ties {
    #[inline(always)]
    fn queue(&mut self, place: usize, entry: Entry, better: impl Fn(usize, usize) -> usize) {
        if place >= self.queues.len() {
            self.queues.resize_with(place + 1, VecDeque::new);
        }
        self.best = if self.len == 1 {
            place
        } else {
            better(self.best, place)
        };
        self.queues[place].push_back(entry);
    }

    #[inline(always)]
    fn best_queue(&mut self, worse: isize) -> &mut VecDeque<Entry> {
        while self.queues[self.best].is_empty() {
            self.best = self.best.wrapping_add_signed(worse);
        }
        &mut self.queues[self.best]
    }
}
