//! A hunt for each program of a class, and what is stored of it.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BoardOrder, Extent, Tracker, Tried};
use crate::Terms;
use crate::puzzle::space::Space;
use crate::run::host::Host;
use crate::{Evidence, Part};

pub struct Hunter<'a> {
    part: &'a Part,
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
    pub fn new(part: &'a Part) -> Self {
        Self {
            part,
            ground: OnceLock::new(),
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
        let (space, board_order) = self.ground.get_or_init(|| {
            let space = super::ground_to_explore(self.part);
            let board_order = BoardOrder::new(self.part, &space);
            (space, board_order)
        });
        let tracker = Tracker::new(self.part, terms, space, host, program, &());
        let stored =
            |Tried { case, run }| (case.boards().map(|board| board.to_string()).collect(), run);
        let hunt = super::hunt(tracker, Extent::Seconds(time, board_order))?;
        let evidence = hunt.evidence.into_iter().map(stored).collect();
        Ok(Summary {
            time,
            boards_tried: hunt.boards_tried,
            evidence,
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

    /// From the shallowest failure on. Empty if there was none.
    pub fn runs(&self, part: &Part) -> Vec<Tried> {
        let tried = |(boards, run): &(Vec<String>, Evidence)| {
            let mut cases = boards.iter().map(|board| part.oracle.case_for(board).ok());
            let mut case = cases.next()??;
            for other in cases {
                case.puzzles.extend(other?.puzzles);
            }
            Some(Tried {
                case,
                run: run.clone(),
            })
        };
        self.evidence.iter().filter_map(tried).collect()
    }
}
