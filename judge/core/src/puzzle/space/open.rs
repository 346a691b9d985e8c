//! A student's open list, under each way of breaking ties. Only ties that go by the board need a
//! heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use npuzzle_solver::Board;

use super::scramble;

/// Which of the boards with the lowest f is expanded first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    Oldest,
    Newest,
    LargerGThenOldest,
    LargerGThenNewest,
    SmallerG,
    LowerBoard,
    HigherBoard,
    /// The order follows this seed. It stands for a heap that compares f alone.
    Arbitrary(u64),
}

/// A rank has 48 bits, which hold so many tiles.
const TILES_IN_A_RANK: usize = 12;

/// A board that waits to be expanded.
#[derive(Clone, Copy)]
pub struct Node {
    pub number: u32,
    pub g: u16,
}

#[derive(Default)]
pub struct Open {
    by_f: Vec<Ties>,
    /// No lower f has any node.
    lowest: usize,
}

/// The nodes that have one f.
#[derive(Default)]
struct Ties {
    len: usize,
    /// There is a queue for each g if that breaks ties, and otherwise just one. Each has its oldest
    /// node first.
    queues: Vec<VecDeque<Node>>,
    /// No better queue has any node.
    best: usize,
    /// Where ties go by the board, the nodes are here instead, each packed with its rank.
    ranked: BinaryHeap<Reverse<u128>>,
}

/// Which queue of a [`Ties`] is served first.
#[derive(Clone, Copy)]
enum Prefer {
    SmallerG,
    LargerG,
}

impl Open {
    pub fn clear(&mut self) {
        for ties in self.by_f.iter_mut().filter(|ties| ties.len > 0) {
            ties.queues.iter_mut().for_each(VecDeque::clear);
            ties.ranked.clear();
            ties.len = 0;
        }
    }

    /// `board` gives the node's board. It is called only where ties go by the board.
    #[inline(always)]
    pub fn push(&mut self, order: TieBreak, f: usize, node: Node, board: impl Fn() -> Board) {
        if f >= self.by_f.len() {
            self.by_f.resize_with(f + 1, Ties::default);
        }
        self.lowest = self.lowest.min(f);
        let ties = &mut self.by_f[f];
        ties.len += 1;
        match order {
            TieBreak::Oldest | TieBreak::Newest => ties.enqueue(0, node, Prefer::SmallerG),
            TieBreak::SmallerG => ties.enqueue(node.g.into(), node, Prefer::SmallerG),
            TieBreak::LargerGThenOldest | TieBreak::LargerGThenNewest => {
                ties.enqueue(node.g.into(), node, Prefer::LargerG);
            }
            TieBreak::LowerBoard => ties.push_ranked(rank_of(board()), node),
            TieBreak::HigherBoard => ties.push_ranked(!rank_of(board()), node),
            TieBreak::Arbitrary(seed) => {
                ties.push_ranked(scramble(scramble(seed) ^ u64::from(node.number)), node);
            }
        }
    }

    #[inline(always)]
    pub fn pop(&mut self, order: TieBreak) -> Option<Node> {
        while self.by_f.get(self.lowest)?.len == 0 {
            self.lowest += 1;
        }
        let ties = &mut self.by_f[self.lowest];
        ties.len -= 1;
        match order {
            TieBreak::Oldest | TieBreak::SmallerG => ties.best_queue(Prefer::SmallerG).pop_front(),
            TieBreak::LargerGThenOldest => ties.best_queue(Prefer::LargerG).pop_front(),
            TieBreak::Newest | TieBreak::LargerGThenNewest => {
                ties.best_queue(Prefer::LargerG).pop_back()
            }
            TieBreak::LowerBoard | TieBreak::HigherBoard | TieBreak::Arbitrary(_) => {
                ties.pop_ranked()
            }
        }
    }
}

impl Ties {
    #[inline(always)]
    fn enqueue(&mut self, queue: usize, node: Node, prefer: Prefer) {
        if queue >= self.queues.len() {
            self.queues.resize_with(queue + 1, VecDeque::new);
        }
        let is_the_only_node = self.len == 1;
        self.best = if is_the_only_node {
            queue
        } else {
            match prefer {
                Prefer::SmallerG => self.best.min(queue),
                Prefer::LargerG => self.best.max(queue),
            }
        };
        self.queues[queue].push_back(node);
    }

    /// Some queue must have a node.
    #[inline(always)]
    fn best_queue(&mut self, prefer: Prefer) -> &mut VecDeque<Node> {
        while self.queues[self.best].is_empty() {
            match prefer {
                Prefer::SmallerG => self.best += 1,
                Prefer::LargerG => self.best -= 1,
            }
        }
        &mut self.queues[self.best]
    }

    /// One key is quicker to compare than three fields. From its highest bits down, it holds the
    /// low 48 bits of the rank, the board's number and g.
    #[inline(always)]
    fn push_ranked(&mut self, rank: u64, node: Node) {
        let key = (u128::from(rank) << 80) | (u128::from(node.number) << 16) | u128::from(node.g);
        self.ranked.push(Reverse(key));
    }

    #[inline(always)]
    fn pop_ranked(&mut self) -> Option<Node> {
        let Reverse(key) = self.ranked.pop()?;
        Some(Node {
            number: (key >> 16) as u32,
            g: key as u16,
        })
    }
}

/// A number that sorts boards by their first tiles.
fn rank_of(board: Board) -> u64 {
    let mut rank = 0;
    for tile in board.tiles().take(TILES_IN_A_RANK) {
        rank = (rank << 4) | u64::from(tile);
    }
    rank
}
