//! A hunt for each program of a class, and what is stored of it.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BoardOrder, Extent, Tracker, Tried, Workers};
use crate::grading::{CaseResult, Evidence, Report, Status};
use crate::problem::{Case, Problem};
use crate::space::Space;

pub struct Hunter<'a> {
    problem: &'a Problem,
    ground: OnceLock<(Cow<'a, Space>, BoardOrder)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Summary {
    pub time: Duration,
    /// 0 if the judge could not run the hunt.
    pub boards_tried: usize,
    /// The boards of each run, from the shallowest failure on. Empty if there was none.
    evidence: Vec<(Vec<String>, Evidence)>,
}

impl<'a> Hunter<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, ground: OnceLock::new() }
    }

    pub fn hunt<W: Workers>(&self, workers: &W, time: Duration) -> Result<Summary, W::Error> {
        let (space, board_order) = self.ground.get_or_init(|| {
            let space = super::ground_to_explore(self.problem);
            let board_order = BoardOrder::new(self.problem, &space);
            (space, board_order)
        });
        let tracker = Tracker::new(self.problem, space, workers, &());
        let stored =
            |Tried { case, run }| (case.boards().map(|board| board.to_string()).collect(), run);
        let hunt = super::hunt(tracker, Extent::Seconds(time, board_order))?;
        let evidence = hunt.evidence.into_iter().map(stored).collect();
        Ok(Summary { time, boards_tried: hunt.boards_tried, evidence })
    }
}

impl Summary {
    pub fn not_run(time: Duration) -> Self {
        Self { time, ..Self::default() }
    }

    pub fn has_run(&self) -> bool {
        self.boards_tried > 0
    }

    pub fn has_counterexample(&self) -> bool {
        !self.evidence.is_empty()
    }

    /// Whether a hunt of `time` could add nothing.
    pub fn covers(&self, time: Duration) -> bool {
        self.time >= time || self.has_counterexample()
    }

    /// Lends `show` the hunt's runs as a report, with the shallowest failure first. `None` if there
    /// is no failure, or none that can be shown. `of_cases` is the report on the problem's cases.
    pub fn counterexample<T>(
        &self,
        problem: &Problem,
        of_cases: &Report,
        hide_secret: bool,
        show: impl FnOnce(&Report) -> T,
    ) -> Option<T> {
        let case = |boards: &Vec<String>| -> Option<Case> {
            let mut cases = boards.iter().map(|board| problem.case_for(board).ok());
            let mut case = cases.next()??;
            for other in cases {
                case.puzzles.extend(other?.puzzles);
            }
            let is_hidden = hide_secret && case.boards().any(|board| problem.is_secret(board));
            (!is_hidden).then_some(case)
        };
        let runs: Vec<_> =
            self.evidence.iter().filter_map(|(boards, run)| Some((case(boards)?, run))).collect();
        runs.first()?.1.fault.as_ref()?;
        let results = runs
            .iter()
            .map(|(case, run)| CaseResult { case, status: Status::Ran(Box::new((*run).clone())) });
        Some(show(&Report::new(problem, results.collect(), of_cases.findings.clone(), None)))
    }
}
