use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::io;

const GOAL: [u8; 9] = [1, 3, 5, 7, 0, 2, 6, 8, 4];

fn find(board: &[u8; 9], value: u8) -> i32 {
    for i in 0..9 {
        if board[i] == value {
            return i as i32;
        }
    }
    panic!("tile {} is missing", value);
}

fn manhattan(board: &[u8; 9]) -> i32 {
    let mut sum = 0;
    for tile in 1..=8 {
        let here = find(board, tile);
        let there = find(&GOAL, tile);
        sum += (here / 3 - there / 3).abs() + (here % 3 - there % 3).abs();
    }
    sum
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("Failed to read line");

    let mut start = [0u8; 9];
    for (i, c) in line.trim().chars().enumerate() {
        start[i] = c.to_digit(10).unwrap() as u8;
    }

    let mut best: HashMap<[u8; 9], i32> = HashMap::new();
    // BinaryHeap is a max heap so everything has to go in Reverse
    let mut heap = BinaryHeap::new();
    best.insert(start, 0);
    heap.push(Reverse((manhattan(&start), 0, start)));

    while let Some(Reverse((_f, g, board))) = heap.pop() {
        if g > best[&board] {
            continue;
        }
        if board == GOAL {
            println!("{}", g);
            return;
        }
        let zero = find(&board, 0);
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let r = zero / 3 + dr;
            let c = zero % 3 + dc;
            if r < 0 || r > 2 || c < 0 || c > 2 {
                continue;
            }
            let mut next = board.clone();
            next.swap(zero as usize, (r * 3 + c) as usize);
            let better = match best.get(&next) {
                Some(old) => g + 1 < *old,
                None => true,
            };
            if better {
                best.insert(next, g + 1);
                heap.push(Reverse((g + 1 + manhattan(&next), g + 1, next)));
            }
        }
    }
}
