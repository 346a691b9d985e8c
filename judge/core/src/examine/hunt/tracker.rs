//! Runs boards, and keeps count of exactly which were answered rightly.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use npuzzle_solver::Board;

use crate::base::progress::Listener;
use crate::examine::CaseRun;
use crate::puzzle::space::Space;
use crate::run::host::{Host, Job};
use crate::{Case, CaseResult, Part, Puzzle, Terms, Verdict};

/// Each job opens sandboxes afresh, and each case in it takes memory.
const CASES_IN_A_JOB: usize = 4096;
/// A job is smaller where there is no table, since each case then takes a search to make.
const SEARCHED_CASES_IN_A_JOB: usize = 128;
const LONG_RUNNING: Duration = Duration::from_secs(2);

/// It is called after each result has been counted.
type OnProgress<'p, H> = &'p mut (dyn FnMut(&Tracker<H>) + Send);

/// When to stop, by the host's clock.
#[derive(Clone, Copy, Default)]
pub struct Deadlines {
    /// The first result after this is the last.
    pub stop_starting: Option<Duration>,
    /// At this, even a board that is still running is given up.
    pub cut_off: Option<Duration>,
}

/// What some boards are run for.
#[derive(Clone, Copy)]
enum Aim {
    /// It stops at the first failure, and keeps only that run.
    FindAFailure,
    /// It stops at the first time-out, and keeps every run.
    Survey,
}

impl Aim {
    fn keeps(self, verdict: Verdict) -> bool {
        match self {
            Self::FindAFailure => verdict != Verdict::Accepted,
            Self::Survey => true,
        }
    }

    fn stops_at(self, verdict: Verdict) -> bool {
        match self {
            Self::FindAFailure => verdict != Verdict::Accepted,
            Self::Survey => verdict == Verdict::TimeLimitExceeded,
        }
    }
}

pub struct Tracker<'a, H: Host> {
    pub(super) part: &'a Part,
    terms: &'a Terms,
    pub(super) space: &'a Space,
    pub(super) listener: &'a dyn Listener,
    pub(super) left_one_running: bool,
    pub(super) host: &'a H,
    program: &'a H::Program,
    /// Whether each board of the space has been answered rightly, by its index.
    is_right: Vec<bool>,
    /// The boards that have failed, and those that are not in the space, such as unsolvable ones.
    others: HashSet<Board>,
}

impl<'a, H: Host> Tracker<'a, H> {
    pub fn new(
        part: &'a Part,
        terms: &'a Terms,
        space: &'a Space,
        host: &'a H,
        program: &'a H::Program,
        listener: &'a dyn Listener,
    ) -> Self {
        Self {
            part,
            terms,
            space,
            listener,
            left_one_running: false,
            host,
            program,
            is_right: vec![false; space.boards.len()],
            others: HashSet::new(),
        }
    }

    /// Counts the shallowest boards as right without running them.
    pub(super) fn take_as_right(&mut self, count: usize) {
        self.is_right[..count].fill(true);
    }

    /// How many boards are known to be right, from the shallowest on and without a gap.
    pub(super) fn right_from_the_start(&self) -> usize {
        self.is_right
            .iter()
            .take_while(|&&is_right| is_right)
            .count()
    }

    pub(super) fn boards_tried(&self) -> usize {
        let right = self.is_right.iter().filter(|&&is_right| is_right).count();
        // A board that failed in a case of many may since have passed alone.
        let others = self.others.iter().filter(|&&board| !self.has_passed(board));
        right + others.count()
    }

    fn has_passed(&self, board: Board) -> bool {
        self.space
            .index(board)
            .is_some_and(|index| self.is_right[index])
    }

    /// Runs those of `boards` that have not passed already, until one fails.
    pub(super) fn find_a_failure(
        &mut self,
        boards: &[Board],
        deadlines: Deadlines,
        on_progress: OnProgress<H>,
    ) -> Result<Option<CaseRun>, H::Error> {
        let mut boards = boards.to_vec();
        boards.retain(|&board| !self.has_passed(board));
        let mut failures = self.run_boards(&boards, Aim::FindAFailure, deadlines, on_progress)?;
        Ok(failures.pop())
    }

    /// Runs each board alone, whether or not it was tried before, and gives every run.
    pub(super) fn survey(
        &mut self,
        boards: &[Board],
        cut_off: Duration,
    ) -> Result<Vec<CaseRun>, H::Error> {
        let deadlines = Deadlines {
            stop_starting: None,
            cut_off: Some(cut_off),
        };
        self.run_boards(boards, Aim::Survey, deadlines, &mut |_| {})
    }

    fn run_boards(
        &mut self,
        boards: &[Board],
        aim: Aim,
        deadlines: Deadlines,
        on_progress: OnProgress<H>,
    ) -> Result<Vec<CaseRun>, H::Error> {
        let boards_in_a_case = match aim {
            Aim::FindAFailure => self.fewest_boards_in_a_secret_case(),
            Aim::Survey => 1,
        };
        let cases_in_a_job = if self.space.is_whole() {
            CASES_IN_A_JOB
        } else {
            SEARCHED_CASES_IN_A_JOB
        };
        let oracle = &self.part.oracle;
        let goals = oracle.goals();
        let mut kept = Vec::new();
        for boards_of_the_job in boards.chunks(cases_in_a_job * boards_in_a_case) {
            let cases: Vec<Case> = boards_of_the_job
                .chunks(boards_in_a_case)
                .map(|boards| oracle.case_of_all(boards.iter().map(|&board| goals.vary(board))))
                .collect();
            if self
                .run_job(&cases, aim, deadlines, &mut kept, on_progress)?
                .is_break()
            {
                break;
            }
        }
        Ok(kept)
    }

    /// A hunt gives a program no more boards at once than the problem itself does.
    fn fewest_boards_in_a_secret_case(&self) -> usize {
        let secret_cases = self.part.cases.iter().filter(|case| case.is_secret());
        secret_cases
            .map(|case| case.puzzles.len())
            .min()
            .unwrap_or(1)
    }

    /// Adds to `kept` the runs that `aim` wants, and says whether to go on.
    fn run_job(
        &mut self,
        cases: &[Case],
        aim: Aim,
        deadlines: Deadlines,
        kept: &mut Vec<CaseRun>,
        on_progress: OnProgress<H>,
    ) -> Result<ControlFlow<()>, H::Error> {
        let host = self.host;
        let terms = self.terms;
        let program = self.program;
        let is_past = |time: Option<Duration>| time.is_some_and(|time| host.now() > time);
        // A hunt that has tried nothing would say nothing, so its first board may take its time.
        let has_tried = AtomicBool::new(self.boards_tried() > 0);
        let is_stopped = AtomicBool::new(false);
        let mut last_result_at = host.now();

        let is_cancelled = || {
            is_stopped.load(Ordering::Relaxed)
                || (is_past(deadlines.cut_off) && has_tried.load(Ordering::Relaxed))
        };
        let on_result = |result: &CaseResult| {
            if result.evidence().is_none() || is_stopped.load(Ordering::Relaxed) {
                return;
            }
            self.count(result);
            on_progress(self);
            if aim.keeps(result.verdict()) {
                kept.extend(CaseRun::of(result));
            }
            if aim.stops_at(result.verdict()) || is_past(deadlines.stop_starting) {
                is_stopped.store(true, Ordering::Relaxed);
            }
            has_tried.store(true, Ordering::Relaxed);
            last_result_at = host.now();
        };
        let job = Job {
            on_result: Box::new(on_result),
            is_cancelled: &is_cancelled,
            ..Job::new(terms, cases)
        };
        let has_finished = host.run_cases(program, job)?.len() == cases.len();

        let waited = host.now() - last_result_at;
        if !has_finished && waited > LONG_RUNNING {
            self.left_one_running = true;
        }
        if has_finished && !is_stopped.into_inner() {
            Ok(ControlFlow::Continue(()))
        } else {
            Ok(ControlFlow::Break(()))
        }
    }

    /// The board of the space from which a puzzle of this hunt was made.
    pub(super) fn board_behind(&self, puzzle: &Puzzle) -> Board {
        let board = self.part.oracle.goals().usual_board(puzzle.question());
        board.unwrap_or(puzzle.board)
    }

    fn count(&mut self, result: &CaseResult) {
        for puzzle in &result.case.puzzles {
            let board = self.board_behind(puzzle);
            if result.verdict() == Verdict::Accepted
                && let Some(index) = self.space.index(board)
            {
                self.is_right[index] = true;
            } else {
                self.others.insert(board);
            }
        }
        self.listener.advance(result.case.puzzles.len());
    }
}
