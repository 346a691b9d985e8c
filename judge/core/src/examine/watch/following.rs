//! Follows a search closely on boards that are drawn by lot, for an oral check.

use npuzzle_solver::{Board, Cost};

use super::boards::textbook::Task;
use super::explain::{self, Context, Follower};
use super::record::Extent;
use super::{Course, Followed, HeuristicValue, Opening, Watchable, Watcher};
use crate::puzzle::space::Estimate;
use crate::run::executor::Executor;

/// A program is tried on so many boards, for an opening that can be asked about.
const MOST_TRIES: usize = 8;
/// The reference search is not run in a sandbox, and so can be tried on more.
const MOST_TRIES_OF_THE_REFERENCE: usize = 200;
/// Each waiting board is known by a letter.
const MOST_WAITING: usize = 26;

impl Watcher<'_> {
    /// Names the search on the usual boards, and then reads it on those that `lot` decides.
    pub fn follow<E: Executor>(
        &self,
        mut program: Watchable<E>,
        lot: u64,
    ) -> Result<Followed, E::Error> {
        let ladder = self.ladder();
        let mut recordings = self.climb(ladder, &mut program)?;
        let mut followed = Followed::default();
        if recordings.is_empty() {
            return Ok(followed);
        }
        let context = Context {
            method: self.part.method,
            rules: &self.part.terms.rules,
            distance: &|board, cost| ladder.distance(board, cost),
            locate: &|line| program.locate(line),
        };
        followed.watched = explain::explain(&mut recordings, None, &context);
        let Some(follower) = Follower::of(&recordings, &context) else {
            return Ok(followed);
        };

        let mut tasks: Vec<Task> = ladder.drawn_by(lot).take(1 + MOST_TRIES).collect();
        // The search may have been seen to count its moves, whatever they cost.
        if recordings[0].task.cost == Cost::Move {
            tasks = tasks.into_iter().map(Task::by_moves).collect();
        }
        let Some((&for_the_heuristic, for_the_opening)) = tasks.split_first() else {
            return Ok(followed);
        };
        followed.opening = self.opening(&mut program, &follower, for_the_opening)?;
        if followed.watched.heuristic().is_some() {
            let shown = followed.opening.iter().flat_map(Opening::boards).collect();
            followed.heuristic =
                self.heuristic(&mut program, &follower, for_the_heuristic, shown)?;
        }
        Ok(followed)
    }

    /// Gives the first opening that needs no tie-break, or else the first of any kind.
    fn opening<E: Executor>(
        &self,
        program: &mut Watchable<E>,
        follower: &Follower,
        tasks: &[Task],
    ) -> Result<Option<Opening>, E::Error> {
        let mut best = None;
        for &task in tasks {
            let recording = program.record(task)?;
            if let Some(opening) = follower.opening(&recording)
                && self.is_fit_to_ask(&opening)
            {
                if !opening.turns_on_a_tie() {
                    best = Some((task, opening));
                    break;
                }
                best.get_or_insert((task, opening));
            }
            // Each further board would take as long.
            if recording.extent == Extent::OutOfTime {
                break;
            }
        }
        let Some((task, mut opening)) = best else {
            return Ok(None);
        };
        // A program that leaves its order to chance has no one answer.
        if follower.opening(&program.record(task)?).as_ref() != Some(&opening) {
            return Ok(None);
        }
        opening.line = opening.line.and_then(|line| program.line_as_sent(&line));
        Ok(Some(opening))
    }

    /// The board is none of those that are `shown` already, with their values.
    fn heuristic<E: Executor>(
        &self,
        program: &mut Watchable<E>,
        follower: &Follower,
        task: Task,
        shown: Vec<Board>,
    ) -> Result<Option<HeuristicValue>, E::Error> {
        let recording = program.record(task)?;
        let may_be_shown =
            |board| board != task.goal && !self.part.is_secret(board) && !shown.contains(&board);
        let Some(mut value) = follower.heuristic(&recording, may_be_shown) else {
            return Ok(None);
        };
        value.line = value.line.and_then(|line| program.line_as_sent(&line));
        Ok(Some(value))
    }

    /// How the reference search begins on a board that `lot` decides.
    pub fn opening_of_the_reference(&self, estimate: Estimate, lot: u64) -> Option<Opening> {
        let mut tied = None;
        let tasks = self.ladder().drawn_by(lot);
        for task in tasks.take(MOST_TRIES_OF_THE_REFERENCE) {
            if let Some(opening) = explain::of_the_reference(task, estimate)
                && self.is_fit_to_ask(&opening)
            {
                if !opening.turns_on_a_tie() {
                    return Some(opening);
                }
                tied.get_or_insert(opening);
            }
        }
        tied
    }

    /// A board that `lot` decides. Neither it nor its neighbours are secret.
    pub fn spare_board(&self, lot: u64) -> Option<Board> {
        // By the same lot it would be the board of the opening.
        let tasks = self.ladder().drawn_by(!lot);
        let mut boards = tasks.map(|task| task.start);
        boards.find(|board| {
            !board
                .successors()
                .any(|(_, near)| self.part.is_secret(near))
        })
    }

    fn is_fit_to_ask(&self, opening: &Opening) -> bool {
        if let Course::OpenList(open) = &opening.course
            && open.waiting.len() > MOST_WAITING
        {
            return false;
        }
        let mut boards = opening.boards().into_iter();
        !boards.any(|board| self.part.is_secret(board))
    }
}
