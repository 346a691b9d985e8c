//! The search of `astar.rs` again, made quick for the Manhattan distance on a small board. It
//! expands the same boards in the same order.
//!
//! It rests on two facts that other searches lack:
//!
//! - A move takes one tile a step nearer to its place or a step farther. So f stays as it is or
//!   rises by two, the open list needs only two `layers`, and the first route to a board is a
//!   shortest one.
//! - With up to nine cells, a whole node fits in one `word`. So a table of `moves` can make a
//!   successor, with its h, by one addition.

mod closed;
mod layers;
mod moves;
mod word;

use super::onward::Onward;
use super::routes::Route;
use super::{Expansion, SearchError, Solution, Stats};
use crate::step::WayBack;
use crate::{Board, Heuristic, Manhattan};
use closed::ClosedWords;
use layers::Layers;
use moves::MoveTable;
use word::Word;

#[derive(Debug)]
pub struct SmallAStar {
    manhattan: Manhattan,
    moves: MoveTable,
    open: Layers,
    closed: ClosedWords,
}

impl SmallAStar {
    /// Gives `None` unless the board is small and has one blank, and `manhattan` counts the plain
    /// steps to this same `goal`.
    pub fn new(goal: Board, manhattan: &Manhattan, onward: &Onward) -> Option<Self> {
        let shape = goal.shape();
        if shape.cells() > word::MOST_CELLS || shape.blanks() > 1 {
            return None;
        }
        if !manhattan.counts_steps_to(goal) {
            return None;
        }
        Some(Self {
            manhattan: manhattan.clone(),
            moves: MoveTable::new(shape, manhattan, onward),
            open: Layers::default(),
            closed: ClosedWords::new(),
        })
    }

    /// Searches from `start`, which must be able to reach the goal.
    pub fn solve(
        &mut self,
        start: Board,
        onward: &Onward,
        board_budget: usize,
        mut trace: impl FnMut(Expansion),
    ) -> Result<Solution, SearchError> {
        let shape = start.shape();
        let mut stats = Stats::default();
        self.closed.clear();
        self.open.begin_with(self.word_of(start));
        let mut open_len = 1;

        while let Some(word) = self.open.pop_lowest_f() {
            stats.peak_open = stats.peak_open.max(open_len);
            open_len -= 1;
            if !self.closed.keep_if_new(word) {
                continue;
            }
            // Only at the goal is every tile in its place.
            if word.h() == 0 {
                let way_back_from = |board| self.closed.way_back_from(self.word_of(board));
                let path = onward.path_to(word.board(shape), way_back_from);
                return Ok(Solution { path, stats });
            }
            if open_len + self.closed.len() > board_budget {
                return Err(SearchError::OverBudget(board_budget));
            }

            stats.expanded += 1;
            let route = Route {
                g: self.open.lowest_f() - word.h(),
                way_back: word.way_back(),
            };
            trace(route.expansion(word.board(shape), Some(open_len)));
            let moves = self.moves.moves_from(word);
            stats.generated += moves.count() as u64;
            open_len += moves.count();
            self.open.push_successors(word, moves);
        }
        Err(SearchError::Unsolvable)
    }

    /// Makes the word of `board` in this search, with no way back.
    fn word_of(&self, board: Board) -> Word {
        let h = self.manhattan.estimate(board);
        Word::new(board, WayBack::NONE, h, self.closed.stamp())
    }
}
