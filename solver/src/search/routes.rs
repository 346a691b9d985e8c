use super::Expansion;
use crate::{Board, Move, Path};

const FIRST_SLOTS: usize = 1 << 12;

/// The best route known to each of many boards. Looking a board up is a third of A*'s time, most of
/// it spent waiting for memory, so this hash table keeps the part that is read at random small.
#[derive(Debug)]
pub struct Routes {
    /// In the order of their arrival.
    entries: Vec<(u64, Route)>,
    /// Each is `first` plus the index of an entry, or is lower and empty. There is a power of two
    /// of them, at most half in use, and a full one passes a board on to the next.
    slots: Vec<u32>,
    /// Raising it empties every slot at once.
    first: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    /// Its length.
    pub g: u32,
    /// `None` for the start.
    pub last_move: Option<Move>,
}

impl Route {
    #[inline]
    pub fn then(self, step: Move) -> Self {
        Self {
            g: self.g + 1,
            last_move: Some(step),
        }
    }

    #[inline]
    pub fn expansion(self, board: Board, open: usize) -> Expansion {
        Expansion {
            board,
            last_move: self.last_move,
            g: self.g,
            open: Some(open),
        }
    }
}

impl Routes {
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
            slots: vec![0; FIRST_SLOTS],
            first: 1,
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Keeps the memory.
    pub fn clear(&mut self) {
        self.first += self.entries.len() as u32;
        self.entries.clear();
        if self.first > u32::MAX / 2 {
            self.slots.fill(0);
            self.first = 1;
        }
    }

    pub fn knows(&self, board: Board) -> bool {
        self.find(board.packed()).is_ok()
    }

    /// Keeps `route` if it is the first to `board`, or shorter than the one known.
    #[inline(always)]
    pub fn improve(&mut self, board: Board, route: Route) -> bool {
        match self.find(board.packed()) {
            Ok(index) if self.entries[index].1.g <= route.g => return false,
            Ok(index) => self.entries[index].1 = route,
            Err(place) => {
                self.slots[place] = self.first + self.entries.len() as u32;
                self.entries.push((board.packed(), route));
                if 2 * self.entries.len() > self.slots.len() {
                    self.grow();
                }
            }
        }
        true
    }

    /// Undoes each board's last move, back to the start.
    pub fn path_to(&self, mut board: Board) -> Path {
        let last_move = |board: Board| self.entries[self.find(board.packed()).ok()?].1.last_move;
        let mut backwards = Vec::with_capacity(32);
        while let Some(step) = last_move(board) {
            backwards.push(step);
            board = board.slide(step.opposite()).expect("a move can be undone");
        }
        backwards.into_iter().rev().collect()
    }

    /// The index of the board's entry, or else the empty slot that it would take.
    #[inline]
    fn find(&self, packed: u64) -> Result<usize, usize> {
        let mut place =
            ((packed ^ packed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
        loop {
            place &= self.slots.len() - 1;
            let index = self.slots[place].checked_sub(self.first).ok_or(place)? as usize;
            if self.entries[index].0 == packed {
                return Ok(index);
            }
            place += 1;
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; 2 * self.slots.len()];
        for (number, &(packed, _)) in (self.first..).zip(&self.entries) {
            let (Ok(place) | Err(place)) = self.find(packed);
            self.slots[place] = number;
        }
    }
}
