use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

const GOAL: &[u8] = b"135702684";

fn dist(a: usize, b: usize) -> usize {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}

fn find(b: &[u8], t: u8) -> usize {
    b.iter().position(|&x| x == t).unwrap()
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let start = line.trim().as_bytes().to_vec();
    let mut best = HashMap::from([(start.clone(), 0)]);
    let mut heap = BinaryHeap::from([Reverse((0, 0, start))]);
    while let Some(Reverse((_, g, board))) = heap.pop() {
        if g > best[&board] {
            continue;
        }
        if board == GOAL {
            println!("{}", g);
            return;
        }
        let z = find(&board, b'0');
        for p in (0..9).filter(|&p| dist(p, z) == 1) {
            let mut next = board.clone();
            next.swap(p, z);
            if best.get(&next).map_or(true, |&old| g + 1 < old) {
                let h: usize = (b'1'..=b'8').map(|t| dist(find(&next, t), find(GOAL, t))).sum();
                best.insert(next.clone(), g + 1);
                heap.push(Reverse((g + 1 + h, g + 1, next)));
            }
        }
    }
}
