//! A* with the Manhattan distance.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

type Board = [u8; 9];

const GOAL: Board = *b"135702684";

fn cell_of(board: &Board, tile: u8) -> usize {
    board
        .iter()
        .position(|&other| other == tile)
        .expect("every tile is on the board")
}

fn apart(a: usize, b: usize) -> usize {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}

fn manhattan(board: &Board) -> usize {
    (b'1'..=b'8')
        .map(|tile| apart(cell_of(board, tile), cell_of(&GOAL, tile)))
        .sum()
}

fn main() {
    let line = std::io::stdin()
        .lines()
        .next()
        .expect("one line")
        .expect("text");
    let start: Board = line.trim().as_bytes().try_into().expect("nine digits");
    let mut best = HashMap::from([(start, 0)]);
    let mut open = BinaryHeap::from([(Reverse(manhattan(&start)), 0, start)]);
    while let Some((_, g, board)) = open.pop() {
        if board == GOAL {
            return println!("{g}");
        }
        let blank = cell_of(&board, b'0');
        for target in (0..9).filter(|&cell| apart(cell, blank) == 1) {
            let mut next = board;
            next.swap(blank, target);
            let known = best.entry(next).or_insert(usize::MAX);
            if g + 1 < *known {
                *known = g + 1;
                open.push((Reverse(g + 1 + manhattan(&next)), g + 1, next));
            }
        }
    }
}
