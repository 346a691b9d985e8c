//! Routes to boards, and the hash table in which a search keeps them.

use super::Expansion;
use crate::step::WayBack;
use crate::{Board, Cost, Slide};

const FIRST_SLOTS: usize = 1 << 12;

/// A way from the start to a board. Only the way back to the board before is kept, since the route
/// to that one has the rest.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// What its moves cost.
    pub g: u32,
    pub way_back: WayBack,
}

impl Route {
    /// The route to the start itself.
    pub const EMPTY: Self = Self {
        g: 0,
        way_back: WayBack::NONE,
    };

    #[inline]
    pub fn followed_by(self, slide: Slide, cost: Cost) -> Self {
        Self {
            g: self.g + cost.of(slide.tile),
            way_back: slide.way_back,
        }
    }

    /// Describes, for a trace, the expansion of the board at the end of this route.
    #[inline]
    pub fn expansion(self, board: Board, open: Option<usize>) -> Expansion {
        Expansion {
            board,
            last_move: self.way_back.last_move(),
            g: self.g,
            open,
            way_back: self.way_back,
        }
    }
}

/// The best route known to each of many boards. Looking a board up is a third of A*'s time, most of
/// it spent waiting for memory, so this hash table keeps the part that is read at random small.
#[derive(Debug)]
pub struct Routes {
    /// The boards, in the order of their arrival.
    known: Vec<KnownBoard>,
    /// A slot holds `first` plus an index into `known`. One that holds less than `first` is empty.
    /// Their number is a power of two, and at most half are in use. If a board's own slot is taken,
    /// it tries the next.
    slots: Vec<u32>,
    /// Raising this empties every slot at once.
    first: u32,
}

#[derive(Debug)]
struct KnownBoard {
    packed: u64,
    route: Route,
}

/// The result of looking a board up.
enum Lookup {
    Known { index: usize },
    New { empty_slot: usize },
}

impl Routes {
    pub fn new() -> Self {
        Self {
            known: Vec::new(),
            slots: vec![0; FIRST_SLOTS],
            first: 1,
        }
    }

    pub fn len(&self) -> usize {
        self.known.len()
    }

    /// Forgets every board, but keeps the memory.
    pub fn clear(&mut self) {
        self.first += self.known.len() as u32;
        self.known.clear();
        // The numbers start again long before they could overflow.
        if self.first > u32::MAX / 2 {
            self.slots.fill(0);
            self.first = 1;
        }
    }

    pub fn knows(&self, board: Board) -> bool {
        matches!(self.look_up(board.packed()), Lookup::Known { .. })
    }

    /// Keeps `route` if it is the first to `board`, or cheaper than the one known. Says whether it
    /// was kept.
    #[inline(always)]
    pub fn keep_if_cheaper(&mut self, board: Board, route: Route) -> bool {
        let packed = board.packed();
        match self.look_up(packed) {
            Lookup::Known { index } => {
                let best = &mut self.known[index].route;
                if best.g <= route.g {
                    return false;
                }
                *best = route;
            }
            Lookup::New { empty_slot } => {
                self.slots[empty_slot] = self.first + self.known.len() as u32;
                self.known.push(KnownBoard { packed, route });
                if 2 * self.known.len() > self.slots.len() {
                    self.grow();
                }
            }
        }
        true
    }

    /// Gives the way back along the best route to `board`.
    pub fn way_back_from(&self, board: Board) -> WayBack {
        match self.look_up(board.packed()) {
            Lookup::Known { index } => self.known[index].route.way_back,
            Lookup::New { .. } => WayBack::NONE,
        }
    }

    #[inline]
    fn look_up(&self, packed: u64) -> Lookup {
        let mut slot = hash(packed);
        loop {
            // For a power of two, this is the remainder.
            slot &= self.slots.len() - 1;
            let Some(index) = self.slots[slot].checked_sub(self.first) else {
                return Lookup::New { empty_slot: slot };
            };
            let index = index as usize;
            if self.known[index].packed == packed {
                return Lookup::Known { index };
            }
            slot += 1;
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; 2 * self.slots.len()];
        for (index, board) in self.known.iter().enumerate() {
            if let Lookup::New { empty_slot } = self.look_up(board.packed) {
                self.slots[empty_slot] = self.first + index as u32;
            }
        }
    }
}

/// Mixes all the tiles into 32 bits, by Fibonacci hashing.
#[inline]
fn hash(packed: u64) -> usize {
    let folded = packed ^ (packed >> 32);
    (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize
}
