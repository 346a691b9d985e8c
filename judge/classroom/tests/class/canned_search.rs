//! Real searches for the goal 012345678, which say what a recorder would say of them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use npuzzle_core::Output;
use npuzzle_core::base::recorder::MARK;
use npuzzle_solver::Board;

/// These are the numbers of its two variables.
const TAKEN: usize = 0;
const CHILD: usize = 1;

#[derive(Clone, Copy)]
pub enum CannedSearch {
    Astar,
    BreadthFirst,
    /// It is A*, but it stops as soon as it generates the goal.
    EarlyGoalTest,
}

impl CannedSearch {
    /// It prints the number of moves. Its variables are at line 1 of `file`.
    pub fn run(self, input: &str, file: &str) -> Output {
        let start: Board = input.trim().parse().unwrap();
        let mut stderr = format!("{MARK}v {TAKEN} board 1 {file}\n{MARK}v {CHILD} near 1 {file}\n");
        let moves = self.search(start, |variable, board| {
            stderr += &format!("{MARK}s {variable} {board}\n");
        });
        stderr += &format!("{MARK}end\n");
        Output {
            stdout: format!("{moves}\n"),
            stderr,
            ..Output::default()
        }
    }

    /// Gives the length of the path. `hold` hears of each board that a variable comes to hold.
    fn search(self, start: Board, mut hold: impl FnMut(usize, Board)) -> usize {
        let goal: Board = "012345678".parse().unwrap();
        let mut generated = vec![(start, 0)];
        let mut best = HashMap::from([(start, 0)]);
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((_, index))) = open.pop() {
            let (board, g) = generated[index];
            if g > best[&board] {
                continue;
            }
            hold(TAKEN, board);
            if board == goal {
                return g;
            }
            for (_, near) in board.successors() {
                hold(CHILD, near);
                if near == goal && matches!(self, Self::EarlyGoalTest) {
                    return g + 1;
                }
                if best.get(&near).is_none_or(|&known| g + 1 < known) {
                    best.insert(near, g + 1);
                    open.push(Reverse((g + 1 + self.h(near), generated.len())));
                    generated.push((near, g + 1));
                }
            }
        }
        panic!("{start} has no solution");
    }

    fn h(self, board: Board) -> usize {
        if matches!(self, Self::BreadthFirst) {
            return 0;
        }
        let mut distance = 0;
        for (cell, tile) in board.tiles().enumerate() {
            let home = usize::from(tile);
            if tile != 0 {
                distance += (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3);
            }
        }
        distance
    }
}
