//! What a search walks on. Each board has a number.

use npuzzle_solver::{Blank, Board, Move, Step};
use rustc_hash::FxHashMap;

use super::{NO_NEIGHBOUR, Space, with_blank_at};

/// The goal is the first board of every graph.
pub const GOAL: u32 = 0;

pub trait Graph {
    fn board(&self, number: u32) -> Board;
    fn h(&self, number: u32) -> u8;
    fn number(&mut self, board: Board) -> Option<u32>;

    /// The board that `step` leads to, which is `NO_NEIGHBOUR` past an edge.
    fn neighbour(&mut self, number: u32, step: Step) -> u32 {
        self.board(number)
            .take(step)
            .and_then(|board| self.number(board))
            .unwrap_or(NO_NEIGHBOUR)
    }

    /// Where a step of the first blank to the left or right would lead if rows had no ends.
    fn wrapped_neighbour(&mut self, number: u32, step: Step) -> Option<u32> {
        let board = self.board(number);
        let cell = match (step.blank, step.direction) {
            (Blank::First, Move::Left) => board.blank().wrapping_sub(1),
            (Blank::First, Move::Right) => board.blank() + 1,
            _ => return None,
        };
        self.number(with_blank_at(board, cell)?)
    }
}

/// A whole space, with the estimate for every board.
pub struct Mapped<'a> {
    pub space: &'a Space,
    pub estimates: &'a [u8],
}

impl Graph for Mapped<'_> {
    fn board(&self, number: u32) -> Board {
        self.space.boards[number as usize]
    }

    fn h(&self, number: u32) -> u8 {
        self.estimates[number as usize]
    }

    fn number(&mut self, board: Board) -> Option<u32> {
        self.space.indices.get(&board).copied()
    }

    fn neighbour(&mut self, number: u32, step: Step) -> u32 {
        self.space.neighbours[number as usize * self.space.steps.len() + step.index()]
    }
}

/// A graph that numbers the boards as it meets them.
pub struct Unmapped<E> {
    estimate: E,
    boards: Vec<Estimated>,
    numbers: FxHashMap<Board, u32>,
}

struct Estimated {
    board: Board,
    h: u8,
}

impl<E: Fn(Board) -> f64> Unmapped<E> {
    pub fn new(goal: Board, estimate: E) -> Self {
        let mut graph = Self {
            estimate,
            boards: Vec::new(),
            numbers: FxHashMap::default(),
        };
        graph.number(goal);
        graph
    }
}

impl<E: Fn(Board) -> f64> Graph for Unmapped<E> {
    fn board(&self, number: u32) -> Board {
        self.boards[number as usize].board
    }

    fn h(&self, number: u32) -> u8 {
        self.boards[number as usize].h
    }

    fn number(&mut self, board: Board) -> Option<u32> {
        let number = self.numbers.entry(board).or_insert_with(|| {
            let h = (self.estimate)(board) as u8;
            self.boards.push(Estimated { board, h });
            self.boards.len() as u32 - 1
        });
        Some(*number)
    }
}
