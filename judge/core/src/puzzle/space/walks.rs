//! Random walks from the goal, which are the same for one key on any machine.

use std::cmp::Reverse;

use npuzzle_solver::Board;
use rayon::prelude::*;

use super::MAX_KILLER_DEPTH;
use super::effort::Meter;

/// The walks with numbers below this are the shallow ones.
pub const SHALLOW_WALKS: usize = 3000;
/// A shallow walk is longer or shorter than [`MAX_KILLER_DEPTH`] by at most so many moves.
const LENGTH_SPREAD: usize = 4;
/// A climbing walk climbs on so many of every 256 moves.
const CLIMBING_ODDS: u8 = 96;

#[derive(Clone, Copy)]
pub struct Walker<'a> {
    goal: Board,
    meter: &'a Meter,
    key: [u8; 32],
}

/// How a walk chooses its moves. It never turns straight back.
#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Random,
    /// It often takes the move that raises the Manhattan distance most.
    Climbing,
}

impl<'a> Walker<'a> {
    /// `meter` must be for the same goal.
    pub fn new(goal: Board, meter: &'a Meter, key: [u8; 32]) -> Self {
        Self { goal, meter, key }
    }

    /// The ends of walks that are about as long as the deepest board that should catch a bug.
    pub fn shallow_walks(self) -> impl ParallelIterator<Item = Board> {
        (0..SHALLOW_WALKS).into_par_iter().map(move |number| {
            let length = MAX_KILLER_DEPTH - LENGTH_SPREAD + number % (2 * LENGTH_SPREAD + 1);
            self.walk(number, length, Gait::Random)
        })
    }

    /// The board on which the walk with this `number` ends.
    pub fn walk(&self, number: usize, length: usize, gait: Gait) -> Board {
        let mut previous = self.goal;
        let mut board = self.goal;
        for die in self.dice(number, length) {
            let mut onward: Vec<Board> = board.successors().map(|(_, next)| next).collect();
            onward.retain(|&next| next != previous);
            let choice = usize::from(die) % onward.len();
            onward.rotate_left(choice);
            if gait == Gait::Climbing && die < CLIMBING_ODDS {
                onward.sort_by_key(|&next| Reverse(self.meter.manhattan(next)));
            }
            previous = board;
            board = onward[0];
        }
        board
    }

    /// One random byte for each move of a walk.
    fn dice(&self, number: usize, length: usize) -> Vec<u8> {
        let mut hasher = blake3::Hasher::new_keyed(&self.key);
        hasher.update(&(number as u64).to_le_bytes());
        let mut dice = vec![0; length];
        hasher.finalize_xof().fill(&mut dice);
        dice
    }
}
