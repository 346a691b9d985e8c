//! A hunt for each program of a class, and what is stored of it.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BoardOrder, Coverage, Tracker};
use crate::examine::CaseRun;
use crate::puzzle::space::Space;
use crate::run::host::Host;
use crate::{Evidence, Part, Terms};

/// Holds the boards, which are the same for every program of a class.
pub struct Hunter<'a> {
    part: &'a Part,
    space: OnceLock<Cow<'a, Space>>,
    board_order: OnceLock<BoardOrder>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Summary {
    pub time: Duration,
    /// It is 0 if the judge could not run the hunt.
    pub boards_tried: usize,
    /// The shallowest failure, and then the runs near it. It is empty if no board failed.
    evidence: Vec<StoredRun>,
}

/// The boards of a case, and its run. It is stored as a pair.
#[derive(Clone, Serialize, Deserialize)]
struct StoredRun(Vec<String>, Evidence);

impl<'a> Hunter<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self {
            part,
            space: OnceLock::new(),
            board_order: OnceLock::new(),
        }
    }

    /// `terms` are those on which this program is run, which adapting may have changed.
    pub fn hunt<H: Host>(
        &self,
        host: &H,
        program: &H::Program,
        terms: &Terms,
        time: Duration,
    ) -> Result<Summary, H::Error> {
        let part = self.part;
        let space = self.space.get_or_init(|| super::ground_to_explore(part));
        let board_order = self
            .board_order
            .get_or_init(|| BoardOrder::new(part, space));
        let tracker = Tracker::new(part, terms, space, host, program, &());
        let outcome = super::hunt(tracker, Coverage::Seconds(time, board_order))?;
        Ok(Summary {
            time,
            boards_tried: outcome.boards_tried,
            evidence: outcome
                .evidence
                .into_iter()
                .map(|run| StoredRun::of(part, run))
                .collect(),
        })
    }
}

impl Summary {
    pub fn not_run(time: Duration) -> Self {
        Self {
            time,
            ..Self::default()
        }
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

    /// The shallowest failure, and then the runs near it. It is empty if no board failed.
    pub fn runs(&self, part: &Part) -> Vec<CaseRun> {
        self.evidence
            .iter()
            .filter_map(|stored| stored.restore(part))
            .collect()
    }
}

impl StoredRun {
    fn of(part: &Part, CaseRun { case, run }: CaseRun) -> Self {
        let goals = part.oracle.goals();
        let boards = case
            .questions()
            .into_iter()
            .map(|each| goals.write(each))
            .collect();
        Self(boards, run)
    }

    /// It is `None` if one of the boards is not of this part's puzzle.
    fn restore(&self, part: &Part) -> Option<CaseRun> {
        let Self(boards, run) = self;
        let (first, others) = boards.split_first()?;
        let mut case = part.oracle.case_for(first).ok()?;
        for board in others {
            let other = part.oracle.case_for(board).ok()?;
            case.puzzles.extend(other.puzzles);
        }
        Some(CaseRun {
            case,
            run: run.clone(),
        })
    }
}
