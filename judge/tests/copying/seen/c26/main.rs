use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

const GOAL: &[u8] = b"135702684";

fn h(b: &[u8]) -> usize {
    let mut sum = 0;
    for (i, &t) in b.iter().enumerate() {
        if t != b'0' {
            let j = GOAL.iter().position(|&x| x == t).unwrap();
            sum += (i / 3).abs_diff(j / 3) + (i % 3).abs_diff(j % 3);
        }
    }
    sum
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let start = line.trim().as_bytes().to_vec();
    let mut best = HashMap::from([(start.clone(), 0)]);
    let mut heap = BinaryHeap::new();
    heap.push(Reverse((h(&start), 0, start)));
    while let Some(Reverse((_, g, b))) = heap.pop() {
        if g > best[&b] { continue; }
        if b == GOAL {
            println!("{g}");
            return;
        }
        let z = b.iter().position(|&x| x == b'0').unwrap() as i32;
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (r, c) = (z / 3 + dr, z % 3 + dc);
            if !(0..3).contains(&r) || !(0..3).contains(&c) { continue; }
            let mut next = b.clone();
            next.swap(z as usize, (r * 3 + c) as usize);
            if best.get(&next).map_or(true, |&old| g + 1 < old) {
                best.insert(next.clone(), g + 1);
                heap.push(Reverse((g + 1 + h(&next), g + 1, next)));
            }
        }
    }
}
