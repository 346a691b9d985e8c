//! Runs boards, and keeps count of exactly which were answered rightly.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use npuzzle_solver::Board;

use crate::Terms;
use crate::base::progress::Watcher;
use crate::puzzle::space::Space;
use crate::run::host::{Host, Job};
use crate::run::report::Status;
use crate::{Case, CaseResult, Evidence, Part, Verdict};

/// Each run of the queue opens sandboxes afresh, and each case in it takes memory.
const CASES_AT_A_TIME: usize = 4096;
/// Where each answer takes a search.
const SEARCHED_CASES_AT_A_TIME: usize = 128;
const LONG_RUNNING: Duration = Duration::from_secs(2);

type OnProgress<'p, H> = &'p mut (dyn FnMut(&Tracker<H>) + Send);

pub struct Tried {
    pub case: Case,
    pub run: Evidence,
}

impl Tried {
    pub fn result(&self) -> CaseResult<'_> {
        CaseResult {
            case: &self.case,
            status: Status::Ran(Box::new(self.run.clone())),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Until {
    /// Gives only that failure.
    Failure {
        stop_starting: Option<Duration>,
        cut_off: Option<Duration>,
    },
    /// Runs each board alone, whether or not it was tried before, and gives every run.
    TimeOut { cut_off: Duration },
}

pub struct Tracker<'a, H: Host> {
    pub part: &'a Part,
    terms: &'a Terms,
    pub space: &'a Space,
    pub watcher: &'a dyn Watcher,
    pub left_one_running: bool,
    pub host: &'a H,
    program: &'a H::Program,
    is_right: Vec<bool>,
    /// Those that failed, and unsolvable ones.
    others: HashSet<Board>,
}

impl<'a, H: Host> Tracker<'a, H> {
    pub fn new(
        part: &'a Part,
        terms: &'a Terms,
        space: &'a Space,
        host: &'a H,
        program: &'a H::Program,
        watcher: &'a dyn Watcher,
    ) -> Self {
        let (is_right, others) = (vec![false; space.boards.len()], HashSet::new());
        Self {
            part,
            terms,
            space,
            watcher,
            left_one_running: false,
            host,
            program,
            is_right,
            others,
        }
    }

    pub fn take_as_right(&mut self, count: usize) {
        self.is_right[..count].fill(true);
    }

    pub fn right_from_the_start(&self) -> usize {
        self.is_right
            .iter()
            .take_while(|&&is_right| is_right)
            .count()
    }

    pub fn boards_tried(&self) -> usize {
        let is_counted =
            |board: &&Board| self.space.index(**board).is_some_and(|i| self.is_right[i]);
        let right = self.is_right.iter().filter(|&&is_right| is_right).count();
        right + self.others.len() - self.others.iter().filter(is_counted).count()
    }

    pub fn try_boards(
        &mut self,
        mut boards: Vec<Board>,
        until: Until,
        on_progress: OnProgress<H>,
    ) -> Result<Vec<Tried>, H::Error> {
        let mut boards_a_case = 1;
        if let Until::Failure { .. } = until {
            boards.retain(|&board| {
                self.space
                    .index(board)
                    .is_none_or(|index| !self.is_right[index])
            });
            // No more than the problem itself ever asks for at once.
            let sizes = self.part.cases.iter().filter(|case| case.is_secret());
            boards_a_case = sizes.map(|case| case.puzzles.len()).min().unwrap_or(1);
        }
        let mut kept = Vec::new();
        let at_a_time = if self.space.is_whole() {
            CASES_AT_A_TIME
        } else {
            SEARCHED_CASES_AT_A_TIME
        };
        for boards in boards.chunks(at_a_time * boards_a_case) {
            let cases: Vec<Case> = boards
                .chunks(boards_a_case)
                .map(|boards| self.part.oracle.case_of_all(boards))
                .collect();
            if self.run(&cases, until, &mut kept, on_progress)? {
                break;
            }
        }
        Ok(kept)
    }

    /// True if it was stopped.
    fn run(
        &mut self,
        cases: &[Case],
        until: Until,
        kept: &mut Vec<Tried>,
        on_progress: OnProgress<H>,
    ) -> Result<bool, H::Error> {
        let (stop_starting, cut_off) = match until {
            Until::Failure {
                stop_starting,
                cut_off,
            } => (stop_starting, cut_off),
            Until::TimeOut { cut_off } => (None, Some(cut_off)),
        };
        let host = self.host;
        let terms = self.terms;
        let program = self.program;
        let is_past = |time: Option<Duration>| time.is_some_and(|time| host.now() > time);
        // A hunt that has tried nothing would say nothing, so its first board may take its time.
        let has_tried = AtomicBool::new(self.boards_tried() > 0);
        let (is_stopped, last_result) = (AtomicBool::new(false), Mutex::new(host.now()));
        let is_cancelled = || {
            is_stopped.load(Ordering::Relaxed)
                || is_past(cut_off) && has_tried.load(Ordering::Relaxed)
        };
        let on_result = |result: &CaseResult| {
            let Some(run) = result
                .evidence()
                .filter(|_| !is_stopped.load(Ordering::Relaxed))
            else {
                return;
            };
            self.count(result);
            on_progress(self);
            let (keeps, stops) = match until {
                Until::Failure { .. } => (run.fault.is_some(), run.fault.is_some()),
                Until::TimeOut { .. } => (true, result.verdict() == Verdict::TimeLimitExceeded),
            };
            kept.extend(keeps.then(|| Tried {
                case: result.case.clone(),
                run: run.clone(),
            }));
            is_stopped.store(stops || is_past(stop_starting), Ordering::Relaxed);
            has_tried.store(true, Ordering::Relaxed);
            *last_result.lock().unwrap() = host.now();
        };
        let job = Job {
            on_result: Box::new(on_result),
            is_cancelled: &is_cancelled,
            ..Job::new(terms, cases)
        };
        let has_finished = host.run_cases(program, job)?.len() == cases.len();
        let waited = host.now() - last_result.into_inner().unwrap();
        self.left_one_running |= !has_finished && waited > LONG_RUNNING;
        Ok(!has_finished || is_stopped.into_inner())
    }

    fn count(&mut self, result: &CaseResult) {
        for puzzle in &result.case.puzzles {
            match self
                .space
                .index(puzzle.board)
                .filter(|_| result.verdict() == Verdict::Accepted)
            {
                Some(index) => self.is_right[index] = true,
                None => _ = self.others.insert(puzzle.board),
            }
        }
        self.watcher.advance(result.case.puzzles.len());
    }
}
