mod board;

use board::{Board, SOLVED};
use std::cmp::Ordering;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::error::Error;
use std::io::{self, Read};

#[derive(PartialEq, Eq)]
struct Candidate {
    estimate: u32,
    cost: u32,
    board: Board,
}

// BinaryHeap is a max-heap, so the ordering is flipped.
impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        other.estimate.cmp(&self.estimate).then(self.cost.cmp(&other.cost))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn astar(start: Board) -> Option<u32> {
    let mut costs = HashMap::new();
    let mut frontier = BinaryHeap::new();
    costs.insert(start, 0);
    frontier.push(Candidate { estimate: 0, cost: 0, board: start });

    loop {
        let Candidate { cost, board, .. } = frontier.pop()?;
        if board == SOLVED {
            return Some(cost);
        }
        if costs[&board] < cost {
            continue;
        }
        let cost = cost + 1;
        for board in board.slides() {
            match costs.entry(board) {
                Entry::Occupied(e) if *e.get() <= cost => continue,
                Entry::Occupied(mut e) => {
                    e.insert(cost);
                }
                Entry::Vacant(e) => {
                    e.insert(cost);
                }
            }
            let estimate = cost + board.distance_to(&SOLVED);
            frontier.push(Candidate { estimate, cost, board });
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let moves = astar(input.parse()?).ok_or("unsolvable")?;
    println!("{}", moves);
    Ok(())
}
