//! The open list of A*. It gives back the node with the lowest f = g + h. Among those it takes the
//! lowest h, since that board is likely to be nearest the goal, and then the newest.

use super::bucket_queue::BucketQueue;
use super::routes::Route;
use crate::step::WayBack;
use crate::{Board, Shape};

/// A board that the search has reached.
pub struct Node {
    pub board: Board,
    pub route: Route,
    /// The heuristic's guess at the cost of the rest.
    pub h: u32,
}

#[derive(Debug)]
pub struct OpenList {
    /// All the boards have one shape, so it is kept here and not in each of them.
    shape: Shape,
    queue: BucketQueue<PackedNode>,
}

/// A [`Node`] in 16 bytes.
#[derive(Debug)]
struct PackedNode {
    tiles: u64,
    blanks: u8,
    way_back: WayBack,
    /// An h that does not fit is far from admissible, and only `estimate_after` reads it back.
    h: u16,
    g: u32,
}

impl OpenList {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            queue: BucketQueue::new(),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// Empties the list, but keeps its memory.
    pub fn clear(&mut self) {
        self.queue.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        let f = node.route.g.saturating_add(node.h);
        let packed = PackedNode {
            tiles: node.board.packed(),
            blanks: node.board.packed_blanks(),
            way_back: node.route.way_back,
            h: node.h as u16,
            g: node.route.g,
        };
        self.queue.push(f, node.h, packed);
    }

    #[inline(always)]
    pub fn pop_lowest_f(&mut self) -> Option<Node> {
        let packed = self.queue.pop()?;
        Some(Node {
            board: Board::from_packed(self.shape, packed.tiles, packed.blanks),
            route: Route {
                g: packed.g,
                way_back: packed.way_back,
            },
            h: packed.h.into(),
        })
    }
}
