//! The closed list: a hash table of the words that have been expanded.

use super::word::{STAMPS, Word};
use crate::step::WayBack;

const FIRST_SLOTS: usize = 1 << 12;

#[derive(Debug)]
pub struct ClosedWords {
    /// Their number is a power of two, and at most half are in use. If a word's own slot is taken,
    /// it tries the next.
    slots: Vec<Word>,
    /// A slot whose word has another stamp is empty, so raising this empties every slot at once.
    stamp: u64,
    len: usize,
}

impl ClosedWords {
    pub fn new() -> Self {
        Self {
            slots: vec![Word::default(); FIRST_SLOTS],
            stamp: 1,
            len: 0,
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Gives the stamp that a word must bear to be kept or looked up.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    /// Forgets every word, but keeps the memory.
    pub fn clear(&mut self) {
        self.len = 0;
        self.stamp += 1;
        if self.stamp == STAMPS {
            self.slots.fill(Word::default());
            self.stamp = 1;
        }
    }

    /// Keeps `word` if it is the first of its board. Says whether it was kept.
    #[inline(always)]
    pub fn keep_if_new(&mut self, word: Word) -> bool {
        let slot = self.slot_for(word);
        if self.slots[slot].stamp() == self.stamp {
            return false;
        }
        self.slots[slot] = word;
        self.len += 1;
        if 2 * self.len > self.slots.len() {
            self.grow();
        }
        true
    }

    /// Gives the way back that was kept for the board of `word`, which must have been expanded.
    pub fn way_back_from(&self, word: Word) -> WayBack {
        self.slots[self.slot_for(word)].way_back()
    }

    /// Finds the slot that has the board of `word`, or else the empty one in which it belongs.
    #[inline(always)]
    fn slot_for(&self, word: Word) -> usize {
        let mut slot = hash(word);
        loop {
            // For a power of two, this is the remainder.
            slot &= self.slots.len() - 1;
            let held = self.slots[slot];
            if held.stamp() != self.stamp || held.key() == word.key() {
                return slot;
            }
            slot += 1;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let more_slots = vec![Word::default(); 2 * self.slots.len()];
        for word in std::mem::replace(&mut self.slots, more_slots) {
            if word.stamp() == self.stamp {
                let slot = self.slot_for(word);
                self.slots[slot] = word;
            }
        }
    }
}

/// Mixes all the tiles into 24 bits, by Fibonacci hashing.
#[inline]
fn hash(word: Word) -> usize {
    (word.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_forgotten_when_its_stamp_comes_round_again() {
        let mut closed = ClosedWords::new();
        let board = "012345678".parse().unwrap();
        let word = Word::new(board, WayBack::NONE, 0, closed.stamp());
        assert!(closed.keep_if_new(word));
        assert!(!closed.keep_if_new(word));
        for _ in 1..STAMPS {
            closed.clear();
        }
        assert_eq!(closed.stamp(), word.stamp());
        assert!(closed.keep_if_new(word));
    }
}
