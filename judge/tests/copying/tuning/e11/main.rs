use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::io;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Debug)]
struct Board([u8; 9]);

const GOAL: Board = Board([1, 3, 5, 7, 0, 2, 6, 8, 4]);

fn cell_distance(a: usize, b: usize) -> usize {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}

impl Board {
    fn parse(text: &str) -> Option<Board> {
        let mut cells = [0u8; 9];
        let mut chars = text.trim().chars();
        for cell in cells.iter_mut() {
            *cell = chars.next()?.to_digit(10)? as u8;
        }
        Some(Board(cells))
    }

    fn locate(&self, tile: u8) -> usize {
        self.0.iter().position(|&t| t == tile).expect("missing tile")
    }

    /// Manhattan distance, blank excluded.
    fn heuristic(&self) -> usize {
        (1..=8)
            .map(|t| cell_distance(self.locate(t), GOAL.locate(t)))
            .sum()
    }

    fn successors(&self) -> Vec<Board> {
        let hole = self.locate(0);
        (0..9)
            .filter(|&i| cell_distance(i, hole) == 1)
            .map(|i| {
                let mut next = *self;
                next.0.swap(i, hole);
                next
            })
            .collect()
    }
}

fn solve(start: Board) -> Option<usize> {
    let mut best = HashMap::new();
    // BinaryHeap is a max-heap, hence Reverse; deeper nodes win ties
    let mut open = BinaryHeap::new();
    best.insert(start, 0usize);
    open.push((Reverse(start.heuristic()), 0usize, start));

    while let Some((_, g, board)) = open.pop() {
        if g > best[&board] {
            continue;
        }
        if board == GOAL {
            return Some(g);
        }
        for next in board.successors() {
            let known = best.entry(next).or_insert(usize::MAX);
            if g + 1 < *known {
                *known = g + 1;
                open.push((Reverse(g + 1 + next.heuristic()), g + 1, next));
            }
        }
    }
    None
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let start = Board::parse(&line).expect("need nine digits");
    match solve(start) {
        Some(n) => println!("{}", n),
        None => eprintln!("unsolvable"),
    }
}
