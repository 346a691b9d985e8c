//! The open list. As in `open_list.rs`, it gives back the lowest f, then the lowest h, and then the
//! newest. But it never has to look for them.

use super::moves::Moves;
use super::word::{H_VALUES, Word};
use crate::Move;

const MOST_SUCCESSORS: usize = Move::ALL.len();

/// The open words, in a *layer* for each of the two values of f that they can have.
#[derive(Debug, Default)]
pub struct Layers {
    lowest_f: u32,
    /// The words with the lowest f, with the next to be expanded on top. A successor that is nearer
    /// has a lower h than any of them, so putting it on top keeps them in order.
    current: Stack,
    /// The words whose f is two higher, in a stack for each h.
    next: [Stack; H_VALUES],
}

/// A stack that lets a word be written before it is known to be wanted.
#[derive(Debug, Default)]
struct Stack {
    /// Only the first `len` of these are on the stack.
    words: Vec<Word>,
    len: usize,
}

impl Layers {
    /// Leaves only `start` in the list, but keeps the memory.
    pub fn begin_with(&mut self, start: Word) {
        self.lowest_f = start.h();
        self.current.len = 0;
        self.current.extend(&[start]);
        for stack in &mut self.next {
            stack.len = 0;
        }
    }

    /// Gives the f of the word that was popped last.
    #[inline]
    pub fn lowest_f(&self) -> u32 {
        self.lowest_f
    }

    #[inline(always)]
    pub fn pop_lowest_f(&mut self) -> Option<Word> {
        if self.current.len == 0 {
            self.begin_the_next_layer();
        }
        self.current.pop()
    }

    /// Pushes the successors of `word`, which must be the word that was popped last.
    #[inline(always)]
    pub fn push_successors(&mut self, word: Word, moves: &Moves) {
        // The remainders in this function change nothing, but spare bounds checks.
        let next = &mut self.next[(word.h() as usize + 1) % H_VALUES];
        let nearer = self.current.above_the_top(MOST_SUCCESSORS);
        let farther = next.above_the_top(MOST_SUCCESSORS);
        let mut nearer_count = 0;
        let mut farther_count = 0;
        // An `if` here would be hard to predict. So a successor is written above both stacks, but
        // counts only for its own, and on the other the next is written over it.
        for word_move in moves.padded() {
            let successor = word_move.make(word);
            nearer[nearer_count % MOST_SUCCESSORS] = successor.word;
            farther[farther_count % MOST_SUCCESSORS] = successor.word;
            nearer_count += usize::from(successor.is_nearer);
            farther_count += usize::from(successor.is_farther);
        }
        self.current.len += nearer_count;
        next.len += farther_count;
    }

    #[cold]
    fn begin_the_next_layer(&mut self) {
        self.lowest_f += 2;
        for stack in self.next.iter_mut().rev() {
            if stack.len > 0 {
                self.current.extend(&stack.words[..stack.len]);
                stack.len = 0;
            }
        }
    }
}

impl Stack {
    #[inline]
    fn pop(&mut self) -> Option<Word> {
        self.len = self.len.checked_sub(1)?;
        Some(self.words[self.len])
    }

    fn extend(&mut self, words: &[Word]) {
        self.above_the_top(words.len()).copy_from_slice(words);
        self.len += words.len();
    }

    /// Gives so many places above the top. What is written there counts only once `len` is raised.
    #[inline(always)]
    fn above_the_top(&mut self, places: usize) -> &mut [Word] {
        if self.len + places > self.words.len() {
            self.grow(places);
        }
        &mut self.words[self.len..][..places]
    }

    #[cold]
    fn grow(&mut self, places: usize) {
        self.words.resize(2 * (self.len + places), Word::default());
    }
}
